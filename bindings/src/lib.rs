//! The uniffi surface for Kotlin and Swift. It holds no logic.

mod released;
mod snapshot;
mod solitaire;

pub use released::{Engine, Exchange, Extras};
pub use snapshot::Snapshot;
pub use solitaire::{Options, Solitaire};

use kabale_core::shell::*;
use kabale_core::*;

uniffi::setup_scaffolding!();

include!("../../core/src/boundary/input.rs");
include!("../../core/src/boundary/drawing.rs");
include!("../../core/src/boundary/board.rs");
include!("../../core/src/boundary/page.rs");
include!("../../core/src/boundary/screen.rs");
include!("../../core/src/boundary/details.rs");
include!("../../core/src/boundary/snapshot.rs");

// Nothing calls it by name: it defines the functions that a panic needs.
#[cfg(all(feature = "unwinder", target_os = "android"))]
use unwinding as _;

/// What to tell the player when a call has panicked. `language` is a tag such as `da-DK`.
#[uniffi::export]
pub fn failure_text(language: String) -> Result<String, KabaleError> {
    Ok(shell::Solitaire::failure_text(&language))
}

/// The label of the button that opens the saves anew after a panic.
#[uniffi::export]
pub fn start_again_label(language: String) -> Result<String, KabaleError> {
    Ok(shell::Solitaire::start_again_label(&language))
}

/// Why the saves could not be opened.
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
