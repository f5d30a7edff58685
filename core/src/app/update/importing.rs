//! Importing a file or a backup, and asking the player first where that is needed.

use crate::app::model::Model;
use crate::interface::{Alert, Confirmation, Interface};
use crate::session::{Event, Favour};
use crate::store::format::{Export, ImportError};

pub(super) fn add_backup(model: &mut Model, index: usize) -> Vec<Event> {
    match model.session.read_backup(index) {
        Ok(export) => import_or_ask(model, export),
        Err(error) => {
            model.interface.alert(Alert::NotImported(error));
            Vec::new()
        }
    }
}

pub(super) fn restore(Model { session, interface }: &mut Model, index: usize) -> Vec<Event> {
    let outcome = session.read_backup(index).and_then(|export| session.replace_everything(export.saved));
    tell_of(interface, outcome, Alert::Restored)
}

/// Imports the file that the player was asked about.
pub(super) fn import(model: &mut Model, favour: Favour) -> Vec<Event> {
    let Some(export) = model.interface.offered_import.take() else { return Vec::new() };
    merge(model, export, favour)
}

fn merge(Model { session, interface }: &mut Model, export: Export, favour: Favour) -> Vec<Event> {
    let wins_before = session.wins();
    let outcome = session.import(export, favour);
    let has_news = outcome.as_ref().is_ok_and(|events| !events.is_empty());
    let success =
        if has_news { Alert::Imported(session.wins().saturating_sub(wins_before)) } else { Alert::NothingNew };
    tell_of(interface, outcome, success)
}

/// The player is asked only where both sides have a different game under way.
pub(super) fn import_or_ask(model: &mut Model, export: Export) -> Vec<Event> {
    if model.session.rivals(&export).is_empty() {
        model.interface.withdraw_question();
        return merge(model, export, Favour::OwnGames);
    }
    ask(&mut model.interface, Confirmation::Rivals, export);
    Vec::new()
}

pub(super) fn ask(interface: &mut Interface, confirmation: Confirmation, export: Export) {
    interface.confirmation = Some(confirmation);
    interface.offered_import = Some(export);
}

fn tell_of(interface: &mut Interface, outcome: Result<Vec<Event>, ImportError>, success: Alert) -> Vec<Event> {
    match outcome {
        Ok(_) => {
            interface.go_to_table();
            interface.alert(success);
        }
        Err(error) => interface.alert(Alert::NotImported(error)),
    }
    outcome.unwrap_or_default()
}
