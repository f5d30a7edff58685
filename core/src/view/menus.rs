//! The two menus of the table. An item that can't be used keeps its place, so that no other slides under the finger.

use super::commands::Commands;
use crate::boundary::Command;
use crate::interface::{Action, PageId, ReviewAction, Start};
use crate::session::Session;

pub(super) struct Item {
    key: &'static str,
    pub(super) icon: &'static str,
    pub(super) action: Action,
    pub(super) is_enabled: bool,
    pub(super) starts_group: bool,
}

impl Item {
    fn new(key: &'static str, icon: &'static str, action: Action) -> Self {
        Self { key, icon, action, is_enabled: true, starts_group: false }
    }

    /// A disabled item does nothing. Each has its own `number`, because shells tell items apart by their actions.
    fn only_if(self, is_enabled: bool, number: u8) -> Self {
        Self { is_enabled, action: if is_enabled { self.action } else { Action::Nothing(number) }, ..self }
    }

    fn first(self) -> Self {
        Self { starts_group: true, ..self }
    }

    pub(super) fn command(&self, commands: Commands) -> Command {
        commands.named(self.key, self.action)
    }
}

pub(super) fn main_menu(session: &Session) -> Vec<Item> {
    let (variant, game) = (session.variant(), session.game());
    let playing = game.filter(|game| !game.position().is_won());
    vec![
        Item::new("picker", "games", Action::Open(PageId::Picker)),
        Item::new("rules", "rules", Action::Open(PageId::Rules(variant))),
        Item::new("way-back", "way-back", Action::WayBack)
            .only_if(playing.is_some_and(|game| game.turns() > 0), 0)
            .first(),
        Item::new("review-game", "review", Action::Review(ReviewAction::Open)).only_if(session.can_review(), 6),
        Item::new("possible-moves", "moves", Action::Open(PageId::Moves)).only_if(playing.is_some(), 1),
        Item::new("share", "share", Action::Open(PageId::Share)).only_if(game.is_some(), 2),
        Item::new("statistics", "statistics", Action::Open(PageId::Statistics(variant))).first(),
        Item::new("history", "history", Action::Open(PageId::History(variant, 0))),
        Item::new("settings", "settings", Action::Open(PageId::Settings)),
        Item::new("help", "help", Action::Open(PageId::Help)),
    ]
}

pub(super) fn new_menu(session: &Session, today: i32) -> Vec<Item> {
    let (variant, game, is_daily) = (session.variant(), session.game(), session.settings().daily);
    let is_todays = is_daily && game.is_some_and(|game| game.progress.day == Some(today));
    let mut items = vec![
        Item::new("new-deal", "new", Action::Start(variant, Start::New)),
        Item::new("restart", "restart", Action::Restart).only_if(game.is_some_and(|game| game.turns() > 0), 3),
    ];
    if variant.has_daily_deals() {
        items.push(Item::new("daily", "daily", Action::Start(variant, Start::Today)).only_if(!is_todays, 4).first());
        items.push(Item::new("calendar", "calendar", Action::Open(PageId::Calendar(variant, today))));
        items.push(Item::new("leave-daily", "arrow", Action::Resume(variant)).only_if(is_daily, 5));
    }
    items.push(Item::new("by-number", "number", Action::Open(PageId::Number)).first());
    items.push(Item::new("difficulty", "level", Action::Open(PageId::Difficulty)));
    items
}
