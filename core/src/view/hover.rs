//! What shows under a mouse that rests on the table.

use super::art::CORNER_RADIUS;
use super::buttons::GameButton;
use super::commands::Commands;
use super::geometry::frame;
use super::layout::{GAP, Layout};
use super::table::{PlacedCard, Table};
use super::text::{Weight, text_width};
use super::theme::{BADGE, HOVER, HOVER_ON_BACK, ON_TABLE};
use super::widgets::caption;
use super::{Hit, heading, review, stock_button};
use crate::boundary::{Caption, Frame, Hover, Panel};
use crate::cards::Pile;
use crate::games::Position;
use crate::interface::{Interface, Selection};
use crate::session::Session;

const TOOLTIP_SIZE: f32 = 14.0;

// The shapes of the pointer. Shells know them by these names.
const ARROW: &str = "arrow";
const HAND: &str = "hand";
const GRAB: &str = "grab";
const GRABBING: &str = "grabbing";

pub(crate) fn hover(session: &Session, interface: &Interface, table: &Table, x: f32, y: f32) -> Hover {
    let mut hover = Hover { pointer: ARROW.to_owned(), panels: Vec::new(), captions: Vec::new() };
    if matches!(interface.selection, Selection::Dragging(_)) {
        return Hover { pointer: GRABBING.to_owned(), ..hover };
    }
    if !interface.is_table_in_front() {
        return hover;
    }
    let (layout, commands) = (&table.layout, Commands::new(session, interface));
    let names: Vec<&str> = match session.review() {
        Some(review) if review.is_at_summary() => return hover,
        Some(review) => review::button_names(review, interface),
        None => GameButton::all(session, layout).iter().map(|button| button.name(session)).collect(),
    };
    let home = session.review().is_none().then(|| ("home", heading::sides(layout)[0]));
    let is_playing = session.played_position().is_some_and(|position| !position.is_won()) && table.spread.is_none();
    let mut buttons = names.iter().copied().zip(layout.button_frames(names.len())).chain(home);
    if let Some((name, button)) = buttons.find(|(_, button)| button.contains(x, y) && table.spread.is_none()) {
        add_tooltip(commands.language.say(&format!("tooltip-{name}")), button, Side::Below, layout, &mut hover);
    } else if let Some(button) = stock_button::frame(layout).filter(|button| button.contains(x, y) && is_playing) {
        add_tooltip(commands.language.say("tooltip-stock"), button, Side::Above, layout, &mut hover);
    } else if let (Hit::Cloth(Pile::Stock), Some(position)) = (table.hit(x, y), session.played_position())
        && position.can_redeal()
    {
        HAND.clone_into(&mut hover.pointer);
        add_tooltip(commands.language.say("tooltip-redeal"), layout.dealer(), Side::Above, layout, &mut hover);
    } else if let (Hit::Card(placed), Some(position)) = (table.hit(x, y), session.played_position())
        && let Some(pointer) = pointer_over(&placed, position)
    {
        pointer.clone_into(&mut hover.pointer);
        hover.panels.extend(highlights(&placed, table));
        if placed.pile == Pile::Stock && !placed.is_open {
            // Below the stock, it would cover the ranks of the first columns.
            add_tooltip(commands.language.say("tooltip-stock"), placed.frame, Side::Above, layout, &mut hover);
        }
    }
    hover
}

/// It is `None` over a card that a click would neither move nor spread.
fn pointer_over(placed: &PlacedCard, position: &Position) -> Option<&'static str> {
    if position.is_won() {
        None
    } else if (placed.pile == Pile::Stock && !placed.is_open) || (placed.is_open && !placed.is_readable) {
        Some(HAND)
    } else {
        (placed.is_open && placed.count <= position.reach(placed.source())).then_some(GRAB)
    }
}

/// They lie over the card and over those that lie on it: one for each lane of its column.
fn highlights(placed: &PlacedCard, table: &Table) -> Vec<Panel> {
    let lies_on_it = |other: &&PlacedCard| other.pile == placed.pile && other.count < placed.count;
    let mut lanes = vec![placed.frame];
    for other in table.cards.iter().filter(lies_on_it) {
        match lanes.iter_mut().find(|lane| lane.x == other.frame.x) {
            Some(lane) => *lane = lane.union(other.frame),
            None => lanes.push(other.frame),
        }
    }
    let color = if placed.is_open { HOVER } else { HOVER_ON_BACK };
    let radius = CORNER_RADIUS as f32 / 100.0 * placed.frame.width;
    lanes.into_iter().map(|frame| Panel { frame, color, radius }).collect()
}

/// The side of its owner on which a tooltip stands, if there is room.
#[derive(Clone, Copy)]
enum Side {
    Above,
    Below,
}

fn add_tooltip(text: String, owner: Frame, side: Side, layout: &Layout, hover: &mut Hover) {
    let (size, safe) = (TOOLTIP_SIZE * layout.message_scale(), layout.safe.inset(GAP, GAP));
    let (width, height) = ((text_width(&text, size, Weight::Regular) + 1.5 * size).min(safe.width), 2.1 * size);
    let x = (owner.center_x() - width / 2.0).min(safe.right() - width).max(safe.x);
    let (above, below) = (owner.y - GAP - height, owner.bottom() + GAP);
    let is_above = match side {
        Side::Above => above >= safe.y,
        Side::Below => below + height > safe.bottom(),
    };
    let frame = frame(x, if is_above { above } else { below }, width, height);
    let mut words = Caption { spoken: false, ..caption(text, frame, size, ON_TABLE) };
    words.shrink_to_fit();
    hover.panels.push(Panel { frame, color: BADGE, radius: 2.0 * GAP });
    hover.captions.push(words);
}
