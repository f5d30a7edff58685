//! Plays on two devices that export to each other, for the fuzzer and for a seeded test.

use super::{Favour, Session};
use crate::host::memory::Memory;
use crate::play::archive::Ending;
use crate::play::{Record, VariantState};
use crate::rules::{DealNumber, Variant};
use crate::solver::{Limit, Verdict, solve_within};
use crate::store::format::{Export, read_export};
use std::collections::BTreeSet;

/// What has really happened on both devices together.
#[derive(Default)]
struct Truth {
    begun: BTreeSet<DealNumber>,
    won: BTreeSet<DealNumber>,
    /// A deal has been dealt again, or statistics have been reset, so the two sets no longer give the totals.
    is_muddled: bool,
}

/// Reads `bytes` as things that a player does, two bytes each. Panics unless the devices can then be merged so that no game
/// is lost or counted twice, either order gives the same, and a second import adds nothing.
pub fn two_devices(bytes: &[u8]) {
    let mut devices = [(); 2].map(|()| Session::open(Memory::default().host()));
    let (mut truth, mut today) = (Truth::default(), 20_800);
    for (&[kind, detail], step) in bytes.as_chunks().0.iter().zip(1_u32..) {
        let (own, other) = (usize::from(kind % 2), usize::from(1 - kind % 2));
        today += i32::from(detail % 16 == 0);
        devices[own].set_date(today);
        if kind / 2 % 16 < 2 {
            let export = export_of(&devices[other]);
            let favour = [Favour::OwnGames, Favour::FilesGames, Favour::FilesGamesAndSettings][usize::from(detail % 3)];
            assert!(devices[own].import(export, favour).is_ok());
        } else {
            act(&mut devices[own], kind / 2 % 16, detail, step, &mut truth);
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
    if !truth.is_muddled {
        assert_eq!([one.record.played, one.record.won], [truth.begun.len() as u32, truth.won.len() as u32]);
    }
}

fn export_of(device: &Session) -> Export {
    let export = read_export(&device.export(device.today));
    export.unwrap_or_else(|error| unreachable!("an export is refused: {error:?}"))
}

fn act(device: &mut Session, kind: u8, detail: u8, step: u32, truth: &mut Truth) {
    let wasp = Variant::default();
    if device.game().is_none() || kind < 4 {
        device.deal_number(wasp, DealNumber::wrapping(step));
    }
    let Some(position) = device.position().cloned() else { return };
    match kind {
        4 | 5 => _ = device.resume_daily(wasp, device.today - i32::from(detail % 3)),
        6 => _ = device.undo(),
        7 => device.count_as_helped(),
        8..=10 => {
            if let Verdict::Won(line) = solve_within(&position, Limit::unlimited().positions(2000)) {
                _ = (!line.is_empty()).then(|| device.play(&line));
            }
        }
        11 if detail < 40 => {
            truth.is_muddled = true;
            device.deal_past(wasp, usize::from(detail % 4), 0);
        }
        11 if detail < 50 => {
            truth.is_muddled = true;
            device.reset_record(wasp);
        }
        _ => {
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

/// All of a variant but which of its unfinished games are on the table.
#[derive(Debug, PartialEq)]
struct Summary {
    record: Record,
    days_won: String,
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
    use crate::rules::testing::seeded;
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
