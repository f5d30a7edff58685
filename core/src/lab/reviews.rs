//! What the review makes of games that are played much as a person would play them.

use super::coach::deals;
use super::way_back::{spread, think_while};
use crate::cards::{Card, DealNumber, Move};
use crate::games::{SeenPosition, Variant, advise};
use crate::host::memory::Memory;
use crate::play::Hints;
use crate::session::{Fault, Finding, KeyMoment, Session, Task, Wording};
use crate::text::Language;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::collections::BTreeMap;

/// The player follows the coach, but at this share of its turns does what first meets the eye.
const CARELESS_SHARE: f64 = 0.5;
/// That is mostly to build, if it can.
const BUILDING_SHARE: f64 = 0.9;
const MOST_TURNS: usize = 400;

/// Prints what the reviews of the first `count` lost games say, and how long they take. With `tells`, it also prints each
/// moment's position and words.
pub fn reviews(variant: Variant, first: u32, count: usize, tells: bool) {
    let (mut times, mut whole_times, mut tally) = (Vec::new(), Vec::new(), BTreeMap::<&str, u32>::new());
    for mut session in deals(first, u32::MAX).filter_map(|deal| lost_naturally(variant, deal)).take(count) {
        session.open_review();
        let is_unready = |session: &Session| session.review().is_some_and(|review| !review.is_summary_ready());
        let for_summary = think_while(&mut session, |session, _| is_unready(session));
        times.push(for_summary);
        whole_times.push(for_summary + think_while(&mut session, |_, task| matches!(task, Task::Review { .. })));
        let Some(review) = session.review() else { continue };
        *tally.entry("reviews with a cause").or_default() +=
            u32::from(review.moments().iter().any(|moment| moment.cause.is_some()));
        for moment in review.moments() {
            *tally.entry(name_of(moment)).or_default() += 1;
        }
        if tells {
            let name = |card: Card| card.to_string();
            let (wording, game) = (Wording::on_table(Language::English, &name), review.played());
            let moves: Vec<String> = game.history().made().iter().map(Move::to_string).collect();
            println!("\n# {} {}: {}\n{}", variant.id(), game.progress.deal, wording.summary(review), moves.join(" "));
            for moment in review.moments() {
                let better: Vec<String> = moment.better.iter().take(8).map(Move::to_string).collect();
                println!("{}", game.position_at(moment.turn).to_json());
                println!(
                    "{}, {}: {} [{}]",
                    moment.turn + 1,
                    name_of(moment),
                    wording.moment(moment, review, false),
                    better.join(" ")
                );
            }
        }
    }
    let tally: Vec<String> = tally.iter().map(|(name, count)| format!("{count} {name}")).collect();
    println!("{variant:?}: {} reviews; {}", times.len(), tally.join(", "));
    println!("  the summary: {}\n  all of it: {}", spread(times), spread(whole_times));
}

fn name_of(moment: &KeyMoment) -> &'static str {
    match moment.finding {
        Finding::Loss(Fault::Player) => "lost by mistake",
        Finding::Loss(Fault::UnseenCards { .. }) => "lost by bad luck",
        Finding::Loss(Fault::NotKnown) => "lost by either",
        Finding::LastKnownWin => "unproved turning points",
        Finding::CostlyChoice(_) => "costly choices",
        Finding::UnluckyCard(_) => "unlucky cards",
        Finding::CloseCall { .. } => "close calls",
    }
}

/// Plays a deal until it ends. It is `None` unless the deal is known to come out, as a new deal is, and ends in a dead end.
fn lost_naturally(variant: Variant, deal: DealNumber) -> Option<Session> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(u32::from(deal).into());
    let mut session = Session::open(Memory::default().host());
    session.deal_number(variant, deal);
    session.request_hint(Hints::Winning);
    think_while(&mut session, |_, task| matches!(task, Task::Hint { .. }));
    session.game().filter(|game| game.is_winnable_deal())?;
    for _ in 0..MOST_TURNS {
        let game = session.game().filter(|game| !game.position().is_won())?;
        if game.is_dead_end() {
            return (game.turns() > 0).then_some(session);
        }
        let position = game.position();
        let mut legal = position.legal_moves();
        legal.retain(|&next| !position.is_pointless(next));
        let builds: Vec<Move> =
            legal.iter().copied().filter(|next| next.target().is_some_and(|to| !position.is_gap(to))).collect();
        let careless = builds
            .choose(&mut random)
            .filter(|_| random.random_bool(BUILDING_SHARE))
            .or(legal.choose(&mut random))
            .copied();
        let is_careful = !random.random_bool(CARELESS_SHARE);
        let coached = is_careful.then(|| advise(&SeenPosition::from(position)).moves.first().copied()).flatten();
        session.play(&[coached.or(careless)?]).ok()?;
    }
    None
}
