//! The questions that a family of games answers.

use super::causes::{Comparison, Harm};
use super::handling::Handling;
use super::par::Aim;
use super::rules::Rules;
use super::table_plan::TablePlan;
use super::{KnownWin, Position, Reason, Verdict};
use crate::cards::Move;
use crate::search::Limit;

/// One value of this trait stands for one game. Every position that it is given is a position of that game.
pub(super) trait Family: Sync {
    /// What is legal.
    fn rules(&self) -> &dyn Rules;

    /// How the player's taps and drags become moves, and how the rules are explained.
    fn handling(&self) -> &dyn Handling;

    fn table_plan(&self) -> TablePlan;

    /// The key of the family's heading in the list of games.
    fn heading_key(&self) -> &'static str;

    /// Searches with every card known. A winning line has no detours, and makes each safe move as soon as it can.
    fn solve(&self, position: &Position, limit: &mut Limit) -> Verdict;

    /// Whether the lines of `solve` are fit for hints. If they aren't, `tidy` makes them so.
    fn has_tidy_wins(&self) -> bool {
        true
    }

    /// Searches once for a win of few moves, as widely as the positions of `limit` allow.
    fn short_win(&self, position: &Position, aim: Aim, limit: &mut Limit) -> Option<Vec<Move>>;

    /// Gives any winning line the form that those of `solve` have, or `None` if it doesn't win.
    fn tidy(&self, position: &Position, moves: &[Move], limit: &Limit) -> Option<Vec<Move>>;

    /// A win from `position` that keeps close to a win from an earlier position, if one is found at once.
    fn adapt_win(&self, known: &KnownWin, position: &Position) -> Option<Vec<Move>>;

    /// The best-looking move. It must not lead to any of the `earlier` positions, so that guess after guess comes to an end.
    fn guess(&self, position: &Position, earlier: &[Position]) -> Option<Move>;

    /// Whether the open cards alone show that the moves that are left, if any, lead nowhere. It is asked after every turn.
    fn is_dead_end(&self, position: &Position) -> bool;

    /// In how many of so many tries a simulated player wins the deal. It must be the same on every device.
    fn simulated_wins(&self, dealt: &Position, tries: u32) -> u32;

    /// How long to search a random deal for a win before another deal is tried.
    fn positions_per_deal(&self) -> u64;

    /// Plans at least as far as the next unseen card. The unseen cards of `imagined` lie in a made-up order.
    fn coach(&self, imagined: &Position) -> Option<Vec<Move>>;

    /// Any moves that end by showing an unseen card, however bad they are. It is asked when the coach has no plan.
    fn way_to_new_card(&self, imagined: &Position) -> Option<Vec<Move>>;

    /// How often the coach wins from a position that looks like `imagined`, if it can tell. It must be quick.
    fn chance(&self, imagined: &Position) -> Option<f32>;

    /// Why the first move of `line` is good. `automatic` tells whether the app makes the safe moves.
    fn reason(&self, position: &Position, line: &[Move], automatic: bool) -> Reason;

    /// What a turn took away from a better line.
    fn harm(&self, comparison: &Comparison) -> Option<Harm>;

    /// The new text of the game's file of weights, after tuning on so many deals, or else on as many as the file says.
    #[cfg(feature = "lab")]
    fn tuned_weights(&self, _variant: super::Variant, _deals: Option<u32>) -> serde_json::Result<String> {
        Err(serde::de::Error::custom("the game has no weights to tune"))
    }

    /// The contents of a newly trained file for the game's learned value, if it has one.
    #[cfg(feature = "lab")]
    fn trained_network(&self, _variant: super::Variant) -> Option<Vec<u8>> {
        None
    }

    /// Plays the family's fast board and its rules side by side, and panics where they differ.
    #[cfg(test)]
    fn compare_board_with_rules(&self, position: &Position, choices: &[usize]);
}
