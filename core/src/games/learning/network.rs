//! A small neural network, which gives a state its value.
//!
//! ```text
//!   rows of the table + rows of the first part ─► cut off below 0 ─┐
//!   …                                                              ├─ sum ─► second layer ─► output + rough value
//!   rows of the table + rows of the last part  ─► cut off below 0 ─┘
//! ```
//!
//! The first layer only adds up the rows that the features have picked. All parts pick from the same rows, so what is
//! learned about one suit or column holds for the others.

use super::Features;

/// The width of both layers.
pub(super) const UNITS: usize = 24;
/// The second layer lets this share of a negative sum through, so that a unit that is off can still learn.
pub(super) const LEAK: f32 = 0.1;
/// Beyond this value, either way, the chance is within 1 % of certain, and the game is as good as decided.
pub(in crate::games) const FOREGONE: f32 = 5.0;

// `Network::layer_rows` has a row of the second layer for each unit of the first, and then these.
/// The row of the second layer's biases.
pub(super) const BIASES: usize = UNITS;
/// The row that weighs the second layer's units into one number.
pub(super) const OUTPUT: usize = BIASES + 1;
pub(super) const LAYER_ROWS: usize = OUTPUT + 1;

// The weight that a 1 in a file stands for. A byte then reaches to ±2 for a feature, and to ±1 elsewhere.
pub(super) const FEATURE_SCALE: f32 = 1.0 / 64.0;
pub(super) const LAYER_SCALE: f32 = 1.0 / 128.0;

/// One number for each unit of a layer.
pub(super) type Row = [f32; UNITS];

#[derive(Clone)]
pub(in crate::games) struct Network {
    pub(super) feature_rows: Vec<Row>,
    pub(super) layer_rows: [Row; LAYER_ROWS],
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
pub(in crate::games) fn chance(value: f32) -> f32 {
    // The last digits of `exp` differ between systems, and could tip a choice. So this takes (1 + x / n)ⁿ for a large n.
    const SQUARINGS: u32 = 24;
    let root = 1.0 - f64::from(value) / f64::from(1_u32 << SQUARINGS);
    let odds_against = (0..SQUARINGS).fold(root, |power, _| power * power);
    (1.0 / (1.0 + odds_against)) as f32
}

impl Network {
    /// Reads one signed byte for each weight, row after row, with the features' rows first.
    pub(in crate::games) fn from_bytes(bytes: &[u8], feature_rows: usize) -> Self {
        debug_assert_eq!(bytes.len(), (feature_rows + LAYER_ROWS) * UNITS, "the features call for new training");
        let read_row = |row: usize, scale: f32| -> Row {
            std::array::from_fn(|unit| {
                let byte = bytes.get(row * UNITS + unit).copied().unwrap_or_default();
                f32::from(byte.cast_signed()) * scale
            })
        };
        Self {
            feature_rows: (0..feature_rows).map(|row| read_row(row, FEATURE_SCALE)).collect(),
            layer_rows: std::array::from_fn(|row| read_row(feature_rows + row, LAYER_SCALE)),
        }
    }

    pub(in crate::games) fn value(&self, features: &Features) -> f32 {
        self.output(&self.second_layer(&self.pooled(features)), features)
    }

    /// What comes out of the first layer, summed over the parts.
    pub(super) fn pooled(&self, features: &Features) -> Row {
        let of_table = self.plus_rows([0.0; UNITS], &features.of_table);
        let mut pooled = [0.0; UNITS];
        for picked in &features.of_part {
            for (total, sum) in pooled.iter_mut().zip(self.plus_rows(of_table, picked)) {
                *total += if sum > 0.0 { sum } else { 0.0 };
            }
        }
        pooled
    }

    pub(super) fn second_layer(&self, pooled: &Row) -> Row {
        let mut sums = self.layer_rows[BIASES];
        for (&input, row) in pooled.iter().zip(&self.layer_rows) {
            add_scaled(&mut sums, input, row);
        }
        sums.map(|sum| if sum > 0.0 { sum } else { LEAK * sum })
    }

    pub(super) fn output(&self, second_layer: &Row, features: &Features) -> f32 {
        dot(second_layer, &self.layer_rows[OUTPUT]) + features.rough_value
    }

    #[inline(always)]
    pub(super) fn plus_rows(&self, mut sums: Row, picked: &[u16]) -> Row {
        for &row in picked {
            add_scaled(&mut sums, 1.0, &self.feature_rows[usize::from(row)]);
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_the_logistic_function_of_its_value() {
        for value in [-200.0, -12.0, -1.5, 0.0, 0.3, 7.0, 200.0_f32] {
            assert!((chance(value) - 1.0 / (1.0 + (-value).exp())).abs() < 1e-6, "{value}");
        }
    }
}
