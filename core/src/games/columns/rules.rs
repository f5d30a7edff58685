//! The rules of a game in which cards are built down on columns. A game is a choice among a few of them.

use super::stock::Stock;
use crate::cards::{Card, Column, KING, Move, Pack, Pile, Play, RANKS, Suit, Violation};
use crate::games::parse::Flaw;
use crate::games::rules::{Redeals, Rules};
use crate::games::{Position, Variant};

/// What may be laid on a card of the next higher rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Build {
    SameSuit,
    AnySuit,
    OtherColor,
}

/// What may be picked up from a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grip {
    /// Any open card, with everything on top of it.
    Tail,
    /// Descending cards of one suit that end at the top.
    Run,
    /// Cards that are built on each other and end at the top.
    InOrder,
    OneCard,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    Anything,
    King,
}

/// How cards reach the foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// A run from king to ace leaves its column by itself.
    WholeSuits,
    /// The player moves them there one by one, from the ace up.
    AceUp,
    /// The same, but the top card of a foundation may come down to a column again.
    AceUpAndBack,
}

impl Goal {
    /// Whether the player moves the cards to the foundations.
    pub(crate) fn is_card_by_card(self) -> bool {
        self != Self::WholeSuits
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ColumnRules {
    pub(crate) pack: Pack,
    /// The deal, with a string for each row and a letter for each column: `#` deals a hidden card, `o` an open one, and `.` none.
    pub(crate) rows: &'static [&'static str],
    /// Whether each row is dealt from the right.
    pub(crate) deals_from_right: bool,
    pub(crate) stock: &'static dyn Stock,
    pub(crate) build: Build,
    pub(crate) grip: Grip,
    pub(crate) gap: Gap,
    pub(crate) goal: Goal,
    /// How many free cells there are. Each holds any one card.
    pub(crate) cells: usize,
}

impl Rules for ColumnRules {
    fn pack(&self) -> Pack {
        self.pack
    }

    fn deal(&self, variant: Variant, cards: Vec<Card>) -> Position {
        let mut cards = cards.into_iter();
        let mut columns = vec![Column::default(); self.columns()];
        for row in self.rows {
            let mut marked: Vec<_> = columns.iter_mut().zip(row.chars()).filter(|&(_, mark)| mark != '.').collect();
            if self.deals_from_right {
                marked.reverse();
            }
            for (column, mark) in marked {
                column.cards.extend(cards.next());
                column.hidden += usize::from(mark == '#');
            }
        }
        let foundations = vec![Vec::new(); self.pack.foundations()];
        let mut position = Position { columns, foundations, ..Position::empty(variant) };
        self.stock.lay_out(&mut position, cards.collect());
        position.reserve.extend(std::iter::repeat_n(None, self.cells));
        position
    }

    fn check(&self, position: &Position, next: Move) -> Result<(), Violation> {
        if self.is_won(position) {
            return Err(Violation::GameWon);
        }
        let (from, to, count) = match next.0 {
            Play::Stock => return self.stock.check_tap(position),
            Play::Pair(_) => return Err(Violation::NotAPair),
            Play::Cards { from, to, count } => (from, to, usize::from(count)),
        };
        let card = position.lead(from, count).ok_or(Violation::NoSuchCard)?;
        if count > self.grip(position, from) {
            return Err(Violation::CannotPickUp);
        }
        if !has_way(from, to) || !self.accepts(position, to, card, count) {
            return Err(Violation::DoesNotFit);
        }
        Ok(())
    }

    fn apply(&self, position: &mut Position, next: Move) {
        match next.0 {
            Play::Stock => self.stock.tap(position),
            Play::Pair(_) => {}
            Play::Cards { from, to, count } => {
                let cards = take(position, from, count.into());
                match to {
                    Pile::Column(index) => position.columns[usize::from(index)].cards.extend(cards),
                    Pile::Reserve(index) => position.reserve[usize::from(index)] = cards.first().copied(),
                    _ => send_home(position, cards),
                }
            }
        }
        if self.goal == Goal::WholeSuits {
            send_whole_suits_home(position);
        }
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.stock.check_tap(position).is_ok() {
            moves.push(Move::STOCK);
        }
        for from in position.playing_piles() {
            for count in 1..=self.grip(position, from) {
                moves.extend(self.moves_once_picked_up(position, from, count));
            }
        }
        moves
    }

    fn moves_of(&self, position: &Position, from: Pile, count: usize) -> Vec<Move> {
        if count > self.grip(position, from) {
            return Vec::new();
        }
        self.moves_once_picked_up(position, from, count).collect()
    }

    fn grip(&self, position: &Position, from: Pile) -> usize {
        match (position.column(from), self.grip) {
            (Some(column), Grip::Tail) => column.open().len(),
            (Some(column), Grip::Run) => column.run(),
            (Some(column), Grip::InOrder) => column.cards_in_order(|card, parent| self.fits_on(card, parent)),
            _ if from == Pile::Stock => 0,
            _ if matches!(from, Pile::FoundationOf(_)) && (!self.gives_cards_back() || self.is_won(position)) => 0,
            _ => position.pile(from).len().min(1),
        }
    }

    fn is_won(&self, position: &Position) -> bool {
        position.cards_home() == self.pack.size()
    }

    fn safe_move(&self, position: &Position, held: &[Card]) -> Option<Move> {
        let has_safe_top = |&from: &Pile| {
            position.lead(from, 1).is_some_and(|card| self.is_safe(position, card) && !held.contains(&card))
        };
        let mut sources = position.sources().filter(|&from| from != Pile::Waste || !self.stock.shifts_with_waste());
        sources.find(has_safe_top).map(|from| Move::cards(from, Pile::Foundation, 1))
    }

    fn redeals(&self) -> Redeals {
        self.stock.redeals()
    }

    fn gives_cards_back(&self) -> bool {
        self.goal == Goal::AceUpAndBack
    }

    fn has_cells(&self) -> bool {
        self.cells > 0
    }

    fn has_stock(&self) -> bool {
        self.stock.is_on_table()
    }

    fn validate(&self, position: &Position) -> Result<(), Flaw> {
        self.validate_piles(position)?;
        self.validate_order(position)
    }
}

impl ColumnRules {
    /// The rules of a game, if it is built on columns.
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn of(variant: Variant) -> Option<&'static Self> {
        let rules: &dyn std::any::Any = variant.rules();
        rules.downcast_ref()
    }

    pub(crate) fn columns(&self) -> usize {
        self.rows[0].len()
    }

    /// How many cards the deal leaves for the stock or the reserve.
    pub(crate) fn talon_cards(&self) -> usize {
        self.pack.size() - self.rows.iter().map(|row| row.matches(['#', 'o']).count()).sum::<usize>()
    }

    pub(crate) fn hides_cards(&self) -> bool {
        self.rows.iter().any(|row| row.contains('#'))
    }

    /// Whether `card` may be laid on `parent`.
    pub(crate) fn fits_on(&self, card: Card, parent: Card) -> bool {
        let is_right_suit = match self.build {
            Build::SameSuit => card.suit == parent.suit,
            Build::AnySuit => true,
            Build::OtherColor => card.suit.is_red() != parent.suit.is_red(),
        };
        is_right_suit && card.rank + 1 == parent.rank
    }

    /// Whether `parent` is a place that the player seeks for `card`. Where any suit will do, that is still its own suit.
    pub(crate) fn belongs_on(&self, card: Card, parent: Card) -> bool {
        if self.build == Build::AnySuit { card.follows(parent) } else { self.fits_on(card, parent) }
    }

    /// Whether `card` may be laid on a column that has this top card, or that is empty.
    pub(crate) fn lands(&self, card: Card, top: Option<Card>) -> bool {
        match top {
            Some(top) => self.fits_on(card, top),
            None => self.gap == Gap::Anything || card.rank == KING,
        }
    }

    /// Whether a foundation takes `card`, and nothing could ever need to be built on it.
    pub(in crate::games) fn is_safe(&self, position: &Position, card: Card) -> bool {
        let has_rank_below = |suit: Suit| {
            let foundations = &position.foundations[self.pack.foundations_of(suit)];
            foundations.iter().all(|foundation| foundation.len() + 1 >= usize::from(card.rank))
        };
        let waits =
            || self.waits_for_other_color(card.rank) && !card.suit.of_other_color().into_iter().all(has_rank_below);
        self.goal.is_card_by_card() && has_rank_below(card.suit) && !waits()
    }

    /// Whether a card of this rank is safe only once the cards of the other colour that could be built on it are home.
    pub(super) fn waits_for_other_color(&self, rank: u8) -> bool {
        // An ace can go home instead of onto a two, so twos needn't wait. Where tails move, though, a buried ace may
        // need the two to carry its tail away.
        let lowest_that_waits = if self.grip == Grip::Tail { 2 } else { 3 };
        self.build == Build::OtherColor && rank >= lowest_that_waits
    }

    /// Where the top `count` cards of a pile fit: on columns from the left, on a foundation, and then in cells.
    fn moves_once_picked_up(&self, position: &Position, from: Pile, count: usize) -> impl Iterator<Item = Move> {
        let lead = position.lead(from, count);
        let targets = position.column_piles().chain([Pile::Foundation]).chain((0..self.cells as u8).map(Pile::Reserve));
        targets
            .filter(move |&to| has_way(from, to) && lead.is_some_and(|card| self.accepts(position, to, card, count)))
            .map(move |to| Move::cards(from, to, count))
    }

    /// Whether a pile takes `count` cards, of which `card` is the lowest.
    fn accepts(&self, position: &Position, to: Pile, card: Card, count: usize) -> bool {
        match to {
            Pile::Foundation => self.goal.is_card_by_card() && count == 1 && position.foundation_for(card).is_some(),
            Pile::Reserve(index) => usize::from(index) < self.cells && count == 1 && position.pile(to).is_empty(),
            _ => position.column(to).is_some_and(|column| self.lands(card, column.top())),
        }
    }
}

/// Whether cards ever go from one of these piles to the other.
fn has_way(from: Pile, to: Pile) -> bool {
    match (from, to) {
        (Pile::Reserve(_), Pile::Reserve(_)) | (Pile::FoundationOf(_), Pile::Foundation) => false,
        _ => from != to,
    }
}

fn take(position: &mut Position, from: Pile, count: usize) -> Vec<Card> {
    match from {
        Pile::Column(index) => position.columns[usize::from(index)].take(count),
        Pile::Reserve(index) => Vec::from_iter(position.reserve[usize::from(index)].take()),
        Pile::FoundationOf(suit) => {
            let index = position.pack().foundations_of(suit).start;
            Vec::from_iter(position.foundations[index].pop())
        }
        _ => Vec::from_iter(position.waste.pop()),
    }
}

/// `cards` is one card that fits, or a whole suit with its ace last.
fn send_home(position: &mut Position, cards: Vec<Card>) {
    if let Some(index) = cards.last().and_then(|&lowest| position.foundation_for(lowest)) {
        position.foundations[index].extend(cards.into_iter().rev());
    }
}

fn send_whole_suits_home(position: &mut Position) {
    for index in 0..position.columns.len() {
        // What one suit uncovers may be a whole suit too.
        while position.columns[index].run() == RANKS {
            let suit = position.columns[index].take(RANKS);
            send_home(position, suit);
        }
    }
}
