//! The page of one game's statistics.

use super::{charts, group, habit, link, titled};
use crate::boundary::{PageGroup, PageRow};
use crate::games::{Level, Variant};
use crate::interface::{Action, PageId};
use crate::play::Record;
use crate::play::archive::{Ending, PastGame};
use crate::session::Session;
use crate::view::commands::Commands;

/// Whether a group holds nothing but numbers, which a shell may show as tiles.
pub(super) fn is_tiled(group: &PageGroup) -> bool {
    group.rows.iter().all(|row| matches!(row, PageRow::Fact { .. }))
}

pub(super) fn statistics(session: &Session, variant: Variant, today: i32, commands: Commands) -> Vec<PageGroup> {
    let (words, state) = (commands.language, session.state(variant));
    let (record, finished) = (&state.record, state.finished());
    let fact = |key: &str, value: Option<String>| PageRow::Fact {
        label: words.say(key),
        value: value.unwrap_or_else(|| words.say("stat-none")),
    };
    let number = |key: &str, value: u32| fact(key, Some(value.to_string()));
    let share = (finished > 0).then(|| (100.0 * f64::from(record.won) / f64::from(finished)).round());
    let mut rows = vec![
        number("stat-played", record.played),
        number("stat-won", record.won),
        fact("stat-share", share.map(|share| words.count("stat-percent", share as usize))),
        number("stat-unhelped", record.won_unhelped),
        number("stat-streak", record.streak),
        number("stat-best-streak", record.best_streak),
        fact("stat-best-time", record.best_millis.map(|millis| words.duration(millis))),
        fact("stat-fewest-moves", record.fewest_moves.map(|moves| moves.to_string())),
    ];
    rows.extend(variant.has_daily_deals().then(|| number("stat-daily", state.archive.days_in_a_row(today))));
    let unlevelled = record.won_by_level.iter().fold(record.won, |rest, &won| rest.saturating_sub(won));
    let levels = Level::ALL.map(Level::key).into_iter().zip(record.won_by_level).chain([("stat-no-level", unlevelled)]);
    let levels = levels.filter(|_| variant.has_levels() && record.won > 0).map(|(key, won)| number(key, won));
    let counts = |past: &&PastGame| past.ending != Ending::Unfinished && !past.progress.is_replay_of_win();
    let games: Vec<&PastGame> = state.archive.games.iter().filter(counts).collect();
    let reset = PageRow::Danger { command: commands.named("stat-reset", Action::Reset(variant)) };
    let others = Variant::all().filter(|&other| other != variant).map(|other| {
        let (won, finished) = (session.state(other).record.won, session.state(other).finished());
        let summary = words.fill("stat-summary", [("won", won.into()), ("played", finished.into())]);
        link(
            commands.labelled(words.game_name(other), Action::Open(PageId::Statistics(other))),
            (finished > 0).then_some(summary),
        )
    });
    vec![
        PageGroup { title: Some(words.game_name(variant)), rows },
        titled(words, "stat-levels", levels),
        habit::habit(session, variant, commands),
        titled(words, "stat-share-chart", charts::share_won(&games, words)),
        titled(words, "stat-times-chart", charts::times(&games, words)),
        group([link(commands.named("history", Action::Open(PageId::History(variant, 0))), None)]),
        group((*record != Record::default()).then_some(reset)),
        titled(commands.language, "stat-others", others),
    ]
}
