//! Plays on two devices that export to each other, for the fuzzer and for a seeded test.

use super::state::Session;
use super::transfer::Favour;
use crate::cards::DealNumber;
use crate::games::{Variant, Verdict, solve_within};
use crate::host::memory::Memory;
use crate::play::archive::Ending;
use crate::play::learning::{Attempt, Exercise};
use crate::play::mistakes::FoundMistake;
use crate::play::mistakes::MOST_REVIEWED_GAMES;
use crate::play::{History, Learning, Record, VariantState};
use crate::search::Limit;
use crate::store::format::{Export, read_export};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Any day that has daily deals will do.
const FIRST_DAY: i32 = 20_800;
/// A deal that isn't won within this many positions is left as it is, so that a run stays quick.
const POSITIONS_PER_SEARCH: u64 = 2000;

/// One thing that a player does on one of the devices.
#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Import,
    Deal,
    ResumeDaily,
    Undo,
    GetHelp,
    Win,
    DealAgain,
    ResetStatistics,
    Review,
    BeginExercise,
    SolveExercise,
    Move,
}

impl Deed {
    /// The widths of the ranges set how often each is done. The two that muddle the totals are rare.
    fn from_bytes(kind: u8, detail: u8) -> Self {
        match kind % 16 {
            0 | 1 => Self::Import,
            2 | 3 => Self::Deal,
            4 | 5 => Self::ResumeDaily,
            6 => Self::Undo,
            7 => Self::GetHelp,
            8..=10 => Self::Win,
            11 if detail < 40 => Self::DealAgain,
            11 if detail < 50 => Self::ResetStatistics,
            12 if detail < 128 => Self::Review,
            13 if detail < 160 => Self::BeginExercise,
            14 if detail < 128 => Self::SolveExercise,
            _ => Self::Move,
        }
    }
}

/// What has really happened on both devices together.
#[derive(Default)]
struct Truth {
    begun: BTreeSet<DealNumber>,
    won: BTreeSet<DealNumber>,
    reviewed: BTreeSet<DealNumber>,
    solved: Vec<Exercise>,
    /// A deal has been dealt again, or statistics have been reset, so the sets no longer give the totals.
    is_muddled: bool,
}

/// Reads `bytes` as things that a player does, two bytes each. Panics unless the devices can then be merged so that no game
/// is lost or counted twice, either order gives the same, and a second import adds nothing.
pub fn two_devices(bytes: &[u8]) {
    let mut devices = [(); 2].map(|()| Session::open(Memory::default().host()));
    let (mut truth, mut today) = (Truth::default(), FIRST_DAY);
    for (&[kind, detail], unused_deal) in bytes.as_chunks().0.iter().zip(1_u32..) {
        // The lowest bit of the first byte chooses the device, and the rest of it the deed.
        let own = usize::from(kind % 2);
        let other = 1 - own;
        let deed = Deed::from_bytes(kind / 2, detail);
        let is_new_day = detail % 16 == 0;
        today += i32::from(is_new_day);
        devices[own].set_date(today);
        if deed == Deed::Import {
            let export = export_of(&devices[other]);
            let favour = [Favour::OwnGames, Favour::FilesGames, Favour::FilesGamesAndSettings][usize::from(detail % 3)];
            assert!(devices[own].import(export, favour).is_ok());
        } else {
            act(&mut devices[own], deed, detail, DealNumber::wrapping(unused_deal), &mut truth);
        }
    }
    let exports = devices.each_ref().map(export_of);
    for (device, export) in devices.iter_mut().zip(exports.into_iter().rev()) {
        device.set_date(today);
        assert!(device.import(export.clone(), Favour::OwnGames).is_ok());
        let once = device.saved.variants.clone();
        assert!(device.import(export, Favour::OwnGames).is_ok());
        assert_eq!(device.saved.variants, once, "the second import has changed something");
    }
    let [one, other] = devices.each_ref().map(|device| device.state(Variant::default()));
    assert_eq!(Summary::of(one), Summary::of(other), "the order of importing matters");
    assert!(one.record.is_possible());
    // A mistake may be forgotten, but a lesson or a day's puzzle stays solved.
    let mut lasting = truth.solved.iter().filter(|exercise| !matches!(exercise, Exercise::Mistake(_)));
    assert!(lasting.all(|exercise| one.learning.is_solved(exercise)));
    if !truth.is_muddled {
        assert_eq!([one.record.played, one.record.won], [truth.begun.len() as u32, truth.won.len() as u32]);
        assert_eq!(one.learning.mistakes.games().len(), truth.reviewed.len().min(MOST_REVIEWED_GAMES));
    }
}

fn export_of(device: &Session) -> Export {
    let export = read_export(&device.export(device.today));
    export.unwrap_or_else(|error| unreachable!("an export is refused: {error:?}"))
}

/// Does a deed that takes only one device. `detail` chooses its day, its past game or its move, and how long it takes.
fn act(device: &mut Session, deed: Deed, detail: u8, unused_deal: DealNumber, truth: &mut Truth) {
    let wasp = Variant::default();
    if device.game().is_none() || deed == Deed::Deal {
        device.deal_number(wasp, unused_deal);
    }
    let Some(position) = device.position().cloned() else { return };
    match deed {
        Deed::ResumeDaily => _ = device.resume_daily(wasp, device.today - i32::from(detail % 3)),
        Deed::Undo => _ = device.undo(),
        Deed::GetHelp => device.count_as_helped(),
        Deed::Win => {
            if let Verdict::Won(line) = solve_within(&position, Limit::unlimited().positions(POSITIONS_PER_SEARCH))
                && !line.is_empty()
            {
                _ = device.play(&line);
            }
        }
        Deed::DealAgain => {
            truth.is_muddled = true;
            device.deal_past(wasp, usize::from(detail % 4), 0);
        }
        Deed::ResetStatistics => {
            truth.is_muddled = true;
            device.reset_record(wasp);
        }
        Deed::Review => review(device, detail, truth),
        Deed::BeginExercise => begin_exercise(device, detail),
        Deed::SolveExercise => device.change_learning(wasp, |learning| {
            if let Some(Attempt { exercise, helped, .. }) = learning.attempt.take() {
                learning.mark_solved(&exercise, helped);
                truth.solved.push(exercise);
            }
        }),
        Deed::Import | Deed::Deal | Deed::Move => {
            let moves = position.legal_moves();
            if let Some(&next) = moves.get(usize::from(detail) % moves.len().max(1)) {
                _ = device.play(&[next]);
            }
        }
    }
    device.pass_time(u64::from(detail) * 100);
    if let Some(progress) = device.game().map(|game| &game.progress) {
        truth.begun.extend(progress.played.then_some(progress.deal));
        truth.won.extend(progress.won.then_some(progress.deal));
    }
}

/// Notes a review of the game on the table. `detail` chooses the turn and the kind of its mistake, if it has one.
fn review(device: &mut Session, detail: u8, truth: &mut Truth) {
    let Some(game) = device.game().cloned() else { return };
    let kind = ["knot", "gap"][usize::from(detail % 2)];
    let found =
        Vec::from_iter(usize::from(detail / 2).checked_rem(game.turns()).map(|turn| FoundMistake::losing(turn, kind)));
    let today = device.today;
    device.change_learning(Variant::default(), |learning| learning.mistakes.note(&game, today, &found));
    truth.reviewed.insert(game.progress.deal);
}

/// `detail` chooses the exercise, and whether it has had help.
fn begin_exercise(device: &mut Session, detail: u8) {
    let date = device.today;
    device.change_learning(Variant::default(), |learning| {
        let own_mistake = learning.mistakes.to_practise().find_map(|(_, mistake)| mistake.puzzle.clone());
        let exercise = match (detail % 3, own_mistake) {
            (0, Some(puzzle)) => Exercise::Mistake(puzzle),
            (1, _) => Exercise::Lesson(1 + detail % 2),
            _ => Exercise::Daily(date),
        };
        learning.attempt = Some(Attempt { exercise, history: History::default(), helped: detail % 5 < 2, date });
    });
}

/// What two merged devices must agree on: everything about a variant, except which unfinished games are on the table.
#[derive(Debug, PartialEq)]
struct Summary {
    record: Record,
    days_won: String,
    learning: Arc<Learning>,
    finished: BTreeSet<String>,
    unfinished: BTreeSet<DealNumber>,
}

impl Summary {
    fn of(state: &VariantState) -> Self {
        let (waiting, finished): (Vec<_>, Vec<_>) =
            state.past_games().map(|(_, past)| past).partition(|past| past.ending == Ending::Unfinished);
        let on_table = state.games().filter(|game| game.is_under_way()).map(|game| game.progress.deal);
        Self {
            record: state.record.clone(),
            days_won: format!("{:?}", state.archive.days_won),
            learning: state.learning.clone(),
            finished: finished
                .iter()
                .map(|past| {
                    format!("{:?}", (past.progress.deal, past.ending, past.date, past.progress.millis, past.turns))
                })
                .collect(),
            unfinished: waiting.iter().map(|past| past.progress.deal).chain(on_table).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn either_order_gives_the_same_a_second_import_adds_nothing_and_every_game_counts_once(
            bytes in prop::collection::vec(any::<u8>(), 0..80),
        ) {
            super::two_devices(&bytes);
        }
    }
}
