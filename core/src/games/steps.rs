//! A line told in cards rather than piles, and counted as the table counts it.

use super::{Position, Redeals};
use crate::cards::{Card, Move, Pile, Play};
use serde::{Deserialize, Serialize};

/// Where a card is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Place {
    On(Card),
    Gap,
    /// Any free cell.
    Cell,
    Home,
    /// Out of the game, alone.
    Out,
    /// Out of the game, as a pair with this card.
    With(Card),
}

/// A move of cards, told so that it keeps its sense in other positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Placing {
    /// The lowest card that moves.
    pub(crate) card: Card,
    pub(crate) place: Place,
}

/// What came of trying a move in another position than its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Imitation {
    Made(Move),
    /// The card is in its place already, or at home.
    Needless,
    Impossible,
}

impl Place {
    pub(crate) fn parent(self) -> Option<Card> {
        if let Self::On(parent) = self { Some(parent) } else { None }
    }

    /// The card that it is told by, if any is.
    pub(crate) fn card(self) -> Option<Card> {
        if let Self::On(card) | Self::With(card) = self { Some(card) } else { None }
    }

    /// Whether the two are the same, or are twins.
    pub(super) fn is_like(self, other: Self) -> bool {
        self == other || self.parent().zip(other.parent()).is_some_and(|(one, other)| one.face() == other.face())
    }
}

impl Position {
    /// It is `None` for a tap on the stock.
    pub(crate) fn placing(&self, next: Move) -> Option<Placing> {
        let place = match next.0 {
            Play::Stock => return None,
            Play::Pair([_, second]) => Place::With(self.lead(second, 1)?),
            Play::Cards { to: Pile::Foundation, .. } if self.foundations.is_empty() => Place::Out,
            Play::Cards { to: Pile::Foundation, .. } => Place::Home,
            Play::Cards { to: Pile::Reserve(_), .. } => Place::Cell,
            Play::Cards { to, .. } => self.lead(to, 1).map_or(Place::Gap, Place::On),
        };
        Some(Placing { card: self.moved_card(next)?, place })
    }

    /// A move or a hinted shortcut that takes the card to that place, or else to the twin of that place.
    pub(super) fn move_for(&self, wanted: Placing) -> Option<Move> {
        let (from, count) = self.find_to_play(wanted.card)?;
        let moves = self.hints_about(from, count);
        let place_of = |next: Move| self.placing(next).map(|placing| placing.place);
        let exact = moves.iter().find(|&&next| place_of(next) == Some(wanted.place));
        exact.or_else(|| moves.iter().find(|&&next| place_of(next).is_some_and(|to| to.is_like(wanted.place)))).copied()
    }

    /// Does here what the move `next` did in another position, where it made `placing`.
    pub(super) fn imitate(&mut self, next: Move, placing: Option<Placing>) -> Imitation {
        // A hidden card that it happens to lie on has no say, or the coach's reasons would depend on it.
        let is_seen = |place: &Place| place.parent().is_none_or(|beneath| self.is_face_up(beneath));
        let lies = placing.and_then(|wanted| self.place_of(wanted.card)).filter(is_seen);
        // Which gap a card goes to may matter to the stock, so the very same move comes first.
        let is_same = self.placing(next) == placing && self.check(next).is_ok();
        let stays_home = |lies: Place| lies == Place::Home && next.suit_taken_down().is_none();
        if lies.is_some_and(|lies| stays_home(lies) || (!is_same && placing.is_some_and(|to| to.place == lies))) {
            return Imitation::Needless;
        }
        let made = if is_same { Some(next) } else { placing.and_then(|wanted| self.move_for(wanted)) };
        match made.and_then(|made| Some((made, self.after_hint(made)?))) {
            Some((made, after)) => {
                *self = after;
                Imitation::Made(made)
            }
            None if lies.zip(placing).is_some_and(|(lies, wanted)| lies.is_like(wanted.place)) => Imitation::Needless,
            None => Imitation::Impossible,
        }
    }

    /// As `imitate`, but where the stock goes round and round, taps are made when a card needs them, and only then.
    pub(super) fn imitate_step(&mut self, step: &Step) -> Imitation {
        let goes_round = self.variant.redeals() == Redeals::Unlimited;
        match step.placing {
            None if goes_round || self.stock.len() <= step.after.stock.len() => return Imitation::Needless,
            Some(wanted) if goes_round => self.turn_stock_to(wanted.card),
            _ => {}
        }
        self.imitate(step.next, step.placing)
    }

    /// Taps until `card` is on top of the waste. If it never is, nothing changes.
    fn turn_stock_to(&mut self, card: Card) {
        if !self.stock.contains(&card) && !self.waste.contains(&card) {
            return;
        }
        let mut turned = self.clone();
        while turned.lead(Pile::Waste, 1) != Some(card) {
            if turned.has_gone_round_since(self.redeals) || turned.try_play(Move::STOCK).is_err() {
                return;
            }
        }
        *self = turned;
    }

    /// Where a card lies. It is `None` in the talon and in a place.
    pub(super) fn place_of(&self, card: Card) -> Option<Place> {
        match self.find(card) {
            Some((pile @ Pile::Column(_), count)) => Some(self.lead(pile, count + 1).map_or(Place::Gap, Place::On)),
            Some((Pile::Reserve(_), _)) if self.variant.has_cells() => Some(Place::Cell),
            Some(_) => None,
            None => (!self.stock.contains(&card)).then_some(Place::Home),
        }
    }

    /// The cards that lie on `card`, the nearest first.
    pub(super) fn cards_on(&self, card: Card) -> &[Card] {
        let Some((pile, count)) = self.find(card) else { return &[] };
        let cards = self.pile(pile);
        &cards[cards.len() + 1 - count..]
    }

    /// How many columns are empty.
    pub(super) fn gaps(&self) -> usize {
        self.columns.iter().filter(|column| column.cards.is_empty()).count()
    }

    /// How many free cells are empty.
    pub(super) fn empty_cells(&self) -> usize {
        self.reserve.iter().filter(|cell| self.variant.has_cells() && cell.is_none()).count()
    }

    /// Whether `card` can be picked up but can't go to `parent`, because that lies on it and would come along.
    pub(super) fn is_knot(&self, card: Card, parent: Card) -> bool {
        self.variant.handling().is_in_order(card, parent)
            && self.cards_on(card).contains(&parent)
            && self.find(card).is_some_and(|(pile, count)| count <= self.grip(pile))
    }

    /// Makes the safe moves that the app would make, and returns them.
    pub(crate) fn make_safe_moves(&mut self) -> Vec<Move> {
        self.make_safe_moves_but_for(&[])
    }

    /// As `make_safe_moves`, but the `held` cards stay where they are.
    pub(crate) fn make_safe_moves_but_for(&mut self, held: &[Card]) -> Vec<Move> {
        let rules = self.rules();
        std::iter::from_fn(|| rules.safe_move(self, held).filter(|&safe| self.try_play(safe).is_ok())).collect()
    }

    /// Whether a player can make this line while the app makes the safe moves. Only where cards may come down can a win
    /// have to leave one unmade.
    pub(crate) fn allows_safe_moves(&self, line: &[Move]) -> bool {
        if !self.rules().gives_cards_back() {
            return true;
        }
        let (mut position, mut made) = (self.clone(), 0);
        while let Some(&next) = line.get(made) {
            let held = position.cards_held_down(&line[..made], &[next]);
            if position.try_play(next).is_err() {
                return false;
            }
            let safe_moves = position.make_safe_moves_but_for(&held);
            if !line[made + 1..].starts_with(&safe_moves) {
                return false;
            }
            made += 1 + safe_moves.len();
        }
        true
    }

    /// The cards that the app must not send up after the player's `moves` from here, since the player has taken them down.
    ///
    /// Those are the ones that these moves take down, and those that it has left standing after the `earlier` moves.
    pub(crate) fn cards_held_down(&self, earlier: &[Move], moves: &[Move]) -> Vec<Card> {
        if !self.rules().gives_cards_back() {
            return Vec::new();
        }
        let mut held = Vec::new();
        while let Some(card) = self.rules().safe_move(self, &held).and_then(|safe| self.moved_card(safe)) {
            held.push(card);
        }
        held.retain(|card| earlier.iter().any(|made| made.suit_taken_down() == Some(card.suit)));
        held.extend(
            moves.iter().filter(|next| next.suit_taken_down().is_some()).filter_map(|&next| self.moved_card(next)),
        );
        held
    }
}

/// One move or hinted shortcut of a line, with the positions on either side of it.
pub(super) struct Step {
    pub(super) before: Position,
    pub(super) next: Move,
    pub(super) after: Position,
    /// It is `None` for a tap on the stock.
    pub(super) placing: Option<Placing>,
    /// The turn that it is part of, counted from 1.
    pub(super) turn: usize,
}

/// The steps of a line, as far as it is legal, for a player who makes its moves as hints give them.
/// `automatic` tells whether the app makes the safe moves after each turn.
pub(super) fn steps(start: &Position, line: &[Move], automatic: bool) -> Vec<Step> {
    steps_in_turns(start, &start.hints(line), automatic, |_, _| 1)
}

/// `moves_at_once` tells how many moves the player makes in a turn, given the position and the rest of the line.
fn steps_in_turns(
    start: &Position,
    line: &[Move],
    automatic: bool,
    moves_at_once: fn(&Position, &[Move]) -> usize,
) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut position = start.clone();
    let mut turn = 0;
    let mut end_of_turn = 0;
    let mut sent_home_by_app = Vec::new();
    for (index, &next) in line.iter().enumerate() {
        let Some(after) = position.after_hint(next) else { break };
        let placing = position.placing(next);
        let is_made_by_app =
            placing.is_some_and(|placing| placing.place == Place::Home && sent_home_by_app.contains(&placing.card));
        if index >= end_of_turn && !is_made_by_app {
            turn += 1;
            end_of_turn = index + moves_at_once(&position, &line[index..]);
        }
        if automatic && index + 1 == end_of_turn {
            let mut settled = after.clone();
            settled.make_safe_moves_but_for(&position.cards_held_down(&line[..index], &[next]));
            sent_home_by_app = settled.foundations.concat();
        }
        steps.push(Step { before: std::mem::replace(&mut position, after.clone()), next, after, placing, turn });
    }
    steps
}

/// What the table's counter shows after a line, for a player who takes every shortcut that the line holds.
pub(crate) fn counted_moves(start: &Position, line: &[Move], automatic: bool) -> usize {
    steps_in_turns(start, line, automatic, moves_in_one_drag).last().map_or(0, |step| step.turn)
}

/// The moves of each of those turns. Once "Finish" is offered, that is the last of them.
pub(crate) fn counted_turns(start: &Position, line: &[Move], automatic: bool) -> Vec<Vec<Move>> {
    let steps = steps_in_turns(start, line, automatic, moves_in_one_drag);
    let mut turns = Vec::new();
    for turn in steps.chunk_by(|step, next| step.turn == next.turn) {
        if let Some(finish) = turn[0].before.finishing_moves() {
            turns.push(finish);
            break;
        }
        turns.push(turn.iter().map(|step| step.next).collect());
    }
    turns
}

/// How many of a line's first moves the player can make at once: those of the longest shortcut, or else one.
pub(super) fn moves_in_one_drag(position: &Position, line: &[Move]) -> usize {
    position.first_shortcut(line).map_or(1, |shortcut| position.spelled_out(shortcut).len())
}
