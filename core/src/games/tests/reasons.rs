//! Each reason for a hint is replayed through the rules.

use super::plain::{self, Turn, above, gaps, look_alike, possible, told, tops};
use super::solved_deals;
use crate::cards::{Card, KING, Move, RANKS};
use crate::games::testing::{dealt, moves, table};
use crate::games::{Gain, Place, Placing, Position, Reason, SeenPosition, Variant, advise, reason};
use std::collections::HashSet;
use std::mem::discriminant;

/// Whether `reason` is true of the first move of `line`.
fn holds(reason: Reason, before: &Position, line: &[Move], automatic: bool) -> bool {
    let turns = || plain::turns(before, line, automatic);
    let first = turns().next().unwrap().moves[0];
    let moved = plain::after(before, first);
    let after = Turn::of(before, first, automatic).after;
    let hinted = told(before, first);
    let cleared = before.places.iter().zip(&moved.places).filter(|(was, is)| was != is).count();
    let is_planned = |card: Card, place: Place| {
        let is_seen = before.is_seen(card) && place.card().is_none_or(|other| before.is_seen(other));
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
            moved.waste.len() < before.waste.len() && turns().nth(1).is_some_and(|turn| turn.moves[0] == Move::STOCK)
        }
        Reason::Finds(Placing { card, place }) => {
            let taps = line.iter().take_while(|&&next| next == Move::STOCK).count();
            let turned = before.after_moves(&line[..taps]).unwrap();
            let (one, to) = told(&turned, line[taps]).unwrap();
            let is_played = (one, to) == (card, place) || (Place::With(one), to) == (place, Place::With(card));
            taps > 0 && is_played && [turned.waste.last(), turned.stock.last()].contains(&Some(&card))
        }
        Reason::ShowsStock => first == Move::STOCK && moved.unseen_cards() < before.unseen_cards(),
        Reason::DigsOut { card, turns: count } => {
            let is_under_hinted = hinted.is_some_and(|(hinted, _)| above(before, card).contains(&hinted));
            let first_home = turns().position(|turn| plain::is_home(&turn.after, card));
            before.is_face_up(card) && is_under_hinted && count > 1 && first_home == Some(count - 1)
        }
        Reason::StartsChain(cards) => {
            let mut chain = turns().take(cards).map(|turn| told(&turn.before, turn.moves[0]));
            line.len() >= cards && chain.all(|taken| taken.is_some_and(|(card, _)| before.is_face_up(card)))
        }
        Reason::SavesCard(card) => {
            first == Move::STOCK
                && possible(before).iter().any(|&(fitting, _)| fitting == card)
                && turns().flat_map(|turn| turn.placings()).any(|(played, _)| played == card)
        }
        Reason::ClearsTwoPlaces => cleared == 2,
        Reason::ClearsPlace => cleared == 1,
        Reason::NeedsNoPartner => moved.removed.len() == before.removed.len() + 1,
        Reason::LastPartnerOf(card) => {
            let partners_gone = moved.removed.iter().filter(|other| other.rank + card.rank == KING).count();
            moved.removed.contains(&card) && !before.removed.contains(&card) && partners_gone == 4
        }
        Reason::EmptiesCell => plain::empty_cells(&moved) > plain::empty_cells(before),
        Reason::Uncovers(card) if !before.places.is_empty() => {
            let is_free = |position: &Position| position.find(card).is_some_and(|(pile, _)| position.grip(pile) == 1);
            !is_free(before) && is_free(&moved)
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
    pairs
        .filter(|pair| pair[1].rank < pair[0].rank && position.variant.handling().are_neighbors(pair[1], pair[0]))
        .count()
}

/// Checks each hint that a player gets who follows `line`, and returns the reasons.
fn check_hints(start: &Position, line: &[Move], automatic: bool) -> Vec<Reason> {
    let mut position = start.clone();
    let mut reasons = Vec::new();
    let mut index = 0;
    for next in plain::joined(start, line) {
        let is_made_by_app = automatic && index > 0 && position.safe_move() == Some(next);
        if !is_made_by_app {
            let (rest, given) = (&line[index..], reason(&position, &line[index..], automatic));
            assert!(holds(given, &position, rest, automatic), "{given:?} for {rest:?}, {automatic}, in {position:?}");
            reasons.push(given);
        }
        index += position.spelled_out(next).len();
        position = plain::after(&position, next);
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
    // Only the coach goes through a stock to learn it.
    assert_eq!(kinds.len(), 19, "{kinds:?}");
    assert!(reasons.len() > 5000 && without_claim < reasons.len() / 5);
}

#[test]
fn every_reason_for_the_coachs_hints_is_true_whatever_the_unseen_cards_are() {
    const PLANS_PER_DEAL: usize = 8;
    let (mut hints, mut learns_stock) = (0, false);
    for variant in Variant::all() {
        for (deal, line) in &solved_deals(variant)[..2] {
            let turns: Vec<Turn> = plain::turns(&Position::deal(variant, *deal), line, true).collect();
            for (index, turn) in turns.iter().step_by(turns.len().div_ceil(PLANS_PER_DEAL)).enumerate() {
                let seen = SeenPosition::from(&turn.before);
                let plan = advise(&seen).moves;
                let [one, other] = [1, 2].map(|seed| check_hints(&seen.shuffled(seed), &plan, index % 2 == 0));
                assert_eq!(one, other, "{plan:?} in {:?}", turn.before);
                hints += one.len();
                learns_stock |= one.contains(&Reason::ShowsStock);
            }
        }
    }
    println!("{hints} hints");
    assert!(hints > 1000 && learns_stock);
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
