//! How well the way back and the live verdict do, on games that a player without foresight has lost.

use super::coach::{coached, deals, percent};
use super::percentile;
use crate::cards::{DealNumber, Move};
use crate::games::{Position, Variant, Verdict, solve};
use crate::host::Clock;
use crate::host::memory::Memory;
use crate::play::{Game, Outlook};
use crate::session::{Advice, Session, Task};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// The way back is right if no later turn is won by a search of this long.
const CHECK: Duration = Duration::from_secs(2);
/// Of the later turns that aren't proved lost, the first few are checked, and then every so many.
const CHECKED_FIRST: usize = 2;
const CHECKED_EVERY: usize = 12;

/// Does the jobs that `wants`, and gives the time that they took.
fn think(session: &mut Session, wants: fn(Task) -> bool) -> Duration {
    think_while(session, |_, task| wants(task))
}

pub(super) fn think_while(session: &mut Session, wants: impl Fn(&Session, Task) -> bool) -> Duration {
    let start = Instant::now();
    while let Some(job) = session.job().filter(|job| wants(session, job.task)) {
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

/// Prints how often the way back goes no further than it must, both at once and when it has looked on, how often it proves a
/// move to have lost, and its times.
pub fn way_back(variant: Variant, first: u32, count: usize) {
    let (mut right_at_once, mut right, mut proved) = (0, 0, 0);
    let (mut times, mut later_times) = (Vec::new(), Vec::new());
    for (deal, moves) in lost_games(variant, first, count) {
        let mut session = played(variant, deal, &moves, |_| {});
        session.request_way_back();
        times.push(think(&mut session, |task| matches!(task, Task::WayBack { .. })));
        later_times.push(think(&mut session, |task| matches!(task, Task::LaterWayBack { .. })));
        let has_found_later = !session.take_later_way_back().is_empty();
        proved += u32::from(matches!(session.advice(), Some(Advice::WentBack { mistake: Some(_), .. })));
        let is_right = session.game().is_some_and(|game| is_last_win(game, moves.len()));
        right += u32::from(is_right);
        right_at_once += u32::from(is_right && !has_found_later);
    }
    let [right_at_once, right, proved] = [right_at_once, right, proved].map(|part| percent(part, count as u32));
    println!("{variant:?}: {right_at_once:.0} % of {count} right at once; {}", spread(times));
    println!("  looking on: {right:.0} % right, {proved:.0} % with a proved mistake; {}", spread(later_times));
}

/// Whether the game comes out from its present turn, and the check finds no win from a later one up to `last`.
fn is_last_win(game: &Game, last: usize) -> bool {
    let later = (game.turns() + 1..=last).take_while(|&turn| game.outlook_at(turn) != Outlook::No).enumerate();
    let checked = later.filter(|&(index, _)| index < CHECKED_FIRST || index % CHECKED_EVERY == 0);
    let verdicts = checked.map(|(_, turn)| solve(&game.position_at(turn), CHECK));
    game.outlook() == Outlook::Yes
        && verdicts.take_while(|verdict| *verdict != Verdict::Lost).all(|verdict| verdict == Verdict::Unknown)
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

pub(super) fn spread(times: Vec<Duration>) -> String {
    let [median, slow, most] = [50, 90, 100].map(|percent| percentile(times.clone(), percent));
    format!("median {median:.2?}, 90 % within {slow:.2?}, at most {most:.2?}")
}
