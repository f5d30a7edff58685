//! What the coach notices where tails move. The network's parts are the columns.
//!
//! The trained weights are stored in the order of this list of features, so any change here calls for new training.

use super::reach::{Reach, WAITS};
use crate::cards::RANKS;
use crate::games::columns::Goal;
use crate::games::columns::board::{ColumnBoard, NO_CARD, State, rank};
use crate::games::columns::coach::by_value::Moment;
use crate::games::learning::{Feature, Features};
use crate::search::bits;

/// A column hides up to six cards.
const HIDDEN_COUNTS: usize = 7;
/// The stock is gone, waits, or is about to be dealt.
const STOCK_STAGES: usize = 3;
/// None, one or both of a card's parents or children.
const KIN_COUNTS: usize = 3;
/// How many values `footing` has.
const FOOTINGS: usize = 6;
const UNSEEN_COUNTS: usize = 22;

// These features belong to one column.

/// How many cards it hides, and how many of its open cards are loose.
const COLUMN: Feature = Feature::first([HIDDEN_COUNTS, 7, 1]);
/// The stage of the stock if it deals to this column, and whether the column is empty, all open, or hides cards.
const FED_COLUMN: Feature = Feature::after(COLUMN, [STOCK_STAGES, 3, 1]);
/// How many cards it hides, and the wait of its lowest open card.
const BASE_WAIT: Feature = Feature::after(FED_COLUMN, [5, WAITS, 1]);
/// Whether it hides cards, and the rank of its lowest open card.
const BASE_RANK: Feature = Feature::after(BASE_WAIT, [2, RANKS, 1]);
/// Whether it hides cards, and how many parents of its lowest open card are unseen, and how many open.
const BASE_PARENTS: Feature = Feature::after(BASE_RANK, [2, KIN_COUNTS, KIN_COUNTS]);
/// The rank of its top card.
const TOP_RANK: Feature = Feature::after(BASE_PARENTS, [RANKS, 1, 1]);
/// Whether it hides cards, and how many children of its top card are unseen, and how many loose.
const TOP_CHILDREN: Feature = Feature::after(TOP_RANK, [2, KIN_COUNTS, KIN_COUNTS]);
/// The footing and the wait of a loose card on an open one.
const LOOSE_WAIT: Feature = Feature::after(TOP_CHILDREN, [FOOTINGS, WAITS, 1]);
/// That card's rank.
const LOOSE_RANK: Feature = Feature::after(LOOSE_WAIT, [RANKS, 1, 1]);
/// For any loose card, how many of its parents lie on top of it, how many beneath it, and whether it is the lowest.
const OWN_PARENTS: Feature = Feature::after(LOOSE_RANK, [KIN_COUNTS, 2, 2]);
/// For a card that is next on its foundation, or next but one, how many loose cards lie on it.
const NEEDED: Feature = Feature::after(OWN_PARENTS, [2, 4, 1]);

// These features belong to the whole table.

const STOCK_AND_UNSEEN: Feature = Feature::after(NEEDED, [STOCK_STAGES, UNSEEN_COUNTS, 1]);
/// The stage of the stock, the gaps, and the gaps that the open cards could make.
const GAPS: Feature = Feature::after(STOCK_AND_UNSEEN, [STOCK_STAGES, 4, 3]);
/// How many eighths of the unseen cards could move at once, and how many after other moves.
const WANTED_NOW: Feature = Feature::after(GAPS, [9, 1, 1]);
const WANTED_SOON: Feature = Feature::after(WANTED_NOW, [9, 1, 1]);
/// The height of a foundation.
const FOUNDATION: Feature = Feature::after(WANTED_SOON, [RANKS + 1, 1, 1]);
/// How many kings are unseen, and how many lie on other cards.
const KINGS: Feature = Feature::after(FOUNDATION, [5, 5, 1]);

pub(super) const FEATURE_ROWS: usize = KINGS.end();

pub(super) fn read(features: &mut Features, board: &ColumnBoard, state: &State, moment: Moment) {
    features.clear(board.columns);
    let fed = board.fed_columns(state);
    let is_tapping = moment == Moment::BeforeTap;
    let stock_stage = usize::from(fed > 0) + usize::from(is_tapping);
    let reach = Reach::of(board, state, if is_tapping { fed } else { 0 });
    let mut hidden_cards = 0;
    for (column, rows) in features.of_part.iter_mut().enumerate() {
        let hidden = read_column(rows, board, state, &reach, column);
        hidden_cards += hidden - usize::from(state.is_hidden(state.tops[column]));
        if column < fed {
            let contents = usize::from(state.tops[column] != NO_CARD) + usize::from(hidden > 0);
            rows.push(FED_COLUMN.row([stock_stage, contents, 0]));
        }
    }

    let rows = &mut features.of_table;
    let gaps = board.gaps(state);
    let eighths = |wanted: u64| (8 * count(wanted & reach.unseen)).div_ceil(count(reach.unseen).max(1));
    rows.push(STOCK_AND_UNSEEN.row([stock_stage, hidden_cards, 0]));
    rows.push(GAPS.row([stock_stage, gaps, reach.gaps_soon]));
    rows.push(WANTED_NOW.row([eighths(reach.wanted_now), 0, 0]));
    rows.push(WANTED_SOON.row([eighths(reach.wanted_soon), 0, 0]));
    rows.extend(state.foundations.map(|[height, _]| FOUNDATION.row([height.into(), 0, 0])));
    let kings = || (1..=4).map(|suit| (suit * RANKS - 1) as u8);
    let unseen_kings = kings().filter(|&king| reach.unseen >> king & 1 != 0).count();
    let raised_kings = kings().filter(|&king| reach.open >> king & 1 != 0 && state.below(king) != NO_CARD).count();
    rows.push(KINGS.row([unseen_kings, raised_kings, 0]));
    features.rough_value = rough_value(hidden_cards, gaps, is_tapping);
}

/// Reads a column from the top down, and returns how many cards it hides.
fn read_column(rows: &mut Vec<u16>, board: &ColumnBoard, state: &State, reach: &Reach, column: usize) -> usize {
    let top = state.tops[column];
    let mut hidden = 0;
    let mut loose_cards = 0;
    let mut lowest_open = None;
    let mut open_cards = 0_u64;
    for card in state.column(column) {
        if state.is_hidden(card) {
            hidden += 1;
            continue;
        }
        if board.rules.goal == Goal::AceUp {
            let ranks_to_wait = rank(card) - 1 - state.foundations[usize::from(card) / RANKS][0];
            if ranks_to_wait < 2 {
                rows.push(NEEDED.row([ranks_to_wait.into(), loose_cards, 0]));
            }
        }
        loose_cards += (reach.loose >> card & 1) as usize;
        open_cards |= 1 << card;
        lowest_open = Some(card);
    }
    rows.push(COLUMN.row([hidden, loose_cards, 0]));
    let Some(base) = lowest_open else { return hidden };

    for index in bits(open_cards & reach.loose) {
        let card = index as u8;
        let (parents, above) = (reach.parents(index), reach.above[index]);
        let wait = usize::from(reach.waits[index]);
        if parents & open_cards != 0 {
            rows.push(OWN_PARENTS.row([
                count(parents & above),
                count(parents & open_cards & !above),
                (card == base).into(),
            ]));
        }
        if card == base {
            rows.push(BASE_WAIT.row([hidden, wait, 0]));
            rows.push(BASE_RANK.row([hidden, index % RANKS, 0]));
            rows.push(BASE_PARENTS.row([hidden, count(parents & reach.unseen), count(parents & reach.open)]));
        } else {
            rows.push(LOOSE_WAIT.row([footing(board, reach, state.below(card)), wait, 0]));
            rows.push(LOOSE_RANK.row([index % RANKS, 0, 0]));
        }
    }
    let children = board.faces_taken_by(top);
    rows.push(TOP_RANK.row([usize::from(top) % RANKS, 0, 0]));
    rows.push(TOP_CHILDREN.row([hidden, count(children & reach.unseen), count(children & reach.loose)]));
    hidden
}

/// Numbers what an open card would take if it were bare: whether a loose card, and how many unseen ones.
fn footing(board: &ColumnBoard, reach: &Reach, card: u8) -> usize {
    let children = board.faces_taken_by(card);
    2 * count(children & reach.unseen) + usize::from(children & reach.loose != 0)
}

fn count(cards: u64) -> usize {
    cards.count_ones() as usize
}

/// The network has learned to correct exactly this formula, so a change to it calls for new training.
fn rough_value(hidden_cards: usize, gaps: usize, is_tapping: bool) -> f32 {
    const BASE: f32 = 1.0;
    const PER_HIDDEN_CARD: f32 = 0.1;
    const PER_GAP: f32 = 0.5;
    const FOR_TAP: f32 = 1.0;
    BASE - PER_HIDDEN_CARD * hidden_cards as f32 + PER_GAP * gaps as f32 - if is_tapping { FOR_TAP } else { 0.0 }
}
