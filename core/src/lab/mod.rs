//! Tools for measuring, tuning and fuzzing. They may change in any release.

mod checks;
mod coach;
mod digest;
mod hints;
mod jobs;
mod levels;
mod lines;
mod proofs;
mod puzzles;
mod reviews;
mod speed;
mod way_back;

pub use crate::app::monkey::monkey;
pub use crate::games::daily::daily_table;
pub use crate::session::two_devices::two_devices;
pub use checks::{check_import, check_notation, check_pasted, check_save};
pub use coach::{careless_chances, coach, verdicts};
pub use digest::digest;
pub use hints::hints;
pub use jobs::jobs;
pub use levels::levels;
pub use lines::lines;
pub use proofs::proofs;
pub use puzzles::{check_puzzles, find_puzzle};
pub use reviews::reviews;
pub use speed::speed;
pub use way_back::{live_verdict, way_back};

/// The value that `percent` of `values` are at or below.
pub fn percentile<T: Copy + Default + PartialOrd>(mut values: Vec<T>, percent: usize) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
    values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

/// The new text of a game's file of weights, after tuning on so many deals, or else on as many as the file says.
pub fn tune(variant: crate::Variant, deals: Option<u32>) -> serde_json::Result<String> {
    variant.tuned_weights(deals)
}

/// The contents of a newly trained file for a game's learned value, if it has one.
pub fn train(variant: crate::Variant) -> Option<Vec<u8>> {
    variant.trained_network()
}
