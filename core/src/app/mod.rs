//! An input goes in, and a snapshot comes out.
//!
//! `intent` reads the input as actions, `update` carries them out, `feedback` tells of the events that they cause, and
//! `snapshot` describes the result. Only `update` changes the model.

mod effects;
mod feedback;
mod intent;
mod job;
mod keys;
mod model;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod monkey;
mod released;
mod reviewing;
mod running;
mod snapshot;
mod solitaire;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod touch;
mod update;

#[cfg(feature = "browser")]
pub use job::StartedJob;
pub use released::App;
#[cfg(any(test, feature = "shell"))]
pub use snapshot::Snapshot;
#[cfg(any(test, feature = "shell", feature = "lab"))]
pub use solitaire::Solitaire;
