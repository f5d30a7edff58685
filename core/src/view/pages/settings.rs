//! The pages of the settings, of the look and of the difficulty.

use super::{group, link, paragraph, titled};
use crate::boundary::{PageGroup, PageRow};
use crate::games::Level;
use crate::interface::{Action, Change, PageId, Platform, Start};
use crate::play::{Back, Cloth, DeckStyle, Flag, Hints, Indices, Settings, Size, Speed, Theme};
use crate::text::Language;
use crate::view::commands::Commands;

pub(super) fn settings(settings: &Settings, platform: &Platform, commands: Commands) -> Vec<PageGroup> {
    let flag = |flag: Flag, key: &str| flag_row(settings, flag, key, None, commands);
    let explained_flag = |flag: Flag, key: &str| explained_flag_row(settings, flag, key, commands);
    let play = [
        explained_flag(Flag::AutomaticMoves, "flag-automatic"),
        explained_flag(Flag::HomeFirst, "flag-home-first"),
        explained_flag(Flag::ShowOutlook, "flag-outlook"),
        explained_flag(Flag::MarkMovable, "flag-movable"),
        flag(Flag::ShowClock, "flag-clock"),
        link(
            commands.named("difficulty", Action::Open(PageId::Difficulty)),
            Some(commands.language.say(chosen_level(settings))),
        ),
    ];
    let comfort = [
        explained_flag(Flag::TwoTaps, "flag-two-taps"),
        explained_flag(Flag::LeftHand, "flag-left-hand"),
        explained_flag(Flag::OneRow, "flag-one-row"),
        flag(Flag::Sound, "flag-sound"),
    ];
    let can_vibrate = platform.browser.as_ref().is_none_or(|browser| browser.can_vibrate);
    let comfort = comfort.into_iter().chain(can_vibrate.then(|| flag(Flag::Haptics, "flag-haptics")));
    let transfer = platform.has_files.then(|| link(commands.named("transfer", Action::Open(PageId::Transfer)), None));
    let speeds = [("speed-slow", Speed::Slow), ("speed-normal", Speed::Normal), ("speed-fast", Speed::Fast)];
    let languages = [
        (like_system(platform), None),
        ("language-da", Some(Language::Danish)),
        ("language-en", Some(Language::English)),
    ];
    let hints =
        [("hints-winning", Hints::Winning), ("hints-coach", Hints::Coach)].map(|(key, hints)| PageRow::Choice {
            command: commands.named(key, Action::Change(Change::Hints(hints))),
            detail: Some(commands.language.say(&format!("{key}-detail"))),
            chosen: hints == settings.hints,
        });
    let sizes = [("size-normal", Size::Normal), ("size-large", Size::Large), ("size-largest", Size::Largest)];
    vec![
        choices(commands, "settings-size", &sizes, settings.size, Change::Size),
        group([link(commands.named("look", Action::Open(PageId::Look)), Some(commands.language.say("look-detail")))]),
        titled(commands.language, "settings-play", play),
        titled(commands.language, "settings-hints", hints),
        titled(commands.language, "settings-comfort", comfort),
        choices(commands, "settings-speed", &speeds, settings.speed, Change::Speed),
        choices(commands, "settings-language", &languages, settings.language, Change::Language),
        group(transfer.into_iter().chain([link(commands.named("about", Action::Open(PageId::About)), None)])),
    ]
}

pub(super) fn look(
    settings: &Settings,
    shown_indices: Indices,
    platform: &Platform,
    commands: Commands,
) -> Vec<PageGroup> {
    let decks = [
        ("deck-automatic", None),
        ("deck-classic", Some(DeckStyle::Classic)),
        ("deck-large-print", Some(DeckStyle::LargePrint)),
    ];
    let backs = [
        ("back-lattice", Back::Lattice),
        ("back-hearts", Back::Hearts),
        ("back-wasp", Back::Wasp),
        ("back-marguerite", Back::Marguerite),
    ];
    let cloths = [("cloth-green", Cloth::Green), ("cloth-blue", Cloth::Blue), ("cloth-wine", Cloth::Wine)];
    let themes =
        [(like_system(platform), None), ("theme-light", Some(Theme::Light)), ("theme-dark", Some(Theme::Dark))];
    let indices = [("indices-danish", Indices::Danish), ("indices-english", Indices::English)];
    let suits = [(Flag::BandRed, "flag-band-red"), (Flag::FourColors, "flag-four-colors")];
    vec![
        choices(commands, "settings-deck", &decks, settings.deck, Change::Deck),
        choices(commands, "settings-back", &backs, settings.back, Change::Back),
        choices(commands, "settings-cloth", &cloths, settings.cloth, Change::Cloth),
        choices(commands, "settings-theme", &themes, settings.theme, Change::Theme),
        titled(
            commands.language,
            "settings-suits",
            suits.map(|(flag, key)| explained_flag_row(settings, flag, key, commands)),
        ),
        choices(commands, "settings-indices", &indices, shown_indices, Change::Indices),
    ]
}

/// The key of the choice that follows the system.
fn like_system(platform: &Platform) -> &'static str {
    if platform.browser.is_some() { "like-browser" } else { "like-phone" }
}

pub(super) fn levels(settings: &Settings, commands: Commands) -> PageGroup {
    let choice = |(key, change): (&str, Change)| PageRow::Choice {
        command: commands.named(key, Action::Change(change)),
        detail: Some(commands.language.say(&format!("{key}-detail"))),
        chosen: key == chosen_level(settings),
    };
    let (winnable, help) = match settings.game.has_levels() {
        true => (Level::ALL.map(|level| (level.key(), Change::Level(Some(level)))).to_vec(), "deals-help"),
        false => (vec![("level-winnable", Change::OnlyWinnable)], "deals-no-levels"),
    };
    let rows = winnable.into_iter().chain([("level-any", Change::Level(None))]).map(choice);
    let deal = link(commands.named("new-deal", Action::Start(settings.game, Start::New)), None);
    titled(commands.language, "deals-title", rows.chain([paragraph(commands.language, None, help), deal]))
}

/// The key of the text that says which deals the player gets.
fn chosen_level(settings: &Settings) -> &'static str {
    match (settings.only_winnable, settings.game.has_levels()) {
        (true, true) => settings.level.key(),
        (true, false) => "level-winnable",
        (false, _) => "level-any",
    }
}

fn explained_flag_row(settings: &Settings, flag: Flag, key: &str, commands: Commands) -> PageRow {
    flag_row(settings, flag, key, Some(commands.language.say(&format!("{key}-detail"))), commands)
}

fn flag_row(settings: &Settings, flag: Flag, key: &str, detail: Option<String>, commands: Commands) -> PageRow {
    let on = *settings.clone().flag(flag);
    PageRow::Flag { command: commands.named(key, Action::Change(Change::Flag(flag, !on))), detail, on }
}

/// A group of options, of which `current` is chosen. Each option is the key of its label, and its value.
fn choices<T: Copy + PartialEq>(
    commands: Commands,
    title: &str,
    options: &[(&str, T)],
    current: T,
    change: fn(T) -> Change,
) -> PageGroup {
    let row = |&(key, value): &(&str, T)| PageRow::Choice {
        command: commands.named(key, Action::Change(change(value))),
        detail: None,
        chosen: value == current,
    };
    titled(commands.language, title, options.iter().map(row))
}
