//! What the coach notices in a state of Josephine. The network's parts are the suits.
//!
//! `table.rs` lists the features, and this file reads them off a state, in the prover's words. Of the stock it uses
//! only which cards are in it, and never their order.

mod survey;
mod table;

pub(super) use table::FEATURE_ROWS;

use crate::cards::RANKS;
use crate::games::forty_thieves::prover::{
    Face, Faces, Freed, NO_FACE, RunBoard, SUITS, State, bit, face_of, rank, suit,
};
use crate::games::learning::Features;
use survey::{Survey, cover};
use table::{BAND_STARTS, OUTLETS, PLACES, TOP_CARDS};

// Sizes are rounded to groups of this many cards, so that positions that are nearly alike share their rows.
const COARSE_STOCK_GROUP: usize = 8;
const FINE_STOCK_GROUP: usize = 4;
const WASTE_GROUP: usize = 2;
/// A stub has at least this many cards, so its height is numbered from here.
const LOWEST_STUB: usize = 2;
/// Each run beyond this many makes the columns more crowded.
const UNCROWDED_RUNS: usize = 6;
/// How many of the cards just above a card of the waste are searched for its parent and its child.
const NEAR_CARDS: usize = 3;

/// Replaces the rows by those of `state`, whose stock holds the cards `stock`.
pub(super) fn read(features: &mut Features, board: &RunBoard, state: &State, stock: Faces) {
    features.clear(SUITS);
    let survey = Survey::new(board, state, stock);
    let buried = read_stubs(features, &survey);
    let waste = read_waste(features, &survey);
    read_twins(features, &survey, [state.foundations, state.loose, state.anchors(), buried, waste, stock]);
    let most_runs = read_runs(features, &survey);

    let stock_size = stock.len().div_ceil(FINE_STOCK_GROUP);
    let gaps = state.gaps();
    let cleared = usize::from(state.cleared);
    features.of_table.push(table::STOCK_AND_GAPS.row([stock_size, gaps, 0]));
    features.of_table.push(table::STOCK_AND_WASTE.row([stock_size, waste.len() / WASTE_GROUP, 0]));
    features.of_table.push(table::STOCK_AND_CLEARED.row([stock_size, cleared, 0]));
    features.of_table.push(table::CLEARED_AND_GAPS.row([cleared, gaps, 0]));
    features.rough_value = rough_value(state, waste, buried, most_runs);
}

/// Reads the stubs, and returns their buried cards.
fn read_stubs(features: &mut Features, survey: &Survey) -> Faces {
    let mut buried = Faces::default();
    for column in 0..survey.board.columns {
        let stub = survey.board.stub(survey.state, column);
        if stub.is_empty() {
            continue;
        }
        let height = stub.len() - LOWEST_STUB;
        let mut above = 0;
        // Each of the top cards adds its outlet as one digit.
        let mut top_outlets = 0;
        for (depth, &face) in stub.iter().rev().enumerate() {
            let rows = &mut features.of_part[suit(face)];
            rows.push(table::STUB_CARD.row([height, depth, rank(face) - 1]));
            if depth > 0 {
                buried.add(face);
                rows.push(table::BURIED_CARD.row([cover(face, above), survey.wait(face), 0]));
            }
            if depth < TOP_CARDS {
                top_outlets = top_outlets * OUTLETS + survey.outlet(face, above) as usize;
            }
            above |= bit(face);
        }
        features.of_table.push(table::STUB_TOP.row([height, top_outlets, 0]));
    }
    buried
}

/// Reads the waste from the top down, and returns its cards.
fn read_waste(features: &mut Features, survey: &Survey) -> Faces {
    let mut above = Faces::default();
    let mut just_above = [NO_FACE; NEAR_CARDS];
    let mut band = 0;
    // Each of the top cards adds its outlet as one digit. The digit 0 is kept for a card that is missing.
    let mut top_outlets = 0;
    for (depth, face) in survey.board.waste(survey.state).enumerate() {
        band += usize::from(BAND_STARTS.get(band) == Some(&depth));
        let (parent, child) = (face + 1, face - 1);
        let outlet = survey.outlet(face, 0) as usize;
        let is_under_child = above.once & bit(child) != 0;
        let near_relatives = 2 * usize::from(just_above.contains(&parent)) + usize::from(just_above.contains(&child));

        let rows = &mut features.of_part[suit(face)];
        rows.push(table::WASTE_CARD.row([band, rank(face) - 1, 0]));
        rows.push(table::WASTE_COVER.row([cover(face, above.once), survey.wait(face), is_under_child.into()]));
        rows.push(table::WASTE_OUTLET.row([band, outlet, near_relatives]));
        if depth < TOP_CARDS {
            top_outlets = top_outlets * (OUTLETS + 1) + outlet + 1;
        }
        just_above = [face, just_above[0], just_above[1]];
        above.add(face);
    }
    features.of_table.push(table::WASTE_TOP.row([top_outlets, 0, 0]));
    above
}

/// Reads the foundations, and where the twins of each face are unless both are on them. Every card is in one of
/// `places`.
fn read_twins(features: &mut Features, survey: &Survey, places: [Faces; PLACES]) {
    let mut up_to_place = places;
    for place in 1..PLACES {
        up_to_place[place] = up_to_place[place - 1].plus(places[place]);
    }
    for (suit, heights) in survey.foundations.into_iter().enumerate() {
        let rows = &mut features.of_part[suit];
        rows.push(table::FOUNDATIONS.row([heights.higher, heights.lower, 0]));
        let mut of_parents = None;
        for rank in (heights.lower + 1..=RANKS).rev() {
            let of_twins = pair_of_places(&up_to_place, face_of(suit, rank));
            rows.push(table::TWINS.row([rank - 1, of_twins, 0]));
            if let Some(of_parents) = of_parents {
                rows.push(table::TWINS_AND_PARENTS.row([of_twins, of_parents, 0]));
            }
            of_parents = Some(of_twins);
        }
    }
}

/// Follows the prover's quick count down the waste, both with none of the stock dealt and with all of it. Returns
/// the most runs that it meets in the second case.
fn read_runs(features: &mut Features, survey: &Survey) -> usize {
    let mut undealt = Freed::of(survey.board, survey.state);
    let mut dealt = undealt.plus(survey.stock);
    features.of_table.push(table::RUNS_NOW.row([undealt.runs(), 0, 0]));

    let mut most_undealt = undealt.runs();
    let mut most_dealt = dealt.runs();
    let mut most_at_best = 0;
    let mut crowding = 0_usize;
    for face in survey.board.waste(survey.state) {
        undealt.add(face);
        dealt.add(face);
        let (runs_undealt, runs_dealt) = (undealt.runs(), dealt.runs());
        most_undealt = most_undealt.max(runs_undealt);
        most_dealt = most_dealt.max(runs_dealt);
        most_at_best = most_at_best.max(runs_undealt.min(runs_dealt));
        crowding += runs_dealt.saturating_sub(UNCROWDED_RUNS);
    }

    let stock_size = survey.stock.len().div_ceil(COARSE_STOCK_GROUP);
    features.of_table.push(table::RUNS_UNDEALT.row([most_undealt, 0, 0]));
    features.of_table.push(table::RUNS_DEALT.row([stock_size, most_dealt, 0]));
    features.of_table.push(table::RUNS_AT_BEST.row([stock_size, most_at_best, 0]));
    // The square root brings a sum over a long waste down to a few rows.
    features.of_table.push(table::CROWDING.row([crowding.isqrt(), 0, 0]));
    most_dealt
}

/// Numbers the pair of places that hold the two copies of a face: (0, 0) is 0, (0, 1) is 1, (1, 1) is 2, (0, 2) is 3,
/// and so on. `up_to_place[i]` has the cards of all places up to and including place `i`.
fn pair_of_places(up_to_place: &[Faces; PLACES], face: Face) -> usize {
    // The number of a copy's place is the number of sets that don't yet hold that copy.
    let first = up_to_place.iter().filter(|set| set.once & bit(face) == 0).count();
    let second = up_to_place.iter().filter(|set| set.twice & bit(face) == 0).count();
    second * (second + 1) / 2 + first
}

/// The network has learned to correct exactly this formula, so a change to it calls for new training.
fn rough_value(state: &State, waste: Faces, buried: Faces, most_runs: usize) -> f32 {
    const BASE: f32 = 3.7;
    const PER_GAP: f32 = 0.35;
    const MOST_GAPS: usize = 3;
    const PER_FOUNDATION_CARD: f32 = 0.01;
    const PER_WASTE_CARD: f32 = 0.17;
    const PER_BURIED_CARD: f32 = 0.13;
    const PER_RUN: f32 = 0.12;
    let gaps = state.gaps().min(MOST_GAPS);
    let assets = BASE + PER_GAP * gaps as f32 + PER_FOUNDATION_CARD * state.foundations.len() as f32;
    let burdens =
        PER_WASTE_CARD * waste.len() as f32 + PER_BURIED_CARD * buried.len() as f32 + PER_RUN * most_runs as f32;
    assets - burdens
}
