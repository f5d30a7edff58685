//! From the session and the state of the interface to what is drawn, said and touched. It changes nothing.

mod appearance;
mod arrow;
mod art;
mod buttons;
mod calendar;
mod cards;
mod commands;
mod details;
mod edges;
mod fan;
mod geometry;
mod graph;
mod grid;
mod heading;
mod hit;
mod layout;
mod menus;
mod message;
mod pages;
mod pointer;
mod question;
mod review;
mod sound;
mod spread;
mod stops;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod theme;
mod welcome;
mod widgets;
mod win;

pub(crate) use appearance::Appearance;
#[cfg(test)]
pub(crate) use art::{Art, Mark};
pub(crate) use details::details;
pub(crate) use geometry::safe_area;
pub(crate) use graph::Graph;
pub(crate) use hit::Hit;
pub(crate) use pages::{page, pages};
pub(crate) use question::question;
pub(crate) use sound::wav;
pub(crate) use table::Table;

use crate::boundary::{Board, Caption, Frame, Panel, Veil};
use crate::cards::Pile;
use crate::games::Position;
use crate::interface::{Action, Interface, PageId};
use crate::play::Game;
use crate::session::{Session, Wording};
use commands::Commands;
use layout::Layout;
use theme::{BADGE, BUTTON_ON_TABLE, ON_TABLE};
use widgets::{button, caption};

fn layout_of(session: &Session, interface: &Interface) -> Layout {
    let layout = Layout::new(&interface.device, session.settings(), session.shown_variant());
    if session.review().is_some() { layout.for_review() } else { layout }
}

/// Where every card lies just now.
pub(crate) fn table(session: &Session, interface: &Interface) -> Table {
    let mut table =
        Table::new(layout_of(session, interface), session.shown_game().map(Game::position), interface.spread);
    if interface.animation.is_celebrating() {
        table.celebrate();
    }
    table
}

pub(crate) fn board(session: &Session, interface: &Interface) -> Board {
    let (table, commands) = (table(session, interface), Commands::new(session, interface));
    let (layout, appearance) = (&table.layout, Appearance::new(session, interface));
    let is_veiled = interface.spread.is_some_and(|pile| pile != Pile::Waste);
    let mut board = Board {
        deal: interface.deals,
        origin: interface.animation.is_deal().then(|| layout.dealer()),
        back: art::BACK,
        slots: Vec::new(),
        cards: Vec::new(),
        settle_millis: interface.animation.settle_millis(interface.pace),
        veil: is_veiled.then(|| Veil { z: table::SPREAD_Z - 1, color: appearance.veil() }),
        panels: Vec::new(),
        captions: Vec::new(),
        controls: Vec::new(),
        stops: Vec::new(),
    };
    if let Some(game) = session.shown_game() {
        let pointers = pointer::pointers(session);
        let marks = cards::Marks::new(&table, game.position(), interface.selection, &pointers, session.settings());
        board.slots = cards::slots(&table, game.position(), &marks);
        board.cards = cards::cards(&table, game, &marks, interface);
        if interface.device.assistive && interface.is_table_in_front() {
            board.stops = stops::stops(&table, game, interface.selection, commands);
        }
    }
    if let Some(&PageId::Calendar(variant, day)) = interface.pages.last() {
        let cloth = appearance.palette().table_bottom;
        board.veil = Some(Veil { z: table::SPREAD_Z - 1, color: cloth });
        let month = calendar::Month { variant, day, today: interface.today, state: session.state(variant), cloth };
        month.add_to(&mut board, layout, commands);
        return board;
    }
    if let Some(review) = session.review() {
        let wording =
            Wording { language: commands.language, name: &|card| message::sign(card, appearance.deck.indices) };
        let graph = Graph::new(review, session, interface);
        // Its cards can be read, but not played.
        board.stops.iter_mut().for_each(|stop| (stop.action, stop.commands) = (None, Vec::new()));
        if interface.device.assistive && interface.is_table_in_front() {
            board.stops.insert(0, review::graph_stop(review, &graph, &wording, commands));
        }
        add_counts(review.game().position(), layout, &mut board);
        review::add_review(review, &graph, layout, &wording, commands, &mut board);
        return board;
    }
    if interface.is_welcoming {
        welcome::add_welcome(layout, commands, &mut board);
    } else if !is_veiled {
        heading::add_heading(session, interface.today, layout, commands, &mut board);
    }
    if let Some(pile) = interface.spread {
        add_spread_title(&table, pile, commands, &mut board);
        return board;
    }
    match session.game() {
        Some(game) if game.position().is_won() && interface.animation.is_celebrating() => {
            win::add_result(game, session.state(session.variant()), interface.today, layout, commands, &mut board);
        }
        Some(game) => add_counts(game.position(), layout, &mut board),
        None if interface.is_welcoming => {}
        None => {
            let words = caption(
                commands.language.say("dealing"),
                layout.column_room.inset(16.0, 0.0),
                17.0 * layout.scale,
                ON_TABLE,
            );
            board.captions.push(Caption { lines: 3, ..words });
        }
    }
    if let Some(message) = message::message(session, interface, appearance.deck.indices) {
        message.add_to(&mut board, layout, commands);
    }
    board.panels.extend(buttons::daily_mark(session, interface.today, layout).filter(|_| !interface.is_welcoming));
    board.controls.extend(buttons::buttons(session, interface.today, layout, commands));
    board
}

fn add_spread_title(table: &Table, pile: Pile, commands: Commands, board: &mut Board) {
    let (spread::SpreadRooms { title, close, .. }, size, words) =
        (table.spread_rooms(), 17.0 * table.layout.scale, commands.language);
    let key = if pile == Pile::Waste { "spread-waste" } else { "spread-pick" };
    board.captions.push(caption(words.fill(key, [("pile", words.pile_name(pile).into())]), title, size, ON_TABLE));
    board.controls.push(button(commands.named("close", Action::Dismiss), close, size, BUTTON_ON_TABLE, ON_TABLE));
}

/// On the stock, the taps that it has left, or its cards if it deals only once. On the waste's corner, its cards.
fn add_counts(position: &Position, layout: &Layout, board: &mut Board) {
    let mut add = |count: usize, frame: Frame| {
        board.panels.push(Panel { frame, color: BADGE, radius: frame.width / 2.0 });
        let number = caption(count.to_string(), frame, frame.width * 0.6, ON_TABLE);
        board.captions.push(Caption { bold: true, spoken: false, ..number });
    };
    let stock = layout.dealer();
    if !position.stock.is_empty() {
        add(
            layout.plan.rows_in_stock(position.stock.len()).unwrap_or(position.stock.len()),
            stock.centered(stock.width * 0.64, stock.width * 0.64),
        );
    }
    if let Some(waste) = layout.tray.frame_of(Pile::Waste).filter(|_| position.waste.len() > 1) {
        let side = (0.3 * waste.width).max(22.0);
        let x = if layout.left_hand { waste.x - 0.25 * side } else { waste.right() - 0.75 * side };
        add(position.waste.len(), geometry::frame(x, waste.bottom() - 0.85 * side, side, side));
    }
}
