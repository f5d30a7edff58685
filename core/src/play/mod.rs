//! A game in progress, and what is kept about the player.

pub(crate) mod archive;
pub(crate) mod daily;
mod finish;
mod game;
mod history;
pub(crate) mod merge;
mod progress;
mod record;
mod refusal;
mod settings;
mod shortcuts;
mod tap;
mod variant_state;
mod verdicts;

pub(crate) use archive::Archive;
pub(crate) use finish::finishing_moves;
pub(crate) use game::{Game, Jump, Outlook};
pub(crate) use history::History;
pub use history::MOST_MOVES;
pub(crate) use progress::{EarlierTry, Plan, Progress};
pub(crate) use record::Record;
pub(crate) use refusal::Refusal;
pub(crate) use settings::{Cloth, Flag, Hints, Indices, Settings, Speed, Theme};
pub(crate) use shortcuts::{offered_moves, players_move, reach, single_moves};
pub(crate) use tap::{is_pointless, places_for_tap};
pub(crate) use variant_state::VariantState;
pub(crate) use verdicts::Verdicts;
