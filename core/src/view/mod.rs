//! From the session and the state of the interface to what is drawn, said and touched. It changes nothing.

mod appearance;
mod art;
mod banner;
mod buttons;
mod cards;
mod commands;
mod fan;
mod geometry;
mod heading;
mod layout;
mod pages;
mod question;
mod sound;
mod stops;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod theme;
mod widgets;

pub(crate) use appearance::Appearance;
#[cfg(test)]
pub(crate) use art::Art;
pub(crate) use geometry::safe_area;
pub(crate) use pages::page;
pub(crate) use question::question;
pub(crate) use sound::wav;
pub(crate) use table::{Hit, Table};

use crate::boundary::{Board, Caption, Frame, Panel, Veil};
use crate::interface::{Action, Interface};
use crate::rules::Pile;
use crate::session::Session;
use commands::Commands;
use layout::Layout;
use theme::{BADGE, BUTTON_ON_TABLE, ON_TABLE};
use widgets::{button, caption};

/// Where every card lies just now.
pub(crate) fn table(session: &Session, interface: &Interface) -> Table {
    let rules = session.variant().rules();
    let mut layout = Layout::new(&interface.device, rules, session.settings().left_hand);
    // Taken before the banner has its share, so that short columns don't stir when one comes.
    let roomy = layout.roomy_strip(rules);
    let banner = banner::banner(session, interface.remark, interface.today, Commands::new(session, interface));
    let banner = banner.map(|banner| banner.place(&mut layout));
    let mut table = Table::new(layout, session.position(), roomy, interface.spread);
    table.banner = banner;
    if interface.animation.is_celebrating() {
        table.form_heart();
    }
    table
}

pub(crate) fn board(session: &Session, interface: &Interface) -> Board {
    let (table, commands) = (table(session, interface), Commands::new(session, interface));
    let appearance = Appearance::new(session.settings(), interface);
    let mut board = Board {
        deal: interface.deals,
        origin: interface.animation.is_deal().then(|| table.layout.dealer()),
        back: art::BACK,
        slots: Vec::new(),
        cards: Vec::new(),
        settle_millis: interface.animation.settle_millis(&interface.device),
        veil: interface.spread.map(|_| Veil { z: table::SPREAD_Z - 1, color: appearance.veil() }),
        panels: Vec::new(),
        captions: Vec::new(),
        controls: Vec::new(),
        stops: Vec::new(),
    };
    if let Some(game) = session.game() {
        let marks =
            cards::Marks::new(&table, game.position(), interface.selection, session.advice(), session.settings());
        board.slots = cards::slots(&table, game.position(), &marks, interface.animation.is_celebrating());
        board.cards = cards::cards(&table, game, &marks, interface);
        if interface.device.assistive && interface.is_table_in_front() {
            board.stops = stops::stops(&table, game, interface.selection, commands);
        }
    }
    if let Some(pile) = interface.spread {
        add_spread_title(&table, pile, commands, &mut board);
        return board;
    }
    heading::add_heading(session, interface.today, &table.layout, commands.language, &mut board);
    if let Some(banner) = &table.banner {
        banner.add_to(&mut board, appearance.palette());
    }
    match session.position() {
        Some(position) if position.stock.is_empty() => {}
        Some(position) => add_stock_count(position.stock.len(), table.layout.dealer(), &mut board),
        None => {
            let (room, size) = (table.layout.table.inset(16.0, 0.0), 17.0 * table.layout.scale);
            board
                .captions
                .push(Caption { lines: 3, ..caption(commands.language.say("dealing"), room, size, ON_TABLE) });
        }
    }
    board.controls.extend(buttons::buttons(session, interface.today, &table.layout, commands));
    board
}

fn add_spread_title(table: &Table, pile: Pile, commands: Commands, board: &mut Board) {
    let ([title, _, close], size, words) = (table.spread_rooms(), 17.0 * table.layout.scale, commands.language);
    let key = if pile == Pile::Waste { "spread-waste" } else { "spread-pick" };
    board.captions.push(caption(words.fill(key, [("pile", words.pile_name(pile).into())]), title, size, ON_TABLE));
    board.controls.push(button(commands.named("close", Action::Dismiss), close, size, BUTTON_ON_TABLE, ON_TABLE));
}

fn add_stock_count(count: usize, stock: Frame, board: &mut Board) {
    let frame = stock.centered(stock.width * 0.62, stock.width * 0.62);
    board.panels.push(Panel { frame, color: BADGE, radius: frame.width / 2.0 });
    let number = caption(count.to_string(), frame, frame.width * 0.56, ON_TABLE);
    board.captions.push(Caption { bold: true, spoken: false, ..number });
}
