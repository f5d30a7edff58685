mod lessons;
mod puzzles;

use crate::games::{Position, Verdict, solve_within};
use crate::search::Limit;

fn verdict(position: &Position) -> Verdict {
    solve_within(position, Limit::unlimited().positions(50_000))
}

fn is_winnable(position: &Position) -> bool {
    matches!(verdict(position), Verdict::Won(_))
}
