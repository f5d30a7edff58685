//! What touches mean. It changes nothing.

use crate::cards::{Card, Move, Pile};
use crate::games::{Position, Redeals};
use crate::interface::{Action, Finger, Interface, Selection, Slip};
use crate::play::Refusal;
use crate::view::{Hit, Table};

/// A finger that strayed no further than this meant to tap. With a card under it, it must also have been quick.
pub(super) const SMUDGE: f32 = 24.0;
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
    pub(super) last_move: Option<Move>,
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
            (_, Hit::Card(placed)) if self.can_pick_up(placed.card) => {
                let actions = [Action::CloseSpread, Action::Select(Selection::Dragging(placed.card))];
                return Gesture { finger: Finger::Pulling { x, y, since: now }, ..Gesture::of(actions) };
            }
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
        let Interface { finger, selection, has_strayed, now, .. } = *self.interface;
        let dragged = if let Selection::Dragging(card) = selection { Some(card) } else { None };
        let is_short = dx.hypot(dy) <= SMUDGE;
        let is_tap = |since: i64| is_short && now.saturating_sub(since) <= SMUDGE_MILLIS;
        if is_short && has_strayed {
            // It has been away and come back, so the player has thought better of it.
            return Gesture::of(dragged.map(|_| Action::Select(Selection::None)));
        }
        match (finger, dragged) {
            (Finger::Sliding { x, y, since, selection }, Some(_)) if is_tap(since) => {
                let mut gesture = self.tap_with(selection, x, y);
                gesture.actions.insert(0, Action::Select(selection));
                gesture
            }
            (Finger::Sliding { .. }, Some(card)) => self.drop(card, dx, dy),
            (Finger::Sliding { x, y, .. }, None) if is_short => self.tap(x, y),
            (Finger::Sliding { x, y, .. }, None) => self.drag_without_cards(x, y),
            (Finger::Pulling { x, y, since }, Some(card)) if is_tap(since) && self.interface.slip.is_none() => {
                Gesture { tapped: Some((x, y)), ..Gesture::of([Action::Tap(card)]) }
            }
            // After a long press, or in a spread pile, so short a way is only a tremor.
            (_, Some(_)) if is_short => Gesture::of([Action::Select(Selection::None)]),
            (Finger::Pulling { x, y, .. }, Some(card)) => {
                let (to_finger_x, to_finger_y) = self.table.way_to_finger(card, x, y);
                self.drop(card, to_finger_x + dx, to_finger_y + dy)
            }
            (_, Some(card)) => self.drop(card, dx, dy),
            (_, None) => Gesture::default(),
        }
    }

    /// A finger that went down at this point has gone some way, and picked nothing up.
    fn drag_without_cards(&self, x: f32, y: f32) -> Gesture {
        match self.table.hit(x, y) {
            Hit::Card(placed) if placed.pile == Pile::Stock && !placed.is_open => self.tap(x, y),
            Hit::Card(placed) if !self.can_pick_up(placed.card) => {
                let refusal = if placed.is_open { Refusal::NoPlace } else { Refusal::FaceDown };
                Gesture::of([Action::CloseSpread, Action::Refuse(refusal(placed.card))])
            }
            _ => Gesture::default(),
        }
    }

    fn tap_with(&self, selection: Selection, x: f32, y: f32) -> Gesture {
        let (hit, is_spread) = (self.table.hit(x, y), self.interface.spread.is_some());
        let is_open_card = matches!(hit, Hit::Card(placed) if placed.is_open);
        let is_stock = matches!(hit, Hit::Card(placed) if placed.pile == Pile::Stock && !is_open_card);
        let is_new = self.interface.slip == Some(Slip::OnSomethingNew);
        // Quick taps go on past the end of the stock only where a redeal costs nothing.
        let has_more = !self.position.stock.is_empty() || self.position.variant.redeals() == Redeals::Unlimited;
        let is_on_stock = matches!(hit, Hit::Card(_) | Hit::Cloth(_)) && hit.pile() == Some(Pile::Stock);
        // A tap on an open stock may have removed a card, and then the next must not turn one.
        let is_turning = !is_open_card || self.last_move == Some(Move::STOCK);
        let may_repeat = is_turning
            && is_on_stock
            && has_more
            && !is_new
            && self.position.variant.handling().is_stock_tapped_quickly();
        let tapped = Some((x, y));
        if (self.interface.is_second_tap(x, y) && !may_repeat) || self.interface.is_tap_on_gone_partner(x, y) {
            return Gesture { tapped, ..Gesture::default() };
        }
        let landing = hit.pile().and_then(|pile| selection.move_to(pile, self.position));
        let action = match (hit, landing) {
            _ if is_stock && is_spread => None,
            (Hit::ComingCards, _) => Some(Action::SpreadStock),
            (Hit::Card(_) | Hit::Cloth(_), _) if hit.pile() == Some(Pile::Stock) && !is_open_card => {
                Some(Action::Stock)
            }
            (_, Some(next)) => Some(Action::Play(next)),
            (Hit::Cloth(pile), None) if self.position.pile(pile).is_empty() => {
                Some(selection.wrong_place(pile, self.position).map_or(Action::Select(Selection::None), Action::Refuse))
            }
            (Hit::Card(placed), _) if placed.is_open && !placed.is_readable => Some(Action::Spread(placed.pile)),
            (Hit::Card(placed), _) => Some(Action::Tap(placed.card)),
            (Hit::Message, _) => None,
            (Hit::Cloth(_) | Hit::Nothing, _) => Some(Action::Select(Selection::None)),
        };
        Gesture { tapped, ..Gesture::of(is_spread.then_some(Action::CloseSpread).into_iter().chain(action)) }
    }

    fn drop(&self, card: Card, dx: f32, dy: f32) -> Gesture {
        let beneath = self.table.pile_beneath(card, dx, dy);
        let is_turned = self.position.lead(Pile::Stock, 1) == Some(card) && beneath == Some(Pile::Waste);
        Gesture::of([match self.table.drop_target(self.position, card, dx, dy) {
            Some(next) => Action::Play(next),
            None if !self.table.leaves_pile(card, dx, dy) => Action::Select(Selection::None),
            None if is_turned => Action::Stock,
            None => Action::Refuse(Refusal::WrongPlace(card, beneath)),
        }])
    }

    fn can_pick_up(&self, card: Card) -> bool {
        self.position.find_to_play(card).is_some_and(|(pile, count)| count <= self.position.reach(pile))
    }
}
