//! What the families that build on columns share: their rules, their fast board, and all that thinks on that board.
//!
//! A family implements [`ColumnFamily`], which leaves it only what is its own: its stock, its table and its coach.

pub(super) mod board;
pub(super) mod card_sets;
pub(super) mod coach;
mod costs;
mod dead_end;
mod family;
mod guess;
mod handling;
pub(super) mod harm;
pub(super) mod path;
mod player;
pub(super) mod reasons;
mod reuse;
mod rules;
mod sketch;
pub(super) mod stock;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod validate;

pub(super) use costs::WeightFile;
pub(super) use family::ColumnFamily;
#[cfg(test)]
pub(super) use player::simulated_game;
pub(super) use rules::{Build, ColumnRules, Gap, Goal, Grip};
pub(super) use table::long_columns;
