//! What helps the player to read and touch the table, beyond its cards and buttons.

use super::commands::Commands;
use super::pointer::pointers;
use super::{Graph, Table, arrow, edges};
use crate::boundary::{Command, Frame, Layer, RotorNames};
use crate::interface::{Action, Interface};
use crate::play::Game;
use crate::session::{Review, Session};

/// The game on the table, unless a page, a sheet or a spread pile covers it.
fn game_in_view<'a>(session: &'a Session, interface: &Interface) -> Option<&'a Game> {
    let has_sheet = interface.is_at_home() || session.review().is_some_and(Review::is_at_summary);
    session.shown_game().filter(|_| interface.pages.is_empty() && !has_sheet && interface.spread.is_none())
}

/// The arrows of the moves that are pointed out, in window coordinates.
pub(crate) fn arrows(session: &Session, interface: &Interface, table: &Table) -> Vec<Layer> {
    let Some(game) = game_in_view(session, interface) else { return Vec::new() };
    pointers(session)
        .into_iter()
        .filter_map(|pointer| arrow::arrow(table, game.position(), pointer))
        .flatten()
        .collect()
}

/// Where a finger slides through the game that is being reviewed.
pub(crate) fn slider(session: &Session, table: &Table) -> Option<Frame> {
    session.review().filter(|review| !review.is_at_summary()).map(|review| Graph::new(review, table).touch_area())
}

/// Where a swipe from the window's edge is meant for the table.
pub(crate) fn guarded_edges(session: &Session, interface: &Interface, table: &Table) -> Vec<Frame> {
    let Some(game) = game_in_view(session, interface) else { return Vec::new() };
    match slider(session, table) {
        Some(slider) => vec![slider],
        None => edges::guarded_edges(table, game.position(), interface.device.width),
    }
}

/// The command that asks for a hint, while there is a game to give one in.
pub(crate) fn hint(session: &Session, interface: &Interface) -> Option<Command> {
    let is_playing = !interface.is_at_home() && session.played_position().is_some_and(|position| !position.is_won());
    is_playing.then(|| Commands::new(session, interface).named("hint", Action::Hint))
}

/// A screen reader can skip through the stops only in a game that is in view and being played.
pub(crate) fn rotor_names(session: &Session, interface: &Interface) -> Option<RotorNames> {
    let words = interface.language(session.settings());
    let has_rotors =
        interface.device.assistive && game_in_view(session, interface).is_some() && session.review().is_none();
    has_rotors.then(|| RotorNames { piles: words.say("rotor-piles"), movable_cards: words.say("rotor-movable") })
}
