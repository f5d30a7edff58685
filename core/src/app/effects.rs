//! What a shell is to do once: speak, play a sound, tap the hand, or have a file chosen.

use super::feedback::Feedback;
use super::model::Model;
use crate::boundary::{Cue, Effect};
use crate::interface::FileRequest;
use crate::text::iso_date;

// The kinds of effect. Shells know them by these names, so none may change.
pub(super) const SPEAK: &str = "speak";
pub(super) const SOUND: &str = "sound";
pub(super) const HAPTIC: &str = "haptic";
pub(super) const EXPORT: &str = "export";
pub(super) const IMPORT: &str = "import";

pub(super) fn effects(model: &Model, feedback: Feedback, file_request: Option<FileRequest>) -> Vec<Effect> {
    let (settings, interface) = (model.session.settings(), &model.interface);
    let mut effects = Vec::new();
    let mut add = |kind: &str, value: String| effects.push(Effect { kind: kind.to_owned(), value });
    if interface.device.assistive && !feedback.speech.is_empty() {
        add(SPEAK, feedback.speech.join(" "));
    }
    if let Some(cue) = feedback.cue {
        if settings.haptics {
            add(HAPTIC, name_of(cue).to_owned());
        }
        if settings.sound {
            add(SOUND, name_of(cue).to_owned());
        }
    }
    match file_request {
        Some(FileRequest::Export) => add(EXPORT, format!("kabale-{}.json", iso_date(interface.today))),
        Some(FileRequest::Import) => add(IMPORT, String::new()),
        None => {}
    }
    effects
}

fn name_of(cue: Cue) -> &'static str {
    match cue {
        Cue::Place => "place",
        Cue::Refuse => "refuse",
        Cue::Suit => "suit",
        Cue::Win => "win",
    }
}

pub(super) fn cue_named(name: &str) -> Option<Cue> {
    [Cue::Place, Cue::Refuse, Cue::Suit, Cue::Win].into_iter().find(|&cue| name_of(cue) == name)
}
