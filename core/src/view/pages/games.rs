//! The picker and the rules.

use super::{diagrams, group, link, moving, paragraph, practice, titled};
use crate::boundary::{PageGroup, PageRow};
use crate::games::{Variant, lessons};
use crate::interface::{Action, DailyKind, PageId, Start};
use crate::play::Game;
use crate::session::Session;
use crate::text::Language;
use crate::view::commands::Commands;

/// Every guide has this many tips and this many questions.
const TIPS: u8 = 5;
const QUESTIONS: u8 = 6;
const THUMBNAIL_WIDTH: f32 = 88.0;
const ILLUSTRATION_WIDTH: f32 = 300.0;

/// The games that lead the list, the classics, the daily deals, and then the other games by family.
pub(super) fn picker(session: &Session, today: i32, commands: Commands) -> Vec<PageGroup> {
    let playable = |variant: Variant| game_row(session, variant, Action::Resume(variant), commands);
    let of_family =
        |family: Family| titled(commands.language, family.heading_key, family.games.into_iter().map(playable));
    let leading = Variant::all().filter(|variant| variant.leads_list());
    let mut groups = vec![group(leading.map(playable))];
    groups.extend(families(Variant::all().filter(|variant| variant.is_classic())).into_iter().map(of_family));
    groups.push(daily_deals(session, today, commands));
    groups.extend(other_families().into_iter().map(of_family));
    groups
}

pub(in crate::view) struct Family {
    pub(in crate::view) heading_key: &'static str,
    pub(in crate::view) games: Vec<Variant>,
}

/// The games that neither lead the list nor are classics. Each family has its easiest first.
pub(in crate::view) fn other_families() -> Vec<Family> {
    let mut families = families(Variant::all().filter(|variant| !variant.leads_list() && !variant.is_classic()));
    for family in &mut families {
        family.games.sort_by_key(|variant| variant.hardness());
    }
    // A family comes where its first game does, even if that one stands apart.
    families.sort_by_key(|family| Variant::all().position(|variant| variant.heading_key() == family.heading_key));
    families
}

fn families(games: impl Iterator<Item = Variant>) -> Vec<Family> {
    let mut families: Vec<Family> = Vec::new();
    for variant in games {
        match families.iter_mut().find(|family| family.heading_key == variant.heading_key()) {
            Some(family) => family.games.push(variant),
            None => families.push(Family { heading_key: variant.heading_key(), games: vec![variant] }),
        }
    }
    families
}

fn daily_deals(session: &Session, today: i32, commands: Commands) -> PageGroup {
    let games = Variant::all().filter(|variant| variant.has_daily_deals());
    let mut rows: Vec<PageRow> = games.map(|variant| daily_row(session, variant, today, commands)).collect();
    let mut current_first = [session.variant()].into_iter().chain(Variant::all());
    if let Some(shown) = current_first.find(|variant| variant.has_daily_deals()) {
        rows.push(link(
            commands.named("calendar", Action::Open(PageId::Calendar(DailyKind::Deal, shown, today))),
            None,
        ));
    }
    titled(commands.language, "daily", rows)
}

pub(super) fn rules(session: &Session, variant: Variant, commands: Commands) -> Vec<PageGroup> {
    let (words, id) = (commands.language, variant.id());
    let part = |name: &str| paragraph(words, Some(&format!("rules-{name}")), &format!("{id}-{name}"));
    let apart = words.fill("rules-apart", [("game", words.game_name(variant).into())]);
    let layout = PageRow::Illustration {
        figure: diagrams::dealt(variant, ILLUSTRATION_WIDTH),
        text: words.game_text(variant, "layout"),
    };
    let play = commands
        .labelled(words.fill("play-game", [("game", words.game_name(variant).into())]), Action::Resume(variant));
    let mut groups = vec![
        group((variant != session.variant()).then(|| link(play, None))),
        group([part("goal")]),
        titled(words, "rules-moves", moving::points(variant, words)),
        group([part("stock"), PageRow::Paragraph { lead: Some(apart), text: words.game_text(variant, "apart") }]),
        titled(words, "rules-layout", [layout]),
    ];
    if variant.has_guide() {
        let tip =
            |number: u8| paragraph(words, Some(&format!("{id}-tip-{number}-lead")), &format!("{id}-tip-{number}"));
        let lesson = |number: u8| {
            let label = words.fill("lesson-of-tip", [("number", number.into())]);
            let has_lesson = lessons(variant).iter().any(|lesson| lesson.tip == number);
            has_lesson.then(|| practice::lesson_row(session, variant, number, label, commands))
        };
        let answer =
            |number: u8| paragraph(words, Some(&format!("{id}-question-{number}")), &format!("{id}-answer-{number}"));
        groups.extend([
            titled(words, "rules-tips", (1..=TIPS).flat_map(|number| [tip(number)].into_iter().chain(lesson(number)))),
            titled(words, "rules-questions", (1..=QUESTIONS).map(answer)),
        ]);
    }
    let relatives = variant.relatives();
    groups.push(titled(
        words,
        "picker-relatives",
        relatives.map(|other| game_row(session, other, Action::Open(PageId::Rules(other)), commands)),
    ));
    groups
}

fn game_row(session: &Session, variant: Variant, action: Action, commands: Commands) -> PageRow {
    PageRow::Link {
        command: commands.labelled(commands.language.game_name(variant), action),
        detail: Some(format!(
            "{} {}",
            commands.language.say(variant.hardness().key()),
            commands.language.game_text(variant, "summary")
        )),
        badge: progress_badge(commands.language, session.state(variant).game.as_ref()),
        figure: Some(diagrams::dealt(variant, THUMBNAIL_WIDTH)),
    }
}

fn daily_row(session: &Session, variant: Variant, today: i32, commands: Commands) -> PageRow {
    let (words, state) = (commands.language, session.state(variant));
    let game = state.daily.as_ref().filter(|game| game.progress.day == Some(today));
    let detail = match state.archive.days_in_a_row(today) {
        0 => words.say("daily-waiting"),
        days => words.count("days-in-a-row", days as usize),
    };
    let won = state.archive.days_won.get(&today).map(|_| words.say("daily-won"));
    let label = words.fill("daily-of", [("game", words.game_name(variant).into())]);
    let command = commands.labelled(label, Action::Start(variant, Start::Today));
    PageRow::Link {
        command,
        detail: Some(detail),
        badge: won.or_else(|| progress_badge(commands.language, game)),
        figure: None,
    }
}

fn progress_badge(words: Language, game: Option<&Game>) -> Option<String> {
    let moves = words.count("moves", game.filter(|game| game.is_under_way())?.turns());
    Some(words.fill("in-progress", [("moves", moves.into())]))
}
