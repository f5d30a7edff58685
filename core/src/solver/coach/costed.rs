//! Planning by the solver's costs: the cheapest line that ends by showing a card.

use crate::rules::{Gap, Move, Position, Rules, Talon};
use crate::solver::cost::Costs;
use crate::solver::polish;
use crate::solver::state::{HIDDEN, NONE, PackedMove, Problem, State};
use crate::solver::weights::Weights;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// If the usual breadth shows no card, the search goes on to this many states before it gives up.
const LAST_RESORT: usize = 4000;
/// More than filling a gap can cost.
const GAP_IN_THE_WAY: i32 = 4000;

/// What a player who can't see ahead adds to the solver's costs.
#[derive(Clone, Copy)]
struct Caution {
    /// For each move, so that nothing is joined before the next card needs it.
    per_move: i32,
    /// Taken off for each empty column, up to so many.
    per_gap: i32,
    gaps_counted: usize,
    for_dealing: i32,
    /// How many states to expand.
    breadth: usize,
}

impl Caution {
    fn of(rules: &Rules) -> Self {
        match (rules.talon, rules.gap) {
            (Talon::Waste, _) => Self { per_move: 0, per_gap: 300, gaps_counted: 2, for_dealing: 0, breadth: 100 },
            (Talon::Rows, _) => {
                Self { per_move: 500, per_gap: 1000, gaps_counted: 2, for_dealing: 10_000, breadth: 200 }
            }
            (Talon::None, _) => Self { per_move: 4000, per_gap: 0, gaps_counted: 2, for_dealing: 0, breadth: 100 },
            (_, Gap::Anything) => {
                Self { per_move: 400, per_gap: 1100, gaps_counted: 2, for_dealing: 3500, breadth: 250 }
            }
            (_, Gap::King) => Self { per_move: 400, per_gap: 800, gaps_counted: 2, for_dealing: 3000, breadth: 250 },
        }
    }
}

/// `imagined` has some card in the place of each unseen one. Nothing, if no line that shows a card was found.
pub(super) fn plan(imagined: &Position) -> Option<Vec<Move>> {
    let caution = Caution::of(imagined.rules());
    if imagined.rows_left().is_none_or(|rows| rows == 0) {
        return search(imagined, caution, LAST_RESORT);
    }
    // A row can't be dealt until the gaps are filled, however much that costs.
    let filling = Caution { per_gap: -GAP_IN_THE_WAY, gaps_counted: usize::MAX, ..caution };
    search(imagined, caution, caution.breadth).or_else(|| search(imagined, filling, LAST_RESORT))
}

/// It expands up to `most` states, if it must to find anything.
fn search(imagined: &Position, caution: Caution, most: usize) -> Option<Vec<Move>> {
    let problem = Problem::new(imagined);
    let mut costs = Costs::blind(&problem, Weights::of(imagined.variant));
    let hidden = |state: &State| state.under.iter().map(|&under| under / HIDDEN).sum::<u8>();
    let hidden_at_start = hidden(&problem.start);
    // Each state that has been expanded, with the one that it was reached from and how.
    let (mut nodes, mut seen) = (Vec::<(State, usize, PackedMove)>::new(), FxHashSet::default());
    // Moves not yet made: their costs, the states that they are from, and themselves.
    let (mut candidates, mut moves) = (BinaryHeap::<Reverse<(i32, usize, u16)>>::new(), Vec::new());
    // The same, of the best move so far that shows a card.
    let mut best: Option<(i32, usize, PackedMove)> = None;
    let mut next = Some((problem.start, 0, PackedMove::STOCK));
    while let Some(node @ (state, ..)) =
        next.filter(|_| nodes.len() < if best.is_some() { caution.breadth } else { most })
    {
        let (index, places) = (nodes.len(), costs.places(&state));
        nodes.push(node);
        seen.insert(problem.fingerprint(&state));
        let cost_of = |state: &State, changed: u64| {
            let gaps = state.top[..problem.columns].iter().filter(|&&top| top == NONE).count().min(caution.gaps_counted)
                as i32;
            let moves = costs.of_moves(state.depth) + i32::from(state.depth) * caution.per_move;
            costs.after(state, &places, changed) + moves - gaps * caution.per_gap
        };
        let mut offer = |cost: i32, last: PackedMove| {
            best = best.filter(|&(lowest, ..)| lowest <= cost).or(Some((cost, index, last)));
        };
        // Where the dealt cards would lie can't be known, so a state to deal from is judged as it is.
        if problem.may_deal(&state) {
            offer(cost_of(&state, 0) + caution.for_dealing, PackedMove::STOCK);
        }
        problem.moves(&state, &mut moves);
        for &packed in &moves {
            let mut child = state;
            let changed = problem.apply(&mut child, packed);
            if hidden(&child) < hidden_at_start {
                offer(cost_of(&child, changed), packed);
            } else {
                candidates.push(Reverse((cost_of(&child, changed), index, packed.pack())));
            }
        }
        next = std::iter::from_fn(|| candidates.pop()).find_map(|Reverse((_, from, packed))| {
            let (mut child, packed) = (nodes[from].0, PackedMove::unpack(packed));
            problem.apply(&mut child, packed);
            (!seen.contains(&problem.fingerprint(&child))).then_some((child, from, packed))
        });
    }
    let (_, index, last) = best?;
    let indices = std::iter::successors(Some(index), |&index| Some(nodes[index].1)).take_while(|&index| index > 0);
    let mut path: Vec<PackedMove> = [last].into_iter().chain(indices.map(|index| nodes[index].2)).collect();
    path.reverse();
    polish::to_moves(imagined, path)
}
