//! The state of the app.

use crate::interface::Interface;
use crate::session::{Session, Task};

/// All of the app's state. Only `update` changes it.
pub(super) struct Model {
    pub(super) session: Session,
    pub(super) interface: Interface,
}

impl Model {
    /// What there is to think about. An app that is paused, or waits for a first game to be chosen, wants nothing.
    pub(super) fn task(&self) -> Option<Task> {
        self.session.task().filter(|_| self.interface.is_resumed && !self.interface.is_welcoming)
    }
}
