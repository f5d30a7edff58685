//! Trains a network by letting the coach play, with the method known as TD(λ).
//!
//! Each state that a plan ends in becomes an *example*. Its *target* is the chance that the network should have given
//! it. The last state's target is the result of the game, 1 for a win and 0 for a loss. Each earlier target is a blend of
//! the next state's target and the chance that the network gave that next state:
//!
//! ```text
//!   chance given    0.50     0.60     0.80     the game is won
//!   target          0.86 ◄── 0.95 ◄── 1.00 ◄── 1
//! ```
//!
//! After a batch of games, the examples are shuffled, and each moves the weights a little toward its target.

use super::network::{BIASES, FEATURE_SCALE, LAYER_SCALE, LEAK, OUTPUT, Row, UNITS, add_scaled, dot};
use super::{FOREGONE, Features, Network, chance};
use crate::cards::DealNumber;
use crate::games::{Position, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// A fixed seed makes every training give the same bytes.
const SEED: u64 = 1;
/// The coach is measured on lower deal numbers, so training must never see those.
const DEALS: std::ops::Range<u32> = 1_000_000..2_000_000_000;
/// The share of a target that comes from the next target. More leans on the result, which is true but mostly luck.
const LAMBDA: f32 = 0.75;
/// In a fine phase, the network's own chances are good enough to lean on more.
const FINE_LAMBDA: f32 = 0.6;
/// This is added to a chance's variance, so that no example counts for more than about seven at even odds.
const LEAST_VARIANCE: f32 = 0.005;
/// The states of one game are much alike, so the examples of this many games are mixed.
const GAMES_PER_BATCH: usize = 48;
/// Every example changes the rows after the features', so those learn at only this share of the rate.
const LAYER_RATE_SHARE: f32 = 0.15;
/// A game that is as good as decided teaches little, so it is stopped after one plan in this many.
const STOP_ONE_IN: u32 = 8;

// Weights start at random within these bounds. A feature's are smaller, since many such rows are added up.
const FEATURE_SPREAD: f32 = 0.03;
const LAYER_SPREAD: f32 = 0.2;
/// The biases start above 0, so that the second layer's units start switched on.
const FIRST_BIAS: f32 = 0.1;

/// A part of the training, during which the learning rate changes evenly from `first_rate` to `last_rate`.
#[derive(Clone, Copy)]
pub(in crate::games) struct Phase {
    pub(in crate::games) games: usize,
    pub(in crate::games) first_rate: f32,
    pub(in crate::games) last_rate: f32,
    /// How many states the planner looks at for each plan.
    pub(in crate::games) breadth: usize,
    /// A fine phase learns as much from games that are nearly decided as from open ones. Otherwise little is learned
    /// about a game that is seldom won, or seldom lost.
    pub(in crate::games) is_fine: bool,
}

/// A game that has been played.
struct Record {
    /// The states that its plans ended in.
    states: Vec<Features>,
    result: f32,
}

struct Example<'a> {
    features: &'a Features,
    target: f32,
}

/// One game of the training, as the family that plays it sees it.
pub(in crate::games) struct Rehearsal<'a> {
    pub(in crate::games) network: &'a Network,
    pub(in crate::games) breadth: usize,
    pub(in crate::games) random: &'a mut Xoshiro256PlusPlus,
    states: Vec<Features>,
}

impl Rehearsal<'_> {
    pub(in crate::games) fn deal(&mut self, variant: Variant) -> Position {
        Position::deal(variant, DealNumber::wrapping(self.random.random_range(DEALS)))
    }

    /// Notes the state that a plan ends in. If the game should stop here, it returns what counts as its result.
    pub(in crate::games) fn note(&mut self, features: Features) -> Option<f32> {
        let value = self.network.value(&features);
        self.states.push(features);
        (value.abs() > FOREGONE && self.random.random_ratio(1, STOP_ONE_IN)).then(|| chance(value))
    }
}

/// Trains a network from nothing, and returns the contents of its file. `play` plays one game and returns its result.
/// It prints the share of games won in each phase.
pub(in crate::games) fn train(feature_rows: usize, phases: &[Phase], play: impl Fn(&mut Rehearsal) -> f32) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut network = untrained(feature_rows, &mut random);
    let mut is_trained = vec![false; feature_rows];
    for &Phase { games, first_rate, last_rate, breadth, is_fine } in phases {
        let batches = games / GAMES_PER_BATCH;
        let mut won = 0.0;
        for batch in 0..batches {
            let mut records = Vec::new();
            for _ in 0..GAMES_PER_BATCH {
                let mut game = Rehearsal { network: &network, breadth, random: &mut random, states: Vec::new() };
                let result = play(&mut game);
                won += result;
                for state in &game.states {
                    for &row in state.of_part.iter().flatten().chain(&state.of_table) {
                        is_trained[usize::from(row)] = true;
                    }
                }
                records.push(Record { states: game.states, result });
            }
            let rate = first_rate + (last_rate - first_rate) * batch as f32 / batches as f32;
            let lambda = if is_fine { FINE_LAMBDA } else { LAMBDA };
            let mut examples: Vec<Example> = records.iter().flat_map(|game| examples(&network, game, lambda)).collect();
            examples.shuffle(&mut random);
            for example in &examples {
                learn(&mut network, example, rate, is_fine);
            }
        }
        println!("{games} games, looking at {breadth} states: {:.1} % won", 100.0 * won / games as f32);
    }
    to_bytes(&network, &is_trained)
}

fn untrained(feature_rows: usize, random: &mut Xoshiro256PlusPlus) -> Network {
    let mut row = |spread: f32| -> Row { std::array::from_fn(|_| spread * (2.0 * random.random::<f32>() - 1.0)) };
    Network {
        feature_rows: (0..feature_rows).map(|_| row(FEATURE_SPREAD)).collect(),
        layer_rows: std::array::from_fn(|index| if index == BIASES { [FIRST_BIAS; UNITS] } else { row(LAYER_SPREAD) }),
    }
}

/// A feature's row that no example has picked still holds its random start, and is written as zeros instead.
fn to_bytes(network: &Network, is_trained: &[bool]) -> Vec<u8> {
    let bytes = |row: &Row, scale: f32| row.map(|weight| ((weight / scale).round() as i8).cast_unsigned());
    let of_feature = |(row, &is_trained)| if is_trained { bytes(row, FEATURE_SCALE) } else { [0; UNITS] };
    let of_features = network.feature_rows.iter().zip(is_trained).flat_map(of_feature);
    of_features.chain(network.layer_rows.iter().flat_map(|row| bytes(row, LAYER_SCALE))).collect()
}

/// Works backwards from the result through the states of one game.
fn examples<'a>(network: &Network, game: &'a Record, lambda: f32) -> Vec<Example<'a>> {
    let mut examples = Vec::new();
    let mut target = game.result;
    for features in game.states.iter().rev() {
        examples.push(Example { features, target });
        target = lambda * target + (1.0 - lambda) * chance(network.value(features));
    }
    examples.reverse();
    examples
}

/// Moves the weights down the gradient of the cross-entropy between the network's chance and the target.
fn learn(network: &mut Network, Example { features, target }: &Example, rate: f32, is_fine: bool) {
    let of_table = network.plus_rows([0.0; UNITS], &features.of_table);
    let first_layer: Vec<Row> = features.of_part.iter().map(|picked| network.plus_rows(of_table, picked)).collect();
    let pooled = network.pooled(features);
    let second_layer = network.second_layer(&pooled);
    let given = chance(network.output(&second_layer, features));
    // The stress is about 1 at even odds, and grows as the chance nears 0 or 1.
    let stress = if is_fine { 0.5 / (given * (1.0 - given) + LEAST_VARIANCE).sqrt() } else { 1.0 };
    let error = stress * (target - given);
    let Network { feature_rows, layer_rows } = network;

    // The error is passed back through the layers before any of their weights change.
    let slope = |unit: usize| if second_layer[unit] > 0.0 { 1.0 } else { LEAK };
    let second_errors: Row = std::array::from_fn(|unit| error * layer_rows[OUTPUT][unit] * slope(unit));
    let pooled_errors: Row = std::array::from_fn(|unit| dot(&layer_rows[unit], &second_errors));

    let layer_rate = LAYER_RATE_SHARE * rate;
    add_scaled(&mut layer_rows[OUTPUT], layer_rate * error, &second_layer);
    add_scaled(&mut layer_rows[BIASES], layer_rate, &second_errors);
    for (row, input) in layer_rows.iter_mut().zip(pooled) {
        add_scaled(row, layer_rate * input, &second_errors);
    }

    let mut correct_rows = |picked: &[u16], errors: &Row| {
        for &row in picked {
            add_scaled(&mut feature_rows[usize::from(row)], rate, errors);
        }
    };
    // The table's rows went into every part's sums, so they get the errors of them all.
    let mut table_errors = [0.0; UNITS];
    for (sums, picked) in first_layer.iter().zip(&features.of_part) {
        let part_errors: Row = std::array::from_fn(|unit| if sums[unit] > 0.0 { pooled_errors[unit] } else { 0.0 });
        add_scaled(&mut table_errors, 1.0, &part_errors);
        correct_rows(picked, &part_errors);
    }
    correct_rows(&features.of_table, &table_errors);
}
