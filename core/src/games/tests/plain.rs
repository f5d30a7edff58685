//! Plain questions about a position, for checking claims. They use the rules and the piles, and none of the code that
//! makes the claims.

use crate::cards::{Card, Move, Pile, Play};
use crate::games::{Place, Position};

/// The card that a move takes, and where to. It is `None` for a tap on the stock.
pub(super) fn told(position: &Position, next: Move) -> Option<(Card, Place)> {
    let Play::Cards { from, to, count } = next.0 else { return None };
    let source = position.pile(from);
    let place = match position.pile(to).last() {
        _ if to == Pile::Foundation => Place::Home,
        Some(&top) => Place::On(top),
        None => Place::Gap,
    };
    Some((source[source.len() - usize::from(count)], place))
}

/// Every legal move of cards.
pub(super) fn possible(position: &Position) -> Vec<(Card, Place)> {
    position.legal_moves().into_iter().filter_map(|next| told(position, next)).collect()
}

pub(super) fn look_alike(one: Place, other: Place) -> bool {
    match (one, other) {
        (Place::On(one), Place::On(other)) => one.face() == other.face(),
        _ => one == other,
    }
}

/// The cards on top of `card`, in a column or the waste.
pub(super) fn above(position: &Position, card: Card) -> Vec<Card> {
    let piles = position.columns.iter().map(|column| &column.cards).chain([&position.waste]);
    piles.flat_map(|cards| cards.iter().skip_while(|&&held| held != card).skip(1)).copied().collect()
}

/// The card right beneath `card` in a column.
pub(super) fn beneath(position: &Position, card: Card) -> Option<Card> {
    position.columns.iter().flat_map(|column| column.cards.windows(2)).find(|pair| pair[1] == card).map(|pair| pair[0])
}

pub(super) fn tops(position: &Position) -> Vec<Card> {
    position.columns.iter().filter_map(|column| column.cards.last().copied()).collect()
}

pub(super) fn gaps(position: &Position) -> usize {
    position.columns.len() - tops(position).len()
}

pub(super) fn is_home(position: &Position, card: Card) -> bool {
    position.foundations.iter().flatten().any(|&home| home == card)
}

/// A turn as the table plays it.
pub(super) struct Turn {
    pub(super) before: Position,
    /// The player's move, and then the app's.
    pub(super) moves: Vec<Move>,
    pub(super) after: Position,
}

impl Turn {
    pub(super) fn of(before: &Position, next: Move, automatic: bool) -> Self {
        let mut turn = Self { before: before.clone(), moves: vec![next], after: before.after_moves(&[next]).unwrap() };
        while automatic && let Some(safe) = turn.after.safe_move() {
            turn.after.play(safe).unwrap();
            turn.moves.push(safe);
        }
        turn
    }

    /// The cards that it moves, and where to.
    pub(super) fn placings(&self) -> Vec<(Card, Place)> {
        let mut position = self.before.clone();
        let tell = |&next: &Move| {
            let placing = told(&position, next);
            position.play(next).unwrap();
            placing
        };
        self.moves.iter().filter_map(tell).collect()
    }
}

/// The turns of a player who follows a line, and leaves to the app what it does by itself.
pub(super) fn turns(start: &Position, line: &[Move], automatic: bool) -> impl Iterator<Item = Turn> {
    let (mut on_table, mut on_line) = (start.clone(), start.clone());
    line.iter().filter_map(move |&next| {
        let is_done = told(&on_line, next).is_some_and(|(card, _)| is_home(&on_table, card));
        on_line.play(next).unwrap();
        let turn = (!is_done).then(|| Turn::of(&on_table, next, automatic))?;
        on_table = turn.after.clone();
        Some(turn)
    })
}

/// Makes the moves of `line`, which starts at `start`, with the same cards in `position`. It returns the index of the
/// first that is impossible there, and leaves `position` just before it.
pub(super) fn first_impossible(position: &mut Position, start: &Position, line: &[Move]) -> Option<usize> {
    let mut on_line = start.clone();
    for (index, &next) in line.iter().enumerate() {
        let wanted = told(&on_line, next);
        on_line.play(next).unwrap();
        let Some((card, place)) = wanted else {
            if position.stock.len() > on_line.stock.len() && position.play(next).is_err() {
                return Some(index);
            }
            continue;
        };
        let mut legal = position.legal_moves();
        legal.retain(|&own| told(position, own).is_some_and(|(moved, to)| moved == card && look_alike(to, place)));
        // The very same move comes first, then the same place, and then its twins.
        legal.sort_by_key(|&own| if told(position, own) == wanted { u8::from(own != next) } else { 2 });
        let is_bottom = position.columns.iter().any(|column| column.cards.first() == Some(&card));
        let lies = beneath(position, card)
            .filter(|&under| position.is_face_up(under))
            .map(Place::On)
            .or(is_bottom.then_some(Place::Gap));
        match legal.first() {
            Some(&own) if lies != Some(place) || (own == next && place == Place::Gap) => position.play(own).unwrap(),
            _ if is_home(position, card) || lies.is_some_and(|lies| look_alike(lies, place)) => {}
            _ => return Some(index),
        }
    }
    None
}
