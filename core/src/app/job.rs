//! A job that has been handed out.

use crate::host::Clock;
use crate::session::{Answer, Job};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A job that the app is waiting for, until it sets `cancelled`.
pub struct StartedJob {
    pub job: Job,
    pub cancelled: Arc<AtomicBool>,
}

impl StartedJob {
    pub(super) fn run(&self, clock: &Clock) -> Option<Answer> {
        self.job.run(clock, &self.cancelled)
    }
}
