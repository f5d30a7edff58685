//! The objects that released programs use. They stay playable, but all that is new goes into `Solitaire`.

use crate::KabaleError;
use kabale_core::{App, Cue, Details, Device, Drawing, Input, Moment, Page, Screen};
use std::sync::Arc;

/// The whole app behind its screens. Every call may throw, so that not even a panic is fatal in Swift.
#[derive(uniffi::Object)]
pub struct Engine(App);

#[uniffi::export]
impl Engine {
    /// Opens the games saved in `folder`, which it makes if need be. It starts out paused.
    /// Only one engine at a time can have a folder; another gets an error. Damaged files are not errors.
    #[uniffi::constructor]
    pub fn new(folder: String, device: Device) -> Result<Self, KabaleError> {
        Ok(Self(App::open(folder.as_ref(), device)?))
    }

    /// Takes one input and answers with the screen to show.
    pub fn send(&self, input: Input, now: Moment) -> Result<Screen, KabaleError> {
        Ok(self.0.send(input, now))
    }

    /// Does one piece of pending work. It blocks, and ends early when an input makes the work pointless.
    pub fn work(&self) -> Result<Screen, KabaleError> {
        Ok(self.0.work())
    }

    /// The art that sprites refer to by index.
    pub fn drawings(&self) -> Result<Vec<Drawing>, KabaleError> {
        Ok(self.0.drawings())
    }

    /// A cue's sound, as a WAV file.
    pub fn sound(&self, cue: Cue) -> Result<Vec<u8>, KabaleError> {
        Ok(App::sound(cue))
    }

    /// The position as the command line's JSON, hidden cards included, or nothing before the first deal.
    pub fn position(&self) -> Result<Option<String>, KabaleError> {
        Ok(self.0.position().map(|position| position.to_json()))
    }
}

/// Export and import, for a shell that can let the player choose a file. It may gain methods, so don't implement its interface or protocol.
#[derive(uniffi::Object)]
pub struct Exchange(Arc<Engine>);

#[uniffi::export]
impl Exchange {
    /// From now on the engine's screens offer export and import. Look for both requests after each action that is sent.
    /// It keeps the engine, and so the folder, until it is closed too.
    #[uniffi::constructor]
    pub fn new(engine: Arc<Engine>) -> Result<Self, KabaleError> {
        engine.0.offer_files();
        Ok(Self(engine))
    }

    /// A name to suggest, if the player has just asked to export. Have `export_file` saved where they choose.
    pub fn take_export_request(&self) -> Result<Option<String>, KabaleError> {
        Ok(self.app().take_export_request())
    }

    /// Whether the player has just asked to import. Give the file that they choose to `import_file`.
    pub fn take_import_request(&self) -> Result<bool, KabaleError> {
        Ok(self.app().take_import_request())
    }

    /// All games, statistics and settings, as JSON.
    pub fn export_file(&self) -> Result<Vec<u8>, KabaleError> {
        Ok(self.app().export())
    }

    /// Tells the player whether the export was saved. One that they called off needs no word.
    pub fn export_ended(&self, is_saved: bool) -> Result<Screen, KabaleError> {
        Ok(self.app().export_ended(is_saved))
    }

    /// How much of a file to read at most. That is enough to tell that it is too large.
    pub fn import_read_limit(&self) -> Result<i32, KabaleError> {
        Ok(i32::try_from(App::LARGEST_IMPORT + 1).unwrap_or(i32::MAX))
    }

    /// Asks the player whether to import a file, or tells why it can't be. Give null for a file that could not be read.
    pub fn import_file(&self, file: Option<Vec<u8>>) -> Result<Screen, KabaleError> {
        Ok(self.app().import(file.as_deref()))
    }

    /// Goes to the deal that an address or a message names, asking first if that gives up a game.
    pub fn open_link(&self, link: String) -> Result<Screen, KabaleError> {
        Ok(self.app().open_link(&link))
    }
}

impl Exchange {
    fn app(&self) -> &App {
        &self.0.0
    }
}

/// What goes with an engine's screens.
#[derive(uniffi::Object)]
pub struct Extras(Arc<Engine>);

#[uniffi::export]
impl Extras {
    /// Make it before the first input, and a new player is asked to choose a game instead of being dealt one.
    /// It keeps the engine, and so the folder, until it is closed too.
    #[uniffi::constructor]
    pub fn new(engine: Arc<Engine>) -> Result<Self, KabaleError> {
        engine.0.offer_welcome();
        Ok(Self(engine))
    }

    /// For the latest screen.
    pub fn details(&self) -> Result<Details, KabaleError> {
        Ok(self.0.0.details())
    }

    /// The pages that lead to the latest screen's, and last that one.
    pub fn pages(&self) -> Result<Vec<Page>, KabaleError> {
        Ok(self.0.0.pages())
    }
}
