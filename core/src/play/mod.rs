//! A game in progress, and what is kept about the player.

pub(crate) mod archive;
mod game;
pub(crate) mod habit;
mod history;
pub(crate) mod learning;
pub(crate) mod merge;
pub(crate) mod mistakes;
mod progress;
mod record;
mod refusal;
mod settings;
mod variant_state;
mod verdicts;

pub(crate) use archive::Archive;
pub(crate) use game::{Game, Jump, Outlook};
pub(crate) use history::History;
pub use history::MOST_MOVES;
pub(crate) use learning::Learning;
pub(crate) use progress::{EarlierTry, Plan, Progress};
pub(crate) use record::Record;
pub(crate) use refusal::Refusal;
pub(crate) use settings::{Back, Cloth, DeckStyle, Flag, Hints, Indices, Settings, Size, Speed, Theme};
pub(crate) use variant_state::VariantState;
pub(crate) use verdicts::Verdicts;
