//! Finds the daily puzzles, and checks the tables. docs/puzzles.md has the method.

use super::percentile;
use crate::cards::{DealNumber, Move, Pile};
use crate::games::daily::FIRST_DAY;
use crate::games::practice::careless::{Careless, wins_by_rules_of_thumb};
use crate::games::practice::daily::{Entry, candidate_deal, entries};
use crate::games::practice::lead_in::LeadIn;
use crate::games::{Position, Variant, Verdict, daily_puzzle, is_rest_easy, play_turn, solve_within};
use crate::search::Limit;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::RangeInclusive;

/// A puzzle has at most this many cards in the stock, and this many in the waste, so that a player can take them in.
const LONGEST_STOCK: usize = 12;
const LONGEST_WASTE: usize = 26;
/// To save time, a deal is dropped early if its waste would be too long should one in so many of the next cards stay there.
const TURNED_FOR_EACH_THAT_STAYS: usize = 3;
/// A win that takes more positions than this to find is seldom a short one.
const GLANCE: u64 = 400;
/// The solver must decide each position that matters within this many positions.
const QUICK_SEARCH: u64 = 5000;
/// After how many turns of the solver's line the rest must become easy. That line is seldom the shortest.
const TURNS_TO_EASY: RangeInclusive<usize> = 5..=18;
/// At most this many of those turns may move cards to a column. The others go home or tap the stock, which takes less thought.
const MOST_TURNS_TO_COLUMNS: usize = 11;
/// No way to an easy rest may have this many turns or fewer.
const TOO_FEW_TURNS: usize = 2;
/// Each careless player may win this many of so many tries. That leaves a wide margin to one in ten.
const MOST_CARELESS_WINS: usize = 3;
const TRIES_TO_CHOOSE: usize = 150;
/// Most positions that are too easy show it in this many tries.
const FIRST_TRIES: usize = 12;
const TRIES_TO_CHECK: usize = 200;
/// The check plays other tries than those that chose the puzzles.
const SEED_TO_CHOOSE: u64 = 1;
const SEED_TO_CHECK: u64 = 2;

/// The table's bytes for the day that has this index, or `None` if the game has no puzzles or no candidate will do.
pub fn find_puzzle(variant: Variant, index: usize) -> Option<[u8; Entry::BYTES]> {
    (0..=u16::MAX).find_map(|candidate| {
        let moments = late_moments(variant, candidate_deal(variant, index, candidate)?)?;
        let Moment { turns, position } = turning_point(&moments)?;
        let entry = Entry { candidate, turns: (*turns).try_into().ok()? };
        is_fit(position).then(|| entry.to_bytes())
    })
}

/// A position of a lead-in, and how many turns lead to it.
struct Moment {
    turns: usize,
    position: Position,
}

/// The rest of a lead-in once the stock is short. It is `None` if the game is won, or its waste grows too fast.
fn late_moments(variant: Variant, deal: DealNumber) -> Option<Vec<Moment>> {
    let mut position = Position::deal(variant, deal);
    let mut moments = Vec::new();
    for (turn, turns) in LeadIn::new(variant, deal).zip(1..) {
        turn.into_iter().try_for_each(|next| position.play(next)).ok()?;
        let cards_to_turn = position.stock.len().saturating_sub(LONGEST_STOCK);
        if cards_to_turn == 0 {
            moments.push(Moment { turns, position: position.clone() });
        } else if position.waste.len() + cards_to_turn / TURNED_FOR_EACH_THAT_STAYS > LONGEST_WASTE {
            return None;
        }
    }
    (!position.is_won()).then_some(moments)
}

/// A moment that is easily won by the solver, where the next one is proved lost.
fn turning_point(moments: &[Moment]) -> Option<&Moment> {
    let is_won = |moment: &Moment| matches!(verdict_within(&moment.position, GLANCE), Verdict::Won(_));
    if !is_won(moments.first()?) {
        return None;
    }
    let last_won = moments.partition_point(is_won).checked_sub(1)?;
    // After a redeal the stock is long again, so the next moment may be many turns later.
    let next = moments.get(last_won + 1).filter(|next| next.turns == moments[last_won].turns + 1)?;
    (verdict(&next.position) == Verdict::Lost).then_some(&moments[last_won])
}

/// The cheapest tests come first.
fn is_fit(position: &Position) -> bool {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(SEED_TO_CHOOSE);
    let mut is_too_hard_for = |player: Careless| {
        (0..TRIES_TO_CHOOSE).filter(|_| player.wins(position, random)).nth(MOST_CARELESS_WINS).is_none()
    };
    let is_too_hard_in = |tries: usize| wins_by_rules_of_thumb(position, tries as u32) as usize <= MOST_CARELESS_WINS;
    if position.waste.len() > LONGEST_WASTE || !is_too_hard_in(FIRST_TRIES) {
        return false;
    }
    let Some(way) = way_to_easy_rest(position) else { return false };
    let turns_to_columns = way.iter().filter(|(_, next)| matches!(next.target(), Some(Pile::Column(_)))).count();
    TURNS_TO_EASY.contains(&way.len())
        && turns_to_columns <= MOST_TURNS_TO_COLUMNS
        && is_too_hard_in(TRIES_TO_CHOOSE)
        && !is_easy_within(position, TOO_FEW_TURNS)
        && Careless::ALL.into_iter().all(&mut is_too_hard_for)
        && way.iter().flat_map(|(before, _)| sequels(before)).all(|after| verdict(&after) != Verdict::Unknown)
}

/// The positions of the solver's line in which the player must move before the rest is easy, each with that move.
fn way_to_easy_rest(start: &Position) -> Option<Vec<(Position, Move)>> {
    let Verdict::Won(line) = verdict(start) else { return None };
    if !start.allows_safe_moves(&line) {
        return None;
    }
    let mut position = start.clone();
    let mut way = Vec::new();
    for next in line {
        if position.safe_move().is_none() {
            if is_rest_easy(&position) {
                break;
            }
            way.push((position.clone(), next));
        }
        position.play(next).ok()?;
    }
    Some(way)
}

fn is_easy_within(position: &Position, turns: usize) -> bool {
    is_rest_easy(position) || (turns > 0 && sequels(position).any(|after| is_easy_within(&after, turns - 1)))
}

/// The positions after each turn that can be made. Of several gaps, only the first is used.
fn sequels(position: &Position) -> impl Iterator<Item = Position> {
    let first_gap = position.column_piles().find(|&pile| position.is_gap(pile));
    let is_to_later_gap =
        move |next: Move| next.target().is_some_and(|to| position.is_gap(to) && Some(to) != first_gap);
    let moves = position.legal_moves().into_iter();
    moves.filter(move |&next| !is_to_later_gap(next) && !position.is_pointless(next)).filter_map(|next| {
        let mut after = position.clone();
        play_turn(&mut after, next).map(|_| after)
    })
}

fn verdict(position: &Position) -> Verdict {
    verdict_within(position, QUICK_SEARCH)
}

fn verdict_within(position: &Position, positions: u64) -> Verdict {
    solve_within(position, Limit::unlimited().positions(positions))
}

/// Prints figures for every puzzle of a game. It fails if one can't be won, has no turning point, or is too easy.
pub fn check_puzzles(variant: Variant) -> Result<(), String> {
    let mut positions = Vec::new();
    let mut turns_to_easy = Vec::new();
    for day in (FIRST_DAY..).take(entries(variant).len()) {
        let fault = |what: &str| format!("the puzzle of day {day} {what}");
        let puzzle = daily_puzzle(variant, day).ok_or_else(|| fault("is missing"))?;
        let position = puzzle.position(variant).ok_or_else(|| fault("has an illegal move"))?;
        let natural_turn = LeadIn::new(variant, puzzle.deal).nth(puzzle.turns.len()).unwrap_or_default();
        if position.after_moves(&natural_turn).is_none_or(|after| verdict(&after) != Verdict::Lost) {
            return Err(fault("is not proved lost after the natural move"));
        }
        turns_to_easy.push(way_to_easy_rest(&position).ok_or_else(|| fault("is not won"))?.len());
        positions.push(position);
    }
    println!("{variant:?}: {} puzzles are won, and are proved lost after the natural move", positions.len());
    print_range("turns until the rest is easy", turns_to_easy);
    print_range("cards not yet home", positions.iter().map(|at| at.pack().size() - at.cards_home()).collect());
    print_range("hidden cards", positions.iter().map(Position::hidden_cards).collect());
    print_range("cards in the stock", positions.iter().map(|at| at.stock.len()).collect());
    print_range("cards in the waste", positions.iter().map(|at| at.waste.len()).collect());
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(SEED_TO_CHECK);
    let mut most_wins = 0;
    for player in Careless::ALL {
        let wins_of = |position: &Position| (0..TRIES_TO_CHECK).filter(|_| player.wins(position, random)).count();
        let wins: Vec<usize> = positions.iter().map(wins_of).collect();
        let mean = 100.0 * wins.iter().sum::<usize>() as f64 / (wins.len() * TRIES_TO_CHECK) as f64;
        let most = wins.into_iter().max().unwrap_or_default();
        println!("  a player who {} wins {mean:.2} %, and at most {most} of {TRIES_TO_CHECK} tries", player.name);
        most_wins = most_wins.max(most);
    }
    if most_wins * 10 > TRIES_TO_CHECK {
        Err("careless play wins more than one time in ten".to_owned())
    } else {
        Ok(())
    }
}

fn print_range(what: &str, values: Vec<usize>) {
    let [least, median, most] = [0, 50, 100].map(|percent| percentile(values.clone(), percent));
    println!("  {what}: {least} to {most}, median {median}");
}
