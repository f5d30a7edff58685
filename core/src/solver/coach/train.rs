//! Trains the network by letting the coach play: each value is drawn toward the later ones and the result, by TD(λ).

use super::features::{Features, ROWS, WHOLE};
use super::network::{BIASES, FOREGONE, LEAK, Network, OUTPUT, Row, UNITS, add_scaled, chance, dot, step_of};
use super::valued::Planner;
use crate::rules::{DealNumber, Position, Variant};
use crate::solver::Limit;
use crate::solver::runs::{Problem, Proof, Prover, State, Step};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const SEED: u64 = 1;
/// Figures are measured on lower numbers.
const DEALS: std::ops::Range<u32> = 1_000_000..2_000_000_000;
const LAMBDA: f32 = 0.75;
const GAMES_PER_BATCH: usize = 48;
/// The layers that every position goes through learn more slowly than the features.
const LAYER_RATE: f32 = 0.15;
const ENDGAME_POSITIONS: u64 = 400;

/// A stretch of training. Its rate falls evenly from the first to the second.
struct Phase {
    games: usize,
    rates: [f32; 2],
    breadth: usize,
}

const PHASES: [Phase; 4] = [
    Phase { games: 20_000, rates: [0.01, 0.02], breadth: 16 },
    Phase { games: 100_000, rates: [0.04, 0.03], breadth: 40 },
    Phase { games: 150_000, rates: [0.03, 0.012], breadth: 100 },
    Phase { games: 150_000, rates: [0.012, 0.001], breadth: 200 },
];

/// The contents of `weights/coach.bin`. It prints the share won in each phase, and gives the same bytes each time.
pub fn train() -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut network = untrained(&mut random);
    let mut is_used = vec![false; ROWS];
    for Phase { games, rates: [first, last], breadth } in PHASES {
        let (batches, mut won) = (games / GAMES_PER_BATCH, 0.0);
        for batch in 0..batches {
            let (mut lessons, mut planner) = (Vec::new(), Planner::new(&network));
            for _ in 0..GAMES_PER_BATCH {
                won += play(&mut planner, breadth, &mut random, &mut lessons).unwrap_or_default();
            }
            lessons.shuffle(&mut random);
            for (features, target) in &lessons {
                learn(&mut network, features, *target, first + (last - first) * batch as f32 / batches as f32);
                features.rows.iter().flatten().for_each(|&row| is_used[usize::from(row)] = true);
            }
        }
        println!("{games} games, looking at {breadth} states: {:.1} % won", 100.0 * won / games as f32);
    }
    let bytes = |(index, row): (usize, &Row)| {
        let is_noise = is_used.get(index) == Some(&false);
        row.map(|weight| if is_noise { 0 } else { ((weight / step_of(index)).round() as i8).cast_unsigned() })
    };
    network.rows.iter().enumerate().flat_map(bytes).collect()
}

fn untrained(random: &mut Xoshiro256PlusPlus) -> Network {
    let row = |index: usize| {
        let spread = if index < ROWS { 0.03 } else { 0.2 };
        std::array::from_fn(|_| if index == BIASES { 0.1 } else { spread * (2.0 * random.random::<f32>() - 1.0) })
    };
    Network { rows: (0..=OUTPUT).map(row).collect() }
}

/// Plays a random deal, adds its positions with the chances that they should have, and gives its result.
fn play(
    planner: &mut Planner,
    breadth: usize,
    random: &mut Xoshiro256PlusPlus,
    lessons: &mut Vec<(Features, f32)>,
) -> Option<f32> {
    let deal = DealNumber::wrapping(random.random_range(DEALS));
    let problem = Problem::new(&Position::deal(Variant::from_id("josephine")?, deal))?;
    let (mut state, first) = (problem.settled(problem.start), lessons.len());
    let result = loop {
        if problem.stock(&state).is_empty() {
            break f32::from(u8::from(wins_endgame(&problem, state)));
        }
        let (best, mut features) = (planner.best(&problem, state, breadth), Features::default());
        features.read(&problem, &best.state, problem.stock(&state).iter().copied().collect());
        lessons.push((features, chance(best.value)));
        // Such games teach little, so they are cut short, some sooner than others.
        if best.value.abs() > FOREGONE && random.random_ratio(1, 8) {
            break chance(best.value);
        }
        state = problem.after(best.state, Step::Deal);
    };
    let mut target = result;
    for (_, chance) in lessons[first..].iter_mut().rev() {
        (*chance, target) = (target, LAMBDA * target + (1.0 - LAMBDA) * *chance);
    }
    Some(result)
}

fn wins_endgame(problem: &Problem, state: State) -> bool {
    matches!(Prover::new(problem, state).run(ENDGAME_POSITIONS, &mut Limit::unlimited()), Proof::Won(_))
}

/// One step down the gradient of the cross-entropy.
fn learn(network: &mut Network, features: &Features, target: f32, rate: f32) {
    let (activity, rows) = (network.evaluate(features), &mut network.rows);
    let error = target - chance(activity.value);
    let slope = |unit: usize| if activity.second[unit] > 0.0 { 1.0 } else { LEAK };
    let second: Row = std::array::from_fn(|unit| error * rows[OUTPUT][unit] * slope(unit));
    let pooled: Row = std::array::from_fn(|unit| dot(&rows[ROWS + unit], &second));
    add_scaled(&mut rows[OUTPUT], LAYER_RATE * rate * error, &activity.second);
    add_scaled(&mut rows[BIASES], LAYER_RATE * rate, &second);
    for (row, input) in rows[ROWS..].iter_mut().zip(activity.pooled) {
        add_scaled(row, LAYER_RATE * rate * input, &second);
    }
    let mut change = |part: usize, gradient: &Row| {
        features.rows[part].iter().for_each(|&row| add_scaled(&mut rows[usize::from(row)], rate, gradient));
    };
    let mut whole = [0.0; UNITS];
    for (suit, sums) in activity.suits.iter().enumerate() {
        let gradient: Row = std::array::from_fn(|unit| if sums[unit] > 0.0 { pooled[unit] } else { 0.0 });
        add_scaled(&mut whole, 1.0, &gradient);
        change(suit, &gradient);
    }
    change(WHOLE, &whole);
}
