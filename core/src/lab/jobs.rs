//! Jobs with their answers and times on this machine, for another build of the solver to be compared with.

use crate::cards::DealNumber;
use crate::games::Variant;
use crate::host::Clock;
use crate::host::memory::Memory;
use crate::play::Hints;
use crate::session::Session;
use serde_json::json;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

const DEALS: u32 = 6;

/// Prints a line of JSON for each game's search for a winnable deal, and for its hint on each of some deals from `first`.
pub fn jobs(first: u32) {
    for variant in Variant::all() {
        let mut session = Session::open(Memory::default().host());
        session.deal_anew(variant);
        print_next_job(variant, &session);
        for deal in (0..DEALS).map(|offset| DealNumber::wrapping(first.wrapping_add(offset))) {
            session.deal_number(variant, deal);
            session.request_hint(Hints::Winning);
            print_next_job(variant, &session);
        }
    }
}

fn print_next_job(variant: Variant, session: &Session) {
    let Some(job) = &session.job() else { return };
    let run = || {
        let start = Instant::now();
        (job.run(&Clock::stopped(), &AtomicBool::new(false)), start.elapsed())
    };
    let [(answer, cold), (_, warm)] = [run(), run()];
    let millis = cold.min(warm).as_secs_f64() * 1000.0;
    // They are given as strings, since JavaScript would round the 64-bit seeds.
    let (job, answer) = (serde_json::to_string(job).ok(), serde_json::to_string(&answer).ok());
    println!("{}", json!({ "game": variant.id(), "job": job, "answer": answer, "millis": millis }));
}
