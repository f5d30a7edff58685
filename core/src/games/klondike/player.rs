//! A simulated player, who goes by rules of thumb, sees no unseen card and takes no card down.
//!
//! It moves a base if it can, mostly the one with the most cards beneath it. Otherwise it sends a built card home, or else
//! taps until it plays a card. Now and then it passes a card over, so that its tries differ.

use super::layout::Layout;
use super::sets::{ALL, CardSet, each, next_home};
use super::state::{State, Step};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A base seems to have up to this many more cards beneath it than it has.
const MISJUDGED_DEPTH: u32 = 3;
/// One playable card of the talon in this many is passed over.
const PASSES_ONE_IN: u32 = 4;

pub(super) fn wins(layout: &Layout, tries: u32) -> u32 {
    (0..tries).map(|seed| u32::from(wins_once(layout, &mut Xoshiro256PlusPlus::seed_from_u64(seed.into())))).sum()
}

fn wins_once(layout: &Layout, random: &mut Xoshiro256PlusPlus) -> bool {
    let mut state = layout.start;
    while let Some(step) = table_step(layout, &state, random).or_else(|| talon_step(layout, &state, random)) {
        layout.make(&mut state, step);
    }
    state.home == ALL
}

fn table_step(layout: &Layout, state: &State, random: &mut Xoshiro256PlusPlus) -> Option<Step> {
    let ready = state.ready();
    let bases = each(state.bases & (ready | state.fitting()));
    let base = bases.max_by_key(|&base| layout.depth(base) as u32 + random.random_range(0..=MISJUDGED_DEPTH));
    let card = each(ready & state.safe()).next().or(base).or(each(ready).next())?;
    Some(if card & ready == 0 { Step::across(card) } else { Step::up(card) })
}

fn talon_step(layout: &Layout, state: &State, random: &mut Xoshiro256PlusPlus) -> Option<Step> {
    let next = next_home(state.home);
    let mut playable: Vec<CardSet> = each(state.talon & (next | state.fitting())).collect();
    playable.retain(|&card| layout.taps_to(state, card).is_some());
    playable.sort_by_key(|&card| layout.taps_to(state, card));
    let card = playable.into_iter().cycle().find(|_| !random.random_ratio(1, PASSES_ONE_IN))?;
    Some(if card & next == 0 { Step::across(card) } else { Step::up(card) })
}
