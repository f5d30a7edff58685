//! How the tuner scores the two searches.

use super::board::FreeCellBoard;
use super::features::Feature;
use super::shortening::MOST_TURNS;
use super::state::HOME;
use super::weights::{FreeCellWeights, Part, WeightFile};
use crate::cards::DealNumber;
use crate::games::{Position, Variant};
use crate::search::{Breadth, Limit, Pass, SearchResult, Tuning, short_win, tuned_for};
use strum::VariantArray;

/// How far each weight is nudged.
const NUDGE: f32 = 16.0;
/// A turn that takes a card home counts for this much less than others, since the card has to go there anyway.
const HOME_DISCOUNT: f32 = 0.85;
/// A win of this many turns scores hardly more than a loss.
const WORTHLESS_TURNS: f32 = 55.0;
/// It scores 1 for each so many turns that it has fewer.
const TURNS_PER_POINT: f32 = 20.0;

/// How well a search of some width does with some weights: above 0 for a win, and otherwise 0.
type Score = fn(&FreeCellBoard, &FreeCellWeights, usize) -> f32;

/// The new text of `weights.json`, after tuning on so many deals, or else on as many as the file says.
pub(super) fn tuned_weights(variant: Variant, deals: Option<u32>) -> serde_json::Result<String> {
    let WeightFile { speed, shortness } = WeightFile::read()?;
    let tuned = WeightFile {
        speed: tuned_part(speed, variant, deals, score_for_speed),
        shortness: tuned_part(shortness, variant, deals, score_for_shortness),
    };
    Ok(serde_json::to_string_pretty(&tuned)? + "\n")
}

fn tuned_part(part: Part, variant: Variant, deals: Option<u32>, score: Score) -> Part {
    let tuning = Tuning { deals: deals.unwrap_or(part.tuning.deals), ..part.tuning };
    let board = |deal: u32| FreeCellBoard::new(&Position::deal(variant, DealNumber::wrapping(deal)));
    let score = |board: &FreeCellBoard, weights: &FreeCellWeights| score(board, weights, tuning.width);
    let tuned = tuned_for(FreeCellWeights::new(part.weights), &[NUDGE; Feature::COUNT], tuning, board, score);
    let rounded = tuned.0.map(|weight| weight.round() as i16);
    Part { weights: Feature::VARIANTS.iter().copied().zip(rounded).collect(), ..part }
}

/// The share of its `width` in states that one pass has left when it wins.
fn score_for_speed(board: &FreeCellBoard, weights: &FreeCellWeights, width: usize) -> f32 {
    let mut limit = Limit::unlimited().positions(width as u64);
    match Pass::new(board, Breadth::All).run(weights, width, &mut limit) {
        SearchResult::Won(_) => limit.positions_left() as f32 / width as f32,
        SearchResult::Lost | SearchResult::Unknown => 0.0,
    }
}

fn score_for_shortness(board: &FreeCellBoard, weights: &FreeCellWeights, width: usize) -> f32 {
    let mut limit = Limit::unlimited().positions((width * (MOST_TURNS + 1)) as u64);
    let Some(path) = short_win(board, weights, MOST_TURNS, &mut limit) else { return 0.0 };
    let home_by_hand = path.iter().filter(|drag| drag.to == HOME).count();
    let turns = path.len() as f32 - HOME_DISCOUNT * home_by_hand as f32;
    (WORTHLESS_TURNS - turns).max(1.0) / TURNS_PER_POINT
}
