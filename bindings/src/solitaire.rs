//! The one object that the Kotlin and Swift shells use.

use crate::{KabaleError, Snapshot};
use kabale_core::{Device, Drawing, Frame, Input, Moment, shell};
use std::sync::Arc;

/// What a `Solitaire` is opened with. It may gain setters, so don't implement its interface or protocol.
#[derive(uniffi::Object)]
pub struct Options {
    folder: String,
    device: Device,
}

#[uniffi::export]
impl Options {
    /// The games are saved in `folder`, which is made if need be.
    #[uniffi::constructor]
    pub fn new(folder: String, device: Device) -> Self {
        Self { folder, device }
    }
}

/// The whole app behind its snapshots. It may gain methods, so don't implement its interface or protocol.
///
/// Every call may throw, so that not even a panic is fatal in Swift. After one has, nothing more is saved: show
/// `failure_text`, make no more calls, and offer to open the saves anew.
#[derive(uniffi::Object)]
pub struct Solitaire(shell::Solitaire);

#[uniffi::export]
impl Solitaire {
    /// It starts out paused. Only one at a time can have a folder, and another gets an error. Damaged files are not errors.
    #[uniffi::constructor]
    pub fn new(options: Arc<Options>) -> Result<Self, KabaleError> {
        Ok(Self(shell::Solitaire::open(options.folder.as_ref(), options.device.clone())?))
    }

    /// Takes one input.
    pub fn send(&self, input: Input, now: Moment) -> Result<Snapshot, KabaleError> {
        Ok(Snapshot(self.0.send(input, now)))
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
    ) -> Result<Snapshot, KabaleError> {
        Ok(Snapshot(self.0.key(&key, shift, is_repeat, focused_pile.as_deref(), now)))
    }

    /// Says that a finger or a mouse button has gone down, anywhere in the window. `place` is the point as an empty frame, or else
    /// the frame of what was pressed, or nothing if neither is known. `count` is the system's count of clicks in a row, or 1.
    /// If the answer is false, what lies there has only just appeared, and the touch must press no button, row, item or answer.
    pub fn press(&self, place: Option<Frame>, count: i32, now: Moment) -> Result<bool, KabaleError> {
        Ok(self.0.press(place, count, now))
    }

    /// Says how far a finger that has lifted is from where it went down. Call it at each move.
    pub fn slide(&self, dx: f32, dy: f32) -> Result<(), KabaleError> {
        self.0.slide(dx, dy);
        Ok(())
    }

    /// Says whether the player uses a mouse or a finger, so that the words can suit. Call it when that changes.
    pub fn set_pointer(&self, is_mouse: bool) -> Result<Snapshot, KabaleError> {
        Ok(Snapshot(self.0.set_pointer(is_mouse)))
    }

    /// What to show under a mouse at this point. Ask again when the mouse moves, and after each snapshot.
    pub fn hover(&self, x: f32, y: f32) -> Result<shell::Hover, KabaleError> {
        Ok(self.0.hover(x, y))
    }

    /// Whether a touch at this point is on a card.
    pub fn is_on_card(&self, x: f32, y: f32) -> Result<bool, KabaleError> {
        Ok(self.0.is_on_card(x, y))
    }

    /// Does one piece of pending work. It blocks, and ends early when an input makes the work pointless.
    pub fn work(&self) -> Result<Snapshot, KabaleError> {
        Ok(Snapshot(self.0.work()))
    }

    /// The drawing that sprites refer to by this index.
    pub fn drawing(&self, index: i32) -> Result<Option<Drawing>, KabaleError> {
        Ok(self.0.drawing(index))
    }

    /// The sound that an effect names, as a WAV file.
    pub fn sound(&self, name: String) -> Result<Option<Vec<u8>>, KabaleError> {
        Ok(shell::Solitaire::sound(&name))
    }

    /// The position as the command line's JSON, hidden cards included, or nothing before the first deal.
    pub fn position(&self) -> Result<Option<String>, KabaleError> {
        Ok(self.0.position().map(|position| position.to_json()))
    }

    /// All games, statistics and settings, as JSON.
    pub fn export_file(&self) -> Result<Vec<u8>, KabaleError> {
        Ok(self.0.export())
    }

    /// Tells the player whether the export was saved. One that they called off needs no word.
    pub fn export_ended(&self, is_saved: bool) -> Result<Snapshot, KabaleError> {
        Ok(Snapshot(self.0.export_ended(is_saved)))
    }

    /// How much of a file to read at most. That is enough to tell that it is too large.
    pub fn import_read_limit(&self) -> Result<i32, KabaleError> {
        Ok(i32::try_from(shell::Solitaire::LARGEST_IMPORT + 1).unwrap_or(i32::MAX))
    }

    /// Imports a file that the player has picked for that, or tells why it can't be. Give null for a file that could not be read.
    pub fn import_chosen_file(&self, file: Option<Vec<u8>>) -> Result<Snapshot, KabaleError> {
        Ok(Snapshot(self.0.import_chosen(file.as_deref())))
    }

    /// The same for a file that another app has handed over. The player is always asked first.
    pub fn offer_import(&self, file: Option<Vec<u8>>) -> Result<Snapshot, KabaleError> {
        Ok(Snapshot(self.0.offer_import(file.as_deref())))
    }

    /// Goes to the deal that an address or a message names, asking first if that gives up a game.
    pub fn open_link(&self, link: String) -> Result<Snapshot, KabaleError> {
        Ok(Snapshot(self.0.open_link(&link)))
    }
}
