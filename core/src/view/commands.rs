//! What the buttons of one screen send and say.

use crate::boundary::Command;
use crate::interface::{Action, Interface};
use crate::session::Session;
use crate::text::Language;

/// Makes the commands of one screen: in its language, and for its position.
#[derive(Clone, Copy)]
pub(super) struct Commands {
    pub(super) language: Language,
    /// The player uses a mouse, and so clicks instead of tapping.
    pub(super) has_mouse: bool,
    revision: u64,
}

impl Commands {
    pub(super) fn new(session: &Session, interface: &Interface) -> Self {
        Self {
            language: interface.language(session.settings()),
            has_mouse: interface.has_mouse,
            revision: session.revision(),
        }
    }

    /// The key of a text that has one form for a finger and another for a mouse.
    pub(super) fn for_pointer(self, key: &str) -> String {
        format!("{key}-{}", if self.has_mouse { "mouse" } else { "finger" })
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
