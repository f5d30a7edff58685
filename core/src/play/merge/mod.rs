//! Uniting what two devices know of one variant. docs/saves.md has the rules.
//!
//! Games have no ids, and older exports could not be given any. So a game is known by its deal and by which try at that deal
//! it is, and the totals are worked out from the united games.

mod totals;
mod tries;

use super::archive::{Archive, Ending};
use super::{Game, VariantState};
use crate::rules::Variant;
use std::sync::Arc;
use tries::{Side, Try, United};

/// Everything that either side has, with no game twice.
///
/// Where the two can't both stay, as on the table, `favoured` has its way. A game under way that leaves the table is put aside
/// under the date `today`.
pub(crate) fn merge(variant: Variant, favoured: &VariantState, other: &VariantState, today: i32) -> VariantState {
    let sides = [Side::of(favoured, today), Side::of(other, today)];
    let united = United::of(&sides);
    let [game, daily] = [false, true].map(|is_daily| game_for_table(variant, &sides, &united, is_daily));
    let mut state = VariantState { game, daily, ..VariantState::default() };

    let mut archive = Archive::default();
    for side in &sides {
        side.state.archive.days_won.iter().for_each(|(&day, &how)| archive.mark_day(day, how));
        archive.has_lost_games |= side.state.archive.has_lost_games;
        archive.helped_deals.extend(&side.state.archive.helped_deals);
    }
    let in_order = united.in_order(&sides);
    archive.games = in_order.iter().map(|entry| entry.past.clone()).filter(|past| !state.has_on_table(past)).collect();
    archive.keep_within_limits();
    state.record = totals::united_record(&sides, &united, &in_order, &archive);
    state.archive = Arc::new(archive);
    carry_over_to_unbegun_games(&mut state, &sides);
    state
}

/// The games under way of `here` and of `file` that want the same place on the table, so that the player must choose.
pub(crate) fn rivals<'a>(here: &'a VariantState, file: &'a VariantState) -> Vec<[&'a Game; 2]> {
    if [here, file].iter().any(|state| !state.games().any(Game::is_under_way)) {
        return Vec::new();
    }
    let sides = [Side::of(here, 0), Side::of(file, 0)];
    let united = United::of(&sides);
    let rivals_for = |is_daily: bool| {
        let (own, other) = (sides[0].table_try(is_daily)?, sides[1].table_try(is_daily)?);
        let are_different = if own.id == other.id {
            own.has_parted_from(other)
        } else {
            // Daily games of different days wait in the calendar, and one that is put aside here has been chosen against.
            let are_unfinished = [own, other].iter().all(|entry| united.unfinished(&entry.id).is_some());
            !is_daily && are_unfinished && sides[0].find(&other.id).is_none()
        };
        are_different.then_some([own.on_table?, other.on_table?])
    };
    [false, true].into_iter().filter_map(rivals_for).collect()
}

/// A game that is still under way comes first, and of daily ones the latest day's.
fn game_for_table(variant: Variant, sides: &[Side; 2], united: &United, is_daily: bool) -> Option<Game> {
    let unfinished_version = |side: &Side| match side.table_try(is_daily) {
        Some(entry) => united.unfinished(&entry.id),
        None => {
            united.unfinished_game_of_same_deal(side.state.game(is_daily).filter(|game| game.history().len() == 0)?)
        }
    };
    // Of equals, `max_by_key` takes the last.
    let under_way: Option<&Try> =
        sides.iter().rev().filter_map(unfinished_version).max_by_key(|entry| entry.past.progress.day);
    let Some(entry) = under_way else {
        return sides.iter().filter_map(|side| side.state.game(is_daily)).find(|game| !game.is_under_way()).cloned();
    };
    let mut game = entry.on_table.cloned().unwrap_or_else(|| entry.past.resumed(variant));
    (game.progress.helped, game.progress.played) = (entry.past.progress.helped, entry.past.progress.played);
    Some(game)
}

/// A deal on which no move is made keeps its mark of help, and becomes a replay if the other side has played it.
fn carry_over_to_unbegun_games(state: &mut VariantState, sides: &[Side; 2]) {
    let is_unbegun = |game: &&Game| game.history().len() == 0;
    let unbegun = sides.iter().flat_map(|side| side.state.games()).filter(is_unbegun);
    let archive = Arc::make_mut(&mut state.archive);
    archive.helped_deals.extend(unbegun.filter(|game| game.progress.helped).map(|game| game.progress.deal));
    for game in state.game.iter_mut().chain(&mut state.daily).filter(|game| game.history().len() == 0) {
        game.progress.helped |= archive.helped_deals.contains(&game.progress.deal);
        game.progress.replay = archive.earlier_try(game.progress.deal).or(game.progress.replay);
    }
    let finished = archive.games.iter().filter(|past| past.ending != Ending::Unfinished);
    for past in finished {
        archive.helped_deals.remove(&past.progress.deal);
    }
}
