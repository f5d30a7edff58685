//! Trains the family's value, on a mix of its games.

use super::JUDGE;
use super::features::FEATURE_ROWS;
use crate::games::Variant;
use crate::games::columns::coach::training::play;
use crate::games::learning::training::{self, Phase};
use crate::games::spider::Spider;
use crate::games::spider::games::{FOUR_SUITS, ONE_DECK, ONE_SUIT, TWO_SUITS};
use rand::seq::IndexedRandom;

/// Each game's id, the game, and its share of the training. The easier games teach what winning looks like.
static MIX: [(&str, &Spider, usize); 4] = [
    ("spider-one-suit", &ONE_SUIT, 1),
    ("spider-two-suits", &TWO_SUITS, 4),
    ("spider", &FOUR_SUITS, 5),
    ("spiderette", &ONE_DECK, 1),
];

const PHASES: [Phase; 4] = [
    Phase { games: 20_000, first_rate: 0.005, last_rate: 0.008, breadth: 80, is_fine: false },
    Phase { games: 30_000, first_rate: 0.012, last_rate: 0.004, breadth: 200, is_fine: false },
    Phase { games: 12_000, first_rate: 0.008, last_rate: 0.004, breadth: 300, is_fine: true },
    Phase { games: 10_000, first_rate: 0.004, last_rate: 0.0003, breadth: 400, is_fine: true },
];

pub(in crate::games::spider) fn train() -> Vec<u8> {
    let copies = |&(id, game, share)| Some(vec![(Variant::from_id(id)?, game); share]);
    let games: Vec<(Variant, &Spider)> = MIX.iter().filter_map(copies).flatten().collect();
    training::train(FEATURE_ROWS, &PHASES, |rehearsal| {
        games.choose(rehearsal.random).map_or(0.0, |&(variant, game)| play(&JUDGE, game, variant, rehearsal))
    })
}
