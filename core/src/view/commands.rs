use crate::boundary::Command;
use crate::interface::{Action, Interface};
use crate::session::Session;
use crate::text::Language;

/// Makes the commands of one screen: in its language, and for its position.
#[derive(Clone, Copy)]
pub(super) struct Commands {
    pub(super) language: Language,
    revision: u64,
}

impl Commands {
    pub(super) fn new(session: &Session, interface: &Interface) -> Self {
        Self { language: interface.language(session.settings()), revision: session.revision() }
    }

    /// `key` names the label's text.
    pub(super) fn named(self, key: &str, action: Action) -> Command {
        self.labelled(self.language.say(key), action)
    }

    pub(super) fn labelled(self, label: String, action: Action) -> Command {
        Command { label, action: self.token(action) }
    }

    pub(super) fn token(self, action: Action) -> String {
        action.token(self.revision)
    }
}
