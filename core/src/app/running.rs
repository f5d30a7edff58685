//! The model at work: each change gives a snapshot, and cancels the jobs that are no longer wanted.

use super::effects::effects;
use super::feedback::Feedback;
use super::job::StartedJob;
use super::model::Model;
use super::snapshot::Snapshot;
use super::update;
use crate::host::Clock;
use crate::session::Task;
use crate::view::{self, Table};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

/// What led to a change.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    Player,
    /// Time has passed, or a job has ended.
    Unprompted,
}

/// A job that has been handed out.
struct JobOut {
    task: Task,
    /// The flag lives for as long as the job does.
    cancelled: Weak<AtomicBool>,
}

pub(super) struct Running {
    pub(super) model: Model,
    /// The table as the latest snapshot shows it.
    pub(super) table: Table,
    pub(super) clock: Clock,
    serial: i64,
    jobs: Vec<JobOut>,
}

impl Running {
    pub(super) fn new(model: Model, clock: Clock) -> Self {
        Self { table: view::table(&model.session, &model.interface), model, clock, serial: 0, jobs: Vec::new() }
    }

    /// Makes a change, and gives the next snapshot. `change` is shown the table that the player sees.
    pub(super) fn update(&mut self, cause: Cause, change: impl FnOnce(&mut Model, &Table) -> Feedback) -> Snapshot {
        let feedback = change(&mut self.model, &self.table);
        self.cancel_unwanted_jobs();
        self.serial += 1;
        self.table = view::table(&self.model.session, &self.model.interface);
        let file_request = self.model.interface.file_request.take();
        let snapshot =
            Snapshot::new(&self.model, &self.table, self.serial, effects(&self.model, feedback, file_request));
        update::note_snapshot(&mut self.model, &snapshot, cause == Cause::Unprompted);
        snapshot
    }

    /// The latest snapshot again, without its effects.
    pub(super) fn latest(&self) -> Snapshot {
        Snapshot::new(&self.model, &self.table, self.serial, Vec::new())
    }

    pub(super) fn start_job(&mut self) -> Option<StartedJob> {
        self.model.task()?;
        let started = StartedJob { job: self.model.session.job()?, cancelled: Arc::default() };
        self.jobs.push(JobOut { task: started.job.task, cancelled: Arc::downgrade(&started.cancelled) });
        Some(started)
    }

    /// Only the most pressing job is wanted.
    fn cancel_unwanted_jobs(&mut self) {
        let wanted = self.model.task();
        self.jobs.retain(|job| job.cancelled.strong_count() > 0);
        for job in self.jobs.iter().filter(|job| Some(job.task) != wanted) {
            if let Some(cancelled) = job.cancelled.upgrade() {
                cancelled.store(true, Ordering::Relaxed);
            }
        }
    }
}
