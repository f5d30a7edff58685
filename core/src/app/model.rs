use crate::interface::Interface;
use crate::session::{Session, Task};

/// All of the app's state. Only `update` changes it.
pub(super) struct Model {
    pub(super) session: Session,
    pub(super) interface: Interface,
}

impl Model {
    /// What there is to think about. A paused app wants nothing.
    pub(super) fn task(&self) -> Option<Task> {
        self.session.task().filter(|_| self.interface.is_resumed)
    }
}
