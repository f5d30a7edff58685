//! Making the table of daily deals.

use crate::games::daily::{DAYS, candidate};
use crate::games::{Position, Variant, Level, win_of_level};
use crate::search::{Limit};

/// The contents of `daily.bin`, as the present solver would choose them.
pub fn daily_table() -> Option<Vec<u8>> {
    let days = Variant::all()
        .filter(|variant| variant.rules().headline)
        .flat_map(|game| (0..DAYS).map(move |day| (game, day)));
    let first_fit = |(variant, index): (Variant, usize)| {
        let position = |attempt: u8| Position::deal(variant, candidate(variant, index, attempt));
        (0..=u8::MAX)
            .find(|&attempt| win_of_level(&position(attempt), Some(Level::Medium), Limit::unlimited()).is_some())
    };
    days.map(first_fit).collect()
}
