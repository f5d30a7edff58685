//! How the coach does, and how many of the positions that it comes to the solver decides.

use super::percentile;
use crate::cards::{DealNumber, Move, Play};
use crate::games::{Position, SeenPosition, Variant, Verdict, advise, chance, solve};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::time::{Duration, Instant};

const BANDS: usize = 10;
const MOST_CARELESS_MOVES: usize = 40;

/// A game that the coach has played.
#[derive(Default)]
pub(super) struct Coached {
    /// Each position that it was asked about, with the chance that it gave and the time that it took.
    pub(super) plans: Vec<(Position, Option<f32>, Duration)>,
    pub(super) moves: Vec<Move>,
    pub(super) is_won: bool,
}

pub(super) fn deals(first: u32, count: u32) -> impl Iterator<Item = DealNumber> {
    (0..count).map(move |offset| DealNumber::wrapping(first.wrapping_add(offset)))
}

pub(super) fn coached(variant: Variant, deal: DealNumber) -> Coached {
    coached_from(Position::deal(variant, deal))
}

fn coached_from(mut position: Position) -> Coached {
    let mut game = Coached::default();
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

/// The chances that were stated, by tenths.
#[derive(Default)]
struct Bands([Band; BANDS]);

#[derive(Default)]
struct Band {
    stated: u32,
    sum: f64,
    /// How many of them were stated in games that were then won.
    won: u32,
}

impl Bands {
    fn add(&mut self, chance: f32, is_won: bool) {
        let band = &mut self.0[((chance * BANDS as f32) as usize).min(BANDS - 1)];
        band.stated += 1;
        band.sum += f64::from(chance);
        band.won += u32::from(is_won);
    }

    fn print(&self) {
        for &Band { stated, sum, won } in self.0.iter().filter(|band| band.stated > 0) {
            let said = 100.0 * sum / f64::from(stated);
            println!("  said {said:4.1} %, won {:4.1} % ({stated} positions)", percent(won, stated));
        }
    }
}

/// Prints the share of `count` deals from `first` that the coach wins, its speed, and how true its chances are.
pub fn coach(variant: Variant, first: u32, count: u32) {
    let (mut won, mut times, mut bands) = (0, Vec::new(), Bands::default());
    for game in deals(first, count).map(|deal| coached(variant, deal)) {
        won += u32::from(game.is_won);
        for (_, chance, time) in game.plans {
            times.push(time);
            chance.into_iter().for_each(|chance| bands.add(chance, game.is_won));
        }
    }
    let (share, median, slow) = (percent(won, count), percentile(times.clone(), 50), percentile(times, 95));
    println!("{variant:?}: {share:.1} % of {count} won; a plan takes {median:.2?}, and 95 % at most {slow:.2?}");
    bands.print();
}

/// Prints how true and how quick the chances are in positions that careless play reaches, one from each deal.
pub fn careless_chances(variant: Variant, first: u32, count: u32) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(first.into());
    let (mut times, mut bands) = (Vec::new(), Bands::default());
    for deal in deals(first, count) {
        let position = after_careless_moves(Position::deal(variant, deal), &mut random);
        let start = Instant::now();
        let Some(chance) = chance(&SeenPosition::from(&position)) else { continue };
        times.push(start.elapsed());
        bands.add(chance, coached_from(position).is_won);
    }
    let (median, slow) = (percentile(times.clone(), 50), percentile(times, 95));
    println!("{variant:?} after careless moves: a chance takes {median:.2?}, and 95 % at most {slow:.2?}");
    bands.print();
}

/// The player builds if it can, and otherwise fills a gap or taps the stock, at random. It stops before it is stuck.
fn after_careless_moves(mut position: Position, random: &mut Xoshiro256PlusPlus) -> Position {
    for _ in 0..random.random_range(1..=MOST_CARELESS_MOVES) {
        let builds = |next: &Move| matches!(next.0, Play::Cards { to, .. } if !position.is_gap(to));
        let (building, others): (Vec<Move>, Vec<Move>) = position.legal_moves().into_iter().partition(builds);
        let next = position.safe_move().or_else(|| building.choose(random).or_else(|| others.choose(random)).copied());
        match next.and_then(|next| position.after_moves(&[next])) {
            Some(after) if !after.legal_moves().is_empty() => position = after,
            _ => break,
        }
    }
    position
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
