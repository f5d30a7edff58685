//! Tools for measuring, tuning and fuzzing. They may change in any release.

mod checks;
mod hints;
mod jobs;
mod levels;
mod speed;

pub use crate::app::monkey::monkey;
pub use crate::solver::tune::tune;
pub use checks::{check_notation, check_pasted, check_save};
pub use hints::hints;
pub use jobs::jobs;
pub use levels::levels;
pub use speed::speed;

/// The value that `percent` of `values` are at or below.
pub fn percentile<T: Copy + Default + PartialOrd>(mut values: Vec<T>, percent: usize) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
    values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}
