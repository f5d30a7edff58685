//! What surrounds the cards while the player goes through a game's moves: the heading, the words and the graph.

use super::buttons::buttons;
use super::graph::Graph;
use super::{color_of_moment, color_of_outlook};
use crate::boundary::{Justify, TableStop};
use crate::interface::{Action, Interface, ReviewAction};
use crate::play::Outlook;
use crate::session::{Finding, Review, Session, Wording, percent};
use crate::view::buttons::bar;
use crate::view::commands::Commands;
use crate::view::heading::{Line, add_lines, outlook_key};
use crate::view::layout::{GAP, Layout};
use crate::view::message_box::{background, text_margin};
use crate::view::scene::Scene;
use crate::view::table::Table;
use crate::view::theme::{ON_TABLE, QUIET_ON_TABLE};
use crate::view::widgets::paragraph;

pub(in crate::view) fn add_moves(
    review: &Review,
    session: &Session,
    interface: &Interface,
    table: &Table,
    wording: &Wording,
    commands: Commands,
    scene: &mut Scene,
) {
    let layout = &table.layout;
    add_heading(review, layout, wording, scene);
    if layout.is_message_in_panel {
        scene.panels.push(background(layout.message));
        scene.add_beneath_layers(background(layout.graph));
    } else {
        scene.add_beneath_layers(background(layout.message.union(layout.graph)));
    }
    let graph = Graph::new(review, table);
    graph.add_marker(scene);
    graph.add_to(scene);
    let text_room = layout.message.inset(text_margin(layout), GAP / 2.0);
    scene.captions.push(paragraph(wording.review(review), text_room, layout.message_size(), ON_TABLE));
    scene.buttons.extend(bar(buttons(review, session, interface, commands), layout));
}

/// A screen reader stops at the graph, and reads how the game went.
pub(in crate::view) fn graph_stop(review: &Review, table: &Table, wording: &Wording, commands: Commands) -> TableStop {
    let go_to = |key: &str, turn: usize| commands.named(key, Action::Review(ReviewAction::GoTo(turn)));
    TableStop {
        id: "graph".to_owned(),
        pile: "graph".to_owned(),
        frame: Graph::new(review, table).touch_area(),
        label: wording.summary(review),
        action: Some(commands.token(Action::Review(ReviewAction::KeyMove))),
        commands: vec![go_to("review-to-deal", 0), go_to("review-to-end", review.last_turn())],
        is_pile_top: false,
        can_move: false,
    }
}

fn add_heading(review: &Review, layout: &Layout, wording: &Wording, scene: &mut Scene) {
    const TITLE_SHARE: f32 = 0.47;

    let mut right = layout.heading;
    let left = right.take_left(right.width * TITLE_SHARE);
    let key = match review.demonstration() {
        Some(shown) if shown.is_par() => "shown-par-title",
        Some(_) if review.moment().is_some_and(|moment| !moment.can_be_tried()) => "shown-luck-title",
        Some(_) => "shown-title",
        None => "review-title",
    };
    let title =
        [Line::bold(wording.language.say(key), ON_TABLE), Line::plain(wording.place_in(review), QUIET_ON_TABLE)];
    add_lines(title.map(Some), left.inset(GAP, 0.0), Justify::Left, layout, scene);
    add_lines(standing(review, wording), right.inset(GAP, 0.0), Justify::Right, layout, scene);
}

/// What the turn in view is called and what it cost, or else the position's verdict and its chance.
fn standing(review: &Review, wording: &Wording) -> [Option<Line>; 2] {
    let (words, game) = (wording.language, review.game());
    let verdict = |outlook: Outlook| Line::bold(words.say(outlook_key(outlook)), color_of_outlook(outlook));
    if let Some(shown) = review.demonstration() {
        return [shown.is_win().then(|| verdict(Outlook::Yes)), None];
    }
    let chance = review.chance_at(game.turns()).map(|chance| words.count("chances-short", percent(chance)));
    let Some(moment) = review.moment() else {
        let first = match game.outlook() {
            Outlook::NotKnown if !review.is_complete() => Line::bold(words.say("outlook-looking"), ON_TABLE),
            outlook => verdict(outlook),
        };
        return [Some(first), chance.map(|chance| Line::plain(chance, ON_TABLE))];
    };
    let fall =
        |from: f32, to: f32| words.fill("review-fall", [("from", percent(from).into()), ("to", percent(to).into())]);
    let cost = match moment.finding {
        Finding::Loss(_) => Some(words.say("review-lost-here")),
        Finding::CostlyChoice(chances) => Some(fall(chances.before, chances.after_choice)),
        Finding::UnluckyCard(chances) => Some(fall(chances.after_choice, chances.after_card)),
        Finding::LastKnownWin | Finding::CloseCall { .. } => chance,
    };
    let name = Line::bold(wording.moment_name(moment), color_of_moment(moment));
    [Some(name), cost.map(|cost| Line::plain(cost, ON_TABLE))]
}
