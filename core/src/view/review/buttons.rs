//! The buttons that take the places of the game's while the player goes through its moves.

use crate::boundary::MenuItem;
use crate::interface::{Action, Interface, ReviewAction};
use crate::session::{KeyMoment, Review, Session};
use crate::view::buttons::BarButton;
use crate::view::commands::Commands;
use crate::view::menus::Item;

struct Button {
    /// It names the button's label and its tooltip.
    name: &'static str,
    icon: &'static str,
    action: Action,
    is_enabled: bool,
}

impl Button {
    fn new(name: &'static str, icon: &'static str, action: ReviewAction) -> Self {
        Self { name, icon, action: Action::Review(action), is_enabled: true }
    }

    fn only_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

pub(super) fn buttons(review: &Review, session: &Session, interface: &Interface, commands: Commands) -> Vec<BarButton> {
    let worded = |Button { name, icon, action, is_enabled }| BarButton {
        command: commands.named(name, action),
        caption: commands.language.say(&format!("{name}-short")),
        icon,
        enabled: is_enabled,
        repeats: matches!(action, Action::Review(ReviewAction::Next | ReviewAction::Previous)),
        menu: if matches!(action, Action::Menu(_)) {
            menu(review, session.shows_hidden_cards(), commands)
        } else {
            Vec::new()
        },
    };
    all(review, interface).map(worded).into()
}

pub(in crate::view) fn button_names(review: &Review, interface: &Interface) -> Vec<&'static str> {
    all(review, interface).map(|button| button.name).into()
}

/// They come in the order of `Layout::button_frames`.
fn all(review: &Review, interface: &Interface) -> [Button; 5] {
    let can_go_back = review.game().turns() > 0 || review.demonstration().is_some();
    [
        Button { name: "more", icon: "menu", action: Action::Menu(0), is_enabled: true },
        Button::new("to-summary", "review", ReviewAction::Summary),
        middle_button(review, interface),
        Button::new("next", "next", ReviewAction::Next).only_if(review.next_move().is_some()),
        Button::new("previous", "previous", ReviewAction::Previous).only_if(can_go_back),
    ]
}

/// It leads to a key moment, then to a better move there, and then it stops and starts the line that is shown.
fn middle_button(review: &Review, interface: &Interface) -> Button {
    match (review.demonstration(), review.moment()) {
        (Some(_), _) if interface.next_step_at.is_some() => Button::new("pause", "pause", ReviewAction::Pause),
        (Some(_), _) => Button::new("go-on", "play", ReviewAction::GoOn).only_if(review.next_move().is_some()),
        (None, Some(moment)) if review.awaits_try(moment) => {
            Button::new("try-it", "play", ReviewAction::Try(moment.turn))
        }
        (None, Some(moment)) if !moment.better.is_empty() => {
            Button::new("show-me", "hint", ReviewAction::ShowBetter(moment.turn))
        }
        (None, _) => Button::new("key-move", "flag", ReviewAction::KeyMove).only_if(review.next_key_turn().is_some()),
    }
}

fn menu(review: &Review, shows_hidden_cards: bool, commands: Commands) -> Vec<MenuItem> {
    let item =
        |key: &'static str, icon: &'static str, action: ReviewAction| Item::new(key, icon, Action::Review(action));
    let turn = review.played().turns();
    let has_better_line = review.moment().is_some_and(|moment| !moment.better.is_empty());
    let can_play_on = turn < review.last_turn() && review.demonstration().is_none();
    let items = [
        item("try-it", "play", ReviewAction::Try(turn))
            .only_if(review.moment().is_some_and(KeyMoment::can_be_tried), 0),
        item("show-me", "hint", ReviewAction::ShowBetter(turn)).only_if(has_better_line, 1),
        Item::new(
            if shows_hidden_cards { "hide-hidden-cards" } else { "show-hidden-cards" },
            "eye",
            Action::FlipHiddenCards,
        )
        .only_if(shows_hidden_cards || review.game().position().unseen_cards() > 0, 3),
        item("play-on", "play", ReviewAction::PlayOn(turn)).only_if(can_play_on, 2).starting_group(),
        item("close-review", "close", ReviewAction::Close),
    ];
    items.into_iter().map(|item| item.worded(commands)).collect()
}
