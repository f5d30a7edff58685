use std::sync::Arc;
use std::time::{Duration, Instant};

/// A steady clock with any starting point. It puts a ceiling on thinking, and times games in the terminal.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Duration + Send + Sync>);

impl Clock {
    /// A clock that asks `now`.
    pub fn new(now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub(crate) fn system() -> Self {
        let start = Instant::now();
        Self::new(move || start.elapsed())
    }

    /// A clock that stands still. No time limit is ever reached by it, so thinking gives the same answer on any machine.
    pub(crate) fn stopped() -> Self {
        Self::new(|| Duration::ZERO)
    }

    pub(crate) fn now(&self) -> Duration {
        self.0()
    }
}
