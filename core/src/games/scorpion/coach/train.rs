//! Trains the value of Wasp or of Yukon.

use super::Coach;
use super::features::FEATURE_ROWS;
use crate::games::Variant;
use crate::games::columns::coach::training::play;
use crate::games::learning::training::{self, Phase};
use crate::games::scorpion::Scorpion;

const PHASES: [Phase; 3] = [
    Phase { games: 30_000, first_rate: 0.01, last_rate: 0.01, breadth: 50, is_fine: false },
    Phase { games: 25_000, first_rate: 0.012, last_rate: 0.006, breadth: 100, is_fine: false },
    Phase { games: 25_000, first_rate: 0.006, last_rate: 0.0002, breadth: 200, is_fine: true },
];

/// It is `None` for a game that doesn't plan by a value.
pub(in crate::games::scorpion) fn train(game: &Scorpion, variant: Variant) -> Option<Vec<u8>> {
    let Coach::ByValue(judge) = &game.coach else { return None };
    Some(training::train(FEATURE_ROWS, &PHASES, |rehearsal| play(judge, game, variant, rehearsal)))
}
