//! A simulated player with rules of thumb, who looks two turns ahead and never takes a move back. How often it wins a
//! deal tells how hard the deal is.

use super::board::FreeCellBoard;
use super::costs::FreeCellCosts;
use super::features::{Factor, Site, Term};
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
fn rules_of_thumb() -> FreeCellWeights {
    let mut weights = FreeCellWeights::default();
    // Cards should be home, or else in order, and the cells and columns free.
    weights.set(Site::Built, Factor::Any, 40.0);
    weights.set(Site::Loose, Factor::Any, 150.0);
    weights.set(Site::Cell, Factor::Any, 220.0);
    weights.set(Site::Bottom, Factor::Any, 250.0);
    weights.set_term(Term::NoRoom, 150.0);
    weights.set_term(Term::RoomForOne, 50.0);
    // An empty column is for a high card.
    weights.set(Site::Bottom, Factor::Rank, -12.0);
    // Low cards should be dug out, and above all those that the foundations wait for.
    for site in [Site::Loose, Site::Built] {
        weights.set(site, Factor::OverLower, 40.0);
        weights.set(site, Factor::OverNext, 40.0);
    }
    weights.set_term(Term::UnevenFoundations, 15.0);
    weights
}

/// How many of so many tries it wins.
pub(super) fn wins(position: &Position, tries: u32) -> u32 {
    let mut player = Player {
        board: FreeCellBoard::new(position),
        costs: FreeCellCosts::new(&rules_of_thumb()),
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
            choices.push(Choice { state: child, cost: self.costs.cost_of_child(&child, drag), noise });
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
            let cost = self.costs.cost_of_child(&child, drag) + choice.noise;
            if cost < lowest && !self.visited.contains(&child.fingerprint()) {
                lowest = cost;
            }
        });
        lowest
    }
}
