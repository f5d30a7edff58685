//! A check of the proofs of loss on more whole games than the tests have time for.

use super::coach::{coached, deals};
use crate::games::{Position, Variant, Verdict, is_counted_out, is_dead_end, solve_within};
use crate::search::Limit;

/// Each position is searched for this long.
const GLANCE: u64 = 100;

/// Follows the solver's and the coach's wins of `count` deals. Gives any position on them that is called lost.
pub fn proofs(variant: Variant, first: u32, count: u32) -> Result<(), String> {
    let (mut lines, mut positions) = (0, 0);
    for deal in deals(first, count) {
        let start = Position::deal(variant, deal);
        let solved = if let Verdict::Won(line) = solve_within(&start, Limit::unlimited().positions(4000)) {
            Some(line)
        } else {
            None
        };
        let coached = Some(coached(variant, deal)).filter(|game| game.is_won).map(|game| game.moves);
        for line in solved.into_iter().chain(coached) {
            let mut position = start.clone();
            for next in line {
                let is_proved_lost = solve_within(&position, Limit::unlimited().positions(GLANCE)) == Verdict::Lost;
                if is_proved_lost || is_counted_out(&position) || is_dead_end(&position) {
                    return Err(position.to_json());
                }
                position.play(next).map_err(|error| error.to_string())?;
                positions += 1;
            }
            lines += 1;
        }
    }
    println!("{variant:?}: none of {positions} positions on {lines} winning lines is called lost");
    Ok(())
}
