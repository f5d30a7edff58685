//! Advice from what the player can see. See docs/coach.md.

mod costed;
mod features;
mod network;
#[cfg(test)]
mod tests;
#[cfg(feature = "lab")]
pub(crate) mod train;
mod valued;

use super::runs::{self, Step};
use super::{Limit, Verdict, solve_within};
use crate::rules::{Grip, Move, Position, SeenPosition, Variant};
use serde::{Deserialize, Serialize};
use valued::Planner;

/// How many states the learned value is asked about.
const BREADTH: usize = 600;
/// The value was learned by a coach that doesn't try each next card, which adds this much to the log-odds.
const GAIN_BY_NEXT_CARD: f32 = 0.17;
/// For the solver, once every card is known.
const ENDGAME_POSITIONS: u64 = 20_000;

/// What the coach would do. It serialises as the JSON of `kabale advise`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coaching {
    /// Up to and including the first that shows a card, or to the win, with safe moves spelled out.
    /// There are none if the coach gives up.
    pub moves: Vec<Move>,
    /// How often the coach wins from here, from 0 to 1, in a game where that number has been checked.
    pub chance: Option<f32>,
}

/// Plans as far as the next unseen card. The same position always gets the same moves.
///
/// ```
/// use kabale_core::{Position, SeenPosition, advise};
/// let mut position = Position::deal("josephine".parse()?, "1".parse()?);
/// let coaching = advise(&SeenPosition::from(&position));
/// assert_eq!(coaching.moves.last(), Some(&"s".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise(seen: &SeenPosition) -> Coaching {
    let imagined = seen.imagined();
    // A last unseen card can only be the one that is missing.
    let (moves, chance) = if imagined.unseen_cards() <= 1 {
        match solve_within(&imagined, Limit::unlimited().positions(ENDGAME_POSITIONS)) {
            Verdict::Won(moves) => (Some(moves), Some(1.0)),
            Verdict::Lost => (None, Some(0.0)),
            Verdict::Unknown => (None, None),
        }
    } else {
        by_value(&imagined).unwrap_or_else(|| (costed::plan(&imagined), None))
    };
    let moves = until_a_card_shows(imagined, moves.unwrap_or_default());
    Coaching { moves, chance: chance.filter(|_| knows_chances(seen.variant())) }
}

/// The value was learned in one game, and means nothing as a number in its relatives.
pub(crate) fn knows_chances(variant: Variant) -> bool {
    variant.id() == "josephine"
}

fn by_value(imagined: &Position) -> Option<(Option<Vec<Move>>, Option<f32>)> {
    let problem = runs::Problem::new(imagined).filter(|_| imagined.rules().grip == Grip::Run)?;
    let mut planner = Planner::new(&network::TRAINED);
    let best = planner.best_with_next_card(&problem, problem.settled(problem.start), BREADTH);
    let steps = [planner.steps_to(best), vec![Step::Deal]].concat();
    // To three places, since the last digits of `exp` differ between systems.
    let chance = (network::chance(best.value + GAIN_BY_NEXT_CARD) * 1000.0).round() / 1000.0;
    Some((runs::to_moves(&problem, imagined, &steps), Some(chance)))
}

/// What follows such a move was planned for a card that was only imagined.
fn until_a_card_shows(mut position: Position, mut moves: Vec<Move>) -> Vec<Move> {
    let unseen = position.unseen_cards();
    let last = moves.iter().position(|&next| position.play(next).is_err() || position.unseen_cards() < unseen);
    moves.truncate(last.map_or(moves.len(), |last| last + 1));
    moves
}
