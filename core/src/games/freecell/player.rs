//! A simulated player with rules of thumb, who looks a little ahead and never undoes a move. How often it wins a deal
//! tells how hard the deal is.

use super::board::FreeCellBoard;
use super::costs::FreeCellCosts;
use super::features::Feature;
use super::state::{Drag, State};
use super::weights::FreeCellWeights;
use crate::games::Position;
use crate::search::Board;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A try ends after this many turns.
const MOST_TURNS: usize = 120;
/// Chance adds less than this to the cost of each drag.
const NOISE: i32 = 80;
/// The player sees it if a drag would leave it stuck in fewer turns than this.
const TURNS_FORESEEN: usize = 2;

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

/// A drag that the player thinks of.
struct Choice {
    drag: Drag,
    /// The cost of the state that it leads to, with what chance has added.
    cost: i32,
}

impl Player {
    fn wins_once(&mut self) -> bool {
        let mut state = self.board.start;
        self.visited.clear();
        while !state.is_won() && self.visited.len() < MOST_TURNS {
            self.visited.push(state.fingerprint());
            let Some(drag) = self.chosen_drag(&state) else { break };
            state.play(drag);
        }
        state.is_won()
    }

    /// The best-looking drag that leads to a new state, and doesn't leave the player stuck.
    fn chosen_drag(&mut self, state: &State) -> Option<Drag> {
        let mut choices = Vec::new();
        self.board.for_each_move(state, |drag| {
            let noise = self.random.random_range(0..NOISE);
            choices.push(Choice { drag, cost: self.costs.of_state(&state.after(drag)) + noise });
        });
        choices.sort_by_key(|choice| choice.cost);
        choices.into_iter().map(|choice| choice.drag).find(|&drag| self.can_go_on(&state.after(drag), TURNS_FORESEEN))
    }

    /// Whether a state is new, and so many more turns can be made from it, each to a new state.
    fn can_go_on(&mut self, state: &State, turns: usize) -> bool {
        let fingerprint = state.fingerprint();
        if self.visited.contains(&fingerprint) {
            return false;
        }
        // Each free cell or gap is good for a turn, and a won game has plenty of them.
        if state.room() >= turns {
            return true;
        }
        self.visited.push(fingerprint);
        let can_go_on = self.board.drags(state).into_iter().any(|drag| self.can_go_on(&state.after(drag), turns - 1));
        self.visited.pop();
        can_go_on
    }
}
