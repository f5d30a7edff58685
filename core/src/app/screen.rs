//! The screen that follows from the model.

use super::feedback::Feedback;
use super::keys::KEYS;
use super::model::Model;
use crate::boundary::Screen;
use crate::interface::Selection;
use crate::view::{self, Appearance};

/// How often a save that fails is tried again while nothing else happens.
const RETRY_MILLIS: i32 = 5000;
/// The core learns the date only from inputs. It asks this often, so that it notices midnight while nothing else happens.
const DATE_CHECK_MILLIS: i32 = 15_000;

pub(super) fn screen(model: &Model, serial: i64, Feedback { cue, speech }: Feedback) -> Screen {
    let Model { session, interface } = model;
    let (settings, appearance) = (session.settings(), Appearance::new(session, interface));
    Screen {
        serial,
        pending: model.task().is_some(),
        tick_millis: next_tick(model).or(interface.is_resumed.then_some(DATE_CHECK_MILLIS)),
        art: appearance.art_key(),
        language: interface.language(settings).tag().to_owned(),
        palette: appearance.palette(),
        motion: interface.pace.motion(),
        board: view::board(session, interface),
        page: view::page(session, interface),
        question: view::question(session, interface),
        catches_back: !interface.is_table_in_front()
            || session.review().is_some()
            || interface.spread.is_some()
            || matches!(interface.selection, Selection::Chosen(_)),
        keys: KEYS.to_owned(),
        speech: (interface.device.assistive && !speech.is_empty()).then(|| speech.join(" ")),
        sound: cue.filter(|_| settings.sound),
        haptic: cue.filter(|_| settings.haptics),
    }
}

fn next_tick(Model { session, interface }: &Model) -> Option<i32> {
    if let Some(wait) = interface.wait.filter(|_| interface.is_attended()) {
        return Some(wait.next_tick(interface.now));
    }
    let game = session.game().filter(|_| interface.is_resumed)?;
    if session.played_position().is_some_and(|position| interface.awaits_celebration(position)) {
        Some(interface.settles_at.saturating_sub(interface.now).clamp(1, 10_000) as i32)
    } else if session.settings().show_clock && session.clock_runs() && interface.is_attended() {
        Some(1000 - (game.progress.millis % 1000) as i32)
    } else {
        session.is_saving_failing().then_some(RETRY_MILLIS)
    }
}
