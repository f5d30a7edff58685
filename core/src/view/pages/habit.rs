//! What the statistics say of the player's most frequent mistake.

use super::{paragraph, titled};
use crate::boundary::{PageGroup, PageRow};
use crate::games::Variant;
use crate::play::habit::{Habit, Trend};
use crate::session::Session;
use crate::text::Language;
use crate::view::commands::Commands;
use std::cmp::Ordering;

/// It has no rows until the game has been played.
pub(super) fn habit(session: &Session, variant: Variant, commands: Commands) -> PageGroup {
    let (words, reviewed) = (commands.language, session.learning(variant).mistakes.games());
    let mut rows = Vec::new();
    match Habit::of(reviewed) {
        Some(habit) => {
            let name = words.say(&format!("mistake-{}", habit.kind.id()));
            let count = words.fill("habit-count", [("times", habit.times.into()), ("games", habit.games.into())]);
            rows.push(PageRow::Paragraph { lead: Some(name), text: format!("{count} {}", trend(habit.trend, words)) });
            if let Some(number) = habit.kind.tip(variant) {
                let tip = format!("{}-tip-{number}", variant.id());
                let lead = words.fill("habit-tip", [("tip", words.say(&format!("{tip}-lead")).into())]);
                rows.push(PageRow::Paragraph { lead: Some(lead), text: words.say(&tip) });
            }
        }
        None if !reviewed.is_empty() => rows.push(paragraph(words, None, "habit-none")),
        None if session.state(variant).is_played() => rows.push(paragraph(words, None, "habit-no-reviews")),
        None => {}
    }
    titled(words, "habit-title", rows)
}

fn trend(trend: Option<Trend>, words: Language) -> String {
    let Some(Trend { games, earlier, lately }) = trend else { return words.say("habit-too-early") };
    let key = match lately.cmp(&earlier) {
        Ordering::Less => "habit-rarer",
        Ordering::Equal => "habit-steady",
        Ordering::Greater => "habit-commoner",
    };
    words.fill(key, [("games", games.into()), ("earlier", earlier.into()), ("lately", lately.into())])
}
