//! What files and links do.

use super::following::{collect_notices, follow};
use super::importing::{ask, import_or_ask};
use super::perform::perform;
use crate::app::feedback::Feedback;
use crate::app::model::Model;
use crate::interface::{Action, Alert, Confirmation, Start};
use crate::store::format::{FileError, read_export};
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
    interface.drop_dragged_cards();
    match arrival {
        Arrival::Link(link) => match pasted_deal(link) {
            Ok(PastedDeal { variant, deal }) => {
                interface.withdraw_question();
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
