//! What the coach notices just before a card shows.
//!
//! The *parts* are the thirteen ranks. They form a ring in which none is special, so each is described by what lies at and
//! around it, and never by its name.

use super::sight::Sight;
use crate::cards::RANKS;
use crate::games::learning::{Feature, Features};
use crate::games::shape::PLACES;
use crate::games::tripeaks::rules::SHAPE;
use crate::search::bits;

/// A part sees so many ranks to each side.
const REACH: usize = 2;
/// The longest way round the ring between two ranks, and one more for a card that isn't seen.
const DISTANCES: usize = RANKS / 2 + 2;
const ROWS_OF_PLACES: usize = 4;

/// For each rank in reach: which it is, its open cards, and its unseen ones.
const NEARBY: Feature = Feature::first([2 * REACH + 1, 4, 5]);
/// How far up the ring the waste's top card is, if it is seen, and whether the rank has an open card.
const TOP: Feature = Feature::after(NEARBY, [RANKS + 1, 2, 1]);
/// For each open card of the rank: its place, and how many cards its going would turn up.
const OPEN_CARD: Feature = Feature::after(TOP, [PLACES, 3, 1]);
/// For each card that shares the covering of a place with such a card: the row, and how far its rank is.
const FELLOW: Feature = Feature::after(OPEN_CARD, [ROWS_OF_PLACES, DISTANCES, 1]);
/// Where the rank has an open card: how many unseen cards it fits on, how many open ones, and the stock, in threes.
const WAYS_OUT: Feature = Feature::after(FELLOW, [9, 3, 5]);
/// The longest run of open cards that could follow a card of the rank, and how many such cards are unseen.
const RUN: Feature = Feature::after(WAYS_OUT, [7, 5, 1]);
/// The same run where the waste's top card has the rank, and how many cards are about to show.
const RUN_FROM_TOP: Feature = Feature::after(RUN, [7, 3, 1]);

/// How many cards the stock has, and whether the waste's top card is seen.
const STOCK: Feature = Feature::after(RUN_FROM_TOP, [24, 2, 1]);
/// How many cards are in the places, and how many of them are about to show.
const CARDS_LEFT: Feature = Feature::after(STOCK, [PLACES + 1, 3, 1]);
/// For each hidden card: its place, and how many cards lie directly on it.
const HIDDEN_CARD: Feature = Feature::after(CARDS_LEFT, [PLACES, 3, 1]);
/// The stock, and the cards in the places, both counted in twos.
const RACE: Feature = Feature::after(HIDDEN_CARD, [12, PLACES / 2 + 1, 1]);

pub(super) const FEATURE_ROWS: usize = RACE.end();

// The rough value rises with each card of the stock, and falls with each card in the places.
const VALUE_OF_STOCK_CARD: f32 = 0.3;
const COST_OF_CARD_LEFT: f32 = 0.25;

pub(super) fn read(features: &mut Features, sight: &Sight) {
    features.clear(RANKS);
    let (stock, cards_left) = (usize::from(sight.stock), sight.places.count_ones() as usize);
    features.rough_value = VALUE_OF_STOCK_CARD * stock as f32 - COST_OF_CARD_LEFT * cards_left as f32;
    features.of_table.extend([
        STOCK.row([stock, sight.top.is_some().into(), 0]),
        CARDS_LEFT.row([cards_left, sight.turning.count_ones() as usize, 0]),
        RACE.row([stock / 2, cards_left / 2, 0]),
    ]);
    read_places(features, sight);
    read_ranks(features, sight);
}

fn read_places(features: &mut Features, sight: &Sight) {
    let mut would_turn = [0; PLACES];
    for hidden in bits((sight.places & !sight.open).into()) {
        let covers = SHAPE.covers[hidden] & sight.places;
        features.of_table.push(HIDDEN_CARD.row([hidden, covers.count_ones() as usize, 0]));
        for place in bits((covers & sight.open).into()) {
            let Some(fellow) = bits((covers & !(1 << place)).into()).next() else {
                would_turn[place] += 1;
                continue;
            };
            let apart = usize::from(sight.ranks[place].abs_diff(sight.ranks[fellow]));
            let distance = if sight.open & 1 << fellow == 0 { DISTANCES - 1 } else { apart.min(RANKS - apart) };
            features.of_part[part_of(sight.ranks[place])].push(FELLOW.row([SHAPE.spots[place].row, distance, 0]));
        }
    }
    for place in bits(sight.open.into()) {
        features.of_part[part_of(sight.ranks[place])].push(OPEN_CARD.row([place, would_turn[place], 0]));
    }
}

fn read_ranks(features: &mut Features, sight: &Sight) {
    let mut open = [0; RANKS];
    for place in bits(sight.open.into()) {
        open[part_of(sight.ranks[place])] += 1;
    }
    let unseen: [usize; RANKS] = std::array::from_fn(|part| sight.unseen[part + 1].into());
    for (part, rows) in features.of_part.iter_mut().enumerate() {
        rows.extend((0..=2 * REACH).map(|offset| {
            let other = (part + RANKS + offset - REACH) % RANKS;
            NEARBY.row([offset, open[other], unseen[other]])
        }));
        let top = sight.top.map_or(RANKS, |top| (part_of(top) + RANKS - part) % RANKS);
        rows.push(TOP.row([top, open[part], 0]));
        let run = longest_run(&mut open, part);
        rows.push(RUN.row([run, unseen[part], 0]));
        if top == 0 {
            rows.push(RUN_FROM_TOP.row([run, sight.turning.count_ones() as usize, 0]));
        }
        if open[part] > 0 {
            let [below, above] = beside(part);
            let ways = [unseen[below] + unseen[above], open[below] + open[above], usize::from(sight.stock) / 3];
            rows.push(WAYS_OUT.row(ways));
        }
    }
}

/// How many of the `open` cards could go, one after another, onto a card of `part`. It leaves `open` as it was.
fn longest_run(open: &mut [usize; RANKS], part: usize) -> usize {
    let mut longest = 0;
    for next in beside(part) {
        if open[next] > 0 {
            open[next] -= 1;
            longest = longest.max(1 + longest_run(open, next));
            open[next] += 1;
        }
    }
    longest
}

fn beside(part: usize) -> [usize; 2] {
    [(part + RANKS - 1) % RANKS, (part + 1) % RANKS]
}

/// The part of an ace is the first.
fn part_of(rank: u8) -> usize {
    usize::from(rank) - 1
}
