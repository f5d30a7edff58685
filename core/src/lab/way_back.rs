//! How well the way back, the review and the live verdict do, on games that a player without foresight has lost.

use super::coach::{coached, deals, percent};
use super::percentile;
use crate::cards::{DealNumber, Move};
use crate::games::{Position, Variant, Verdict, solve};
use crate::host::Clock;
use crate::host::memory::Memory;
use crate::play::Outlook;
use crate::session::{Advice, Blame, Session, Task};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// The way back is right if no later turn is won by a search of this long.
const CHECK: Duration = Duration::from_secs(2);
/// Of the later turns that aren't proved lost, the first few are checked, and then every so many.
const CHECKED_FIRST: usize = 2;
const CHECKED_EVERY: usize = 12;

/// Does the jobs that `wants`, and gives the time that they took.
fn think(session: &mut Session, wants: fn(Task) -> bool) -> Duration {
    let start = Instant::now();
    while let Some(job) = session.job().filter(|job| wants(job.task)) {
        job.run(&Clock::stopped(), &AtomicBool::new(false)).map(|answer| session.accept(answer));
    }
    start.elapsed()
}

/// With automatic moves off, so that each move is a turn. `after_each` is called at the deal too.
fn played(variant: Variant, deal: DealNumber, moves: &[Move], mut after_each: impl FnMut(&mut Session)) -> Session {
    let mut session = Session::open(Memory::default().host());
    session.change_settings(|settings| settings.automatic_moves = false);
    session.deal_number(variant, deal);
    after_each(&mut session);
    for &next in moves {
        let _ = session.play(&[next]);
        after_each(&mut session);
    }
    session
}

/// The first `count` games from deal `first` that could be won and that the coach lost.
fn lost_games(variant: Variant, first: u32, count: usize) -> impl Iterator<Item = (DealNumber, Vec<Move>)> {
    let is_winnable =
        move |&deal: &DealNumber| matches!(solve(&Position::deal(variant, deal), CHECK / 20), Verdict::Won(_));
    let games = deals(first, u32::MAX).map(move |deal| (deal, coached(variant, deal)));
    games
        .filter(move |(deal, game)| !game.is_won && is_winnable(deal))
        .map(|(deal, game)| (deal, game.moves))
        .take(count)
}

/// Prints how often the way back goes no further than it must, how often it proves a move to have lost, and its time.
pub fn way_back(variant: Variant, first: u32, count: usize) {
    let (mut right, mut proved, mut times) = (0, 0, Vec::new());
    for (deal, moves) in lost_games(variant, first, count) {
        let mut session = played(variant, deal, &moves, |_| {});
        session.request_way_back();
        times.push(think(&mut session, |task| matches!(task, Task::WayBack { .. })));
        proved += u32::from(matches!(session.advice(), Some(Advice::WentBack { mistake: Some(_), .. })));
        let Some(game) = session.game().filter(|game| game.outlook() == Outlook::Yes) else { continue };
        let later =
            (game.turns() + 1..=moves.len()).take_while(|&turn| game.outlook_at(turn) != Outlook::No).enumerate();
        let checked = later.filter(|&(index, _)| index < CHECKED_FIRST || index % CHECKED_EVERY == 0);
        let verdicts = checked.map(|(_, turn)| solve(&game.position_at(turn), CHECK));
        right += u32::from(
            verdicts.take_while(|verdict| *verdict != Verdict::Lost).all(|verdict| verdict == Verdict::Unknown),
        );
    }
    let [right, proved] = [right, proved].map(|part| percent(part, count as u32));
    println!("{variant:?}: {right:.0} % of {count} right, {proved:.0} % with a proved mistake; {}", spread(times));
}

/// Prints the time that a whole review takes, and what it makes of the losing moves.
pub fn reviews(variant: Variant, first: u32, count: usize) {
    let (mut blames, mut times) = (Vec::new(), Vec::new());
    for (deal, moves) in lost_games(variant, first, count) {
        // The coach's own games have no mistakes, so a careless player takes over half way.
        let mut session = played(variant, deal, &moves[..moves.len() / 2], |_| {});
        for turn in 0..2000 {
            let Some(game) = session.game().filter(|game| !game.is_dead_end() && !game.position().is_won()) else {
                break;
            };
            let legal = game.position().legal_moves();
            let _ = session.play(&[legal[(turn * 7) % legal.len()]]);
        }
        session.open_review();
        let Some(_) = session.review() else { continue };
        times.push(think(&mut session, |task| matches!(task, Task::Review { .. })));
        blames.push(session.review().and_then(|review| Some(review.losing_move()?.blame)));
    }
    let mistakes = blames.iter().filter(|blame| matches!(blame, Some(Blame::Mistake(_)))).count();
    let bad_luck = blames.iter().filter(|&&blame| blame == Some(Blame::BadLuck)).count();
    println!("{variant:?}: {} reviews, {mistakes} mistakes, {bad_luck} bad luck; {}", blames.len(), spread(times));
}

/// Prints the time that the live verdict takes in a whole game of the coach's, won or not, and how often it knows.
pub fn live_verdict(variant: Variant, first: u32, count: u32) {
    let (mut times, mut known, mut all) = (Vec::new(), 0, 0);
    for deal in deals(first, count) {
        let mut time = Duration::ZERO;
        played(variant, deal, &coached(variant, deal).moves, |session| {
            session.change_settings(|settings| settings.show_outlook = true);
            time += think(session, |task| matches!(task, Task::Outlook { .. }));
            known += u32::from(session.game().is_some_and(|game| game.outlook() != Outlook::NotKnown));
            all += 1;
        });
        times.push(time);
    }
    println!("{variant:?}: known in {:.0} % of {all} positions; a game takes {}", percent(known, all), spread(times));
}

fn spread(times: Vec<Duration>) -> String {
    let [median, slow, most] = [50, 90, 100].map(|percent| percentile(times.clone(), percent));
    format!("median {median:.2?}, 90 % within {slow:.2?}, at most {most:.2?}")
}
