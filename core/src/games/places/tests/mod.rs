//! Tests that hold for both games with places.

pub(super) mod agreement;
