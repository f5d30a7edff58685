//! The statistics of two devices together.

use super::tries::{Side, Try, United};
use crate::play::Record;
use crate::play::archive::{Archive, Ending, PastGame};
use crate::solver::Level;

/// `in_order` are the united games, oldest first, and `archive` has the united days.
pub(super) fn united_record(sides: &[Side; 2], united: &United, in_order: &[&Try], archive: &Archive) -> Record {
    let records = sides.each_ref().map(|side| &side.state.record);
    // A total may count games that the history lacks: those from before there was one, and those that it has dropped. Two
    // devices may share them, and nothing tells whether they do. So the larger number of them is taken, and not the sum.
    let total = |figure: &dyn Fn(&Record) -> u32, counts: &dyn Fn(&PastGame) -> bool| {
        let is_counted =
            |entry: &&Try| united.is_recent(entry) && entry.past.progress.is_counted() && counts(&entry.past);
        let unlisted = |side: &Side| {
            let lost = united.all().filter(|entry| side.may_have_lost(entry));
            figure(&side.state.record).saturating_sub(side.tries.iter().chain(lost).filter(is_counted).count() as u32)
        };
        let listed = united.all().filter(is_counted).count() as u32;
        let sum = listed.saturating_add(unlisted(&sides[0]).max(unlisted(&sides[1])));
        sum.max(figure(records[0])).max(figure(records[1]))
    };
    let is_win = |past: &PastGame| past.ending == Ending::Won;
    let won = total(&|record| record.won, &is_win);
    let streak = streak(sides, united, in_order).min(won);
    let mut record = Record {
        played: total(&|record| record.played, &|_| true).max(won),
        won,
        won_unhelped: total(&|record| record.won_unhelped, &|past| is_win(past) && !past.progress.helped).min(won),
        streak,
        best_streak: streak.max(records[0].best_streak).max(records[1].best_streak).min(won),
        best_millis: records.iter().filter_map(|record| record.best_millis).min(),
        fewest_moves: records.iter().filter_map(|record| record.fewest_moves).min(),
        won_by_level: Level::ALL.map(|level| {
            total(&|record| record.won_by_level[level as usize], &|past| {
                is_win(past) && past.progress.level == Some(level)
            })
        }),
        daily_streak: 0,
        last_daily_win: None,
    };
    if records.iter().any(|record| record.last_daily_win.is_some()) {
        record.note_days_won(archive);
    }
    record
}

/// The wins since the last loss of either device.
fn streak(sides: &[Side; 2], united: &United, in_order: &[&Try]) -> u32 {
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
    // No loss is listed, so the streak may reach back to before the histories.
    let unlisted =
        |side: &Side| side.state.record.streak.saturating_sub(side.tries.iter().filter(is_result).count() as u32);
    unlisted(&sides[0]).max(unlisted(&sides[1])).saturating_add(wins as u32)
}
