//! Plain questions about a position, for checking claims. They use the rules and the piles, and none of the code that
//! makes the claims.

use crate::cards::{Card, Move, Pile, Play};
use crate::games::{Place, Position, Redeals};

/// The card that a move takes, and where to. It is `None` for a tap on the stock.
pub(super) fn told(position: &Position, next: Move) -> Option<(Card, Place)> {
    let (from, to, count) = match next.0 {
        Play::Stock => return None,
        Play::Pair([one, other]) => {
            return Some((*position.pile(one).last()?, Place::With(*position.pile(other).last()?)));
        }
        Play::Cards { from, to, count } => (from, to, count),
    };
    let source = position.pile(from);
    let place = match position.pile(to).last() {
        _ if to == Pile::Foundation && position.foundations.is_empty() => Place::Out,
        _ if to == Pile::Foundation => Place::Home,
        _ if matches!(to, Pile::Reserve(_)) => Place::Cell,
        Some(&top) => Place::On(top),
        None => Place::Gap,
    };
    Some((source[source.len() - usize::from(count)], place))
}

/// Every legal move, and in a game with cells every run that can go to a column.
pub(super) fn choices(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    for from in position.column_piles().filter(|_| position.variant.has_cells()) {
        let runs = (2..=position.pile(from).len())
            .flat_map(|count| position.column_piles().map(move |to| Move::cards(from, to, count)));
        moves.extend(runs.filter(|&run| position.single_moves(run).is_some()));
    }
    moves
}

/// The position after one of the `choices`.
pub(super) fn after(position: &Position, next: Move) -> Position {
    position.after_moves(&position.single_moves(next).unwrap_or(vec![next])).unwrap()
}

/// A line with the single moves of each such run as one.
pub(super) fn joined(start: &Position, mut line: &[Move]) -> Vec<Move> {
    let (mut position, mut joined) = (start.clone(), Vec::new());
    while let Some(&first) = line.first() {
        let runs = if start.variant.has_cells() { choices(&position) } else { Vec::new() };
        let runs = runs.into_iter().filter_map(|run| Some((position.single_moves(run)?, run)));
        let longest = runs.filter(|(moves, _)| line.starts_with(moves)).max_by_key(|(moves, _)| moves.len());
        let (moves, next) = longest.unwrap_or((vec![first], first));
        position = after(&position, next);
        joined.push(next);
        line = &line[moves.len()..];
    }
    joined
}

/// What the `choices` do with cards.
pub(super) fn possible(position: &Position) -> Vec<(Card, Place)> {
    choices(position).into_iter().filter_map(|next| told(position, next)).collect()
}

pub(super) fn empty_cells(position: &Position) -> usize {
    position.reserve.iter().filter(|cell| cell.is_none()).count()
}

/// Each position that taps alone lead to in a stock that goes round, in order.
pub(super) fn round_the_stock(start: &Position) -> impl Iterator<Item = Position> + use<> {
    const MORE_THAN_TWO_PASSES: usize = 52;
    std::iter::successors(Some(start.clone()), |position| position.after_moves(&[Move::STOCK]))
        .take(MORE_THAN_TWO_PASSES)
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
        let mut turn = Self { before: before.clone(), moves: vec![next], after: after(before, next) };
        let held = before.cards_held_down(&[], &[next]);
        while automatic && let Some(safe) = turn.after.rules().safe_move(&turn.after, &held) {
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
            position = after(&position, next);
            placing
        };
        self.moves.iter().filter_map(tell).collect()
    }
}

/// The turns of a player who follows a line, and leaves to the app what it does by itself.
pub(super) fn turns(start: &Position, line: &[Move], automatic: bool) -> impl Iterator<Item = Turn> {
    let (mut on_table, mut on_line) = (start.clone(), start.clone());
    joined(start, line).into_iter().filter_map(move |next| {
        let is_done =
            told(&on_line, next).is_some_and(|(card, place)| place == Place::Home && is_home(&on_table, card));
        on_line = after(&on_line, next);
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
        on_line = after(&on_line, next);
        let goes_round = start.variant.redeals() == Redeals::Unlimited;
        let Some((card, place)) = wanted else {
            if !goes_round && position.stock.len() > on_line.stock.len() && position.play(next).is_err() {
                return Some(index);
            }
            continue;
        };
        if goes_round && let Some(turned) = round_the_stock(position).find(|turned| turned.waste.last() == Some(&card))
        {
            *position = turned;
        }
        let mut legal = choices(position);
        legal.retain(|&own| told(position, own).is_some_and(|(moved, to)| moved == card && look_alike(to, place)));
        // The very same move comes first, then the same place, and then its twins.
        legal.sort_by_key(|&own| if told(position, own) == wanted { u8::from(own != next) } else { 2 });
        let is_bottom = position.columns.iter().any(|column| column.cards.first() == Some(&card));
        let lies = beneath(position, card)
            .filter(|&under| position.is_face_up(under))
            .map(Place::On)
            .or(is_bottom.then_some(Place::Gap))
            .or((start.variant.has_cells() && position.reserve.contains(&Some(card))).then_some(Place::Cell));
        let stays_home = is_home(position, card) && next.suit_taken_down().is_none();
        match legal.first() {
            Some(&own) if !stays_home && (lies != Some(place) || (own == next && place == Place::Gap)) => {
                *position = after(position, own)
            }
            _ if stays_home || lies.is_some_and(|lies| look_alike(lies, place)) => {}
            _ => return Some(index),
        }
    }
    None
}
