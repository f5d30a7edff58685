//! Tests that hold for both games with places.

pub(super) mod agreement;
mod coaching;
mod finish;
mod solving;

const GAMES: [&str; 2] = ["pyramid", "tripeaks"];
