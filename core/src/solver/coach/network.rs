//! The learned value of a position of Josephine: the log-odds that the coach wins it, if it deals now.
//!
//! The rows of each suit are added to those of the whole, and go through a layer that all suits share. The sum of the
//! four goes through one more.

use super::features::{Features, ROWS, WHOLE};
use once_cell::sync::Lazy;

pub(super) const UNITS: usize = 24;
/// How much of a negative sum the second layer lets through.
pub(super) const LEAK: f32 = 0.1;
/// A game whose value is beyond this, either way, is as good as decided.
pub(super) const FOREGONE: f32 = 5.0;
/// The file has a signed byte for each weight, in the order of `Network::rows`, and counts in these steps.
const FEATURE_STEP: f32 = 1.0 / 64.0;
const LAYER_STEP: f32 = 1.0 / 128.0;

pub(super) type Row = [f32; UNITS];

pub(super) static TRAINED: Lazy<Network> =
    Lazy::new(|| Network::from_bytes(include_bytes!("../../../weights/coach.bin")));

#[derive(Clone)]
pub(super) struct Network {
    /// A row for each feature; then one for each unit of the first layer, the second layer's biases, and the output's.
    pub(super) rows: Vec<Row>,
}

pub(super) const BIASES: usize = ROWS + UNITS;
pub(super) const OUTPUT: usize = BIASES + 1;

/// A value, and the sums that led to it.
#[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "only training looks at the sums"))]
pub(super) struct Activity {
    pub(super) value: f32,
    pub(super) suits: [Row; 4],
    pub(super) pooled: Row,
    pub(super) second: Row,
}

pub(super) fn step_of(row: usize) -> f32 {
    if row < ROWS { FEATURE_STEP } else { LAYER_STEP }
}

pub(super) fn add_scaled(sum: &mut Row, factor: f32, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
}

pub(super) fn dot(a: &Row, b: &Row) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub(super) fn chance(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

impl Network {
    /// A test holds that the file has the right length.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |row: usize, unit: usize| bytes.get(row * UNITS + unit).copied().unwrap_or_default().cast_signed();
        let row = |row: usize| std::array::from_fn(|unit| f32::from(weight(row, unit)) * step_of(row));
        Self { rows: (0..=OUTPUT).map(row).collect() }
    }

    pub(super) fn evaluate(&self, features: &Features) -> Activity {
        let add_rows = |mut sum: Row, part: usize| {
            features.rows[part].iter().for_each(|&row| add_scaled(&mut sum, 1.0, &self.rows[usize::from(row)]));
            sum
        };
        let whole = add_rows([0.0; UNITS], WHOLE);
        let suits: [Row; 4] = std::array::from_fn(|suit| add_rows(whole, suit));
        let pooled: Row = std::array::from_fn(|unit| suits.iter().map(|sums| sums[unit].max(0.0)).sum());
        let mut second = self.rows[BIASES];
        pooled.iter().zip(&self.rows[ROWS..]).for_each(|(&input, row)| add_scaled(&mut second, input, row));
        let second = second.map(|sum| sum.max(LEAK * sum));
        Activity { value: dot(&second, &self.rows[OUTPUT]) + features.rough_value, suits, pooled, second }
    }
}
