//! Each reason for a hint is replayed through the rules.

use super::plain::{self, Turn, above, gaps, look_alike, possible, told, tops};
use super::solved_deals;
use crate::cards::{Card, Move, Pile, Play, RANKS};
use crate::games::testing::{dealt, moves, table};
use crate::games::{Gain, Place, Placing, Position, Reason, SeenPosition, Variant, advise, reason};
use std::collections::HashSet;
use std::mem::discriminant;

/// Whether `reason` is true of the first move of `line`.
fn holds(reason: Reason, before: &Position, line: &[Move], automatic: bool) -> bool {
    let turns = || plain::turns(before, line, automatic);
    let moved = before.after_moves(&line[..1]).unwrap();
    let after = Turn::of(before, line[0], automatic).after;
    let hinted = told(before, line[0]);
    let is_planned = |card: Card, place: Place| {
        let is_seen = before.is_face_up(card) && place.parent().is_none_or(|parent| before.is_face_up(parent));
        is_seen && turns().flat_map(|turn| turn.placings()).skip(1).any(|placing| placing == (card, place))
    };
    match reason {
        Reason::Gains { gain, turns: count } => {
            let first = turns().position(|turn| has_gained(gain, before, &turn));
            first == Some(count - 1) && (count == 1 || needs_first_turn(turns().take(count).collect()))
        }
        Reason::UntiesKnot { card, parent } => {
            above(before, card).contains(&parent)
                && !above(&after, card).contains(&parent)
                && is_planned(card, Place::On(parent))
        }
        Reason::Allows(Placing { card, place }) => {
            let is_like = |(other, to): (Card, Place)| {
                let is_hinted_twin = other != card && hinted.is_some_and(|(hinted, _)| hinted == other);
                other.face() == card.face() && look_alike(to, place) && !is_hinted_twin
            };
            [&moved, &after].iter().any(|position| possible(position).contains(&(card, place)))
                && !possible(before).into_iter().any(is_like)
                && is_planned(card, place)
        }
        Reason::MakesPlace { card, parent } => {
            tops(&after).contains(&parent)
                && tops(before).iter().all(|top| top.face() != parent.face())
                && is_planned(card, Place::On(parent))
        }
        Reason::EscapesWaste => {
            matches!(line[0].0, Play::Cards { from: Pile::Waste, .. })
                && turns().nth(1).is_some_and(|turn| turn.moves[0] == Move::STOCK)
        }
        Reason::Uncovers(card) => {
            before.is_face_up(card) && !above(before, card).is_empty() && above(&moved, card).is_empty()
        }
        Reason::GoesHome => moved.cards_home() > before.cards_home(),
        Reason::BuildsRun => cards_on_parents(&moved) > cards_on_parents(before),
        Reason::OnlyMove => before.legal_moves() == line[..1],
        Reason::NotKnown => true,
    }
}

fn has_gained(gain: Gain, start: &Position, Turn { before, moves, after }: &Turn) -> bool {
    // What the stock itself brings isn't counted.
    let dealt = before.after_moves(&moves[..usize::from(moves[0] == Move::STOCK)]).unwrap();
    match gain {
        Gain::Win => after.is_won(),
        Gain::WholeSuit => after.cards_home() >= dealt.cards_home() + RANKS,
        Gain::HiddenCard => after.hidden_cards() < dealt.hidden_cards(),
        Gain::Gap => gaps(after) > gaps(start).max(gaps(&dealt)),
    }
}

fn needs_first_turn(turns: Vec<Turn>) -> bool {
    let rest: Vec<Move> = turns[1..].iter().flat_map(|turn| turn.moves.clone()).collect();
    plain::first_impossible(&mut turns[0].before.clone(), &turns[0].after, &rest).is_some()
}

fn cards_on_parents(position: &Position) -> usize {
    let pairs = position.columns.iter().flat_map(|column| column.open().windows(2));
    pairs.filter(|pair| pair[1].follows(pair[0])).count()
}

/// Checks each hint that a player gets who follows `line`, and returns the reasons.
fn check_hints(start: &Position, line: &[Move], automatic: bool) -> Vec<Reason> {
    let mut position = start.clone();
    let mut reasons = Vec::new();
    for index in 0..line.len() {
        let is_made_by_app = automatic && index > 0 && position.safe_move().is_some();
        if !is_made_by_app {
            let (rest, given) = (&line[index..], reason(&position, &line[index..], automatic));
            assert!(holds(given, &position, rest, automatic), "{given:?} for {rest:?}, {automatic}, in {position:?}");
            reasons.push(given);
        }
        position.play(line[index]).unwrap();
    }
    reasons
}

#[test]
fn every_reason_for_the_solvers_hints_is_true() {
    let mut reasons = Vec::new();
    for variant in Variant::all() {
        for (index, (deal, line)) in solved_deals(variant).iter().enumerate() {
            reasons.extend(check_hints(&Position::deal(variant, *deal), line, index % 2 == 0));
        }
    }
    let kinds: HashSet<_> = reasons.iter().map(discriminant).collect();
    let without_claim = reasons.iter().filter(|&&reason| reason == Reason::NotKnown).count();
    println!("{} hints, {without_claim} without a claim", reasons.len());
    assert!(reasons.len() > 5000 && kinds.len() == 10 && without_claim < reasons.len() / 5);
}

#[test]
fn every_reason_for_the_coachs_hints_is_true_whatever_the_unseen_cards_are() {
    const PLANS_PER_DEAL: usize = 8;
    let mut hints = 0;
    for variant in Variant::all() {
        for (deal, line) in &solved_deals(variant)[..2] {
            let turns: Vec<Turn> = plain::turns(&Position::deal(variant, *deal), line, true).collect();
            for (index, turn) in turns.iter().step_by(turns.len().div_ceil(PLANS_PER_DEAL)).enumerate() {
                let seen = SeenPosition::from(&turn.before);
                let plan = advise(&seen).moves;
                let [one, other] = [1, 2].map(|seed| check_hints(&seen.shuffled(seed), &plan, index % 2 == 0));
                assert_eq!(one, other, "{plan:?} in {:?}", turn.before);
                hints += one.len();
            }
        }
    }
    println!("{hints} hints");
    assert!(hints > 1000);
}

#[test]
fn no_place_is_made_for_a_card_that_could_already_go_there() {
    // The first move carries 7♦ along, on top of the cards that it takes.
    let position = table("wasp", "KD 9D 7D | QD JD TD | 8D 6D 5D 4D 3D 2D AD", "");
    let line = moves("1-2/2 3-2/6");
    let [card, parent] = ["6D", "7D"].map(|name| Card::parse(name).unwrap());
    let false_reason = Reason::MakesPlace { card, parent };
    assert!(!holds(false_reason, &position, &line, true));
    assert_ne!(reason(&position, &line, true), false_reason);

    let mut position = dealt("wasp", 758_289_865);
    for _ in 0..3 {
        let plan = advise(&SeenPosition::from(&position)).moves;
        assert!(!check_hints(&position, &plan, true).is_empty());
        position = position.after_moves(&plan).unwrap();
    }
}
