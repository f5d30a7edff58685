//! Advice from what the player can see. Each family has its own coach; see docs/coach.md.

use super::{Position, SeenPosition, Verdict, solve_within};
use crate::cards::Move;
use crate::search::Limit;
use serde::{Deserialize, Serialize};

/// How long the solver may search once every card is known.
const ENDGAME_POSITIONS: u64 = 20_000;

/// What the coach would do. It serialises as the JSON of `kabale advise`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coaching {
    /// They end with the first move that shows a card, or with the win. Safe moves are spelled out.
    /// There are none if the coach gives up.
    pub moves: Vec<Move>,
    /// How often the coach wins from here, from 0 to 1, in a game where that number has been checked.
    pub chance: Option<f32>,
}

impl Coaching {
    /// Advice that names no chance. Without a plan, the coach gives up.
    pub(super) fn of_plan(plan: Option<Vec<Move>>) -> Self {
        Self { moves: plan.unwrap_or_default(), chance: None }
    }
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
    let variant = imagined.variant;
    // A last unseen card can only be the one that is missing.
    let is_all_known = imagined.unseen_cards() <= 1;
    let coaching = if is_all_known { by_solver(&imagined) } else { variant.family().coach(&imagined) };
    Coaching {
        moves: until_a_card_shows(imagined, coaching.moves),
        chance: coaching.chance.filter(|_| variant.has_chances()),
    }
}

/// The chance that [`advise`] would state, without its moves.
pub(crate) fn chance(seen: &SeenPosition) -> Option<f32> {
    advise(seen).chance
}

fn by_solver(position: &Position) -> Coaching {
    match solve_within(position, Limit::unlimited().positions(ENDGAME_POSITIONS)) {
        Verdict::Won(moves) => Coaching { moves, chance: Some(1.0) },
        Verdict::Lost => Coaching { moves: Vec::new(), chance: Some(0.0) },
        Verdict::Unknown => Coaching::of_plan(None),
    }
}

/// Cuts off what follows the first move that shows a card, since that was planned for a card that was only imagined.
fn until_a_card_shows(mut position: Position, mut moves: Vec<Move>) -> Vec<Move> {
    let unseen = position.unseen_cards();
    let shows_card = |&next: &Move| position.play(next).is_err() || position.unseen_cards() < unseen;
    if let Some(last) = moves.iter().position(shows_card) {
        moves.truncate(last + 1);
    }
    moves
}
