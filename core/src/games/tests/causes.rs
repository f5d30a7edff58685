//! Each cause of a mistake is replayed through the rules.

use super::plain::{self, Turn, above, beneath, empty_cells, gaps, is_home, possible, told};
use super::{solved_deals, verdict};
use crate::cards::{Card, Move, Pile};
use crate::games::columns::simulated_game;
use crate::games::testing::{dealt, game, moves, table};
use crate::games::{
    Cause, Chance, Ending, Harm, MistakeKind, Need, Payoff, Place, Placing, Position, SeenPosition, Variant, Verdict,
    advise, cause,
};
use crate::session::Wording;
use crate::text::Language;
use std::collections::{BTreeMap, BTreeSet};

/// A turn that was played, and a better line from the same position.
struct Case {
    played: Turn,
    better: Vec<Move>,
    automatic: bool,
}

impl Case {
    /// Its cause, which has been checked.
    fn cause(&self) -> Option<Cause> {
        let Turn { before, moves, .. } = &self.played;
        let moves = &[&before.spelled_out(moves[0]), &moves[1..]].concat();
        let found = cause(before, moves, &self.better, self.automatic)?;
        assert!(self.holds(found), "{found:?} of {moves:?} against {:?} in {before:?}", self.better);
        Some(found)
    }

    fn better_turns(&self) -> impl Iterator<Item = Turn> {
        plain::turns(&self.played.before, &self.better, self.automatic)
    }

    fn holds(&self, cause: Cause) -> bool {
        let better = self.better_turns().next().unwrap().after;
        let ends = |ending: Ending| match ending {
            Ending::NoMove => self.played.after.legal_moves().is_empty() && !better.legal_moves().is_empty(),
            Ending::DeadEnd => !matches!(verdict(&self.played.after, 2000), Verdict::Won(_)),
        };
        cause.harm.is_none_or(|harm| self.does(harm, &better)) && cause.ending.is_none_or(ends)
    }

    /// `better` is the position after the better line's first turn.
    fn does(&self, harm: Harm, better: &Position) -> bool {
        let Turn { before, after, moves } = &self.played;
        let is_under = |position: &Position, card, parent| above(position, card).contains(&parent);
        let covers = |card: Card| {
            above(after, card).len() > above(before, card).len() && above(after, card) != above(better, card)
        };
        let stop = |need: Need| self.stop_at(need.card, need.place).filter(|_| self.is_on_time(need));
        match harm {
            Harm::Knot { card, parent } => {
                card.rank + 1 == parent.rank
                    && is_under(after, card, parent)
                    && !is_under(before, card, parent)
                    && !is_under(better, card, parent)
            }
            Harm::KnotAhead { card, parent } => {
                self.stop_at(card, Place::On(parent)).is_some_and(|stop| is_under(&stop, card, parent))
            }
            Harm::GapFilled { need, was_last, splits_run, payoff } => {
                let is_paid = |payoff: Payoff| match payoff {
                    Payoff::GapBack(turns) => {
                        let first_back = self.better_turns().position(|turn| gaps(&turn.after) >= gaps(before));
                        need.later == 0 && turns > 1 && first_back == Some(turns - 1)
                    }
                    Payoff::Frees(freed) => self.frees(need, freed),
                };
                let left_parent = |(card, _): (Card, Place)| {
                    beneath(before, card).is_some_and(|under| before.variant.handling().is_in_order(card, under))
                };
                gaps(after) < gaps(before)
                    && was_last == (gaps(after) == 0)
                    && (!splits_run || told(before, moves[0]).is_some_and(left_parent))
                    && need.place == Place::Gap
                    && payoff.is_none_or(is_paid)
                    && stop(need).is_some_and(|stop| gaps(&stop) == 0)
            }
            Harm::GapNotKept => {
                let tap = self.better.iter().position(|&next| next == Move::STOCK).unwrap();
                let has_gap = |made: usize| gaps(&before.after_moves(&self.better[..made]).unwrap()) >= gaps(before);
                gaps(after) < gaps(before) && moves[0] != Move::STOCK && (0..=tap + 1).all(has_gap)
            }
            Harm::PlaceCovered(need) => {
                let parent = need.place.parent().unwrap();
                covers(parent) && stop(need).is_some_and(|stop| !above(&stop, parent).is_empty())
            }
            Harm::InStocksWay(need) => {
                let is_dealt_on = |stop: Position| after.stock.contains(&above(&stop, need.place.parent().unwrap())[0]);
                stop(need).is_some_and(is_dealt_on)
            }
            Harm::PlaceSentHome(need) => {
                let parent = need.place.parent().unwrap();
                is_home(after, parent) && !is_home(before, parent) && stop(need).is_some()
            }
            Harm::WrongTwin { need, frees } => {
                let (twin, place) = told(before, moves[0]).unwrap();
                (twin != need.card && twin.face() == need.card.face() && place == need.place)
                    && frees.is_none_or(|freed| self.frees(need, freed))
                    && stop(need).is_some()
            }
            Harm::Buried(need) => {
                covers(need.card) && stop(need).is_some_and(|stop| !above(&stop, need.card).is_empty())
            }
            Harm::WasteCovered(need) => {
                let turns_first = self.better_turns().take(need.later).any(|turn| turn.moves[0] == Move::STOCK);
                before.waste.last() == Some(&need.card) && covers(need.card) && !turns_first && stop(need).is_some()
            }
            Harm::OutOfReach(need) => stop(need).is_some_and(|stop| {
                let is_in_talon = stop.stock.contains(&need.card) || stop.waste.contains(&need.card);
                let comes_up = plain::round_the_stock(&stop).any(|turned| turned.waste.last() == Some(&need.card));
                is_in_talon && !comes_up && after.waste != before.waste
            }),
            Harm::CellFilled(need) => {
                need.place == Place::Cell
                    && empty_cells(after) < empty_cells(before)
                    && stop(need).is_some_and(|stop| empty_cells(&stop) == 0)
            }
            Harm::RoomLost(need) => {
                let has_less_room = empty_cells(after) < empty_cells(before) || gaps(after) < gaps(before);
                let would_fit_with_room = |mut stop: Position| {
                    stop.reserve.fill(None);
                    stop.columns.resize(stop.columns.len() + 2, Default::default());
                    possible(&stop).contains(&(need.card, need.place))
                };
                has_less_room && stop(need).is_some_and(would_fit_with_room)
            }
            Harm::PartnerTaken(Need { card, place, later }) => {
                let taken = place.card().unwrap();
                let paired = self.better_turns().nth(later).unwrap();
                let is_removed_by = |turn: &Turn, card| turn.after.removed[turn.before.removed.len()..].contains(&card);
                is_removed_by(&self.played, taken)
                    && after.places.contains(&Some(card))
                    && is_removed_by(&paired, card)
                    && is_removed_by(&paired, taken)
            }
            Harm::LinkUsedUp(need) => after.waste.last().copied() == need.place.parent() && self.is_on_time(need),
            Harm::ChainMissed { first, cards } => {
                let mut reached = vec![after.clone()];
                for _ in 1..cards {
                    let takes = |from: &Position| {
                        let takes = from.legal_moves().into_iter().filter(|&next| next != Move::STOCK);
                        takes.map(|next| plain::after(from, next)).collect::<Vec<_>>()
                    };
                    reached = reached.iter().flat_map(takes).collect();
                }
                reached.is_empty()
                    && !self.better[..cards].contains(&Move::STOCK)
                    && better.waste.last() == Some(&first)
            }
            Harm::PassedUp(Placing { card, place }) => {
                moves[0] == Move::STOCK
                    && told(before, self.better[0]) == Some((card, place))
                    && !possible(after).contains(&(card, place))
            }
            Harm::Missed { chance, turns } => {
                let has_it = |position: &Position| match chance {
                    Chance::HiddenCardUnder(card) => {
                        let hidden = beneath(before, card).unwrap();
                        !before.is_face_up(hidden) && position.is_face_up(hidden)
                    }
                    Chance::GapUnder(card) => {
                        let column = before.columns.iter().position(|column| column.cards.first() == Some(&card));
                        position.columns[column.unwrap()].cards.is_empty() && gaps(position) > gaps(before)
                    }
                    Chance::LowCardHome(card) => card.rank <= 2 && is_home(position, card),
                };
                !has_it(after) && self.better_turns().nth(turns - 1).is_some_and(|turn| has_it(&turn.after))
            }
        }
    }

    fn frees(&self, need: Need, freed: Card) -> bool {
        let is_bare = |turn: Turn| above(&turn.after, freed).is_empty();
        beneath(&self.played.before, need.card) == Some(freed)
            && self.better_turns().nth(need.later).is_some_and(is_bare)
    }

    fn is_on_time(&self, need: Need) -> bool {
        self.better_turns().nth(need.later).is_some_and(|turn| turn.placings().contains(&(need.card, need.place)))
    }

    /// Where the better line comes to a stop when it is made after the played turn, if it is at this move.
    fn stop_at(&self, card: Card, place: Place) -> Option<Position> {
        let (before, mut position) = (&self.played.before, self.played.after.clone());
        let better = plain::joined(before, &self.better);
        let index = plain::first_impossible(&mut position, before, &better)?;
        let reached = better[..index].iter().fold(before.clone(), |position, &next| plain::after(&position, next));
        let wanted = told(&reached, better[index]);
        (wanted == Some((card, place)) && !possible(&position).contains(&(card, place))).then_some(position)
    }
}

#[test]
fn every_cause_is_true_and_fits_a_phone() {
    const MOST_CHARACTERS: usize = 110;
    let (mut kinds, mut causes, mut too_long) = (BTreeSet::new(), 0, BTreeSet::new());
    for variant in Variant::all() {
        for (automatic, (deal, line)) in [true, false].into_iter().zip(solved_deals(variant)) {
            let mut made = 0;
            for (index, turn) in plain::turns(&Position::deal(variant, *deal), line, automatic).enumerate() {
                // Every other better line is short, as the coach's are.
                let better: Vec<Move> =
                    line[made..].iter().copied().take(if index % 2 == 0 { 60 } else { 8 }).collect();
                made += turn.before.spelled_out(turn.moves[0]).len() + turn.moves.len() - 1;
                let legal = plain::choices(&turn.before);
                for &next in legal.iter().skip(index % 2).step_by(legal.len().div_ceil(3)) {
                    let case =
                        Case { played: Turn::of(&turn.before, next, automatic), better: better.clone(), automatic };
                    let Some(cause) = case.cause() else { continue };
                    assert_ne!(next, better[0]);
                    assert_eq!(serde_json::from_value::<Cause>(serde_json::to_value(cause).unwrap()).unwrap(), cause);
                    for language in Language::ALL {
                        let text = Wording::on_table(language, &|card| card.to_string()).cause(&cause, &turn.before);
                        too_long.extend((text.chars().count() > MOST_CHARACTERS).then_some(text));
                    }
                    kinds.insert(cause.kind());
                    causes += 1;
                }
            }
        }
    }
    println!("{causes} causes");
    assert!(causes > 2000 && too_long.is_empty(), "{too_long:#?}");
    // A dead end nearly always has a harm too, which then gives the kind.
    // A shifted stock is rare, and has a test of its own.
    kinds.extend([MistakeKind::DeadEnd, MistakeKind::StockShifted]);
    assert_eq!(kinds, MistakeKind::ALL.into());
}

#[test]
fn a_card_played_from_a_waste_of_three_can_put_another_out_of_reach() {
    let mut kinds = BTreeSet::new();
    for deal in 1..=30 {
        let mut position = dealt("klondike-three", deal);
        let Verdict::Won(line) = verdict(&position, 4000) else { continue };
        for (made, &next) in line.iter().enumerate().take(40) {
            for other in position.moves_of(Pile::Waste, 1).into_iter().filter(|_| next == Move::STOCK) {
                let case =
                    Case { played: Turn::of(&position, other, false), better: line[made..].to_vec(), automatic: false };
                kinds.extend(case.cause().map(|cause| cause.kind()));
            }
            position.play(next).unwrap();
        }
    }
    assert!(kinds.contains(&MistakeKind::StockShifted), "{kinds:?}");
}

#[test]
fn filling_the_only_gap_so_that_no_move_is_left_is_told_as_both() {
    let line = "6-2 1-7/4 4-2/5 6-1/5 s 1-4/2 2-3/8 7-1/10 4-6/4 3-4/7 1-7/7 4-3/7 5-1 2-7/2 1-6/2 5-6/2";
    let before = dealt("wasp", 1_952_652_975).after(line);
    let Verdict::Won(better) = verdict(&before, 100_000) else { unreachable!() };
    let cause = Case { played: Turn::of(&before, moves("3-4/3")[0], true), better, automatic: true }.cause().unwrap();
    assert!(matches!(cause.harm, Some(Harm::GapFilled { was_last: true, .. })), "{cause:?}");
    assert_eq!(cause.ending, Some(Ending::NoMove));
}

#[test]
fn a_gap_is_said_to_be_better_kept_only_if_the_stock_leaves_it_empty() {
    let harm = |id: &str, columns: &str, stock: &str| {
        let played = Turn::of(&table(id, columns, stock), moves("1-2")[0], false);
        Case { played, better: vec![Move::STOCK], automatic: false }.cause().and_then(|cause| cause.harm)
    };
    assert_eq!(harm("josephine", "KS 9C | | KD 5H", "7D 8S"), Some(Harm::GapNotKept));
    assert_eq!(harm("wasp", "KS 9C | | KD 5H", "7D 8S 2C"), None);
}

#[test]
fn each_kind_has_an_id_a_name_and_only_tips_that_the_game_has() {
    for kind in MistakeKind::ALL {
        assert_eq!(MistakeKind::from_id(kind.id()), Some(kind));
        assert!(Language::ALL.iter().all(|language| language.say(&format!("mistake-{}", kind.id())).contains(' ')));
        assert!(Variant::all().all(|variant| variant.has_guide() || kind.tip(variant).is_none()));
    }
    let lead =
        |kind: MistakeKind, id: &str| Language::English.say(&format!("{id}-tip-{}-lead", kind.tip(game(id)).unwrap()));
    assert_eq!(lead(MistakeKind::Knot, "wasp"), "Watch for knots");
    assert_eq!(lead(MistakeKind::GapFilled, "wasp"), "Make room");
    assert_eq!(lead(MistakeKind::GapFilled, "josephine"), "Keep a column free");
    assert_eq!(lead(MistakeKind::WrongTwin, "josephine"), "Choose the right twin");
}

/// The turn by which the simulated player loses a deal, with a win from before it, if the solver can tell both.
fn losing_turn(start: &Position) -> Option<Case> {
    const POSITIONS: u64 = 30_000;
    let Verdict::Won(mut better) = verdict(start, POSITIONS) else { return None };
    let mut turns: Vec<Turn> = plain::turns(start, &simulated_game(start, 1), true).collect();
    let (mut won, mut lost, mut is_proved) = (0, turns.len(), !turns.last()?.after.is_won());
    while lost - won > 1 {
        let middle = won.midpoint(lost);
        match verdict(&turns[middle].before, POSITIONS) {
            Verdict::Won(line) => (won, better) = (middle, line),
            other => (lost, is_proved) = (middle, other == Verdict::Lost),
        }
    }
    let played = turns.swap_remove(won);
    (is_proved && verdict(&played.after, POSITIONS) == Verdict::Lost).then_some(Case {
        played,
        better,
        automatic: true,
    })
}

#[test]
fn most_losing_turns_in_wasp_have_a_cause() {
    let cases: Vec<Case> = (1..=60).filter_map(|deal| losing_turn(&dealt("wasp", deal))).collect();
    let explained = cases.iter().filter_map(Case::cause).count();
    assert!(cases.len() >= 10 && explained * 10 >= cases.len() * 8, "{explained} of {}", cases.len());
}

#[test]
#[ignore = "It prints the figures of docs/reasons.md, and each cause with its cards."]
fn measure_causes() {
    for (id, deals) in [("wasp", 600), ("josephine", 200)] {
        let mut counts: BTreeMap<(&str, Option<MistakeKind>), usize> = BTreeMap::new();
        for (deal, case) in (2001..).take(deals).filter_map(|deal| Some((deal, losing_turn(&dealt(id, deal))?))) {
            let Turn { before, moves, .. } = &case.played;
            println!("{id} {deal}: {moves:?}, not {:?}", &case.better[..case.better.len().min(12)]);
            let names = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
            let columns = before.columns.iter().map(|column| "# ".repeat(column.hidden) + &names(column.open()));
            let waste = names(&before.waste[before.waste.len().saturating_sub(3)..]);
            println!("  {} || {waste} || {}", columns.collect::<Vec<_>>().join(" | "), before.stock.len());
            let coached = advise(&SeenPosition::from(before)).moves;
            let keeps_win =
                before.after_moves(&coached).is_some_and(|end| matches!(verdict(&end, 30_000), Verdict::Won(_)));
            let by_coach = (keeps_win && !coached.is_empty()).then(|| Case {
                played: Turn::of(before, moves[0], true),
                better: coached,
                automatic: true,
            });
            for (adviser, case) in [("solver", Some(&case)), ("coach", by_coach.as_ref())] {
                let Some(cause) = case.map(Case::cause) else { continue };
                let name = |card: Card| card.to_string();
                let wording = Wording::on_table(Language::English, &name);
                let text = cause.map(|cause| wording.cause(&cause, before)).unwrap_or_default();
                println!("  {adviser}: {}. {text}", wording.order(before, moves[0]));
                *counts.entry((adviser, cause.map(|cause| cause.kind()))).or_default() += 1;
            }
        }
        println!("{id} in all: {counts:?}");
    }
}
