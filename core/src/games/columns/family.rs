//! How a family that builds on columns answers the questions of [`Family`].

use super::board::{ColumnBoard, PackedMove};
use super::coach::last_resort;
use super::{ColumnRules, WeightFile, dead_end, guess, harm, path, player, reasons, reuse, tidy};
use crate::cards::Move;
use crate::games::causes::{Comparison, Harm};
use crate::games::family::Family;
use crate::games::handling::Handling;
use crate::games::par::Aim;
use crate::games::rules::Rules;
use crate::games::table_plan::TablePlan;
use crate::games::{KnownWin, Position, Reason, Verdict};
use crate::search::{Limit, SearchResult, best_first, short_win};

/// What is left for such a family to say itself.
pub(in crate::games) trait ColumnFamily: Sync {
    /// The key of the family's heading in the list of games.
    const HEADING_KEY: &str;
    /// How long to search a random deal for a win. It is short, since another deal is quicker to win than a stubborn one.
    const POSITIONS_PER_DEAL: u64 = 4_000;

    fn column_rules(&self) -> &ColumnRules;

    fn weights(&self) -> &WeightFile;

    fn plan_table(&self) -> TablePlan;

    /// See [`Family::coach`].
    fn plan_blind(&self, imagined: &Position) -> Option<Vec<Move>>;

    /// See [`Family::chance`].
    fn chance_blind(&self, _imagined: &Position) -> Option<f32> {
        None
    }

    /// See [`Family::trained_network`].
    #[cfg(feature = "lab")]
    fn train(&self, _variant: crate::games::Variant) -> Option<Vec<u8>> {
        None
    }

    /// The position, packed for search. A family may add a quick proof of loss to it.
    fn board(&self, position: &Position) -> ColumnBoard {
        ColumnBoard::new(self.column_rules(), position)
    }

    /// Searches `board`, which was made from `position`. A family may add a search of its own.
    fn search(&self, board: &ColumnBoard, _position: &Position, limit: &mut Limit) -> SearchResult<PackedMove> {
        best_first(board, self.weights().get(), limit)
    }
}

impl<F: ColumnFamily> Family for F {
    fn rules(&self) -> &dyn Rules {
        self.column_rules()
    }

    fn handling(&self) -> &dyn Handling {
        self.column_rules()
    }

    fn table_plan(&self) -> TablePlan {
        self.plan_table()
    }

    fn heading_key(&self) -> &'static str {
        F::HEADING_KEY
    }

    fn solve(&self, position: &Position, limit: &mut Limit) -> Verdict {
        let board = self.board(position);
        match self.search(&board, position, limit) {
            SearchResult::Won(path) => {
                tidy::tidy(&board, position, &path, limit).map_or(Verdict::Unknown, Verdict::Won)
            }
            SearchResult::Lost => Verdict::Lost,
            SearchResult::Unknown => Verdict::Unknown,
        }
    }

    fn short_win(&self, position: &Position, aim: Aim, limit: &mut Limit) -> Option<Vec<Move>> {
        let board = self.board(position);
        let path = short_win(&board, &self.weights().get().with_dearer_moves(aim.haste), aim.moves, limit)?;
        tidy::tidy(&board, position, &path, limit)
    }

    fn tidy(&self, position: &Position, moves: &[Move], limit: &Limit) -> Option<Vec<Move>> {
        let board = self.board(position);
        tidy::tidy(&board, position, &path::winning_path(&board, position, moves)?, limit)
    }

    fn adapt_win(&self, known: &KnownWin, position: &Position) -> Option<Vec<Move>> {
        reuse::adapt_win(&self.board(position), known, position)
    }

    fn guess(&self, position: &Position, earlier: &[Position]) -> Option<Move> {
        guess::guess(&self.board(position), self.weights().get(), position, earlier)
    }

    fn is_dead_end(&self, position: &Position) -> bool {
        dead_end::is_dead_end(self.column_rules(), position)
    }

    fn simulated_wins(&self, dealt: &Position, tries: u32) -> u32 {
        player::wins(&self.board(dealt), tries)
    }

    fn positions_per_deal(&self) -> u64 {
        F::POSITIONS_PER_DEAL
    }

    fn coach(&self, imagined: &Position) -> Option<Vec<Move>> {
        self.plan_blind(imagined)
    }

    fn way_to_new_card(&self, imagined: &Position) -> Option<Vec<Move>> {
        last_resort::way_to_new_card(&self.board(imagined), imagined)
    }

    fn chance(&self, imagined: &Position) -> Option<f32> {
        self.chance_blind(imagined)
    }

    fn reason(&self, position: &Position, line: &[Move], automatic: bool) -> Reason {
        reasons::reason(self.column_rules(), position, line, automatic)
    }

    fn harm(&self, comparison: &Comparison) -> Option<Harm> {
        harm::harm(comparison)
    }

    #[cfg(feature = "lab")]
    fn tuned_weights(&self, variant: crate::games::Variant, deals: Option<u32>) -> serde_json::Result<String> {
        self.weights().tuned(deals, |deal| self.board(&Position::deal(variant, deal)))
    }

    #[cfg(feature = "lab")]
    fn trained_network(&self, variant: crate::games::Variant) -> Option<Vec<u8>> {
        self.train(variant)
    }

    #[cfg(test)]
    fn compare_board_with_rules(&self, position: &Position, choices: &[usize]) {
        crate::games::tests::agreement::compare(&self.board(position), position, choices);
    }
}
