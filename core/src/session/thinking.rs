//! What the player is waiting for, and what has been thought out so far. None of it is saved.

use super::advice::{Advice, CoachLine};
use super::analysis::Par;
use super::job::Task;
use crate::cards::{DealNumber, Move};
use crate::games::Variant;
use crate::play::Hints;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Something that the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Deal,
    Hint(Hints),
    WayBack,
}

/// A winnable deal that is found and not yet dealt.
pub(super) struct PreparedDeal {
    /// The task that found it, which names its variant and level.
    pub(super) task: Task,
    pub(super) deal: DealNumber,
    pub(super) win: Vec<Move>,
}

/// What a par is worked out from. `automatic` is the setting for automatic moves, which the counter depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ParKey {
    pub(super) variant: Variant,
    pub(super) deal: DealNumber,
    pub(super) automatic: bool,
}

pub(super) struct Thinking {
    pub(super) request: Option<Request>,
    /// How many positions have been searched for the request.
    pub(super) spent: u64,
    pub(super) advice: Option<Advice>,
    pub(super) coach_line: Option<CoachLine>,
    /// The search for a winnable deal was stopped, and the position on the table is that of a deal taken at random.
    pub(super) is_stopgap_deal: bool,
    /// What the latest search for a par found.
    pub(super) par: Option<(ParKey, Option<Par>)>,
    prepared: Vec<PreparedDeal>,
    /// The seed of the next deal. It moves on only when a deal comes of it, so a cancelled job changes nothing.
    seed: u64,
}

impl Thinking {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            request: None,
            spent: 0,
            advice: None,
            coach_line: None,
            is_stopgap_deal: false,
            par: None,
            prepared: Vec::new(),
            seed,
        }
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.request == Some(Request::Deal)
    }

    pub(super) fn forget_position(&mut self) {
        self.request = None;
        self.advice = None;
        self.spent = 0;
        self.is_stopgap_deal = false;
    }

    pub(super) fn random_deal(&mut self) -> DealNumber {
        self.next_seed();
        DealNumber::wrapping(self.seed as u32)
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    pub(super) fn is_prepared(&self, task: Task) -> bool {
        self.prepared.iter().any(|prepared| prepared.task == task)
    }

    pub(super) fn add_prepared(&mut self, deal: PreparedDeal) {
        self.prepared.push(deal);
        self.next_seed();
    }

    pub(super) fn take_prepared(&mut self, task: Task) -> Option<PreparedDeal> {
        let index = self.prepared.iter().position(|prepared| prepared.task == task)?;
        Some(self.prepared.remove(index))
    }

    fn next_seed(&mut self) {
        self.seed = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
    }
}
