//! A game in progress, and what is kept about the player.

mod finish;
mod game;
mod history;
mod progress;
mod record;
mod refusal;
mod settings;
mod tap;
mod variant_state;
mod verdicts;

pub(crate) use finish::finishing_moves;
pub(crate) use game::{Game, Jump, Outlook};
pub(crate) use history::History;
pub use history::MOST_MOVES;
pub(crate) use progress::{Plan, Progress};
pub(crate) use record::Record;
pub(crate) use refusal::Refusal;
pub(crate) use settings::{Cloth, Flag, Hints, Indices, Settings, Speed, Theme};
pub(crate) use tap::{is_pointless, places_for_tap};
pub(crate) use variant_state::VariantState;
pub(crate) use verdicts::Verdicts;
