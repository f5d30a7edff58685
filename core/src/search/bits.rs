//! Two tools that every packed state needs.

/// The numbers of the set bits of a mask, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Stirs `value` into a hash. Searches must give the same answer on every device, so this has no random key.
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    /// 2⁶⁴ divided by the golden ratio, whose bits have no pattern.
    const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;
    let product = u128::from(hash ^ value) * MULTIPLIER;
    (product >> 64) as u64 ^ product as u64
}
