//! What touches mean. It changes nothing.

use crate::interface::{Action, Finger, Interface, Selection};
use crate::play::{Refusal, reach};
use crate::rules::{Card, Pile, Position, Talon};
use crate::view::{Hit, Table};

/// A finger that strayed no further than this meant to tap. With a card under it, it must also have been quick.
const SMUDGE: f32 = 24.0;
const SMUDGE_MILLIS: i64 = 700;

/// What a touch asks for, and what is to be remembered of its finger.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Gesture {
    pub(super) actions: Vec<Action>,
    pub(super) finger: Finger,
    /// Where it tapped, if it did.
    pub(super) tapped: Option<(f32, f32)>,
}

impl Gesture {
    pub(super) fn of(actions: impl IntoIterator<Item = Action>) -> Self {
        Self { actions: actions.into_iter().collect(), ..Self::default() }
    }
}

/// A game that can be played, as it lies under the finger.
pub(super) struct Surface<'a> {
    pub(super) position: &'a Position,
    pub(super) table: &'a Table,
    pub(super) interface: &'a Interface,
}

impl Surface<'_> {
    pub(super) fn tap(&self, x: f32, y: f32) -> Gesture {
        self.tap_with(self.interface.selection, x, y)
    }

    pub(super) fn hold(&self, x: f32, y: f32) -> Gesture {
        let can_spread = self.interface.spread.is_none() && !matches!(self.interface.selection, Selection::Chosen(_));
        match self.table.hit(x, y) {
            Hit::Card(placed) if can_spread && matches!(placed.pile, Pile::Column(_) | Pile::Waste) => {
                let selection = if placed.is_open { Selection::Touched(placed.card) } else { Selection::None };
                let finger = Finger::Spreading { x, y, card: placed.card };
                Gesture { finger, ..Gesture::of([Action::Select(selection), Action::Spread(placed.pile)]) }
            }
            // Some people always press this long.
            _ => Gesture { finger: Finger::Spent { x, y }, ..self.tap(x, y) },
        }
    }

    pub(super) fn lift(&self, x: f32, y: f32) -> Gesture {
        let Interface { finger, spread, selection, now, .. } = *self.interface;
        let (close, card) = match (finger, self.table.hit(x, y)) {
            // The finger that spread a pile by resting on it was only slow to start its drag.
            (Finger::Spreading { x: held_x, y: held_y, card }, _) if (held_x, held_y) == (x, y) && spread.is_some() => {
                (Some(Action::CloseSpread), Some(card))
            }
            // A long press that counted as a tap may have moved its card, and left another under the finger.
            (_, Hit::Card(placed)) if finger == (Finger::Spent { x, y }) => {
                (None, Some(placed.card).filter(|&card| selection == Selection::Chosen(card)))
            }
            (_, Hit::Card(placed)) if spread.is_none() => (None, Some(placed.card)),
            _ => (None, None),
        };
        let drag = card.filter(|&card| self.can_pick_up(card)).map(|card| Action::Select(Selection::Dragging(card)));
        // A long press has done what it does, so letting go must not count as a tap too.
        let finger = if finger == (Finger::Spent { x, y }) || close.is_some() {
            Finger::Idle
        } else {
            Finger::Sliding { x, y, since: now, selection }
        };
        Gesture { finger, ..Gesture::of(close.into_iter().chain(drag)) }
    }

    pub(super) fn release(&self, dx: f32, dy: f32) -> Gesture {
        let dragged = if let Selection::Dragging(card) = self.interface.selection { Some(card) } else { None };
        let Finger::Sliding { x, y, since, selection } = self.interface.finger else {
            // After a long press, so short a way is only a tremor.
            let (dx, dy) = if dx.hypot(dy) <= SMUDGE { (0.0, 0.0) } else { (dx, dy) };
            return dragged.map(|card| self.drop(card, dx, dy)).unwrap_or_default();
        };
        let (is_short, is_quick) = (dx.hypot(dy) <= SMUDGE, self.interface.now.saturating_sub(since) <= SMUDGE_MILLIS);
        match (dragged, self.table.hit(x, y)) {
            (Some(_), _) if is_short && is_quick => {
                let mut gesture = self.tap_with(selection, x, y);
                gesture.actions.insert(0, Action::Select(selection));
                gesture
            }
            (Some(card), _) => self.drop(card, dx, dy),
            (None, Hit::Card(placed)) if placed.pile == Pile::Stock => self.tap(x, y),
            (None, _) if is_short => self.tap(x, y),
            // It tried to drag a card that can't be picked up.
            (None, Hit::Card(placed)) if self.interface.spread.is_none() && !self.can_pick_up(placed.card) => {
                let refusal = if placed.is_open { Refusal::NoPlace } else { Refusal::FaceDown };
                Gesture::of([Action::Refuse(refusal(placed.card))])
            }
            (None, _) => Gesture::default(),
        }
    }

    fn tap_with(&self, selection: Selection, x: f32, y: f32) -> Gesture {
        let (hit, is_spread) = (self.table.hit(x, y), self.interface.spread.is_some());
        let is_stock = matches!(hit, Hit::Card(placed) if placed.pile == Pile::Stock);
        let may_repeat = is_stock && self.position.rules().talon == Talon::Waste;
        let tapped = Some((x, y));
        if self.interface.is_second_tap(x, y) && !may_repeat {
            return Gesture { tapped, ..Gesture::default() };
        }
        let landing = hit.pile().and_then(|pile| selection.move_to(pile, self.position));
        let action = match (hit, landing) {
            (Hit::Card(_) | Hit::Cloth(_), _) if hit.pile() == Some(Pile::Stock) => Some(Action::Stock),
            (_, Some(next)) => Some(Action::Play(next)),
            (Hit::Card(placed), _) if placed.is_open && !placed.is_readable => Some(Action::Spread(placed.pile)),
            (Hit::Card(placed), _) => Some(Action::Tap(placed.card)),
            (Hit::Message, _) => None,
            (Hit::Cloth(_) | Hit::Nothing, _) => Some(Action::Select(Selection::None)),
        };
        Gesture { tapped, ..Gesture::of(is_spread.then_some(Action::CloseSpread).into_iter().chain(action)) }
    }

    fn drop(&self, card: Card, dx: f32, dy: f32) -> Gesture {
        Gesture::of([match self.table.drop_target(self.position, card, dx, dy) {
            Some(next) => Action::Play(next),
            None if self.table.leaves_pile(card, dx, dy) => Action::Refuse(Refusal::WrongPlace(card)),
            None => Action::Select(Selection::None),
        }])
    }

    fn can_pick_up(&self, card: Card) -> bool {
        self.position.find(card).is_some_and(|(pile, count)| count <= reach(self.position, pile))
    }
}
