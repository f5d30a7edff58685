//! Advice from what the player can see. Each family has its own coach; see docs/coach.md.

use super::{Position, SeenPosition, Verdict, solve_within, tidy};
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
    /// There are none if the coach gives up, which it does only when it finds no way to show a card.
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
    let family = imagined.variant.family();
    let (plan, chance) = match verdict_if_all_is_known(&imagined) {
        Some(verdict) => {
            let chance = chance_of_verdict(&imagined, &verdict);
            (if let Verdict::Won(moves) = verdict { Some(fit_for_hints(&imagined, moves)) } else { None }, chance)
        }
        None => (family.coach(&imagined), estimated_chance(&imagined)),
    };
    let moves = plan.or_else(|| family.way_to_new_card(&imagined)).unwrap_or_default();
    // What follows the first new card was planned for a card that was only imagined.
    Coaching { moves: imagined.until_a_card_shows(&moves).to_vec(), chance }
}

/// The chance that [`advise`] would state. It is quicker, since it doesn't choose between close lines.
pub(crate) fn chance(seen: &SeenPosition) -> Option<f32> {
    let imagined = seen.imagined();
    match verdict_if_all_is_known(&imagined) {
        Some(verdict) => chance_of_verdict(&imagined, &verdict),
        None => estimated_chance(&imagined),
    }
}

/// A line of the solver, as hints would show it.
pub(crate) fn fit_for_hints(position: &Position, win: Vec<Move>) -> Vec<Move> {
    if position.variant.has_tidy_wins() { win } else { tidy(position, &win, Limit::unlimited()).unwrap_or(win) }
}

/// A last unseen card can only be the one that is missing.
fn verdict_if_all_is_known(imagined: &Position) -> Option<Verdict> {
    (imagined.unseen_cards() <= 1).then(|| solve_within(imagined, Limit::unlimited().positions(ENDGAME_POSITIONS)))
}

fn chance_of_verdict(position: &Position, verdict: &Verdict) -> Option<f32> {
    match verdict {
        _ if !position.variant.has_chances() => None,
        Verdict::Won(_) => Some(1.0),
        Verdict::Lost => Some(0.0),
        Verdict::Unknown => None,
    }
}

/// It is rounded to three places, which is more than is known.
fn estimated_chance(imagined: &Position) -> Option<f32> {
    let variant = imagined.variant;
    let chance = variant.has_chances().then(|| variant.family().chance(imagined))??;
    Some((chance * 1000.0).round() / 1000.0)
}
