//! The cards and slots of the board, with their marks.

use super::art::{self, Art, BACK};
use super::table::{PlacedCard, Table};
use crate::boundary::{BoardCard, Frame, Sprite};
use crate::interface::{Interface, Selection};
use crate::play::{Game, Settings, places_for_tap};
use crate::rules::{Build, Card, Gap, Goal, Grip, Move, Pile, Play, Position};
use crate::session::Advice;
use std::ops::Range;

/// Strips, in card widths, that would show a covered card's picture. Half of one looks like some other suit.
const PICTURE: Range<f32> = 0.53..1.4;

/// What is pointed out on the table.
#[derive(Default)]
pub(super) struct Marks {
    chosen: Option<Card>,
    /// Piles by their places, since there are several foundations.
    targets: Vec<(Pile, Frame)>,
    /// The card whose parent and child are pointed out.
    neighbors_of: Option<Card>,
    shades_stuck_cards: bool,
}

impl Marks {
    pub(super) fn new(
        table: &Table,
        position: &Position,
        selection: Selection,
        advice: Option<Advice>,
        settings: &Settings,
    ) -> Self {
        let targets = |card: Card, moves: &mut dyn Iterator<Item = Move>| {
            let place = |pile: Pile| match pile {
                Pile::Foundation => Some((pile, table.layout.foundations[position.foundation_for(card)?])),
                _ => table.places.iter().find(|(other, _)| *other == pile).copied(),
            };
            moves.filter_map(|next| place(next.target()?)).collect()
        };
        let rules = position.rules();
        let has_neighbors = rules.grip == Grip::Tail && rules.build == Build::SameSuit;
        let shown = match advice {
            Some(Advice::WentBack(next) | Advice::Planned(next) | Advice::Guess(next)) => Some(next),
            _ => None,
        };
        let none = Self { shades_stuck_cards: settings.mark_movable, ..Self::default() };
        match (selection, shown.map(|next| next.0)) {
            (Selection::Dragging(card) | Selection::Chosen(card), _) => {
                let (from, count) = position.find(card).unwrap_or((Pile::Stock, 0));
                let targets = targets(card, &mut position.moves_of(from, count));
                Self { chosen: Some(card), targets, neighbors_of: has_neighbors.then_some(card), ..none }
            }
            (_, Some(Play::Stock)) => Self { chosen: position.lead(Pile::Stock, 1), ..none },
            (_, Some(Play::Cards { from, count, .. })) => {
                let chosen = position.lead(from, count.into());
                Self {
                    chosen,
                    targets: chosen.map(|card| targets(card, &mut shown.into_iter())).unwrap_or_default(),
                    ..none
                }
            }
            (Selection::Touched(card), None) if has_neighbors => {
                Self { chosen: Some(card), neighbors_of: Some(card), ..none }
            }
            _ => none,
        }
    }

    fn over(&self, placed: &PlacedCard, position: &Position) -> Option<Art> {
        let is_home = placed.pile == Pile::Foundation;
        let is_target = |&(pile, place): &(Pile, Frame)| pile == placed.pile && (!is_home || place == placed.frame);
        let is_neighbor = |card: Card| card.follows(placed.card) || placed.card.follows(card);
        if self.chosen == Some(placed.card) {
            Some(Art::Chosen)
        } else if placed.count == 1 && self.targets.iter().any(is_target) {
            Some(Art::Target)
        } else if !placed.is_open || is_home || placed.is_covered {
            None
        } else if self.neighbors_of.is_some_and(is_neighbor) {
            Some(Art::Neighbor)
        } else {
            let is_stuck = || places_for_tap(position, placed.pile, placed.count).is_empty();
            (self.shades_stuck_cards && is_stuck()).then_some(Art::Shade)
        }
    }
}

/// For each card by its index, its place in the order of dealing.
pub(super) fn card_ids(game: &Game) -> [u8; Card::MOST] {
    let mut ids = [0; Card::MOST];
    (0..).zip(game.dealt_cards()).for_each(|(id, card)| ids[card.index()] = id);
    ids
}

/// In order of id.
pub(super) fn cards(table: &Table, game: &Game, marks: &Marks, interface: &Interface) -> Vec<BoardCard> {
    let (ids, delays) = (card_ids(game), interface.animation.delays(&interface.device));
    let dragged = if let Selection::Dragging(card) = interface.selection { table.placed(card) } else { None };
    let shaken = interface.shaken.and_then(|card| table.placed(card));
    let goes_with = |placed: &PlacedCard, lead: PlacedCard| {
        placed.card == lead.card || lead.is_open && placed.pile == lead.pile && placed.count < lead.count
    };
    let is_blanked = |placed: &PlacedCard| {
        let is_bared = dragged.is_some_and(|lead| lead.pile == placed.pile && lead.count + 1 == placed.count);
        placed.is_open && !is_bared && PICTURE.contains(&(placed.strip / placed.frame.width))
    };
    let card = |placed: &PlacedCard| {
        let delay = delays[placed.card.index()].filter(|_| table.spread.is_none());
        BoardCard {
            id: ids[placed.card.index()].into(),
            sprite: Sprite {
                frame: placed.frame,
                drawing: if placed.is_open { art::face(placed.card) } else { BACK },
                overlay: Art::overlay(marks.over(placed, game.position()), is_blanked(placed)),
            },
            z: placed.z,
            delay_millis: delay.unwrap_or_default(),
            travels: delay.is_some(),
            covered: placed.is_covered,
            lifted: dragged.is_some_and(|lead| goes_with(placed, lead)),
            shake: if shaken.is_some_and(|lead| goes_with(placed, lead)) { interface.shakes } else { 0 },
        }
    };
    let mut cards: Vec<BoardCard> = table.cards.iter().map(card).collect();
    cards.sort_unstable_by_key(|card| card.id);
    cards
}

pub(super) fn slots(table: &Table, position: &Position, marks: &Marks, is_celebrating: bool) -> Vec<Sprite> {
    let places = table.places.iter().filter(|(pile, _)| !(is_celebrating && matches!(pile, Pile::Column(_))));
    let sprite = |&(pile, frame): &(Pile, Frame)| {
        let is_target = marks.targets.contains(&(pile, frame)) && position.pile(pile).is_empty();
        Sprite { frame, drawing: slot(position, pile).index(), overlay: is_target.then_some(Art::Target.index()) }
    };
    places.map(sprite).collect()
}

fn slot(position: &Position, pile: Pile) -> Art {
    let rules = position.rules();
    match pile {
        Pile::Foundation if rules.goal == Goal::AceUp => Art::AceSlot,
        Pile::Foundation => Art::SuitSlot,
        Pile::Column(_) if rules.gap == Gap::King => Art::KingSlot,
        Pile::Stock | Pile::Reserve(_) => Art::SpentSlot,
        Pile::Column(_) | Pile::Waste => Art::Slot,
    }
}
