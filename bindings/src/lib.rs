//! The uniffi surface for Kotlin and Swift. It holds no logic.

use kabale_core::*;
use std::sync::Arc;

uniffi::setup_scaffolding!();

include!("../../core/src/boundary/input.rs");
include!("../../core/src/boundary/drawing.rs");
include!("../../core/src/boundary/board.rs");
include!("../../core/src/boundary/page.rs");
include!("../../core/src/boundary/screen.rs");
include!("../../core/src/boundary/details.rs");

// Nothing calls it by name: it defines the functions that a panic needs.
#[cfg(all(feature = "unwinder", target_os = "android"))]
use unwinding as _;

/// What to tell the player when a call has panicked. `language` is a tag such as `da-DK`.
#[uniffi::export]
pub fn failure_text(language: String) -> Result<String, KabaleError> {
    Ok(App::failure_text(&language))
}

/// The label of the button that opens the saves anew after a panic.
#[uniffi::export]
pub fn start_again_label(language: String) -> Result<String, KabaleError> {
    Ok(App::start_again_label(&language))
}

/// Why the engine could not start.
#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum KabaleError {
    /// `reason` is for the player, in the device's language.
    #[error("{reason}")]
    CannotOpen { reason: String },
}

impl From<OpenError> for KabaleError {
    fn from(error: OpenError) -> Self {
        Self::CannotOpen { reason: error.to_string() }
    }
}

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

    /// Asks the player whether to import a file, or tells why it can't be. Nothing is a file that could not be read.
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

/// What goes with an engine's screens, beyond what the first release had.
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

/// What a shell can tell of fingers, mice and keys beyond an input. It may gain methods, so don't implement its interface or protocol.
#[derive(uniffi::Object)]
pub struct Gestures(Arc<Engine>);

#[uniffi::export]
impl Gestures {
    /// It keeps the engine, and so the folder, until it is closed too.
    #[uniffi::constructor]
    pub fn new(engine: Arc<Engine>) -> Result<Self, KabaleError> {
        Ok(Self(engine))
    }

    /// Says that a finger or a mouse button has gone down, anywhere in the window. `place` is the point as an empty frame, or else
    /// the frame of what was pressed, or nothing if neither is known. `count` is the system's count of clicks in a row, or 1.
    /// If the answer is false, what lies there has only just appeared, and the touch must press no button, row, item or answer.
    pub fn press(&self, place: Option<Frame>, count: i32, now: Moment) -> Result<bool, KabaleError> {
        Ok(self.0.0.press(place, count, now))
    }

    /// Says how far a finger that has lifted is from where it went down. Call it at each move.
    pub fn slide(&self, dx: f32, dy: f32) -> Result<(), KabaleError> {
        self.0.0.slide(dx, dy);
        Ok(())
    }

    /// Whether a touch at this point is on a card.
    pub fn is_on_card(&self, x: f32, y: f32) -> Result<bool, KabaleError> {
        Ok(self.0.0.is_on_card(x, y))
    }

    /// Takes a key. `is_repeat` is true if the system sends it because the key is held. `focused_pile` is the pile of the stop
    /// that has the keyboard's focus, if one has.
    pub fn key(
        &self,
        key: String,
        shift: bool,
        is_repeat: bool,
        focused_pile: Option<String>,
        now: Moment,
    ) -> Result<Screen, KabaleError> {
        Ok(self.0.0.key(&key, shift, is_repeat, focused_pile.as_deref(), now))
    }
}
