//! The statistics of two devices together.

use super::tries::{Side, Try, United};
use crate::games::Level;
use crate::play::Record;
use crate::play::archive::{Archive, Ending, PastGame};

/// Works out the statistics. `in_order` has the united games, oldest first, and `archive` has the united days.
pub(super) fn united_record(sides: &[Side; 2], united: &United, in_order: &[&Try], archive: &Archive) -> Record {
    let records = sides.each_ref().map(|side| &side.state.record);
    let is_win = |past: &PastGame| past.ending == Ending::Won;
    let played = total(sides, united, |record| record.played, |_| true);
    let won = total(sides, united, |record| record.won, is_win);
    let won_unhelped = total(sides, united, |record| record.won_unhelped, |past| is_win(past) && !past.progress.helped);
    let won_by_level = Level::ALL.map(|level| {
        let is_win_at_level = |past: &PastGame| is_win(past) && past.progress.level == Some(level);
        total(sides, united, |record| record.won_by_level[level as usize], is_win_at_level)
    });
    let streak = streak(sides, united, in_order).min(won);
    // The figures are worked out apart, so they are held to `won` to keep the record possible.
    let mut record = Record {
        played: played.max(won),
        won,
        won_unhelped: won_unhelped.min(won),
        streak,
        best_streak: streak.max(records[0].best_streak).max(records[1].best_streak).min(won),
        best_millis: records.iter().filter_map(|record| record.best_millis).min(),
        fewest_moves: records.iter().filter_map(|record| record.fewest_moves).min(),
        won_by_level,
        daily_streak: 0,
        last_daily_win: None,
    };
    if records.iter().any(|record| record.last_daily_win.is_some()) {
        record.note_days_won(archive);
    }
    record
}

/// One figure of both devices together. `figure` reads it from a record, and `counts` tells which games it counts.
///
/// A device's figure may count games that its archive doesn't list: those from before there was an archive, and those that it
/// has dropped. Two devices may share such games, and nothing tells whether they do. So the larger number of them is added to
/// the listed games, and not the sum.
fn total(
    sides: &[Side; 2],
    united: &United,
    figure: impl Fn(&Record) -> u32,
    counts: impl Fn(&PastGame) -> bool,
) -> u32 {
    let is_counted = |entry: &&Try| united.is_recent(entry) && entry.past.progress.is_counted() && counts(&entry.past);
    let unlisted = |side: &Side| {
        let listed_only_by_other = united.all().filter(|entry| side.may_have_lost(entry));
        let listed = side.tries.iter().chain(listed_only_by_other).filter(is_counted).count() as u32;
        figure(&side.state.record).saturating_sub(listed)
    };
    let [one, other] = sides;
    let listed = united.all().filter(is_counted).count() as u32;
    let sum = listed.saturating_add(unlisted(one).max(unlisted(other)));
    sum.max(figure(&one.state.record)).max(figure(&other.state.record))
}

/// The number of wins since the last loss on either device.
fn streak(sides: &[Side; 2], united: &United, in_order: &[&Try]) -> u32 {
    // A side that knows every finished game has the right streak already.
    let knowing = sides.iter().filter(|side| united.is_known_to(side));
    if let Some(streak) = knowing.map(|side| side.state.record.streak).max() {
        return streak;
    }
    let is_result = |entry: &&Try| entry.is_finished() && entry.past.progress.is_counted();
    let results: Vec<&Try> = in_order.iter().copied().filter(is_result).collect();
    let wins = results.iter().rev().take_while(|entry| entry.past.ending == Ending::Won).count();
    if wins < results.len() {
        return wins as u32;
    }
    // No loss is listed, so the streak may reach back to before the archives.
    let unlisted =
        |side: &Side| side.state.record.streak.saturating_sub(side.tries.iter().filter(is_result).count() as u32);
    unlisted(&sides[0]).max(unlisted(&sides[1])).saturating_add(wins as u32)
}
