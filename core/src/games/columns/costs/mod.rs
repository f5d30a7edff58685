//! How far a state looks from a win. The search follows the lowest cost.
//!
//! ```text
//!   a file of weights ──for one point in the stock──► a row for each face, and one for each need
//!                     ──for one set of foundations──► prices ──for one state──► its cost
//! ```
//!
//! Each arrow is followed only when what it depends on has changed, and after a move only the changed places are priced.

mod factors;
mod features;
mod prices;
mod relations;
#[cfg(feature = "lab")]
mod tuning;
mod weights;

pub(crate) use weights::{ColumnWeights, WeightFile};

use super::board::{ColumnBoard, FoundationHeights, MOST_COLUMNS, OUTSIDE, State};
use crate::cards::{ACE, Card, KING, Suit};
use crate::search::{Costs, bits};
use factors::{FULL_STOCK, Traits};
use features::{NEEDS, ROW, TRAITS, Term};
use prices::Prices;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use weights::{Row, TERM_ROW};

/// A player who can't see the stock's order takes the mean of the traits over this many orders.
const SHUFFLES: u8 = 12;

/// The weights, worked out for one point in the stock.
pub(crate) struct ColumnCosts<'a> {
    board: &'a ColumnBoard,
    by_face: [[i32; ROW]; Card::FACES],
    by_need: [[i32; ROW]; NEEDS],
    /// The two above, added up for the foundations in `priced_for`.
    prices: Prices,
    priced_for: FoundationHeights,
    /// The cost of each column of the parent, and last that of its waste or reserve.
    places_of_parent: [i32; MOST_COLUMNS + 1],
}

impl<'a> ColumnCosts<'a> {
    /// The costs for the layer that `state` is in.
    pub(super) fn new(board: &'a ColumnBoard, weights: &ColumnWeights, state: &State) -> Self {
        let stock = weighed_stock(board, state);
        Self::with_traits(board, weights, stock.len(), &factors::traits(stock))
    }

    /// The costs at the start, for one who knows which cards are in the stock but not their order.
    pub(super) fn blind(board: &'a ColumnBoard, weights: &ColumnWeights) -> Self {
        let mut stock = weighed_stock(board, &board.start).to_vec();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut means: Traits = [[0.0; TRAITS]; Card::FACES];
        for _ in 0..SHUFFLES {
            stock.shuffle(&mut random);
            for (mean, value) in means.as_flattened_mut().iter_mut().zip(factors::traits(&stock).as_flattened()) {
                *mean += value / f32::from(SHUFFLES);
            }
        }
        Self::with_traits(board, weights, stock.len(), &means)
    }

    fn with_traits(board: &'a ColumnBoard, weights: &ColumnWeights, stock_left: usize, traits: &Traits) -> Self {
        let table = weights.table(stock_left as f32 / FULL_STOCK);
        let whole_numbers = |row: Row| row.map(|weight| weight as i32);
        let row_of_face = |traits: [f32; TRAITS]| {
            let mut sum = Row::default();
            for (weights_of_trait, value) in table.iter().zip(traits) {
                sum = std::array::from_fn(|site| sum[site] + value * weights_of_trait[site]);
            }
            whole_numbers(sum)
        };
        Self {
            board,
            by_face: traits.map(row_of_face),
            by_need: std::array::from_fn(|need| whole_numbers(table[TRAITS + need])),
            prices: Prices {
                sites: [[0; ROW]; Card::MOST],
                terms: whole_numbers(table[TERM_ROW]),
                relations: relations::relation_table(&board.rules),
            },
            // No foundations are this high, so the first state gets all of its prices worked out.
            priced_for: [[u8::MAX; 2]; 4],
            places_of_parent: [0; MOST_COLUMNS + 1],
        }
    }

    /// The cost of how the cards lie, without that of the moves that led there. The state becomes the parent.
    pub(super) fn of_table(&mut self, state: &State) -> i32 {
        self.set_parent(state);
        self.of_changed_table(state, 0)
    }

    /// The same for a state that differs from the parent only in the places `changed`. If cards have gone home, the others
    /// still count with their old needs, which is near enough and far quicker.
    fn of_changed_table(&self, state: &State, changed: u64) -> i32 {
        let difference = |place: usize| self.prices.of_place(self.board, state, place) - self.places_of_parent[place];
        self.places_of_parent.iter().sum::<i32>()
            + bits(changed).map(difference).sum::<i32>()
            + self.prices.of_whole(self.board, state)
    }

    fn of_moves_made(&self, state: &State) -> i32 {
        i32::from(state.depth) * self.prices.terms[Term::Move as usize]
    }

    /// Works the prices out anew for each suit whose foundations have changed.
    fn update_prices(&mut self, foundations: FoundationHeights) {
        for suit in Suit::ALL {
            let heights = foundations[suit as usize];
            if heights == self.priced_for[suit as usize] {
                continue;
            }
            for rank in ACE..KING + 1 {
                let face = Card::new(rank, suit).face();
                let by_need = &self.by_need[factors::need(heights, rank)];
                let sites = std::array::from_fn(|site| self.by_face[face][site] + by_need[site]);
                // A card of the first deck has its face as its index, and its twin comes one deck later.
                self.prices.sites[face] = sites;
                self.prices.sites[face + Card::FACES] = sites;
            }
        }
        self.priced_for = foundations;
    }
}

impl Costs<ColumnBoard> for ColumnCosts<'_> {
    fn cost(&mut self, state: &State) -> i32 {
        self.of_table(state) + self.of_moves_made(state)
    }

    fn set_parent(&mut self, parent: &State) {
        self.update_prices(parent.foundations);
        for place in (0..self.board.columns).chain([OUTSIDE.into()]) {
            self.places_of_parent[place] = self.prices.of_place(self.board, parent, place);
        }
    }

    fn cost_of_child(&self, child: &State, changed: u64) -> i32 {
        self.of_changed_table(child, changed) + self.of_moves_made(child)
    }
}

/// The stock as the costs see it. Without layers they must hold before a tap and after it, and so they ignore the stock.
fn weighed_stock<'a>(board: &'a ColumnBoard, state: &State) -> &'a [u8] {
    if board.stock.has_layers { board.stock_cards(state) } else { &[] }
}
