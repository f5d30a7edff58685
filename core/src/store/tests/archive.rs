use crate::cards::{DealNumber, Move};
use crate::games::Variant;
use crate::games::testing::{game, wins};
use crate::host::memory::Memory;
use crate::play::archive::{Ending, GAMES_IN_FULL, MOST_BYTES_OF_MOVES, MOST_GAMES, PastGame};
use crate::play::merge::merge;
use crate::play::{Archive, EarlierTry, Progress, Record, VariantState};
use crate::session::{Favour, Session};
use crate::store::Saved;
use crate::store::format::{read_export, write_export};
use serde_json::Value;

fn give_up(session: &mut Session, deals: std::ops::Range<u32>) {
    for deal in deals {
        session.deal_number(game("wasp"), DealNumber::wrapping(deal));
        session.play(&[Move::STOCK]).unwrap();
    }
}

#[test]
fn the_history_is_limited_goes_with_an_export_and_is_not_written_for_a_move() {
    let memory = Memory::default();
    let mut session = Session::open(memory.host());
    give_up(&mut session, 1000..1002);
    let mut files = memory.files();
    let mut history: Value = serde_json::from_slice(&files.remove("wasp.history.spare.json").unwrap()).unwrap();
    history["games"] = vec![history["games"][0].clone(); MOST_GAMES].into();
    history.as_object_mut().unwrap().remove("checksum");
    files.insert("wasp.history.json".into(), history.to_string().into_bytes());
    let length = files["wasp.json"].len();
    drop(files);
    let mut session = Session::open(memory.host());
    give_up(&mut session, 1002..1004);
    let archive = session.state(game("wasp")).archive.clone();
    assert_eq!(
        (archive.games.len(), archive.games.iter().flat_map(|past| &past.moves).count()),
        (MOST_GAMES, GAMES_IN_FULL)
    );
    assert_eq!(memory.files()["wasp.json"].len(), length);
    let other = Memory::default();
    Session::open(other.host()).import(read_export(&session.export(0)).unwrap(), Favour::OwnGames).unwrap();
    assert_eq!(Session::open(other.host()).state(game("wasp")).archive, archive);
    memory.files().retain(|name, _| !name.contains("history"));
    session.undo().unwrap();
    assert!(!memory.files().contains_key("wasp.history.json"));
}

#[test]
fn a_win_whose_history_was_never_written_is_there_once_at_the_next_start() {
    let (memory, (variant, deal, line)) = (Memory::default(), wins().remove(0));
    let mut session = Session::open(memory.host());
    session.deal_number(variant, deal);
    session.play(&line).unwrap();
    for _ in 0..2 {
        let endings: Vec<Ending> =
            Session::open(memory.host()).state(variant).archive.games.iter().map(|past| past.ending).collect();
        assert_eq!(endings, [Ending::Won]);
        memory.files().retain(|name, _| !name.contains("history"));
    }
}

#[test]
fn a_game_that_the_first_release_lacks_is_named_only_where_it_does_not_look() {
    let (memory, variant) = (Memory::default(), game("spider-one-suit"));
    let mut session = Session::open(memory.host());
    session.deal_number(variant, DealNumber::wrapping(1));
    session.play(&[Move::STOCK]).unwrap();
    let read = |name: &str| serde_json::from_slice::<Value>(&memory.files()[name]).unwrap();
    assert_eq!(read("settings.json")["settings"]["game"], "spider");
    assert_eq!(read("statistics.json")["records"], serde_json::json!({}));
    memory.files().retain(|name, _| !name.starts_with("spider"));
    let session = Session::open(memory.host());
    assert_eq!((session.variant(), session.state(variant).record.played), (variant, 1));
}

/// A player who has won these deals, ten a day, and whose history has dropped what it can't keep.
fn winner_of(deals: std::ops::Range<u32>) -> VariantState {
    let win = |deal: u32| PastGame {
        date: Some(deal as i32 / 10),
        ending: Ending::Won,
        progress: Progress { played: true, won: true, ..Progress::new(DealNumber::wrapping(deal)) },
        turns: 50,
        moves: None,
        hinted_turns: [].into(),
    };
    let won = deals.len() as u32;
    let games = deals.map(win).skip((won as usize).saturating_sub(MOST_GAMES)).collect();
    let record = Record { played: won, won, won_unhelped: won, streak: won, best_streak: won, ..Record::default() };
    VariantState { record, archive: Archive { games, ..Archive::default() }.into(), ..VariantState::default() }
}

#[test]
fn games_that_a_full_history_has_dropped_are_not_counted_twice() {
    let wasp = game("wasp");
    for (one, other, wins) in
        [(1..4500, 1..4200, 4499), (1..4500, 1..300, 4499), (1..4500, 4400..4600, 4599), (1..3000, 2000..5001, 5000)]
    {
        let (one, other) = (winner_of(one), winner_of(other));
        let merged = merge(wasp, &one, &other, 1000);
        assert_eq!((merged.record.played, merged.record.won, merged.archive.games.len()), (wins, wins, MOST_GAMES));
        assert_eq!(merge(wasp, &other, &one, 1000), merged);
        assert_eq!([&one, &other].map(|again| merge(wasp, &merged, again, 1000)), [merged.clone(), merged.clone()]);
    }
}

#[test]
fn an_export_with_the_largest_history_of_every_game_is_read() {
    let earlier = EarlierTry { won: false, millis: 9_999_999, turns: 999 };
    let longest = |index: usize| PastGame {
        hinted_turns: [].into(),
        date: Some(99_999),
        ending: Ending::GivenUp,
        progress: Progress {
            day: Some(99_999),
            millis: 9_999_999,
            helped: true,
            played: true,
            level: Some(crate::games::Level::Medium),
            replay: Some(earlier),
            ..Progress::new(DealNumber::wrapping(2_000_000_000 + index as u32))
        },
        turns: 999,
        moves: (index < GAMES_IN_FULL).then(|| "s,".repeat(MOST_BYTES_OF_MOVES / GAMES_IN_FULL / 2)),
    };
    let archive = Archive { games: (0..MOST_GAMES).rev().map(longest).collect(), ..Archive::default() };
    let state = VariantState { archive: archive.into(), ..VariantState::default() };
    let saved = Saved { settings: Default::default(), variants: Variant::all().map(|_| state.clone()).collect() };
    assert!(read_export(&write_export(&saved, 0)).unwrap().saved == saved);
}

#[test]
fn the_moves_of_very_long_games_are_dropped_before_they_outgrow_an_export() {
    let mut long = winner_of(1..4);
    let games = &mut std::sync::Arc::make_mut(&mut long.archive).games;
    games.iter_mut().for_each(|past| past.moves = Some("s,".repeat(MOST_BYTES_OF_MOVES / 5)));
    let merged = merge(game("wasp"), &long, &VariantState::default(), 1000);
    assert!(merged.archive.games.iter().map(|past| past.moves.is_some()).eq([false, true, true]));
}
