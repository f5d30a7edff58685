//! What touches mean. It changes nothing.

use crate::interface::{Action, Finger, Interface, Selection};
use crate::rules::{Card, Pile, Position};
use crate::view::{Hit, Table};

/// A finger that picked nothing up and strayed no further than this meant to tap.
const SMUDGE: f32 = 32.0;

/// What a touch asks for, and what is to be remembered of its finger.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Gesture {
    pub(super) actions: Vec<Action>,
    pub(super) finger: Finger,
}

/// A game that can be played, as it lies under the finger.
pub(super) struct Surface<'a> {
    pub(super) position: &'a Position,
    pub(super) table: &'a Table,
    pub(super) interface: &'a Interface,
}

impl Surface<'_> {
    pub(super) fn tap(&self, x: f32, y: f32) -> Gesture {
        let is_spread = self.interface.spread.is_some();
        let hit = self.table.hit(x, y);
        let landing = hit.pile().and_then(|pile| self.interface.selection.move_to(pile, self.position));
        let action = match (hit, landing) {
            _ if hit.pile() == Some(Pile::Stock) => Action::Stock,
            (_, Some(next)) => Action::Play(next),
            (Hit::Card(placed), _) if placed.is_open && !placed.is_readable() && !is_spread => {
                Action::Spread(placed.pile)
            }
            (Hit::Card(placed), _) => Action::Tap(placed.card),
            (Hit::Banner, _) => Action::Dismiss,
            (Hit::Empty(_) | Hit::Nothing, _) => Action::Select(Selection::None),
        };
        let close = is_spread.then_some(Action::CloseSpread);
        Gesture { actions: close.into_iter().chain([action]).collect(), finger: Finger::Idle }
    }

    pub(super) fn hold(&self, x: f32, y: f32) -> Gesture {
        match self.table.hit(x, y) {
            Hit::Card(placed)
                if self.interface.spread.is_none() && matches!(placed.pile, Pile::Column(_) | Pile::Waste) =>
            {
                let selection = if placed.is_open { Selection::Touched(placed.card) } else { Selection::None };
                let actions = vec![Action::Select(selection), Action::Spread(placed.pile)];
                Gesture { actions, finger: Finger::Spreading { x, y, card: placed.card } }
            }
            // Some people always press this long.
            _ => Gesture { finger: Finger::Spent { x, y }, ..self.tap(x, y) },
        }
    }

    pub(super) fn lift(&self, x: f32, y: f32) -> Gesture {
        let (close, card) = match (self.interface.finger, self.table.hit(x, y)) {
            (finger, _) if finger == Finger::Spent { x, y } => return Gesture::default(),
            // The finger that spread a pile by resting on it was only slow to start its drag.
            (Finger::Spreading { x: held_x, y: held_y, card }, _) if (held_x, held_y) == (x, y) => {
                (Some(Action::CloseSpread), Some(card))
            }
            (_, Hit::Card(placed)) if self.interface.spread.is_none() => (None, Some(placed.card)),
            _ => (None, None),
        };
        let drag = card.filter(|&card| self.can_pick_up(card)).map(|card| Action::Select(Selection::Dragging(card)));
        let finger = if drag.is_some() { Finger::Idle } else { Finger::Straying { x, y } };
        Gesture { actions: close.into_iter().chain(drag).collect(), finger }
    }

    pub(super) fn release(&self, dx: f32, dy: f32) -> Gesture {
        match (self.interface.selection, self.interface.finger) {
            (Selection::Dragging(card), _) => {
                let play = self.table.drop_target(self.position, card, dx, dy).map(Action::Play);
                let actions = [Action::Select(Selection::Touched(card))].into_iter().chain(play);
                Gesture { actions: actions.collect(), finger: Finger::Idle }
            }
            (_, Finger::Straying { x, y }) if dx.hypot(dy) <= SMUDGE || self.is_on_stock(x, y) => self.tap(x, y),
            _ => Gesture::default(),
        }
    }

    fn can_pick_up(&self, card: Card) -> bool {
        self.position.find(card).is_some_and(|(pile, count)| count <= self.position.grip(pile))
    }

    fn is_on_stock(&self, x: f32, y: f32) -> bool {
        matches!(self.table.hit(x, y), Hit::Card(placed) if placed.pile == Pile::Stock)
    }
}
