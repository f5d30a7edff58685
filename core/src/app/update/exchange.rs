//! What files and links do.

use super::{collect_notices, drop_dragged_cards, follow, perform};
use crate::app::feedback::Feedback;
use crate::app::model::Model;
use crate::interface::{Action, Alert, Confirmation, FileRequest, Interface, Start};
use crate::session::{Event, Favour};
use crate::store::format::{Export, FileError, ImportError, read_export};
use crate::text::{PastedDeal, pasted_deal};

/// Something that reaches the app from outside.
pub(in crate::app) enum Arrival<'a> {
    Link(&'a str),
    /// The contents are `None` if they could not be read. `is_chosen` if the player has picked the file in order to import it.
    File {
        contents: Option<&'a [u8]>,
        is_chosen: bool,
    },
    ExportEnded {
        is_saved: bool,
    },
}

pub(in crate::app) fn take_arrival(model: &mut Model, arrival: Arrival) -> Feedback {
    let (mut feedback, interface) = (Feedback::default(), &mut model.interface);
    drop_dragged_cards(interface);
    match arrival {
        Arrival::Link(link) => match pasted_deal(link) {
            Ok(PastedDeal { variant, deal }) => {
                (interface.confirmation, interface.offered_import) = (None, None);
                let start = Action::Start(variant.unwrap_or(model.session.variant()), Start::Number(deal));
                let outcome = perform(model, start);
                follow(model, outcome, &mut feedback);
            }
            Err(error) => interface.alert(Alert::BadLink(error)),
        },
        Arrival::File { contents, is_chosen } => {
            match contents.map_or(Err(FileError::Unreadable.into()), read_export) {
                Ok(export) if is_chosen => {
                    let events = import_or_ask(model, export);
                    follow(model, Ok(events), &mut feedback);
                }
                Ok(export) => ask(interface, Confirmation::Import, export),
                Err(error) => interface.alert(Alert::NotImported(error)),
            }
        }
        Arrival::ExportEnded { is_saved } => {
            interface.alert(if is_saved { Alert::Exported } else { Alert::NotExported })
        }
    }
    collect_notices(model);
    feedback
}

pub(in crate::app) fn offer_files(model: &mut Model) {
    model.interface.platform.has_files = true;
}

pub(in crate::app) fn take_file_request(model: &mut Model, request: FileRequest) -> bool {
    model.interface.file_request.take_if(|made| *made == request).is_some()
}

pub(super) fn add_backup(model: &mut Model, index: usize) -> Vec<Event> {
    match model.session.read_backup(index) {
        Ok(export) => import_or_ask(model, export),
        Err(error) => tell_of(&mut model.interface, Err(error), Alert::NothingNew),
    }
}

pub(super) fn restore(Model { session, interface }: &mut Model, index: usize) -> Vec<Event> {
    let outcome = session.read_backup(index).and_then(|export| session.replace_everything(export.saved));
    tell_of(interface, outcome, Alert::Restored)
}

/// Imports the file that the player was asked about.
pub(super) fn import(Model { session, interface }: &mut Model, favour: Favour) -> Vec<Event> {
    let Some(export) = interface.offered_import.take() else { return Vec::new() };
    let wins_before = session.wins();
    let outcome = session.import(export, favour);
    let has_news = outcome.as_ref().is_ok_and(|events| !events.is_empty());
    let success =
        if has_news { Alert::Imported(session.wins().saturating_sub(wins_before)) } else { Alert::NothingNew };
    tell_of(interface, outcome, success)
}

/// The player is asked only where both sides have a different game under way.
fn import_or_ask(model: &mut Model, export: Export) -> Vec<Event> {
    let has_rivals = !model.session.rivals(&export).is_empty();
    ask(&mut model.interface, Confirmation::Rivals, export);
    if has_rivals {
        return Vec::new();
    }
    model.interface.confirmation = None;
    import(model, Favour::OwnGames)
}

fn ask(interface: &mut Interface, confirmation: Confirmation, export: Export) {
    (interface.confirmation, interface.offered_import) = (Some(confirmation), Some(export));
}

fn tell_of(interface: &mut Interface, outcome: Result<Vec<Event>, ImportError>, success: Alert) -> Vec<Event> {
    match outcome {
        Ok(_) => {
            interface.pages.clear();
            interface.alert(success);
        }
        Err(error) => interface.alert(Alert::NotImported(error)),
    }
    outcome.unwrap_or_default()
}
