//! Trains the network by letting the coach play Josephine, with the method known as TD(λ).
//!
//! Each state that the coach deals from becomes a *lesson*. Its *target* is the chance that the network should have
//! given it. The last state's target is the result of the game, 1 for a win and 0 for a loss. Each earlier target is a
//! blend of the next state's target and the chance that the network gave that next state:
//!
//! ```text
//!   chance given    0.50     0.60     0.80     the game is won
//!   target          0.86 ◄── 0.95 ◄── 1.00 ◄── 1
//! ```
//!
//! After a batch of games, the lessons are shuffled, and each moves the weights a little toward its target.

use super::features::{FEATURE_ROWS, Features};
use super::network::{
    BIASES, FOREGONE, LEAK, Network, OUTPUT, Row, SECOND_LAYER, UNITS, add_scaled, byte_scale, chance, dot,
};
use super::planner::Planner;
use crate::cards::DealNumber;
use crate::games::forty_thieves::prover::{RunBoard, State, Step, prover};
use crate::games::{Position, Variant};
use crate::search::{Limit, SearchResult};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// A fixed seed makes every training give the same bytes.
const SEED: u64 = 1;
/// The coach is measured on lower deal numbers, so training must never see those.
const DEALS: std::ops::Range<u32> = 1_000_000..2_000_000_000;
/// The share of a target that comes from the next target. More leans on the result, which is true but mostly luck.
const LAMBDA: f32 = 0.75;
/// The states of one game are much alike, so the lessons of this many games are mixed.
const GAMES_PER_BATCH: usize = 48;
/// Every lesson changes the rows after the features', so those learn at only this share of the rate.
const LAYER_RATE_SHARE: f32 = 0.15;
/// When the stock is empty, the game counts as won if the prover finds a win within this budget.
const ENDGAME_POSITIONS: u64 = 400;
/// A game that is as good as decided teaches little, so it is stopped at one deal in this many.
const STOP_ONE_IN: u32 = 8;

// Weights start at random within these bounds. A feature's are smaller, since many such rows are added up.
const FEATURE_SPREAD: f32 = 0.03;
const LAYER_SPREAD: f32 = 0.2;
/// The biases start above 0, so that the second layer's units start switched on.
const FIRST_BIAS: f32 = 0.1;

/// A part of the training, during which the learning rate changes evenly from `first_rate` to `last_rate`.
struct Phase {
    games: usize,
    first_rate: f32,
    last_rate: f32,
    /// How many states the planner looks at before each deal.
    breadth: usize,
}

/// The early phases play quickly and learn coarsely. The later ones play better, and let the weights come to rest.
const PHASES: [Phase; 4] = [
    Phase { games: 20_000, first_rate: 0.01, last_rate: 0.02, breadth: 16 },
    Phase { games: 100_000, first_rate: 0.04, last_rate: 0.03, breadth: 40 },
    Phase { games: 150_000, first_rate: 0.03, last_rate: 0.012, breadth: 100 },
    Phase { games: 150_000, first_rate: 0.012, last_rate: 0.001, breadth: 200 },
];

struct Lesson {
    features: Features,
    /// While the game goes on, this is the chance that the network gave. `set_targets` then replaces it.
    target: f32,
}

/// Trains a network from nothing, and returns the contents of its file. It prints the share of games won in each phase.
pub fn train() -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut network = untrained(&mut random);
    let mut is_trained = vec![false; FEATURE_ROWS];
    for Phase { games, first_rate, last_rate, breadth } in PHASES {
        let batches = games / GAMES_PER_BATCH;
        let mut won = 0.0;
        for batch in 0..batches {
            let mut lessons = Vec::new();
            let mut planner = Planner::new(&network);
            for _ in 0..GAMES_PER_BATCH {
                won += play(&mut planner, breadth, &mut random, &mut lessons).unwrap_or_default();
            }
            lessons.shuffle(&mut random);
            let rate = first_rate + (last_rate - first_rate) * batch as f32 / batches as f32;
            for lesson in &lessons {
                learn(&mut network, lesson, rate);
                for &row in lesson.features.of_suit.iter().flatten().chain(&lesson.features.of_table) {
                    is_trained[usize::from(row)] = true;
                }
            }
        }
        println!("{games} games, looking at {breadth} states: {:.1} % won", 100.0 * won / games as f32);
    }
    to_bytes(&network, &is_trained)
}

fn untrained(random: &mut Xoshiro256PlusPlus) -> Network {
    let first_row = |index: usize| -> Row {
        if index == BIASES {
            return [FIRST_BIAS; UNITS];
        }
        let spread = if index < FEATURE_ROWS { FEATURE_SPREAD } else { LAYER_SPREAD };
        std::array::from_fn(|_| spread * (2.0 * random.random::<f32>() - 1.0))
    };
    Network { rows: (0..=OUTPUT).map(first_row).collect() }
}

/// A feature's row that no lesson has picked still holds its random start, and is written as zeros instead.
fn to_bytes(network: &Network, is_trained: &[bool]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (index, row) in network.rows.iter().enumerate() {
        if index < FEATURE_ROWS && !is_trained[index] {
            bytes.extend([0; UNITS]);
        } else {
            bytes.extend(row.map(|weight| ((weight / byte_scale(index)).round() as i8).cast_unsigned()));
        }
    }
    bytes
}

/// Plays a random deal and adds its lessons. Returns its result, which for a game that was stopped is its last chance.
fn play(
    planner: &mut Planner,
    breadth: usize,
    random: &mut Xoshiro256PlusPlus,
    lessons: &mut Vec<Lesson>,
) -> Option<f32> {
    let deal = DealNumber::wrapping(random.random_range(DEALS));
    let board = RunBoard::of(&Position::deal(Variant::from_id("josephine")?, deal))?;
    let mut state = board.settled(board.start);
    let first_lesson = lessons.len();
    let result = loop {
        if board.stock(&state).is_empty() {
            break if wins_endgame(&board, state) { 1.0 } else { 0.0 };
        }
        let best = planner.best(&board, state, breadth);
        let mut features = Features::default();
        features.read(&board, &best.state, board.stock(&state).iter().copied().collect());
        lessons.push(Lesson { features, target: chance(best.value) });
        if best.value.abs() > FOREGONE && random.random_ratio(1, STOP_ONE_IN) {
            break chance(best.value);
        }
        state = board.after(best.state, Step::Deal);
    };
    set_targets(&mut lessons[first_lesson..], result);
    Some(result)
}

fn wins_endgame(board: &RunBoard, state: State) -> bool {
    let mut endgame = board.clone();
    endgame.start = state;
    matches!(prover(&endgame).run(ENDGAME_POSITIONS, &mut Limit::unlimited()), SearchResult::Won(_))
}

/// Works backwards from the result through the lessons of one game.
fn set_targets(lessons: &mut [Lesson], result: f32) {
    let mut target = result;
    for lesson in lessons.iter_mut().rev() {
        let chance_given = std::mem::replace(&mut lesson.target, target);
        target = LAMBDA * target + (1.0 - LAMBDA) * chance_given;
    }
}

/// Moves the weights down the gradient of the cross-entropy between the network's chance and the target.
fn learn(network: &mut Network, Lesson { features, target }: &Lesson, rate: f32) {
    let evaluation = network.evaluate(features);
    let rows = &mut network.rows;

    // The error is passed back through the layers before any of their weights change.
    let error = target - chance(evaluation.value);
    let slope = |unit: usize| if evaluation.second_layer[unit] > 0.0 { 1.0 } else { LEAK };
    let second_errors: Row = std::array::from_fn(|unit| error * rows[OUTPUT][unit] * slope(unit));
    let pooled_errors: Row = std::array::from_fn(|unit| dot(&rows[SECOND_LAYER + unit], &second_errors));

    let layer_rate = LAYER_RATE_SHARE * rate;
    add_scaled(&mut rows[OUTPUT], layer_rate * error, &evaluation.second_layer);
    add_scaled(&mut rows[BIASES], layer_rate, &second_errors);
    for (row, input) in rows[SECOND_LAYER..].iter_mut().zip(evaluation.pooled) {
        add_scaled(row, layer_rate * input, &second_errors);
    }

    let mut correct_rows = |picked: &[u16], errors: &Row| {
        for &row in picked {
            add_scaled(&mut rows[usize::from(row)], rate, errors);
        }
    };
    // The table's rows went into every suit's sums, so they get the errors of all four.
    let mut table_errors = [0.0; UNITS];
    for (sums, picked) in evaluation.first_layer.iter().zip(&features.of_suit) {
        let suit_errors: Row = std::array::from_fn(|unit| if sums[unit] > 0.0 { pooled_errors[unit] } else { 0.0 });
        add_scaled(&mut table_errors, 1.0, &suit_errors);
        correct_rows(picked, &suit_errors);
    }
    correct_rows(&features.of_table, &table_errors);
}
