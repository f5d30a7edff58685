//! A weight for each of the [features](super::features), and the file that holds the solver's.

use super::board::FreeCellBoard;
use super::costs::FreeCellCosts;
use super::features::{Factor, Site, Term};
use super::state::State;
use crate::search::{Costs, Tuning, Weights};
use once_cell::sync::Lazy;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::EnumCount;

/// There is a row for each site, and a last one for the terms.
const TERM_ROW: usize = Site::COUNT;
const _: () = assert!(Term::COUNT <= Factor::COUNT);

#[derive(Clone, Default)]
pub(super) struct FreeCellWeights([[f32; Factor::COUNT]; TERM_ROW + 1]);

/// The weights of the searches. A test sees to it that the file can be read.
pub(super) fn solver_weights() -> &'static FreeCellWeights {
    static WEIGHTS: Lazy<FreeCellWeights> =
        Lazy::new(|| WeightFile::read().map(|file| file.weights()).unwrap_or_default());
    &WEIGHTS
}

impl FreeCellWeights {
    pub(super) fn of_site(&self, site: Site) -> [f32; Factor::COUNT] {
        self.0[site as usize]
    }

    pub(super) fn of_term(&self, term: Term) -> f32 {
        self.0[TERM_ROW][term as usize]
    }

    pub(super) fn set(&mut self, site: Site, factor: Factor, weight: f32) {
        self.0[site as usize][factor as usize] = weight;
    }

    pub(super) fn set_term(&mut self, term: Term, weight: f32) {
        self.0[TERM_ROW][term as usize] = weight;
    }
}

impl Weights<FreeCellBoard> for FreeCellWeights {
    fn costs(&self, _board: &FreeCellBoard, _first: State) -> impl Costs<FreeCellBoard> {
        FreeCellCosts::new(self)
    }

    fn values_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut()
    }
}

/// The contents of `weights.json`. A weight that is left out is 0.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WeightFile {
    pub(super) sites: BTreeMap<Site, BTreeMap<Factor, i16>>,
    pub(super) terms: BTreeMap<Term, i16>,
    pub(super) tuning: Tuning,
}

impl WeightFile {
    pub(super) fn read() -> serde_json::Result<Self> {
        serde_json::from_str(include_str!("weights.json"))
    }

    pub(super) fn weights(&self) -> FreeCellWeights {
        let mut weights = FreeCellWeights::default();
        for (&site, factors) in &self.sites {
            for (&factor, &weight) in factors {
                weights.set(site, factor, weight.into());
            }
        }
        for (&term, &weight) in &self.terms {
            weights.set_term(term, weight.into());
        }
        weights
    }
}
