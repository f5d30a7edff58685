//! What the tuner needs to know about the solver's weights.

use super::board::FreeCellBoard;
use super::features::{Factor, Site, Term};
use super::state::{COLUMNS, State};
use super::weights::{FreeCellWeights, WeightFile};
use crate::cards::DealNumber;
use crate::games::{Position, Variant};
use crate::search::{Tuning, Weights, tuned};
use std::collections::BTreeMap;
use strum::VariantArray;

/// How far a weight is nudged.
const NUDGE: f32 = 16.0;
/// The same for one that is counted once for each rank.
const NUDGE_PER_RANK: f32 = 2.5;

/// The new text of `weights.json`, after tuning on so many deals, or else on as many as the file says.
pub(super) fn tuned_weights(variant: Variant, deals: Option<u32>) -> serde_json::Result<String> {
    let file = WeightFile::read()?;
    let tuning = Tuning { deals: deals.unwrap_or(file.tuning.deals), ..file.tuning };
    let board = |deal: u32| FreeCellBoard::new(&Position::deal(variant, DealNumber::wrapping(deal)));
    let weights = tuned(file.weights(), nudges().values_mut(), tuning, board, |_, state| loose_cards(state));
    let of_site = |&site: &Site| (site, named(Factor::VARIANTS, |factor| weights.of_site(site)[factor as usize]));
    let sites = Site::VARIANTS.iter().map(of_site).collect();
    let terms = named(Term::VARIANTS, |term| weights.of_term(term));
    Ok(serde_json::to_string_pretty(&WeightFile { sites, terms, ..file })? + "\n")
}

/// The weights by name, rounded, and without those that are 0.
fn named<Key: Copy + Ord>(keys: &[Key], weight: impl Fn(Key) -> f32) -> BTreeMap<Key, i16> {
    keys.iter().map(|&key| (key, weight(key).round() as i16)).filter(|&(_, weight)| weight != 0).collect()
}

/// A weight that can't matter isn't nudged.
fn nudges() -> FreeCellWeights {
    let mut nudges = FreeCellWeights::default();
    for &site in Site::VARIANTS {
        let lies_over_cards = matches!(site, Site::Loose | Site::Built);
        for &factor in Factor::VARIANTS {
            let nudge = match factor {
                Factor::Any => NUDGE,
                Factor::Rank => NUDGE_PER_RANK,
                Factor::King if site == Site::Built => 0.0,
                Factor::King => NUDGE,
                _ if !lies_over_cards => 0.0,
                Factor::RanksOverLowest => NUDGE_PER_RANK,
                _ => NUDGE,
            };
            nudges.set(site, factor, nudge);
        }
    }
    for &term in Term::VARIANTS {
        nudges.set_term(term, NUDGE);
    }
    nudges
}

/// How many cards of the columns don't lie on a card that they fit on.
fn loose_cards(state: &State) -> usize {
    (0..COLUMNS).flat_map(|column| state.column(column)).filter(|&card| !state.is_built(card)).count()
}
