//! The coach of this family. All of its games share one learned value.

mod features;
mod runs;

use crate::games::columns::board::{ColumnBoard, NO_CARD, PackedMove, State};
use crate::games::columns::coach::by_value::Judge;
use crate::games::learning::Network;
use features::FEATURE_ROWS;
use once_cell::sync::Lazy;

static NETWORK: Lazy<Network> = Lazy::new(|| Network::from_bytes(include_bytes!("spider.bin"), FEATURE_ROWS));

pub(super) static JUDGE: Judge = Judge {
    network: &NETWORK,
    read: features::read,
    is_worth_trying,
    per_move: 0.01,
    breadth: 1000,
    rivals: 1,
    breadth_after_card: 0,
    gain_by_search: 0.0,
};

/// One gap is as good as another, and a run is split only to make a longer one.
fn is_worth_trying(board: &ColumnBoard, state: &State, PackedMove { card, from, to }: PackedMove) -> bool {
    let (below, top) = (state.below(card), state.tops[usize::from(to)]);
    let splits_run = !state.is_hidden(below) && board.follows(card, below);
    if top == NO_CARD {
        return !splits_run && below != NO_CARD && !state.tops[..usize::from(to)].contains(&NO_CARD);
    }
    let leader_rank =
        |column: u8| board.movable_cards(state, column.into()).last().map(crate::games::columns::board::rank);
    !splits_run || (board.follows(card, top) && leader_rank(to) > leader_rank(from))
}

#[cfg(feature = "lab")]
pub(super) fn train() -> Vec<u8> {
    use super::games::{FOUR_SUITS, ONE_DECK, ONE_SUIT, TWO_SUITS};
    use crate::games::Variant;
    use crate::games::columns::coach::training::play;
    use crate::games::learning::training::{Phase, train};
    use rand::seq::IndexedRandom;

    const PHASES: [Phase; 1] = [Phase { games: 20_000, first_rate: 0.01, last_rate: 0.02, breadth: 16 }];
    let shares = [
        ("spider-one-suit", &ONE_SUIT, 1),
        ("spider-two-suits", &TWO_SUITS, 4),
        ("spider", &FOUR_SUITS, 4),
        ("spiderette", &ONE_DECK, 2),
    ];
    let games: Vec<_> = shares
        .into_iter()
        .filter_map(|(id, game, share)| Some(vec![(Variant::from_id(id)?, game); share]))
        .flatten()
        .collect();
    train(FEATURE_ROWS, &PHASES, |rehearsal| {
        games.choose(rehearsal.random).map_or(0.0, |&(variant, game)| play(&JUDGE, game, variant, rehearsal))
    })
}
