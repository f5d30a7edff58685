//! [`App`], which released programs use. It is an adapter: each of its screens is made from a snapshot.

mod screens;

use super::effects::{EXPORT, IMPORT};
use super::snapshot::Snapshot;
use super::solitaire::{Solitaire, files};
use super::update;
use crate::boundary::{Cue, Details, Device, Drawing, Input, Moment, Page, Screen};
use crate::games::Position;
use crate::host::Host;
use crate::interface::Platform;
use crate::session::OpenError;
use screens::{details, screen};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The whole app behind its screens. It can be shared between threads.
///
/// ```
/// use kabale_core::{App, Device, Input, Moment};
/// # let folder = tempfile::tempdir()?;
/// # let device = Device {
/// #     width: 360.0, height: 780.0, inset_left: 0.0, inset_top: 24.0, inset_right: 0.0, inset_bottom: 16.0,
/// #     text_scale: 1.0, language: "da".into(), dark: false, reduce_motion: false, assistive: false,
/// # };
/// let app = App::open(folder.path(), device)?;
/// let mut screen = app.send(Input::Resume, Moment::default());
/// while screen.pending {
///     screen = app.work();
/// }
/// assert_eq!(screen.board.cards.len(), 52);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct App {
    pub(crate) solitaire: Solitaire,
    request: Mutex<Option<WantedFile>>,
}

/// A file that the player has asked for, until the shell takes the request.
#[derive(PartialEq)]
enum WantedFile {
    Export { name: String },
    Import,
}

impl App {
    /// The most bytes that [`App::import`] takes. To have a larger file refused, give it one byte more.
    pub const LARGEST_IMPORT: usize = Solitaire::LARGEST_IMPORT;

    /// Opens the games saved in `folder`. The app starts out paused.
    pub fn open(folder: &Path, device: Device) -> Result<Self, OpenError> {
        Ok(Self::on(files(folder, &device)?, device, Platform::default()))
    }

    /// Takes one input. It waits for neither the solver nor, except on [`Input::Pause`], the disk.
    pub fn send(&self, input: Input, now: Moment) -> Screen {
        self.show(self.solitaire.send(input, now))
    }

    /// Does one piece of the work that a screen has called pending. Inputs go on being taken meanwhile.
    pub fn work(&self) -> Screen {
        self.show(self.solitaire.work())
    }

    /// What goes with the latest screen.
    pub fn details(&self) -> Details {
        details(self.solitaire.lock().latest())
    }

    /// The pages that lead to the latest screen's, and last that one.
    pub fn pages(&self) -> Vec<Page> {
        let model = &self.solitaire.lock().model;
        crate::view::pages(&model.session, &model.interface).into_iter().map(screens::page).collect()
    }

    /// What to tell the player after a panic. `language` is a tag such as `da-DK`.
    pub fn failure_text(language: &str) -> String {
        Solitaire::failure_text(language)
    }

    /// Has a player with no games choose one, instead of being dealt Wasp. Call it before the first input.
    pub fn offer_welcome(&self) {
        update::offer_welcome(&mut self.solitaire.lock().model);
    }

    /// The art that sprites refer to by index.
    pub fn drawings(&self) -> Vec<Drawing> {
        self.solitaire.appearance().drawings()
    }

    /// A cue's sound, as a WAV file.
    pub fn sound(cue: Cue) -> Vec<u8> {
        crate::view::wav(cue)
    }

    /// The position on the table, if there is one yet.
    pub fn position(&self) -> Option<Position> {
        self.solitaire.position()
    }

    /// Says that the shell can let the player choose files. From then on, screens offer export and import, and the shell
    /// must look for [an export request](App::take_export_request) and [an import request](App::take_import_request)
    /// after each action that it sends.
    pub fn offer_files(&self) {
        update::offer_files(&mut self.solitaire.lock().model);
    }

    /// A name to suggest, if the player has just asked to export. Have [`App::export`] saved where they choose.
    pub fn take_export_request(&self) -> Option<String> {
        match self.request().take_if(|request| *request != WantedFile::Import) {
            Some(WantedFile::Export { name }) => Some(name),
            _ => None,
        }
    }

    /// Whether the player has just asked to import. Give the file that they choose to [`App::import`].
    pub fn take_import_request(&self) -> bool {
        self.request().take_if(|request| *request == WantedFile::Import).is_some()
    }

    /// All games, statistics and settings, as one file.
    pub fn export(&self) -> Vec<u8> {
        self.solitaire.export()
    }

    /// Tells the player whether the export was saved. One that they called off needs no word.
    pub fn export_ended(&self, is_saved: bool) -> Screen {
        self.show(self.solitaire.export_ended(is_saved))
    }

    /// Asks the player whether to import a file, or tells why it can't be. `None` is a file that could not be read.
    pub fn import(&self, file: Option<&[u8]>) -> Screen {
        self.show(self.solitaire.offer_import(file))
    }

    /// Goes to the deal that an address or a message names, asking first if that gives up a game.
    pub fn open_link(&self, link: &str) -> Screen {
        self.show(self.solitaire.open_link(link))
    }

    pub(crate) fn on(host: Host, device: Device, platform: Platform) -> Self {
        Self { solitaire: Solitaire::on(host, device, platform), request: Mutex::default() }
    }

    /// The screen of a snapshot. A screen has no place for a request for a file, so that is kept here.
    pub(crate) fn show(&self, snapshot: Snapshot) -> Screen {
        for effect in &snapshot.effects {
            match effect.kind.as_str() {
                EXPORT => *self.request() = Some(WantedFile::Export { name: effect.value.clone() }),
                IMPORT => *self.request() = Some(WantedFile::Import),
                _ => {}
            }
        }
        screen(snapshot)
    }

    fn request(&self) -> MutexGuard<'_, Option<WantedFile>> {
        self.request.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Snapshot {
    /// The snapshot in the released form, without what that has no place for.
    pub fn to_screen(&self) -> Screen {
        screen(self.clone())
    }
}
