//! The menus of the table and of the home screen. An item that can't be used keeps its place, so that no other slides under the finger.

use super::commands::Commands;
use super::geometry::frame;
use super::widgets::{ICON_SIZE, icon};
use crate::boundary::{Figure, MenuItem};
use crate::interface::{Action, DailyKind, ExerciseAction, PageId, ReviewAction, Start};
use crate::play::Hints;
use crate::play::learning::Exercise;
use crate::session::{Practice, Session};

pub(super) struct Item {
    /// The key of its label.
    key: &'static str,
    icon: &'static str,
    action: Action,
    is_enabled: bool,
    starts_group: bool,
}

impl Item {
    pub(super) fn new(key: &'static str, icon: &'static str, action: Action) -> Self {
        Self { key, icon, action, is_enabled: true, starts_group: false }
    }

    /// A disabled item does nothing. Each has its own `number`, because shells tell items apart by their actions.
    pub(super) fn only_if(self, is_enabled: bool, number: u8) -> Self {
        Self { is_enabled, action: if is_enabled { self.action } else { Action::Nothing(number) }, ..self }
    }

    pub(super) fn starting_group(self) -> Self {
        Self { starts_group: true, ..self }
    }

    pub(super) fn worded(self, commands: Commands) -> MenuItem {
        let sprite = icon(self.icon, frame(0.0, 0.0, ICON_SIZE, ICON_SIZE));
        MenuItem {
            command: commands.named(self.key, self.action),
            icon: Figure { width: ICON_SIZE, height: ICON_SIZE, sprites: vec![sprite] },
            enabled: self.is_enabled,
            starts_group: self.starts_group,
        }
    }
}

pub(super) fn main_menu(session: &Session, commands: Commands) -> Vec<MenuItem> {
    let (variant, game) = (session.variant(), session.game());
    let playing = game.filter(|game| !game.position().is_won());
    let items = [
        Item::new("picker", "games", Action::Open(PageId::Picker)),
        Item::new("rules", "rules", Action::Open(PageId::Rules(variant))),
        Item::new("lessons", "lesson", Action::Open(PageId::Lessons(variant))),
        Item::new("way-back", "way-back", Action::WayBack)
            .only_if(playing.is_some_and(|game| game.turns() > 0), 0)
            .starting_group(),
        Item::new("review-game", "review", Action::Review(ReviewAction::Open)).only_if(session.can_review(), 6),
        Item::new("possible-moves", "moves", Action::Open(PageId::Moves)).only_if(playing.is_some(), 1),
        Item::new("share", "share", Action::Open(PageId::Share)).only_if(game.is_some(), 2),
        Item::new("statistics", "statistics", Action::Open(PageId::Statistics(variant))).starting_group(),
        Item::new("history", "history", Action::Open(PageId::History(variant, 0))),
        Item::new("settings", "settings", Action::Open(PageId::Settings)),
        Item::new("help", "help", Action::Open(PageId::Help)),
    ];
    items.into_iter().map(|item| item.worded(commands)).collect()
}

pub(super) fn exercise_menu(session: &Session, commands: Commands) -> Vec<MenuItem> {
    let (variant, game) = (session.variant(), session.game());
    let is_puzzle = matches!(session.practice().and_then(Practice::exercise), Some(Exercise::Daily(_)));
    let flip_key = if session.shows_hidden_cards() { "hide-hidden-cards" } else { "show-hidden-cards" };
    let mut items = vec![
        Item::new("restart", "restart", Action::Restart).only_if(game.is_some_and(|game| game.turns() > 0), 3),
        Item::new(flip_key, "eye", Action::FlipHiddenCards),
        Item::new("possible-moves", "moves", Action::Open(PageId::Moves))
            .only_if(game.is_some_and(|game| !game.position().is_won()), 1),
    ];
    items.extend(is_puzzle.then(|| Item::new("share-puzzle", "share", Action::Open(PageId::Share))));
    items.extend([
        Item::new("rules", "rules", Action::Open(PageId::Rules(variant))).starting_group(),
        Item::new("lessons", "lesson", Action::Open(PageId::Lessons(variant))),
        Item::new("settings", "settings", Action::Open(PageId::Settings)),
        Item::new("help", "help", Action::Open(PageId::Help)),
    ]);
    items.into_iter().map(|item| item.worded(commands)).collect()
}

/// The two kinds of hints, with a tick at the one that is chosen.
pub(super) fn hint_menu(session: &Session, commands: Commands) -> Vec<MenuItem> {
    let item = |key: &'static str, icon: &'static str, hints: Hints| {
        Item::new(key, if session.settings().hints == hints { "check" } else { icon }, Action::HintBy(hints))
    };
    let items = [item("hint-by-coach", "hint", Hints::Coach), item("hint-by-peeking", "eye", Hints::Winning)];
    items.into_iter().map(|item| item.worded(commands)).collect()
}

/// The home screen's menu has what isn't about one game.
pub(super) fn home_menu(session: &Session, commands: Commands) -> Vec<MenuItem> {
    let items = [
        Item::new("picker", "games", Action::Open(PageId::Picker)),
        Item::new("by-number", "number", Action::Open(PageId::Number)),
        Item::new("lessons", "lesson", Action::Open(PageId::Lessons(session.variant()))),
        Item::new("statistics", "statistics", Action::Open(PageId::Statistics(session.variant()))).starting_group(),
        Item::new("trophies", "trophy", Action::Open(PageId::Trophies)),
        Item::new("settings", "settings", Action::Open(PageId::Settings)),
        Item::new("help", "help", Action::Open(PageId::Help)),
    ];
    items.into_iter().map(|item| item.worded(commands)).collect()
}

pub(super) fn new_menu(session: &Session, today: i32, commands: Commands) -> Vec<MenuItem> {
    let (variant, game, is_daily) = (session.variant(), session.game(), session.settings().daily);
    let is_todays = is_daily && game.is_some_and(|game| game.progress.day == Some(today));
    let mut items = vec![
        Item::new("new-deal", "new", Action::Start(variant, Start::New)),
        Item::new("restart", "restart", Action::Restart).only_if(game.is_some_and(|game| game.turns() > 0), 3),
    ];
    if variant.has_daily_deals() {
        items.push(
            Item::new("daily", "daily", Action::Start(variant, Start::Today)).only_if(!is_todays, 4).starting_group(),
        );
        let puzzle = Action::Exercise(ExerciseAction::Puzzle(variant, today));
        items.extend(variant.has_puzzles().then(|| Item::new("puzzle-today", "puzzle", puzzle)));
        items.push(Item::new("calendar", "calendar", Action::Open(PageId::Calendar(DailyKind::Deal, variant, today))));
        items.push(Item::new("leave-daily", "arrow", Action::Resume(variant)).only_if(is_daily, 5));
    }
    items.push(Item::new("by-number", "number", Action::Open(PageId::Number)).starting_group());
    items.push(Item::new("difficulty", "level", Action::Open(PageId::Difficulty)));
    items.into_iter().map(|item| item.worded(commands)).collect()
}
