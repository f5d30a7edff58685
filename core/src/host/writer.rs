//! The queue of saves. Only the newest save of a document is written, and one that fails is tried again.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The writing of one document, which may be put off, repeated or overtaken by a newer one of the same name.
pub(crate) struct Save {
    pub(crate) name: String,
    /// The saves of one group rely on each other, so they reach the disk in the order that they were made.
    pub(crate) group: String,
    pub(crate) write: Box<dyn Fn() -> io::Result<()> + Send>,
}

/// Decides when, and on which thread, saves are written.
pub(crate) trait Writer: Send + Sync {
    fn queue(&self, save: Save);

    /// Starts another try at the saves that have failed.
    fn retry(&self);

    /// Returns once everything is written, or has been tried once more.
    fn flush(&self);

    fn is_failing(&self) -> bool;
}

/// The saves that are not yet written.
#[derive(Default)]
pub(super) struct Backlog {
    oldest_first: Vec<Save>,
}

impl Backlog {
    /// `save` replaces an older save of the same document, unless another of its group was made between the two.
    pub(super) fn add(&mut self, save: Save) {
        match self.oldest_first.iter_mut().rfind(|waiting| waiting.group == save.group) {
            Some(latest) if latest.name == save.name => *latest = save,
            _ => self.oldest_first.push(save),
        }
    }

    /// A save that fails holds back the later ones of its group, and no others.
    pub(super) fn write(&mut self) {
        let mut unwritten: Vec<Save> = Vec::new();
        for save in self.oldest_first.drain(..) {
            let is_held_back = unwritten.iter().any(|earlier| earlier.group == save.group);
            if is_held_back || (save.write)().is_err() {
                unwritten.push(save);
            }
        }
        self.oldest_first = unwritten;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.oldest_first.is_empty()
    }
}

/// Writes at once, on the caller's thread.
#[derive(Default)]
pub(super) struct DirectWriter(Mutex<Backlog>);

impl DirectWriter {
    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer for DirectWriter {
    fn queue(&self, save: Save) {
        self.backlog().add(save);
        self.flush();
    }

    fn retry(&self) {
        self.flush();
    }

    fn flush(&self) {
        self.backlog().write();
    }

    fn is_failing(&self) -> bool {
        !self.backlog().is_empty()
    }
}
