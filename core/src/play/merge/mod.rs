//! Uniting what two devices know of one variant. docs/saves.md has the rules.
//!
//! Games have no ids, and older exports could not be given any. So a game is known by its deal and by which try at that deal
//! it is, and the totals are worked out from the united games.

mod totals;
mod tries;

use super::archive::{Archive, Ending};
use super::{Game, VariantState};
use crate::games::Variant;
use std::sync::Arc;
use tries::{Side, Try, United};

/// Stands for today where no game is put aside for good, so that the date makes no difference.
pub(crate) const ANY_DATE: i32 = 0;

/// Returns everything that either side has, with no game twice.
///
/// Where only one of two games can stay, as on the table, that of `favoured` does. A game under way that leaves the table is
/// put aside under the date `today`.
pub(crate) fn merge(variant: Variant, favoured: &VariantState, other: &VariantState, today: i32) -> VariantState {
    let sides = [Side::of(favoured, today), Side::of(other, today)];
    let united = United::of(&sides);
    let [game, daily] = [false, true].map(|is_daily| game_for_table(variant, &sides, &united, is_daily));
    let mut state = VariantState { game, daily, ..VariantState::default() };

    let mut archive = Archive::default();
    for side in &sides {
        for (&day, &how) in &side.state.archive.days_won {
            archive.mark_day(day, how);
        }
        archive.has_lost_games |= side.state.archive.has_lost_games;
        archive.helped_deals.extend(&side.state.archive.helped_deals);
    }
    let in_order = united.in_order(&sides);
    archive.games = in_order.iter().map(|entry| entry.past.clone()).filter(|past| !state.has_on_table(past)).collect();
    archive.keep_within_limits();
    state.record = totals::united_record(&sides, &united, &in_order, &archive);
    state.archive = Arc::new(archive);
    state.learning = Arc::new(favoured.learning.united(&other.learning));
    carry_over_to_unbegun_games(&mut state, &sides);
    state
}

/// The pairs of games under way that want the same place on the table, so that the player must choose. The game of `here`
/// comes first in each pair.
pub(crate) fn rivals<'a>(here: &'a VariantState, file: &'a VariantState) -> Vec<[&'a Game; 2]> {
    if !here.games().any(Game::is_under_way) || !file.games().any(Game::is_under_way) {
        return Vec::new();
    }
    let sides = [Side::of(here, ANY_DATE), Side::of(file, ANY_DATE)];
    let united = United::of(&sides);
    let [own_side, other_side] = &sides;
    let rivals_for = |is_daily: bool| {
        let own = own_side.table_try(is_daily)?;
        let other = other_side.table_try(is_daily)?;
        let are_rivals = if own.id == other.id {
            own.has_parted_from(other)
        } else {
            // Daily games of different days both wait in the calendar, so they are no rivals. Nor is a game that is put
            // aside here, since the player has already chosen against it.
            let are_unfinished = united.unfinished(&own.id).is_some() && united.unfinished(&other.id).is_some();
            !is_daily && are_unfinished && own_side.find(&other.id).is_none()
        };
        are_rivals.then_some([own.on_table?, other.on_table?])
    };
    [false, true].into_iter().filter_map(rivals_for).collect()
}

/// Chooses the daily or the ordinary game for the table. A game that is still under way is preferred, then the one of the
/// later day, and then the one of the favoured side.
fn game_for_table(variant: Variant, sides: &[Side; 2], united: &United, is_daily: bool) -> Option<Game> {
    let unfinished_version = |side: &Side| {
        if let Some(entry) = side.table_try(is_daily) {
            return united.unfinished(&entry.id);
        }
        // This side may only have dealt the cards of a game that the other has begun.
        let unbegun = side.state.game(is_daily).filter(|game| !game.has_moves())?;
        united.unfinished_game_of_same_deal(unbegun)
    };
    // Of equals, `max_by_key` takes the last. Going through the sides backwards makes that the favoured one.
    let under_way: Option<&Try> =
        sides.iter().rev().filter_map(unfinished_version).max_by_key(|entry| entry.past.progress.day);
    let Some(entry) = under_way else {
        return sides.iter().filter_map(|side| side.state.game(is_daily)).find(|game| !game.is_under_way()).cloned();
    };
    let mut game = entry.on_table.cloned().unwrap_or_else(|| entry.past.resumed(variant));
    game.progress.helped = entry.past.progress.helped;
    game.progress.played = entry.past.progress.played;
    Some(game)
}

/// A deal on which no move is made keeps its mark of help, and becomes a replay if the other side has played it.
fn carry_over_to_unbegun_games(state: &mut VariantState, sides: &[Side; 2]) {
    let unbegun = sides.iter().flat_map(|side| side.state.games()).filter(|game| !game.has_moves());
    let archive = Arc::make_mut(&mut state.archive);
    archive.helped_deals.extend(unbegun.filter(|game| game.progress.helped).map(|game| game.progress.deal));
    for game in state.game.iter_mut().chain(&mut state.daily).filter(|game| !game.has_moves()) {
        game.progress.helped |= archive.helped_deals.contains(&game.progress.deal);
        game.progress.replay = archive.earlier_try(game.progress.deal).or(game.progress.replay);
    }
    let finished = archive.games.iter().filter(|past| past.ending != Ending::Unfinished);
    for past in finished {
        archive.helped_deals.remove(&past.progress.deal);
    }
}
