//! What the coach notices in Spider and its relatives. The network's parts are the columns.
//!
//! The trained weights are stored in the order of this list of features, so any change here calls for new training.

use super::runs::{FOOTINGS, Footing, OUTLETS, Run, Runs};
use crate::cards::{KING, RANKS};
use crate::games::columns::board::{ColumnBoard, State};
use crate::games::columns::coach::by_value::Moment;
use crate::games::learning::{Feature, Features};

/// One network serves one suit, two suits, four suits, and one deck.
const GAMES: usize = 4;
/// The stock has up to five rows.
const ROW_COUNTS: usize = 6;
const HIDDEN_COUNTS: usize = 6;

// These features belong to one column.

/// How many cards it hides, and how many runs lie on them.
const COLUMN: Feature = Feature::first([HIDDEN_COUNTS, 8, 1]);
/// How many cards it hides, and how many of its runs lie on an open card that doesn't take them.
const MISFITS: Feature = Feature::after(COLUMN, [4, 6, 1]);
/// How many cards it hides, and how many of its runs would need a gap if they were taken off now.
const DIGGING: Feature = Feature::after(MISFITS, [3, 5, 1]);
/// A run's footing, and the rank of the card that leads it.
const LEADER: Feature = Feature::after(DIGGING, [FOOTINGS, RANKS, 1]);
/// How many runs lie on a run, and its length.
const LENGTH: Feature = Feature::after(LEADER, [3, RANKS - 1, 1]);
/// How many runs lie on a run, its footing, and its outlet.
const OUTLET: Feature = Feature::after(LENGTH, [3, FOOTINGS, OUTLETS]);
/// Whether a run is covered, and the rank of its last card, unless a card that it takes lies on it.
const LAST_CARD: Feature = Feature::after(OUTLET, [2, RANKS, 1]);
/// How many other columns have a top of the same rank, and how many cards of the rank below are unseen.
const TOP: Feature = Feature::after(LAST_CARD, [3, 7, 1]);

// These features belong to the whole table.

/// The game, the rows in the stock, and whether one is about to be dealt.
const STOCK: Feature = Feature::after(TOP, [GAMES, ROW_COUNTS, 2]);
const STOCK_AND_GAPS: Feature = Feature::after(STOCK, [ROW_COUNTS, 4, 1]);
const SUITS_HOME: Feature = Feature::after(STOCK_AND_GAPS, [7, 1, 1]);
/// The hidden cards, in threes.
const HIDDEN: Feature = Feature::after(SUITS_HOME, [15, 1, 1]);
/// How many ranks a suit lacks among the open cards.
const LACKING: Feature = Feature::after(HIDDEN, [6, 1, 1]);
/// By how many cards, in twos, the open ones outnumber those of the rank above, summed over the ranks.
const SURPLUS: Feature = Feature::after(LACKING, [10, 1, 1]);
/// How many eighths of the unseen cards a top would take.
const WANTED: Feature = Feature::after(SURPLUS, [9, 1, 1]);

pub(super) const FEATURE_ROWS: usize = WANTED.end();

pub(super) fn read(features: &mut Features, board: &ColumnBoard, state: &State, moment: Moment) {
    features.clear(board.columns);
    let runs = Runs::of(board, state);
    let pack = board.rules.pack;
    let suits_home =
        state.foundations.as_flattened().iter().filter(|&&height| height == KING).count() - 4 * (2 - pack.decks);
    // There are no cards of rank 0.
    let unseen_of =
        |rank: usize| if rank == 0 { 0 } else { 4 * pack.decks - suits_home - usize::from(runs.open_of_rank[rank]) };

    let mut burden = 0.0;
    let mut hidden_cards = 0;
    for (column, rows) in features.of_part.iter_mut().enumerate() {
        let (own, hidden) = (runs.of_column(column), runs.hidden[column]);
        burden += read_column(rows, &runs, own, hidden);
        // A card that has just been uncovered is as good as turned.
        hidden_cards += hidden - usize::from(own.is_empty() && hidden > 0);
        if let Some(top) = own.first() {
            let rank = usize::from(top.last_rank());
            rows.push(TOP.row([usize::from(runs.tops_of_rank[rank]) - 1, unseen_of(rank - 1), 0]));
        }
    }

    let rows = &mut features.of_table;
    let game = if pack.decks == 1 { GAMES - 1 } else { pack.suits / 2 };
    let rows_left = board.stock_left(state).div_ceil(board.columns);
    let is_tapping = moment == Moment::BeforeTap;
    let gaps = board.gaps(state);
    rows.push(STOCK.row([game, rows_left, is_tapping.into()]));
    rows.push(STOCK_AND_GAPS.row([rows_left, gaps, 0]));
    rows.push(SUITS_HOME.row([suits_home, 0, 0]));
    rows.push(HIDDEN.row([hidden_cards.div_ceil(3), 0, 0]));
    rows.extend(
        (0..4)
            .map(|suit| runs.lacking_ranks(suit))
            .filter(|&lacking| lacking < 6)
            .map(|lacking| LACKING.row([lacking, 0, 0])),
    );
    let surplus: usize = (1..RANKS).map(|rank| unseen_of(rank + 1).saturating_sub(unseen_of(rank))).sum();
    rows.push(SURPLUS.row([surplus / 2, 0, 0]));
    let wanted: usize = (1..RANKS).filter(|&rank| runs.tops_of_rank[rank + 1] > 0).map(unseen_of).sum();
    rows.push(WANTED.row([8 * wanted / (1..=RANKS).map(unseen_of).sum::<usize>().max(1), 0, 0]));

    let rows_to_come = rows_left - usize::from(is_tapping && rows_left > 0);
    features.rough_value = rough::BASE + rough::PER_GAP * gaps as f32
        - rough::PER_HIDDEN_CARD * hidden_cards as f32
        - rough::PER_ROW * rows_to_come as f32
        - if is_tapping { rough::FOR_TAP } else { 0.0 }
        - burden;
}

/// Reads the runs of a column, and returns what they take off the rough value.
fn read_column(rows: &mut Vec<u16>, runs: &Runs, own: &[Run], hidden: usize) -> f32 {
    let mut misfits = 0;
    let mut is_under_child = false;
    for (depth, run) in own.iter().enumerate() {
        rows.push(LEADER.row([run.footing as usize, usize::from(run.leader_rank) - 1, 0]));
        rows.push(LENGTH.row([depth, usize::from(run.length) - 1, 0]));
        rows.push(OUTLET.row([depth, run.footing as usize, runs.outlet(run, own) as usize]));
        if !is_under_child {
            rows.push(LAST_CARD.row([depth, usize::from(run.last_rank()) - 1, 0]));
        }
        is_under_child = run.footing == Footing::OtherSuit;
        misfits += usize::from(matches!(run.footing, Footing::Higher | Footing::NoHigher));
    }
    rows.push(COLUMN.row([hidden, own.len(), 0]));
    if !own.is_empty() {
        rows.push(MISFITS.row([hidden, misfits, 0]));
        rows.push(DIGGING.row([hidden, runs.gaps_to_dig(own), 0]));
    }
    rough::PER_RUN * own.len() as f32 + rough::PER_MISFIT * misfits as f32
}

/// The network has learned to correct exactly the rough value that these give, so a change calls for new training.
mod rough {
    pub(super) const BASE: f32 = 7.0;
    pub(super) const PER_GAP: f32 = 0.3;
    pub(super) const PER_HIDDEN_CARD: f32 = 0.1;
    pub(super) const PER_ROW: f32 = 0.4;
    pub(super) const FOR_TAP: f32 = 1.6;
    pub(super) const PER_RUN: f32 = 0.1;
    pub(super) const PER_MISFIT: f32 = 0.1;
}
