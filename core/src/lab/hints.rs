//! How long a hint takes when it uses its whole budget.

use super::percentile;
use crate::cards::DealNumber;
use crate::games::Variant;
use crate::host::Clock;
use crate::host::memory::Memory;
use crate::play::{Hints, Outlook};
use crate::session::Session;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

const DEALS: u32 = 40;

/// Prints, for each game, how many deals from `first` a hint decides, and how long it takes on the others.
pub fn hints(first: u32) {
    for variant in Variant::all() {
        let mut undecided = Vec::new();
        for deal in (0..DEALS).map(|offset| DealNumber::wrapping(first.wrapping_add(offset))) {
            let mut session = Session::open(Memory::default().host());
            session.deal_number(variant, deal);
            session.request_hint(Hints::Winning);
            let start = Instant::now();
            let answer = session.job().and_then(|job| job.run(&Clock::stopped(), &AtomicBool::new(false)));
            let time = start.elapsed();
            answer.map(|answer| session.accept(answer));
            undecided.extend(session.game().filter(|game| game.outlook() == Outlook::NotKnown).map(|_| time));
        }
        let count = undecided.len();
        println!("{variant:?}: {count} of {DEALS} not decided, after {:.2?} (median)", percentile(undecided, 50));
    }
}
