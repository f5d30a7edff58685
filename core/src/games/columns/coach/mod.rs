//! The ways of planning blind on columns. See docs/coach.md.
//!
//! The coach can't plan past a card that it hasn't seen. So every line ends with a move that *reveals* one, by turning
//! up a hidden card or by dealing.

pub(in crate::games) mod by_costs;
pub(in crate::games) mod by_value;
pub(super) mod last_resort;
mod planner;
#[cfg(feature = "lab")]
pub(in crate::games) mod training;
mod tree;
