//! The cards and slots of the board, with their marks.

use super::art::{Art, BACK, Face, Mark};
use super::geometry::CARD_ASPECT;
use super::pointer::Pointer;
use super::table::{Place, PlacedCard, SPREAD_Z, Table};
use crate::boundary::{BoardCard, Frame, Sprite};
use crate::interface::{Finger, Interface, Selection};
use crate::play::{Game, Settings, offered_moves, places_for_tap};
use crate::rules::{Build, Card, Move, Pile, Play, Position, Suit};

/// What is pointed out on the table.
#[derive(Default)]
pub(super) struct Marks {
    chosen: Option<Card>,
    mistake: Option<Card>,
    targets: Vec<Place>,
    /// The card whose neighbours and twin are pointed out.
    touched: Option<Card>,
    shades_stuck_cards: bool,
}

impl Marks {
    pub(super) fn new(
        table: &Table,
        position: &Position,
        selection: Selection,
        pointers: &[Pointer],
        settings: &Settings,
    ) -> Self {
        let shown =
            pointers.iter().find_map(|&pointer| if let Pointer::Hint(next) = pointer { Some(next) } else { None });
        let mistake =
            pointers.iter().find_map(|&pointer| if let Pointer::Mistake(next) = pointer { Some(next) } else { None });
        let mistake = mistake.and_then(|next| position.moved_card(next));
        let none = Self { mistake, shades_stuck_cards: settings.mark_movable, ..Self::default() };
        match (selection, shown) {
            (Selection::Dragging(card) | Selection::Chosen(card), _) => {
                let (from, count) = position.find(card).unwrap_or((Pile::Stock, 0));
                let targets = offered_moves(position, from, count).filter_map(|next| target(table, position, next));
                Self { chosen: Some(card), targets: targets.collect(), touched: Some(card), ..none }
            }
            (Selection::Touched(card), _) => Self { chosen: Some(card), touched: Some(card), ..none },
            (_, Some(next)) => Self {
                chosen: position.moved_card(next),
                targets: target(table, position, next).into_iter().collect(),
                ..none
            },
            (Selection::None, None) => none,
        }
    }

    fn over(&self, placed: &PlacedCard, position: &Position) -> Option<Mark> {
        let is_home = placed.pile == Pile::Foundation;
        let is_target = |place: &Place| place.pile == placed.pile && (!is_home || place.frame == placed.frame);
        let is_fanned = placed.pile == Pile::Waste && placed.count > 1;
        let is_stuck = || places_for_tap(position, placed.pile, placed.count).is_empty();
        if self.mistake == Some(placed.card) {
            Some(Mark::Mistake)
        } else if self.chosen == Some(placed.card) {
            Some(Mark::Chosen)
        } else if placed.count == 1 && self.targets.iter().any(is_target) {
            Some(Mark::Target)
        } else if !placed.is_open || is_home || placed.is_out_of_sight {
            None
        } else {
            let is_shaded = || is_fanned || self.shades_stuck_cards && placed.z < SPREAD_Z && is_stuck();
            let kin = self.touched.and_then(|card| kinship(card, placed.card, position));
            kin.or_else(|| is_shaded().then_some(Mark::Shade))
        }
    }
}

/// What `other` is to a card that is touched.
pub(super) fn kinship(card: Card, other: Card, position: &Position) -> Option<Mark> {
    let rules = position.rules();
    // Where any suit will do, it is still the card's own that counts.
    let fits = |over: Card, under: Card| {
        if rules.build == Build::OtherColor { rules.lands(over, Some(under)) } else { over.follows(under) }
    };
    if other != card && other.face() == card.face() {
        Some(Mark::Twin)
    } else {
        (fits(card, other) || fits(other, card)).then_some(Mark::Neighbor)
    }
}

/// The place that a move goes to.
pub(super) fn target(table: &Table, position: &Position, next: Move) -> Option<Place> {
    let Play::Cards { from, to, .. } = next.0 else { return None };
    let mut places = table.places.iter().filter(|place| place.pile == to);
    let order = if to == Pile::Foundation { position.foundation_for(position.lead(from, 1)?)? } else { 0 };
    places.nth(order).copied()
}

/// For each card by its index, its place in the order of dealing.
pub(super) fn card_ids(game: &Game) -> [u8; Card::MOST] {
    let mut ids = [0; Card::MOST];
    (0..).zip(game.dealt_cards()).for_each(|(id, card)| ids[card.index()] = id);
    ids
}

/// In order of id.
pub(super) fn cards(table: &Table, game: &Game, marks: &Marks, interface: &Interface) -> Vec<BoardCard> {
    let (ids, delays) = (card_ids(game), interface.animation.delays(interface.pace));
    let dragged = if let Selection::Dragging(card) = interface.selection { table.placed(card) } else { None };
    let shaken = interface.shaken.and_then(|card| table.placed(card));
    let goes_with = |placed: &PlacedCard, lead: PlacedCard| {
        let is_in_column = matches!(lead.pile, Pile::Column(_));
        placed.card == lead.card
            || lead.is_open && is_in_column && placed.pile == lead.pile && placed.count < lead.count
    };
    // Only the last card of a column shows its picture, also where the column goes on in another fan.
    let hides_picture = |placed: &PlacedCard| {
        let is_bared = dragged.is_some_and(|lead| lead.pile == placed.pile && lead.count + 1 == placed.count);
        let is_last = placed.count == 1 || placed.z >= SPREAD_Z && placed.strip >= CARD_ASPECT * placed.frame.width;
        let would_show = placed.strip > (table.layout.rank.strip() + 0.01) * placed.frame.width;
        let is_pictured = placed.is_open && placed.face == Face::Pictured;
        is_pictured && matches!(placed.pile, Pile::Column(_)) && would_show && !is_last && !is_bared
    };
    // A card that is pulled out of a spread pile stays under the finger while the pile closes up.
    let (dx, dy) = match (interface.finger, dragged) {
        (Finger::Pulling { x, y, .. }, Some(lead)) => table.way_to_finger(lead.card, x, y),
        _ => (0.0, 0.0),
    };
    let card = |placed: &PlacedCard| {
        let lifted = dragged.is_some_and(|lead| goes_with(placed, lead));
        let delay = delays[placed.card.index()].filter(|_| table.spread.is_none());
        BoardCard {
            id: ids[placed.card.index()].into(),
            sprite: Sprite {
                frame: if lifted { placed.frame.moved(dx, dy) } else { placed.frame },
                drawing: if placed.is_open { Art::Face(placed.face, placed.card).index() } else { BACK },
                overlay: Art::overlay(marks.over(placed, game.position()), hides_picture(placed)),
            },
            z: placed.z,
            delay_millis: delay.unwrap_or_default(),
            travels: delay.is_some(),
            covered: placed.is_out_of_sight,
            lifted,
            shake: if shaken.is_some_and(|lead| goes_with(placed, lead)) { interface.shakes } else { 0 },
        }
    };
    let mut cards: Vec<BoardCard> = table.cards.iter().map(card).collect();
    cards.sort_unstable_by_key(|card| card.id);
    cards
}

pub(super) fn slots(table: &Table, position: &Position, marks: &Marks) -> Vec<Sprite> {
    let plan = table.layout.plan;
    let mut suits = Suit::ALL.into_iter().flat_map(|suit| std::iter::repeat_n(suit, plan.foundations.per_suit));
    let sprite = |&Place { pile, frame, zone }: &Place| {
        if matches!(pile, Pile::Column(_)) && zone.width > 1.5 * frame.width {
            return Sprite { frame: band(zone), drawing: Art::Band.index(), overlay: None };
        }
        let art = match pile {
            Pile::Foundation => suits.next().map_or(Art::Slot, Art::AceSlot),
            Pile::Column(_) if plan.columns.only_kings => Art::KingSlot,
            Pile::Stock => Art::SpentSlot,
            Pile::Column(_) | Pile::Waste | Pile::Reserve(_) => Art::Slot,
        };
        let is_target = marks.targets.iter().any(|place| place.frame == frame) && position.pile(pile).is_empty();
        Sprite { frame, drawing: art.index(), overlay: is_target.then(|| Art::Mark(Mark::Target).index()) }
    };
    table.places.iter().map(sprite).collect()
}

fn band(lane: Frame) -> Frame {
    lane.inset(-2.0, -1.0)
}
