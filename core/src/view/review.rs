//! What surrounds the cards in a review: its heading, its words, its graph and its buttons.

use super::buttons::{Button, bar};
use super::commands::Commands;
use super::graph::{Graph, color_of};
use super::heading::{Line, add_lines};
use super::layout::{GAP, Layout};
use super::theme::{LOST, MESSAGE, ON_TABLE, QUIET_ON_TABLE, WARNING};
use super::widgets::caption;
use crate::boundary::{Board, Caption, Justify, Panel, Stop};
use crate::interface::{Action, ReviewAction};
use crate::play::Outlook;
use crate::session::{Blame, Review, Wording, percent};

pub(super) fn add_review(
    review: &Review,
    graph: &Graph,
    layout: &Layout,
    wording: &Wording,
    commands: Commands,
    board: &mut Board,
) {
    add_heading(review, layout, wording, board);
    let is_one_panel = layout.graph.x == layout.message.x;
    let rooms =
        if is_one_panel { vec![layout.message.union(layout.graph)] } else { vec![layout.message, layout.graph] };
    board.panels.extend(rooms.into_iter().map(|frame| Panel { frame, color: MESSAGE, radius: 12.0 }));
    board.panels.extend(graph.panels());
    let words = caption(wording.review(review), layout.message.inset(2.0 * GAP, 1.0), layout.message_size(), ON_TABLE);
    board.captions.push(Caption { lines: if is_one_panel { 3 } else { 4 }, ..words });
    let (turn, last) = (review.game().turns(), review.last_turn());
    let key = if review.game().losing_turn().is_some() { "key-move" } else { "turning-point" };
    let buttons = [
        ("close", "close", ReviewAction::Close, true),
        (key, "flag", ReviewAction::TurningPoint, review.turning_point().is_some()),
        ("play-on", "play", ReviewAction::PlayOn, turn < last),
        ("next", "next", ReviewAction::Next, turn < last),
        ("previous", "previous", ReviewAction::Previous, turn > 0),
    ];
    let button = |(key, icon, action, enabled): (&str, &'static str, ReviewAction, bool)| Button {
        command: commands.named(key, Action::Review(action)),
        caption: commands.language.say(&format!("{key}-short")),
        icon,
        enabled,
        menu: Vec::new(),
    };
    board.controls.extend(bar(buttons.map(button), layout));
}

/// For a screen reader, the graph is its summary.
pub(super) fn graph_stop(review: &Review, graph: &Graph, wording: &Wording, commands: Commands) -> Stop {
    let go_to = |key: &str, turn: usize| commands.named(key, Action::Review(ReviewAction::GoTo(turn)));
    Stop {
        id: "graph".to_owned(),
        pile: "graph".to_owned(),
        frame: graph.touch_area(),
        label: wording.summary(review),
        action: Some(commands.token(Action::Review(ReviewAction::TurningPoint))),
        commands: vec![go_to("review-to-deal", 0), go_to("review-to-end", review.last_turn())],
    }
}

fn add_heading(review: &Review, layout: &Layout, wording: &Wording, board: &mut Board) {
    let (words, game, mut right) = (wording.language, review.game(), layout.heading);
    let left = right.take_left(right.width * 0.42);
    let title =
        [Line::bold(words.say("review-title"), ON_TABLE), Line::plain(wording.place_in(review), QUIET_ON_TABLE)];
    add_lines(title.map(Some), left.inset(2.0 * GAP, 0.0), Justify::Left, layout, board);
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
    add_lines([Some(Line::bold(words.say(key), color)), chances], right.inset(GAP, 0.0), Justify::Right, layout, board);
}
