//! The list of a variant's past games, and the page of one.

use super::deals::shared_text;
use super::{group, link, paragraph, titled};
use crate::boundary::{PageGroup, PageRow};
use crate::games::Variant;
use crate::interface::{Action, PageId, ReviewAction, Start};
use crate::play::archive::{Ending, GAMES_IN_FULL, MOST_GAMES, PastGame, UNFINISHED_IN_FULL};
use crate::session::Session;
use crate::text::Language;
use crate::view::commands::Commands;

const GAMES_PER_PAGE: usize = 40;

/// One page of the list, which leaves out the `skipped` newest games.
pub(super) fn history(session: &Session, variant: Variant, skipped: usize, commands: Commands) -> Vec<PageGroup> {
    let words = commands.language;
    let mut games = session.state(variant).past_games().skip(skipped);
    let row = |(index, past): (usize, &PastGame)| {
        let label =
            [result(past, words), words.duration(past.progress.millis), words.count("moves", past.turns)].join(" · ");
        let detail: Vec<String> =
            past.date.map(|date| words.date(date)).into_iter().chain([kind(past, words)]).collect();
        link(commands.labelled(label, Action::Open(PageId::PastGame(variant, index))), Some(detail.join(" · ")))
    };
    let mut rows: Vec<PageRow> = games.by_ref().take(GAMES_PER_PAGE).map(row).collect();
    if games.next().is_some() {
        let older = Action::Open(PageId::History(variant, skipped.saturating_add(GAMES_PER_PAGE)));
        rows.push(link(commands.named("history-older", older), None));
    }
    if rows.is_empty() {
        rows.push(paragraph(words, None, "history-empty"));
    }
    let limits = [("games", MOST_GAMES.into()), ("full", GAMES_IN_FULL.into()), ("days", UNFINISHED_IN_FULL.into())];
    let others = Variant::all()
        .filter(|&other| other != variant && skipped == 0 && session.state(other).past_games().next().is_some());
    let other_row =
        |other: Variant| link(commands.labelled(words.game_name(other), Action::Open(PageId::History(other, 0))), None);
    vec![
        PageGroup { title: Some(words.game_name(variant)), rows },
        group([PageRow::Paragraph { lead: None, text: words.fill("history-limits", limits) }]),
        titled(words, "stat-others", others.map(other_row)),
    ]
}

pub(super) fn past_game(
    session: &Session,
    variant: Variant,
    index: usize,
    site: Option<&str>,
    commands: Commands,
) -> Option<Vec<PageGroup>> {
    let (words, past) = (commands.language, session.state(variant).archive.games.get(index)?);
    let facts = [
        ("past-result", Some(result(past, words))),
        ("past-date", past.date.map(|date| words.date(date))),
        ("past-kind", (past.progress.level.is_some() || past.progress.day.is_some()).then(|| kind(past, words))),
        ("number-label", Some(past.progress.deal.to_string())),
        ("tile-time", Some(words.duration(past.progress.millis))),
        ("tile-moves", Some(past.turns.to_string())),
    ];
    let facts =
        facts.into_iter().filter_map(|(key, value)| Some(PageRow::Fact { label: words.say(key), value: value? }));
    let offer = |key: &str, action: Action| link(commands.named(key, action), None);
    let offers = match (past.ending, past.progress.day) {
        (Ending::Unfinished, Some(day)) => vec![offer("past-resume", Action::Start(variant, Start::Day(day)))],
        (Ending::Unfinished, None) => {
            vec![offer("past-resume", Action::Start(variant, Start::Number(past.progress.deal)))]
        }
        _ => {
            let review = if past.moves.is_some() {
                offer("review-game", Action::Review(ReviewAction::OpenPast(variant, index)))
            } else {
                paragraph(words, None, "past-no-moves")
            };
            vec![review, offer("past-again", Action::Start(variant, Start::Past { index, turns: 0 }))]
        }
    };
    let text =
        shared_text(variant, &past.progress, (past.ending == Ending::Won).then_some(past.turns), None, site, words);
    Some(vec![group(facts), group(offers), group([PageRow::Share { label: words.say("share"), text }])])
}

fn result(past: &PastGame, words: Language) -> String {
    words.say(match past.ending {
        Ending::Won if past.progress.helped => "day-helped",
        Ending::Won => "day-won",
        Ending::GivenUp => "past-given-up",
        Ending::Unfinished => "day-begun",
    })
}

/// Names the deal by its day, its level or its number.
fn kind(past: &PastGame, words: Language) -> String {
    let kind = match (past.progress.day, past.progress.level) {
        (Some(day), _) if past.date == Some(day) => words.say("past-own-day"),
        (Some(day), _) => words.about_day("past-daily", day),
        (None, Some(level)) => words.say(level.key()),
        (None, None) => words.fill("deal-number", [("deal", past.progress.deal.to_string().into())]),
    };
    if past.progress.replay.is_some() { words.fill("replay-of", [("deal", kind.into())]) } else { kind }
}
