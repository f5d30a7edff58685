use crate::host::memory::Memory;
use crate::play::archive::{Ending, GAMES_IN_FULL, MOST_GAMES};
use crate::rules::testing::{game, wins};
use crate::rules::{DealNumber, Move};
use crate::session::Session;
use crate::store::format::read_export;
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
    Session::open(other.host()).import(read_export(&session.export(0)).unwrap(), 0).unwrap();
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
