//! The deal of each day. A date must give the same deal in every release, so nothing here may change.

use crate::rules::{DealNumber, Variant};

/// 1 January 2026, in days since 1970-01-01.
pub(crate) const FIRST_DAY: i32 = 20_454;
/// Twelve years. Before and after them, the same deals come round again.
pub(crate) const DAYS: usize = 4383;

/// For each headline game in turn and each of its days, the first `attempt` that is a winnable deal of medium level.
static ATTEMPTS: &[u8] = include_bytes!("../../daily.bin");

/// Nothing, in a game without daily deals.
pub(crate) fn daily_deal(variant: Variant, day: i32) -> Option<DealNumber> {
    let index = (i64::from(day) - i64::from(FIRST_DAY)).rem_euclid(DAYS as i64) as usize;
    Some(candidate(variant, index, *ATTEMPTS.get(variant.index() * DAYS + index)?))
}

/// The latest day whose deal this is, up to tomorrow. A friend further east may be a day ahead.
pub(crate) fn day_of_deal(variant: Variant, deal: DealNumber, today: i32) -> Option<i32> {
    let days = (0..DAYS as i32).map(|back| today.saturating_add(1).saturating_sub(back));
    days.take_while(|&day| day >= FIRST_DAY || today < FIRST_DAY).find(|&day| daily_deal(variant, day) == Some(deal))
}

/// By the finishing steps of SplitMix64.
pub(crate) fn candidate(variant: Variant, index: usize, attempt: u8) -> DealNumber {
    let mut mixed = ((variant.index() * DAYS + index) as u64) << 8 | u64::from(attempt);
    mixed = mixed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    DealNumber::wrapping((mixed ^ mixed >> 31) as u32)
}
