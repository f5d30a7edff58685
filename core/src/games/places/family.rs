//! How a family with places answers the questions of [`Family`].

use super::board::Board;
use super::search::Search;
use super::{dead_end, lines, player, shortest};
use crate::cards::Move;
use crate::games::causes::{Comparison, Harm};
use crate::games::family::Family;
use crate::games::handling::Handling;
use crate::games::par::Aim;
use crate::games::rules::Rules;
use crate::games::table_plan::TablePlan;
use crate::games::{KnownWin, Position, Reason, SeenPosition, Verdict, advise};
use crate::search::{Limit, SearchResult};

/// How long to search a random deal for a win. It is short, since another deal is quicker to win than a stubborn one.
const POSITIONS_PER_DEAL: u64 = 4_000;

/// What is left for such a family to say itself. The methods are those of [`Family`].
pub(in crate::games) trait PlaceFamily: Rules + Handling + Sync {
    type Board: Board;

    fn table_plan(&self) -> TablePlan;

    fn coach(&self, imagined: &Position) -> Option<Vec<Move>>;

    fn chance(&self, _imagined: &Position) -> Option<f32> {
        None
    }

    fn reason(&self, position: &Position, line: &[Move], automatic: bool) -> Reason;

    fn harm(&self, comparison: &Comparison) -> Option<Harm>;

    #[cfg(feature = "lab")]
    fn trained_network(&self, _variant: crate::games::Variant) -> Option<Vec<u8>> {
        None
    }
}

/// Makes a [`Family`] of a [`PlaceFamily`]. Rust allows only one trait to do that by itself, and the columns have it.
pub(in crate::games) struct WithPlaces<F>(pub(in crate::games) F);

impl<F: PlaceFamily> Family for WithPlaces<F> {
    fn rules(&self) -> &dyn Rules {
        &self.0
    }

    fn handling(&self) -> &dyn Handling {
        &self.0
    }

    fn table_plan(&self) -> TablePlan {
        self.0.table_plan()
    }

    fn heading_key(&self) -> &'static str {
        "family-classics"
    }

    fn solve(&self, position: &Position, limit: &mut Limit) -> Verdict {
        let mut search = Search::new(F::Board::new(position));
        match search.run(search.board.start(), limit) {
            SearchResult::Won(steps) => {
                lines::winning_moves::<F::Board>(position, &steps).map_or(Verdict::Unknown, Verdict::Won)
            }
            SearchResult::Lost => Verdict::Lost,
            SearchResult::Unknown => Verdict::Unknown,
        }
    }

    fn short_win(&self, position: &Position, _aim: Aim, limit: &mut Limit) -> Option<Vec<Move>> {
        let steps = shortest::short_win(&mut F::Board::new(position), limit)?;
        lines::winning_moves::<F::Board>(position, &steps)
    }

    fn tidy(&self, position: &Position, moves: &[Move], _limit: &Limit) -> Option<Vec<Move>> {
        position.after_moves(moves).filter(Position::is_won)?;
        let steps = lines::steps_like(&F::Board::new(position), position, moves)?;
        lines::winning_moves::<F::Board>(position, &steps)
    }

    fn adapt_win(&self, known: &KnownWin, position: &Position) -> Option<Vec<Move>> {
        let steps = lines::steps_like(&F::Board::new(position), &known.from, &known.moves)?;
        lines::winning_moves::<F::Board>(position, &steps)
    }

    /// It is the coach's move, or else the way to the nearest card that can be taken. No move here can be taken back, so
    /// none leads to an earlier position.
    fn guess(&self, position: &Position, _earlier: &[Position]) -> Option<Move> {
        if position.is_won() {
            return None;
        }
        advise(&SeenPosition::from(position)).moves.first().copied().or_else(|| {
            let board = F::Board::new(position);
            let nearest = Vec::from_iter(board.steps(board.start()).first().copied());
            lines::spelled_out::<F::Board>(position, &nearest)?.first().copied()
        })
    }

    fn is_dead_end(&self, position: &Position) -> bool {
        dead_end::is_dead_end(&F::Board::new(position), position)
    }

    fn simulated_wins(&self, dealt: &Position, tries: u32) -> u32 {
        self.0.shape().map_or(0, |shape| player::wins(&F::Board::new(dealt), shape, tries))
    }

    fn positions_per_deal(&self) -> u64 {
        POSITIONS_PER_DEAL
    }

    fn coach(&self, imagined: &Position) -> Option<Vec<Move>> {
        if imagined.is_won() { Some(Vec::new()) } else { self.0.coach(imagined) }
    }

    /// A tap shows a card as long as the stock has an unseen one. After that, the coach's own plans are tried.
    fn way_to_new_card(&self, imagined: &Position) -> Option<Vec<Move>> {
        match imagined.unseen_stock() {
            [_, ..] => Some(vec![Move::STOCK]),
            [] if imagined.hidden_cards() > 0 => self.0.coach(imagined),
            [] => None,
        }
    }

    fn chance(&self, imagined: &Position) -> Option<f32> {
        self.0.chance(imagined)
    }

    fn reason(&self, position: &Position, line: &[Move], automatic: bool) -> Reason {
        self.0.reason(position, line, automatic)
    }

    fn harm(&self, comparison: &Comparison) -> Option<Harm> {
        self.0.harm(comparison)
    }

    #[cfg(feature = "lab")]
    fn trained_network(&self, variant: crate::games::Variant) -> Option<Vec<u8>> {
        self.0.trained_network(variant)
    }

    #[cfg(test)]
    fn compare_board_with_rules(&self, position: &Position, choices: &[usize]) {
        super::tests::agreement::compare::<F::Board>(position, choices);
    }
}
