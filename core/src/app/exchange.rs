//! Files and links: what comes and goes by other ways than the screen.

use super::App;
use super::update::{self, Arrival};
use crate::boundary::Screen;
use crate::interface::FileRequest;
use crate::text::iso_date;

impl App {
    /// The most bytes that [`App::import`] takes. To have a larger file refused, give it one byte more.
    pub const LARGEST_IMPORT: usize = crate::store::LARGEST_FILE;

    /// Says that the shell can let the player choose files. From then on, screens offer export and import, and the shell
    /// must look for [an export request](App::take_export_request) and [an import request](App::take_import_request)
    /// after each action that it sends.
    pub fn offer_files(&self) {
        update::offer_files(&mut self.lock().model);
    }

    /// A name to suggest, if the player has just asked to export. Have [`App::export`] saved where they choose.
    pub fn take_export_request(&self) -> Option<String> {
        let model = &mut self.lock().model;
        update::take_file_request(model, FileRequest::Export)
            .then(|| format!("kabale-{}.json", iso_date(model.interface.today)))
    }

    /// Whether the player has just asked to import. Give the file that they choose to [`App::import`].
    pub fn take_import_request(&self) -> bool {
        update::take_file_request(&mut self.lock().model, FileRequest::Import)
    }

    /// All games, statistics and settings, as one file.
    pub fn export(&self) -> Vec<u8> {
        let model = &self.lock().model;
        model.session.export(model.interface.today)
    }

    /// Tells the player whether the export was saved. One that they called off needs no word.
    pub fn export_ended(&self, is_saved: bool) -> Screen {
        self.arrive(Arrival::ExportEnded { is_saved })
    }

    /// Asks the player whether to import a file, or tells why it can't be. `None` is a file that could not be read.
    pub fn import(&self, file: Option<&[u8]>) -> Screen {
        self.arrive(Arrival::File(file))
    }

    /// Goes to the deal that an address or a message names, asking first if that gives up a game.
    pub fn open_link(&self, link: &str) -> Screen {
        self.arrive(Arrival::Link(link))
    }

    fn arrive(&self, arrival: Arrival) -> Screen {
        self.lock().update(false, |model| update::take_arrival(model, arrival))
    }
}
