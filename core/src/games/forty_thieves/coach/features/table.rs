//! The list of features, and the rows of the network that each one owns.
//!
//! The trained weights are stored in this order, so any change here calls for new training.

use crate::cards::RANKS;
use crate::games::learning::Feature;

/// A card is on a foundation, loose, an anchor, buried, in the waste or in the stock.
pub(super) const PLACES: usize = 6;
/// The two copies of a face are in two places, whose order doesn't matter.
const PLACE_PAIRS: usize = PLACES * (PLACES + 1) / 2;
/// The number of kinds of `Outlet`.
pub(super) const OUTLETS: usize = 6;
/// How many values `Survey::wait` has.
const WAITS: usize = 8;
/// How many values `cover` has.
const COVERS: usize = 12;
/// How many cards at the top of a pile have their outlets taken together.
pub(super) const TOP_CARDS: usize = 3;
/// The waste is divided into bands, which are wider the deeper they lie. Each band but the first begins at one of these
/// depths, where the top card has depth 0.
pub(super) const BAND_STARTS: [usize; 8] = [1, 2, 3, 5, 8, 12, 18, 28];
const BANDS: usize = BAND_STARTS.len() + 1;
/// A stub has two, three or four cards.
const STUB_HEIGHTS: usize = 3;
const STUB_DEPTHS: usize = 4;
/// Among the cards just above a card there may be a parent, a child, both or neither.
const NEAR_RELATIVES: usize = 4;

// For each of these amounts, the network tells this many values apart, from 0 up. Larger ones share the last row.
const COARSE_STOCK_SIZES: usize = 9;
const FINE_STOCK_SIZES: usize = 18;
const WASTE_SIZES: usize = 20;
const RUN_COUNTS: usize = 18;
const CROWDINGS: usize = 16;
const GAP_COUNTS: usize = 5;
const CLEARED_COUNTS: usize = 11;

// These features belong to one suit.

/// The heights of the suit's higher and lower foundation.
pub(super) const FOUNDATIONS: Feature = Feature::first([RANKS + 1, RANKS + 1, 1]);
/// A face's rank, and the places of its two copies.
pub(super) const TWINS: Feature = Feature::after(FOUNDATIONS, [RANKS, PLACE_PAIRS, 1]);
/// The places of a face's two copies, and the places of their two parents.
pub(super) const TWINS_AND_PARENTS: Feature = Feature::after(TWINS, [PLACE_PAIRS, PLACE_PAIRS, 1]);
/// The height of a card's stub, its depth in the stub, and its rank.
pub(super) const STUB_CARD: Feature = Feature::after(TWINS_AND_PARENTS, [STUB_HEIGHTS, STUB_DEPTHS, RANKS]);
/// A buried card's cover and its wait.
pub(super) const BURIED_CARD: Feature = Feature::after(STUB_CARD, [COVERS, WAITS, 1]);
/// A waste card's band and its rank.
pub(super) const WASTE_CARD: Feature = Feature::after(BURIED_CARD, [BANDS, RANKS, 1]);
/// A waste card's cover, its wait, and whether a child of it lies above it.
pub(super) const WASTE_COVER: Feature = Feature::after(WASTE_CARD, [COVERS, WAITS, 2]);
/// A waste card's band, its outlet, and its relatives among the cards just above it.
pub(super) const WASTE_OUTLET: Feature = Feature::after(WASTE_COVER, [BANDS, OUTLETS, NEAR_RELATIVES]);

// These features belong to the whole table.

/// A stub's height, and the outlets of its top cards.
pub(super) const STUB_TOP: Feature = Feature::after(WASTE_OUTLET, [STUB_HEIGHTS, OUTLETS.pow(TOP_CARDS as u32), 1]);
/// The outlets of the waste's top cards, each of which may also be missing.
pub(super) const WASTE_TOP: Feature = Feature::after(STUB_TOP, [(OUTLETS + 1).pow(TOP_CARDS as u32), 1, 1]);
/// The most runs that digging out the waste makes if nothing more is dealt.
pub(super) const RUNS_UNDEALT: Feature = Feature::after(WASTE_TOP, [RUN_COUNTS, 1, 1]);
/// The size of the stock, and the most runs if all of it is dealt first.
pub(super) const RUNS_DEALT: Feature = Feature::after(RUNS_UNDEALT, [COARSE_STOCK_SIZES, RUN_COUNTS, 1]);
/// The size of the stock, and the most runs if each card of the waste gets the better of those two cases.
pub(super) const RUNS_AT_BEST: Feature = Feature::after(RUNS_DEALT, [COARSE_STOCK_SIZES, RUN_COUNTS, 1]);
/// The number of runs before any digging.
pub(super) const RUNS_NOW: Feature = Feature::after(RUNS_AT_BEST, [RUN_COUNTS, 1, 1]);
/// How crowded the columns are during the digging, summed over the whole waste.
pub(super) const CROWDING: Feature = Feature::after(RUNS_NOW, [CROWDINGS, 1, 1]);
pub(super) const STOCK_AND_GAPS: Feature = Feature::after(CROWDING, [FINE_STOCK_SIZES, GAP_COUNTS, 1]);
pub(super) const STOCK_AND_WASTE: Feature = Feature::after(STOCK_AND_GAPS, [FINE_STOCK_SIZES, WASTE_SIZES, 1]);
pub(super) const STOCK_AND_CLEARED: Feature = Feature::after(STOCK_AND_WASTE, [FINE_STOCK_SIZES, CLEARED_COUNTS, 1]);
pub(super) const CLEARED_AND_GAPS: Feature = Feature::after(STOCK_AND_CLEARED, [CLEARED_COUNTS, GAP_COUNTS, 1]);

/// How many rows the features own together.
pub(crate) const FEATURE_ROWS: usize = CLEARED_AND_GAPS.end();
