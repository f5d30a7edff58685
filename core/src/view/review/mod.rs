//! How a review looks: its summary, and the table on which the player goes through the moves.

mod buttons;
mod graph;
mod moves;
mod summary;

pub(super) use buttons::button_names;
pub(crate) use graph::Graph;
pub(super) use moves::{add_moves, graph_stop};
pub(super) use summary::add_summary;

use super::theme::{LOST, UNDECIDED, WARNING, WINNABLE};
use crate::play::Outlook;
use crate::session::{Blame, KeyMoment};

fn color_of_outlook(outlook: Outlook) -> i32 {
    match outlook {
        Outlook::Yes => WINNABLE,
        Outlook::No => LOST,
        Outlook::NotKnown => UNDECIDED,
    }
}

fn color_of_moment(moment: &KeyMoment) -> i32 {
    match moment.blame() {
        Some(Blame::Mistake) => LOST,
        Some(Blame::BadLuck) => WARNING,
        Some(Blame::NotKnown) => UNDECIDED,
        None => WINNABLE,
    }
}
