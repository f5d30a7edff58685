//! The play that leads from a deal to a daily puzzle. The tables count its turns, so nothing here may change.
//!
//! It follows rules of thumb, as a player without foresight does. It asks the rules only which moves are legal and safe, and
//! the order in which they are listed makes no difference. Its rules are for games that build on columns.

use super::rounds::GameWithEnd;
use crate::cards::{Card, DealNumber, KING, Move, Pile, Play};
use crate::games::daily::split_mix;
use crate::games::{Position, Variant};

// The move with the most points is made, and the stock is tapped when no move has any. A move has one of these four.
const BUILD: u64 = 300;
const GO_HOME: u64 = 280;
const FILL_GAP: u64 = 100;
const FILL_CELL: u64 = 60;
// These are added by what it brings about.
const EMPTY_COLUMN: u64 = 60;
const SHOW_CARD: u64 = 50;
const LEAVE_WASTE: u64 = 40;
const MAKE_WAY: u64 = 45;
/// A card that is parked in a cell gets this, less a part for each card that still covers one that can go home.
const DIG: u64 = 80;
const DIG_PER_COVER: u64 = 20;
/// Chance adds fewer points than this.
const WHIM: u64 = 30;

/// The turns of one game, until it is won or no move is worth making.
pub(crate) struct LeadIn {
    game: GameWithEnd,
    /// The source of chance for the next turn.
    seed: u64,
}

impl LeadIn {
    pub(crate) fn new(variant: Variant, deal: DealNumber) -> Self {
        Self { game: GameWithEnd::new(Position::deal(variant, deal)), seed: u32::from(deal).into() }
    }

    fn chosen_move(&self) -> Move {
        let ranked = self.game.position.legal_moves().into_iter().filter_map(|next| {
            let Play::Cards { from, to, count } = next.0 else { return None };
            // No two moves have the same number, so there are no ties for the order of the list to settle.
            let number = u32::from_be_bytes([0, pile_number(from), count, pile_number(to)]);
            let whim = split_mix(self.seed ^ u64::from(number)) % WHIM;
            Some((points(&self.game.position, from, to, count.into())? + whim, number, next))
        });
        ranked.max_by_key(|&(points, number, _)| (points, number)).map_or(Move::STOCK, |(.., next)| next)
    }
}

impl Iterator for LeadIn {
    type Item = Vec<Move>;

    fn next(&mut self) -> Option<Vec<Move>> {
        self.seed = split_mix(self.seed);
        let next = self.chosen_move();
        self.game.play_turn(next)
    }
}

/// It is `None` for a move that is never made. No card leaves its parent but to go home, so the play can't go round in circles.
fn points(position: &Position, from: Pile, to: Pile, count: usize) -> Option<u64> {
    let card = position.lead(from, count).filter(|_| !matches!(from, Pile::FoundationOf(_)))?;
    let column = position.column(from);
    let beneath = column.and_then(|_| position.lead(from, count + 1));
    let leaves_waste = column.is_none();
    let empties_column = column.is_some() && beneath.is_none();
    let shows_card = beneath.is_some() && column.is_some_and(|column| column.open().len() == count);
    let open_beneath = beneath.filter(|_| !shows_card);
    let makes_way = open_beneath.is_some_and(|beneath| is_needed(position, beneath, from));
    let gains =
        [(leaves_waste, LEAVE_WASTE), (empties_column, EMPTY_COLUMN), (shows_card, SHOW_CARD), (makes_way, MAKE_WAY)];
    let gain: u64 = gains.into_iter().filter_map(|(applies, points)| applies.then_some(points)).sum();
    if to == Pile::Foundation {
        return Some(GO_HOME + gain);
    }
    if open_beneath.is_some_and(|beneath| fits(position, card, beneath)) {
        return None;
    }
    if matches!(to, Pile::Reserve(_)) {
        return beneath.map(|_| FILL_CELL + gain + points_for_digging(position, from));
    }
    if !position.is_gap(to) {
        return Some(BUILD + gain + u64::from(card.rank));
    }
    let is_worth_a_gap = !empties_column && (gain > 0 || card.rank == KING || position.stock.is_empty());
    is_worth_a_gap.then_some(FILL_GAP + gain + 2 * u64::from(card.rank))
}

fn fits(position: &Position, card: Card, parent: Card) -> bool {
    position.variant.handling().is_in_order(card, parent)
}

/// What it is worth to take the top card off a column, for the sake of a card further down that could go home.
fn points_for_digging(position: &Position, from: Pile) -> u64 {
    let covers = position.pile(from).iter().rev().skip(1).position(|&card| position.foundation_for(card).is_some());
    covers.map_or(0, |covers| DIG.saturating_sub(DIG_PER_COVER * covers as u64))
}

/// Whether uncovering `card` in its pile would let it go home, let it move to its parent, or let its child move to it.
fn is_needed(position: &Position, card: Card, pile: Pile) -> bool {
    let has_use = |other: Pile| {
        let has_parent =
            position.column(other).and_then(|column| column.top()).is_some_and(|top| fits(position, card, top));
        has_parent
            || position.pile(other).iter().rev().take(position.grip(other)).any(|&child| fits(position, child, card))
    };
    position.foundation_for(card).is_some() || position.sources().filter(|&other| other != pile).any(has_use)
}

/// The columns have their indices, and the cells come after them. Of the other piles, only the waste is played from and only
/// a foundation is played to, so those can share a number.
fn pile_number(pile: Pile) -> u8 {
    const FIRST_CELL: u8 = 100;
    match pile {
        Pile::Column(index) => index,
        Pile::Reserve(index) => FIRST_CELL + index,
        _ => u8::MAX,
    }
}
