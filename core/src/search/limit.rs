//! How long a search may go on.

use crate::host::Clock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Reading the clock is slow beside expanding a position, so it is done once for this many.
const POSITIONS_PER_CLOCK_READING: u64 = 32;

/// How much thinking is allowed. A limit in positions gives the same answer on every device that stays within the time.
#[derive(Clone, Copy)]
pub(crate) struct Limit<'a> {
    positions: Option<u64>,
    deadline: Option<Deadline<'a>>,
    cancelled: Option<&'a AtomicBool>,
    /// How many positions have been expanded so far.
    pub(crate) spent: u64,
    is_over: bool,
}

#[derive(Clone, Copy)]
struct Deadline<'a> {
    clock: &'a Clock,
    end: Duration,
}

/// How a limit stood at some moment.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    spent: u64,
    time_left: Option<Duration>,
}

impl<'a> Limit<'a> {
    pub(crate) fn unlimited() -> Self {
        Self { positions: None, deadline: None, cancelled: None, spent: 0, is_over: false }
    }

    /// Allows so many positions, counted from now.
    pub(crate) fn positions(self, positions: u64) -> Self {
        Self { positions: Some(positions), spent: 0, is_over: false, ..self }
    }

    /// Allows so much time, counted from now.
    pub(crate) fn time(self, clock: &'a Clock, time: Duration) -> Self {
        Self { deadline: clock.now().checked_add(time).map(|end| Deadline { clock, end }), ..self }
    }

    /// Ends the search when the flag is set.
    pub(crate) fn unless(self, cancelled: &'a AtomicBool) -> Self {
        Self { cancelled: Some(cancelled), ..self }
    }

    /// Whether the time is up or the answer is no longer wanted.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed)) || self.time_left() == Some(Duration::ZERO)
    }

    /// How many more positions are allowed.
    pub(crate) fn positions_left(&self) -> u64 {
        self.positions.map_or(u64::MAX, |most| most.saturating_sub(self.spent))
    }

    /// Counts one position, and tells whether the search may go on.
    pub(crate) fn spend(&mut self) -> bool {
        self.spent += 1;
        let is_used_up = self.positions.is_some_and(|most| self.spent > most);
        let is_time_to_look = self.spent.is_multiple_of(POSITIONS_PER_CLOCK_READING);
        self.is_over |= is_used_up || (is_time_to_look && self.is_interrupted());
        !self.is_over
    }

    /// Whether `spend` has refused a position.
    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn reading(&self) -> Reading {
        Reading { spent: self.spent, time_left: self.time_left() }
    }

    pub(super) fn spent_since(&self, earlier: Reading) -> u64 {
        self.spent - earlier.spent
    }

    /// How many more times the work since `earlier` could be done. Where positions are counted, the time has no say in it.
    pub(super) fn repeats_left(&self, earlier: Reading) -> f64 {
        match (self.positions, self.time_left(), earlier.time_left) {
            (Some(most), ..) => most.saturating_sub(self.spent) as f64 / self.spent_since(earlier) as f64,
            (None, Some(left), Some(left_earlier)) => left.div_duration_f64(left_earlier.saturating_sub(left)),
            (None, ..) => f64::INFINITY,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|Deadline { clock, end }| end.saturating_sub(clock.now()))
    }
}
