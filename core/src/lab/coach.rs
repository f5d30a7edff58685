//! How the coach does, and how many of the positions that it comes to the solver decides.

use super::percentile;
use crate::cards::DealNumber;
use crate::games::{Position, SeenPosition, Variant, Verdict, advise, solve};
use std::time::{Duration, Instant};

const BANDS: usize = 10;

/// A game that the coach has played.
#[derive(Default)]
pub(super) struct Coached {
    /// Each position that it was asked about, with the chance that it gave and the time that it took.
    pub(super) plans: Vec<(Position, Option<f32>, Duration)>,
    pub(super) moves: Vec<crate::Move>,
    pub(super) is_won: bool,
}

pub(super) fn deals(first: u32, count: u32) -> impl Iterator<Item = DealNumber> {
    (0..count).map(move |offset| DealNumber::wrapping(first.wrapping_add(offset)))
}

pub(super) fn coached(variant: Variant, deal: DealNumber) -> Coached {
    let (mut position, mut game) = (Position::deal(variant, deal), Coached::default());
    while !position.is_won() {
        let start = Instant::now();
        let coaching = advise(&SeenPosition::from(&position));
        game.plans.push((position.clone(), coaching.chance, start.elapsed()));
        match position.after_moves(&coaching.moves).filter(|_| !coaching.moves.is_empty()) {
            Some(after) => position = after,
            None => return game,
        }
        game.moves.extend(coaching.moves);
    }
    Coached { is_won: true, ..game }
}

/// Prints the share of `count` deals from `first` that the coach wins, its speed, and how true its chances are.
pub fn coach(variant: Variant, first: u32, count: u32) {
    let (mut won, mut times) = (0, Vec::new());
    // For each band of chances: how many were given, their sum, and how many of them were in games that were won.
    let mut bands = [(0_u32, 0.0_f64, 0_u32); BANDS];
    for game in deals(first, count).map(|deal| coached(variant, deal)) {
        won += u32::from(game.is_won);
        times.extend(game.plans.iter().map(|&(.., time)| time));
        for chance in game.plans.iter().filter_map(|&(_, chance, _)| chance) {
            let band = &mut bands[((chance * BANDS as f32) as usize).min(BANDS - 1)];
            *band = (band.0 + 1, band.1 + f64::from(chance), band.2 + u32::from(game.is_won));
        }
    }
    let (share, median, slow) = (percent(won, count), percentile(times.clone(), 50), percentile(times, 95));
    println!("{variant:?}: {share:.1} % of {count} won; a plan takes {median:.2?}, and 95 % at most {slow:.2?}");
    for (given, sum, won) in bands.into_iter().filter(|&(given, ..)| given > 0) {
        println!(
            "  said {:4.1} %, won {:4.1} % ({given} positions)",
            100.0 * sum / f64::from(given),
            percent(won, given)
        );
    }
}

/// Prints the verdicts within `time` on the positions of the coach's games after every eighth card of the stock.
pub fn verdicts(variant: Variant, first: u32, count: u32, time: Duration) {
    // By the eighths left in the stock: won, lost and not known.
    let mut counts = [[0_u32; 3]; 8];
    for game in deals(first, count).map(|deal| coached(variant, deal)) {
        let dealt_stock = game.plans.first().map_or(0, |(dealt, ..)| dealt.stock.len());
        let is_sampled = |position: &&Position| (dealt_stock - position.stock.len()).is_multiple_of(8);
        for position in game.plans.iter().skip(1).map(|(position, ..)| position).filter(is_sampled) {
            let verdict = match solve(position, time) {
                Verdict::Won(_) => 0,
                Verdict::Lost => 1,
                Verdict::Unknown => 2,
            };
            counts[position.stock.len() / 8][verdict] += 1;
        }
    }
    let decided = |[won, lost, unknown]: [u32; 3]| percent(won + lost, won + lost + unknown);
    let all = std::array::from_fn(|verdict| counts.iter().map(|counts| counts[verdict]).sum());
    let by_stock =
        counts.into_iter().filter(|counts| *counts != [0; 3]).rev().map(|counts| format!("{:.0}", decided(counts)));
    let by_stock = by_stock.collect::<Vec<_>>().join(", ");
    println!(
        "{variant:?}: {:.1} % decided in {time:?}; won, lost, not known: {all:?}; as the stock goes: {by_stock} %",
        decided(all)
    );
}

pub(super) fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}
