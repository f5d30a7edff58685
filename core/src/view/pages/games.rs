//! The picker and the rules.

use super::{figures, group, link, moving, paragraph, titled};
use crate::boundary::{PageGroup, PageRow};
use crate::interface::{Action, PageId, Start};
use crate::play::Game;
use crate::games::{Family, Hardness, Variant};
use crate::session::Session;
use crate::text::Language;
use crate::view::commands::Commands;

const THUMBNAIL_WIDTH: f32 = 88.0;
const ILLUSTRATION_WIDTH: f32 = 300.0;

pub(super) fn picker(session: &Session, today: i32, commands: Commands) -> Vec<PageGroup> {
    let (headline, relatives): (Vec<Variant>, Vec<Variant>) =
        Variant::all().partition(|variant| variant.rules().headline);
    let playable = |&variant: &Variant| game_row(session, variant, Action::Resume(variant), commands);
    let dailies = headline.iter().map(|&variant| daily_row(session, variant, today, commands));
    let shown = if session.variant().rules().headline { session.variant() } else { Variant::default() };
    let calendar = link(commands.named("calendar", Action::Open(PageId::Calendar(shown, today))), None);
    let family = |(key, family): (&str, Family)| {
        let mut members: Vec<&Variant> = Vec::new();
        for hardness in [Hardness::Easy, Hardness::Medium, Hardness::Hard, Hardness::VeryHard] {
            members.extend(
                relatives
                    .iter()
                    .filter(|variant| (variant.rules().family, variant.rules().hardness) == (family, hardness)),
            );
        }
        titled(commands.language, key, members.into_iter().map(playable))
    };
    let families =
        [("family-wasp", Family::Wasp), ("family-josephine", Family::Josephine), ("family-spider", Family::Spider)];
    let first = [group(headline.iter().map(playable)), titled(commands.language, "daily", dailies.chain([calendar]))];
    first.into_iter().chain(families.map(family)).collect()
}

pub(super) fn rules(session: &Session, variant: Variant, commands: Commands) -> Vec<PageGroup> {
    let (words, rules, id) = (commands.language, variant.rules(), variant.id());
    let part = |name: &str| paragraph(words, Some(&format!("rules-{name}")), &format!("{id}-{name}"));
    let apart = words.fill("rules-apart", [("game", words.game_name(variant).into())]);
    let layout =
        PageRow::Illustration { figure: figures::dealt(variant, ILLUSTRATION_WIDTH), text: words.game_text(variant, "layout") };
    let play = commands
        .labelled(words.fill("play-game", [("game", words.game_name(variant).into())]), Action::Resume(variant));
    let mut groups = vec![
        group((variant != session.variant()).then(|| link(play, None))),
        group([part("goal")]),
        titled(words, "rules-moves", moving::points(variant, words)),
        group([part("stock"), PageRow::Paragraph { lead: Some(apart), text: words.game_text(variant, "apart") }]),
        titled(words, "rules-layout", [layout]),
    ];
    if rules.headline {
        let tip =
            |number: u8| paragraph(words, Some(&format!("{id}-tip-{number}-lead")), &format!("{id}-tip-{number}"));
        let answer =
            |number: u8| paragraph(words, Some(&format!("{id}-question-{number}")), &format!("{id}-answer-{number}"));
        groups.extend([
            titled(words, "rules-tips", (1..=5).map(tip)),
            titled(words, "rules-questions", (1..=6).map(answer)),
        ]);
    }
    let relatives = rules.relatives.iter().filter_map(|id| Variant::from_id(id));
    groups.push(titled(
        words,
        "picker-relatives",
        relatives.map(|other| game_row(session, other, Action::Open(PageId::Rules(other)), commands)),
    ));
    groups
}

fn game_row(session: &Session, variant: Variant, action: Action, commands: Commands) -> PageRow {
    let hardness = match variant.rules().hardness {
        Hardness::Easy => "hardness-easy",
        Hardness::Medium => "hardness-medium",
        Hardness::Hard => "hardness-hard",
        Hardness::VeryHard => "hardness-very-hard",
    };
    PageRow::Link {
        command: commands.labelled(commands.language.game_name(variant), action),
        detail: Some(format!(
            "{} {}",
            commands.language.say(hardness),
            commands.language.game_text(variant, "summary")
        )),
        badge: progress_badge(commands.language, session.state(variant).game(false)),
        figure: Some(figures::dealt(variant, THUMBNAIL_WIDTH)),
    }
}

fn daily_row(session: &Session, variant: Variant, today: i32, commands: Commands) -> PageRow {
    let (words, state) = (commands.language, session.state(variant));
    let game = state.game(true).filter(|game| game.progress.day == Some(today));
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
