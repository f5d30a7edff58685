//! What files and links do.

use super::{collect_notices, drop_dragged_cards, follow, perform};
use crate::app::feedback::Feedback;
use crate::app::model::Model;
use crate::interface::{Action, Alert, Confirmation, FileRequest, Interface, Start};
use crate::session::Event;
use crate::store::LARGEST_FILE;
use crate::store::format::{Export, FileError, ImportError, read_export};
use crate::text::pasted_deal;

/// Something that reaches the app from outside.
pub(in crate::app) enum Arrival<'a> {
    Link(&'a str),
    /// Nothing, if it could not be read.
    File(Option<&'a [u8]>),
    ExportEnded {
        is_saved: bool,
    },
}

pub(in crate::app) fn take_arrival(model: &mut Model, arrival: Arrival) -> Feedback {
    let (mut feedback, interface) = (Feedback::default(), &mut model.interface);
    drop_dragged_cards(interface);
    match arrival {
        Arrival::Link(link) => match pasted_deal(link) {
            Ok((variant, deal)) => {
                (interface.confirmation, interface.offered_import) = (None, None);
                let start = Action::Start(variant.unwrap_or(model.session.variant()), Start::Number(deal));
                let outcome = perform(model, start);
                follow(model, outcome, &mut feedback);
            }
            Err(error) => interface.alert(Alert::BadLink(error)),
        },
        Arrival::File(None) => offer_import(interface, Err(FileError::Unreadable.into())),
        Arrival::File(Some(bytes)) if bytes.len() > LARGEST_FILE => {
            offer_import(interface, Err(FileError::TooLarge.into()))
        }
        Arrival::File(Some(bytes)) => offer_import(interface, read_export(bytes)),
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

pub(super) fn offer_import(interface: &mut Interface, export: Result<Export, ImportError>) {
    match export {
        Ok(export) => (interface.confirmation, interface.offered_import) = (Some(Confirmation::Import), Some(export)),
        Err(error) => interface.alert(Alert::NotImported(error)),
    }
}

pub(super) fn import(Model { session, interface }: &mut Model) -> Vec<Event> {
    let Some(export) = interface.offered_import.take() else { return Vec::new() };
    match session.import(export, interface.today) {
        Ok(events) => {
            interface.pages.clear();
            interface.alert(Alert::Imported);
            events
        }
        Err(error) => {
            interface.alert(Alert::NotImported(error));
            Vec::new()
        }
    }
}
