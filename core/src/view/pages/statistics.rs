use super::{group, link, titled};
use crate::boundary::{PageGroup, PageRow};
use crate::interface::{Action, PageId};
use crate::play::Record;
use crate::rules::Variant;
use crate::session::Session;
use crate::view::commands::Commands;

pub(super) fn statistics(session: &Session, variant: Variant, today: i32, commands: Commands) -> Vec<PageGroup> {
    let (words, record) = (commands.language, &session.state(variant).record);
    let fact = |key: &str, value: Option<String>| PageRow::Fact {
        label: words.say(key),
        value: value.unwrap_or_else(|| words.say("stat-none")),
    };
    let number = |key: &str, value: u32| fact(key, Some(value.to_string()));
    let share = (record.played > 0).then(|| (100.0 * f64::from(record.won) / f64::from(record.played)).round());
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
    rows.extend(variant.rules().headline.then(|| number("stat-daily", record.days_in_a_row(today))));
    let reset = PageRow::Danger { command: commands.named("stat-reset", Action::Reset(variant)) };
    let others = Variant::all().filter(|&other| other != variant).map(|other| {
        let record = &session.state(other).record;
        let summary = words.fill("stat-summary", [("won", record.won.into()), ("played", record.played.into())]);
        link(
            commands.labelled(words.game_name(other), Action::Open(PageId::Statistics(other))),
            (record.played > 0).then_some(summary),
        )
    });
    vec![
        PageGroup { title: Some(words.game_name(variant)), rows },
        group((*record != Record::default()).then_some(reset)),
        titled(commands.language, "stat-others", others),
    ]
}
