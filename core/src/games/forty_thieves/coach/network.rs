//! The learned *value* of a state of Josephine: the log-odds that the coach wins if it deals now.
//!
//! ```text
//!   rows of the table + rows of ♣ ─► cut off below 0 ─┐
//!   rows of the table + rows of ♦ ─► cut off below 0 ─┤
//!   rows of the table + rows of ♥ ─► cut off below 0 ─┼─ sum ─► second layer ─► output + rough value
//!   rows of the table + rows of ♠ ─► cut off below 0 ─┘
//! ```
//!
//! The first layer only adds up the rows that the features have picked. All four suits pick from the same rows, so
//! what is learned about one suit holds for the others.

use super::features::{FEATURE_ROWS, Features};
use crate::games::forty_thieves::prover::SUITS;
use once_cell::sync::Lazy;

/// The width of both layers.
pub(super) const UNITS: usize = 24;
/// The second layer lets this share of a negative sum through, so that a unit that is off can still learn.
pub(super) const LEAK: f32 = 0.1;
/// Beyond this value, either way, the chance is within 1 % of certain, and the game is as good as decided.
pub(super) const FOREGONE: f32 = 5.0;

// After the features' rows, `Network::rows` has these.
/// The first of the second layer's rows, of which there is one for each unit of the first layer.
pub(super) const SECOND_LAYER: usize = FEATURE_ROWS;
/// The row of the second layer's biases.
pub(super) const BIASES: usize = SECOND_LAYER + UNITS;
/// The row that weighs the second layer's units into one number.
pub(super) const OUTPUT: usize = BIASES + 1;

/// One number for each unit of a layer.
pub(super) type Row = [f32; UNITS];

pub(super) static TRAINED: Lazy<Network> = Lazy::new(|| Network::from_bytes(include_bytes!("network.bin")));

#[derive(Clone)]
pub(super) struct Network {
    pub(super) rows: Vec<Row>,
}

/// A value, and the sums that led to it.
#[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "only training looks at the sums"))]
pub(super) struct Evaluation {
    pub(super) value: f32,
    /// Each suit's sums in the first layer, before they are cut off.
    pub(super) first_layer: [Row; SUITS],
    /// The sum over the suits, which goes into the second layer.
    pub(super) pooled: Row,
    /// What comes out of the second layer.
    pub(super) second_layer: Row,
}

/// The weight that a 1 in the file stands for in this row. A byte then reaches to ±2 for a feature, and to ±1 elsewhere.
pub(super) fn byte_scale(row: usize) -> f32 {
    if row < FEATURE_ROWS { 1.0 / 64.0 } else { 1.0 / 128.0 }
}

pub(super) fn add_scaled(sums: &mut Row, factor: f32, row: &Row) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

pub(super) fn dot(a: &Row, b: &Row) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The chance of winning, from 0 to 1, that a value stands for.
pub(super) fn chance(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

impl Network {
    /// Reads one signed byte for each weight, row after row. A test checks that the file has the right length.
    fn from_bytes(bytes: &[u8]) -> Self {
        let read_row = |row: usize| -> Row {
            std::array::from_fn(|unit| {
                let byte = bytes.get(row * UNITS + unit).copied().unwrap_or_default();
                f32::from(byte.cast_signed()) * byte_scale(row)
            })
        };
        Self { rows: (0..=OUTPUT).map(read_row).collect() }
    }

    pub(super) fn evaluate(&self, features: &Features) -> Evaluation {
        let of_table = self.plus_rows([0.0; UNITS], &features.of_table);
        let first_layer: [Row; SUITS] = std::array::from_fn(|suit| self.plus_rows(of_table, &features.of_suit[suit]));
        let pooled: Row = std::array::from_fn(|unit| first_layer.iter().map(|sums| sums[unit].max(0.0)).sum());

        let mut sums = self.rows[BIASES];
        for (&input, row) in pooled.iter().zip(&self.rows[SECOND_LAYER..]) {
            add_scaled(&mut sums, input, row);
        }
        let second_layer = sums.map(|sum| sum.max(LEAK * sum));
        let value = dot(&second_layer, &self.rows[OUTPUT]) + features.rough_value;
        Evaluation { value, first_layer, pooled, second_layer }
    }

    fn plus_rows(&self, mut sums: Row, picked: &[u16]) -> Row {
        for &row in picked {
            add_scaled(&mut sums, 1.0, &self.rows[usize::from(row)]);
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_fit_the_network_and_stay_small() {
        let length = include_bytes!("network.bin").len();
        assert!(length == (OUTPUT + 1) * UNITS && length < 130_000);
    }
}
