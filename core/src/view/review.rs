//! What surrounds the cards in a review: its heading, its words, its graph and its buttons.

use super::buttons::{BarButton, bar};
use super::commands::Commands;
use super::graph::{Graph, color_of};
use super::heading::{Line, add_lines};
use super::layout::{GAP, Layout};
use super::message_box::{background, text_margin};
use super::scene::Scene;
use super::theme::{LOST, ON_TABLE, QUIET_ON_TABLE, WARNING};
use super::widgets::paragraph;
use crate::boundary::{Justify, TableStop};
use crate::interface::{Action, ReviewAction};
use crate::play::Outlook;
use crate::session::{Blame, Review, Wording, percent};

/// The names of the buttons' tooltips, in the order of `buttons`.
pub(super) const BUTTON_NAMES: [&str; 5] = ["close", "key-move", "play-on", "next", "previous"];

pub(super) fn add_review(
    review: &Review,
    graph: &Graph,
    layout: &Layout,
    wording: &Wording,
    commands: Commands,
    scene: &mut Scene,
) {
    add_heading(review, layout, wording, scene);
    let backgrounds = if layout.is_message_in_panel {
        vec![layout.message, layout.graph]
    } else {
        vec![layout.message.union(layout.graph)]
    };
    scene.panels.extend(backgrounds.into_iter().map(background));
    scene.panels.extend(graph.panels());
    let text_room = layout.message.inset(text_margin(layout), GAP / 2.0);
    scene.captions.push(paragraph(wording.review(review), text_room, layout.message_size(), ON_TABLE));
    scene.buttons.extend(bar(buttons(review, commands), layout));
}

/// They take the places of the game's buttons.
fn buttons(review: &Review, commands: Commands) -> Vec<BarButton> {
    let button = |key: &str, icon: &'static str, action: ReviewAction, enabled: bool| BarButton {
        command: commands.named(key, Action::Review(action)),
        caption: commands.language.say(&format!("{key}-short")),
        icon,
        enabled,
        repeats: matches!(action, ReviewAction::Next | ReviewAction::Previous),
        menu: Vec::new(),
    };
    let turn = review.game().turns();
    let is_before_end = turn < review.last_turn();
    let turning_point_key = if review.game().losing_turn().is_some() { "key-move" } else { "turning-point" };
    vec![
        button("close", "close", ReviewAction::Close, true),
        button(turning_point_key, "flag", ReviewAction::TurningPoint, review.turning_point().is_some()),
        button("play-on", "play", ReviewAction::PlayOn, is_before_end),
        button("next", "next", ReviewAction::Next, is_before_end),
        button("previous", "previous", ReviewAction::Previous, turn > 0),
    ]
}

/// A screen reader stops at the graph, and reads a summary of the game.
pub(super) fn graph_stop(review: &Review, graph: &Graph, wording: &Wording, commands: Commands) -> TableStop {
    let go_to = |key: &str, turn: usize| commands.named(key, Action::Review(ReviewAction::GoTo(turn)));
    TableStop {
        id: "graph".to_owned(),
        pile: "graph".to_owned(),
        frame: graph.touch_area(),
        label: wording.summary(review),
        action: Some(commands.token(Action::Review(ReviewAction::TurningPoint))),
        commands: vec![go_to("review-to-deal", 0), go_to("review-to-end", review.last_turn())],
        is_pile_top: false,
        can_move: false,
    }
}

fn add_heading(review: &Review, layout: &Layout, wording: &Wording, scene: &mut Scene) {
    const TITLE_SHARE: f32 = 0.47;

    let (words, game) = (wording.language, review.game());
    let mut right = layout.heading;
    let left = right.take_left(right.width * TITLE_SHARE);
    let title =
        [Line::bold(words.say("review-title"), ON_TABLE), Line::plain(wording.place_in(review), QUIET_ON_TABLE)];
    add_lines(title.map(Some), left.inset(GAP, 0.0), Justify::Left, layout, scene);
    let blame = review.losing_move().filter(|losing| losing.turn == game.turns()).map(|losing| losing.blame);
    let (key, color) = match (blame, game.outlook()) {
        (Some(Blame::Mistake(_)), _) => ("blame-mistake", LOST),
        (Some(Blame::BadLuck), _) => ("blame-bad-luck", WARNING),
        (Some(Blame::NotKnown), _) => ("losing-move", LOST),
        (None, Outlook::NotKnown) if !review.is_complete() => ("outlook-looking", ON_TABLE),
        (None, outlook) => (super::heading::outlook_key(outlook), color_of(outlook)),
    };
    let chances = review
        .chance_at(game.turns())
        .map(|chance| Line::plain(words.count("chances-short", percent(chance)), ON_TABLE));
    add_lines([Some(Line::bold(words.say(key), color)), chances], right.inset(GAP, 0.0), Justify::Right, layout, scene);
}
