//! How far a state looks from a win: its features, weighed. The search follows the lowest cost.

use super::features::{self, NEEDS, Prices, TRAITS, Term};
use super::state::{CARDS, COLUMNS, OUTSIDE, Problem, State, bits};
use super::weights::{Row, TERMS, Weights};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// The cost of each column, and last of the waste or reserve.
pub(super) type PlaceCosts = [i32; COLUMNS + 1];

/// The weights, worked out for one point in the stock.
pub(super) struct Costs<'a> {
    problem: &'a Problem,
    /// The point in the stock.
    pub(super) dealt: usize,
    by_face: [[i32; 16]; 52],
    by_need: [[i32; 16]; NEEDS],
    /// The two above added up, for the foundations `home`.
    prices: Prices,
    home: [[u8; 2]; 4],
}

impl<'a> Costs<'a> {
    pub(super) fn new(problem: &'a Problem, weights: &Weights, state: &State) -> Self {
        let stock = problem.layered_stock(state);
        Self::with_traits(problem, weights, stock, &features::traits(stock))
    }

    /// For the start, knowing which cards are in the stock but not their order.
    pub(super) fn blind(problem: &'a Problem, weights: &Weights) -> Self {
        const SHUFFLES: u8 = 12;
        let mut stock = problem.layered_stock(&problem.start).to_vec();
        let (mut mean, mut random) = ([[0.0; TRAITS]; 52], Xoshiro256PlusPlus::seed_from_u64(0));
        for _ in 0..SHUFFLES {
            stock.shuffle(&mut random);
            let traits = features::traits(&stock);
            let pairs = mean.as_flattened_mut().iter_mut().zip(traits.as_flattened());
            pairs.for_each(|(mean, value)| *mean += value / f32::from(SHUFFLES));
        }
        Self::with_traits(problem, weights, &stock, &mean)
    }

    fn with_traits(problem: &'a Problem, weights: &Weights, stock: &[u8], traits: &[[f32; TRAITS]; 52]) -> Self {
        let table = weights.table(stock.len() as f32 / 64.0);
        let whole = |row: Row| row.map(|weight| weight as i32);
        let add = |sum: Row, (row, amount): (&Row, f32)| std::array::from_fn(|site| sum[site] + amount * row[site]);
        Self {
            problem,
            dealt: problem.talon.len() - stock.len(),
            by_face: traits.map(|traits| whole(table.iter().zip(traits).fold(Row::default(), add))),
            by_need: std::array::from_fn(|need| whole(table[TRAITS + need])),
            prices: Prices { sites: [[0; 16]; CARDS], terms: whole(table[TERMS]) },
            home: [[u8::MAX; 2]; 4],
        }
    }

    pub(super) fn places(&mut self, state: &State) -> PlaceCosts {
        self.follow_foundations(state);
        let mut costs = [0; COLUMNS + 1];
        for place in (0..self.problem.columns).chain([OUTSIDE.into()]) {
            costs[place] = features::of_place(self.problem, state, place, &self.prices);
        }
        costs
    }

    pub(super) fn total(&mut self, state: &State) -> i32 {
        let places = self.places(state);
        self.after(state, &places, 0)
    }

    /// The cost of a state that differs only in the places `changed` from the last one given to `places`.
    /// If it has sent cards home, the others still count with their old needs, which is near enough and far quicker.
    pub(super) fn after(&self, state: &State, before: &PlaceCosts, changed: u64) -> i32 {
        let change = |place: usize| features::of_place(self.problem, state, place, &self.prices) - before[place];
        before.iter().sum::<i32>()
            + bits(changed).map(change).sum::<i32>()
            + features::of_whole(self.problem, state, &self.prices)
    }

    pub(super) fn of_moves(&self, count: u16) -> i32 {
        i32::from(count) * self.prices.terms[Term::Move as usize]
    }

    fn follow_foundations(&mut self, state: &State) {
        for suit in (0..4).filter(|&suit| state.home[suit] != self.home[suit]) {
            for (face, rank) in (13 * suit..).zip(1..=13) {
                let by_need = &self.by_need[features::need(state.home[suit], rank)];
                let sites = std::array::from_fn(|site| self.by_face[face][site] + by_need[site]);
                (self.prices.sites[face], self.prices.sites[face + 52]) = (sites, sites);
            }
        }
        self.home = state.home;
    }
}
