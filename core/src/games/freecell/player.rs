//! A simulated player with rules of thumb, who looks two turns ahead and never takes a move back. How often it wins a
//! deal tells how hard the deal is.

use super::board::FreeCellBoard;
use super::costs::FreeCellCosts;
use super::features::Feature;
use super::state::State;
use super::weights::FreeCellWeights;
use crate::games::Position;
use crate::search::{Board, Costs};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A try ends after this many turns.
const MOST_TURNS: usize = 120;
/// Chance adds less than this to the cost of each drag.
const NOISE: i32 = 40;
/// The player thinks a turn further about this many drags, which are those that look best.
const DRAGS_WEIGHED: usize = 3;

/// What the player dislikes. These aren't the solver's weights, so that tuning those changes no deal's level.
const RULES_OF_THUMB: [(Feature, i16); 12] = [
    // Cards should be home, or else in order.
    (Feature::NotHome, 60),
    (Feature::Loose, 100),
    // Cells and columns should be free, and an empty column is best used for a king.
    (Feature::InCell, 170),
    (Feature::Bottom, 170),
    (Feature::BottomButNoKing, 50),
    (Feature::NoRoom, 100),
    (Feature::RoomUpToOne, 50),
    // Low cards should be dug out and not buried, and above all those that the foundations wait for.
    (Feature::LooseOverLower, 30),
    (Feature::BuiltOverLower, 30),
    (Feature::NextUnderOne, 40),
    (Feature::NextUnderTwo, 40),
    (Feature::NextUnderThree, 40),
];

/// How many of so many tries it wins.
pub(super) fn wins(position: &Position, tries: u32) -> u32 {
    let mut player = Player {
        board: FreeCellBoard::new(position),
        costs: FreeCellCosts::new(&FreeCellWeights::new(RULES_OF_THUMB)),
        random: Xoshiro256PlusPlus::seed_from_u64(1),
        visited: Vec::new(),
    };
    (0..tries).map(|_| u32::from(player.wins_once())).sum()
}

struct Player {
    board: FreeCellBoard,
    costs: FreeCellCosts,
    random: Xoshiro256PlusPlus,
    /// The fingerprints of the states of this try. The player never returns to one.
    visited: Vec<u64>,
}

/// A state that one drag leads to.
struct Choice {
    state: State,
    cost: i32,
    /// What chance has added to the cost.
    noise: i32,
}

impl Player {
    fn wins_once(&mut self) -> bool {
        let mut state = self.board.start;
        self.visited.clear();
        while !state.is_won() && self.visited.len() < MOST_TURNS {
            self.visited.push(state.fingerprint());
            let choices = self.best_looking(&state);
            let Some(best) = choices.iter().min_by_key(|choice| self.cost_after_thought(choice)) else { break };
            state = best.state;
        }
        state.is_won()
    }

    fn best_looking(&mut self, state: &State) -> Vec<Choice> {
        let mut choices = Vec::new();
        self.costs.set_parent(state);
        self.board.for_each_move(state, |drag| {
            let mut child = *state;
            child.play(drag);
            let noise = self.random.random_range(0..NOISE);
            choices.push(Choice { state: child, cost: self.costs.cost_of_child(&child, ()), noise });
        });
        choices.sort_by_key(|choice| choice.cost + choice.noise);
        let is_new = |choice: &Choice| !self.visited.contains(&choice.state.fingerprint());
        choices.into_iter().filter(is_new).take(DRAGS_WEIGHED).collect()
    }

    /// The cost of the best state that a choice leads to in the next turn. The player sees it if there is none.
    fn cost_after_thought(&mut self, choice: &Choice) -> i32 {
        if choice.state.is_won() {
            return i32::MIN;
        }
        let mut lowest = i32::MAX;
        self.costs.set_parent(&choice.state);
        self.board.for_each_move(&choice.state, |drag| {
            let mut child = choice.state;
            child.play(drag);
            let cost = self.costs.cost_of_child(&child, ()) + choice.noise;
            if cost < lowest && !self.visited.contains(&child.fingerprint()) {
                lowest = cost;
            }
        });
        lowest
    }
}
