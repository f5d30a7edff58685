mod archive;
mod damage;
mod disk;
mod learning;
mod released;

use super::format::{read_variant, write_variant};
use super::*;
use crate::cards::{DealNumber, Move};
use crate::games::testing::{any_game, dealt, game, moves, seeded, wins};
use crate::host::memory::{Files, Memory};
use crate::play::{Game, MOST_MOVES, Progress, Refusal, Settings};
use crate::session::Session;
use proptest::prelude::*;
use std::path::Path;

fn about_wasp(recovery: Recovery) -> [Notice; 1] {
    [Notice::Loading(Document::Variant(game("wasp")), recovery)]
}

fn files_in(folder: &Path) -> Files {
    let files = std::fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap())).collect()
}

fn everything(session: &Session) -> Saved {
    let variants = Variant::all().map(|variant| session.state(variant).clone()).collect();
    Saved { settings: session.settings().clone(), variants }
}

/// What opening some files comes to.
struct Opened {
    saved: Saved,
    notices: Vec<Notice>,
    files: Files,
}

fn open(files: &Files) -> Opened {
    let memory = Memory::from(files.clone());
    let mut session = Session::open(memory.host());
    Opened { saved: everything(&session), notices: session.take_notices(), files: memory.files().clone() }
}

/// A Josephine under way, and a Wasp one move from its win. Gives that move too.
fn nearly_won() -> (Files, Move) {
    let (memory, (wasp, deal, mut line)) = (Memory::default(), wins().remove(0));
    let (mut session, last) = (Session::open(memory.host()), line.pop().unwrap());
    session.deal_number(game("josephine"), DealNumber::wrapping(2));
    moves("2-1 s s").into_iter().for_each(|next| _ = session.play(&[next]).unwrap());
    session.deal_number(wasp, deal);
    line.into_iter().for_each(|next| _ = session.play(&[next]).unwrap());
    (memory.files().clone(), last)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_restores_each_position_and_saving_changes_nothing((variant, deal, line) in any_game(), automatic: bool, undone: u8) {
        let mut game = Game::new(variant, Progress::new(deal));
        let mut positions = vec![game.position().clone()];
        for next in line {
            if game.play(&[next], automatic).is_ok() {
                positions.push(game.position().clone());
            }
        }
        for (turn, position) in positions.iter().enumerate().rev().take(usize::from(undone) + 1) {
            game.go_to(turn);
            prop_assert_eq!(game.position(), position);
        }
        let state = VariantState { game: Some(game), ..VariantState::default() };
        prop_assert_eq!(read_variant(variant, &write_variant(variant, &state)).map(|read| read.value), Ok(state));
    }
}

#[test]
fn a_full_disk_is_told_of_once_and_saving_resumes() {
    let (files, last) = nearly_won();
    let memory = Memory::from(files);
    let mut session = Session::open(memory.host());
    memory.set_full(true);
    session.play(&[last]).unwrap();
    let notices = [(); 3].map(|()| {
        session.undo().unwrap();
        session.take_notices()
    });
    assert_eq!(notices, [vec![Notice::CannotSave], vec![], vec![]]);
    memory.set_full(false);
    session.flush();
    assert_eq!(open(&memory.files()).saved, everything(&session));
}

#[test]
fn the_limits_are_kept_when_playing_and_when_loading() {
    let mut long = Game::new(game("wasp"), Progress::new(DealNumber::wrapping(1)));
    let mut line = moves("5-1/2 7-2/5 7-1/2 4-1/7 3-4");
    line.extend(moves("4-7 7-4").into_iter().cycle().take(MOST_MOVES - 5));
    line.iter().for_each(|&next| _ = long.play(&[next], true).unwrap());
    assert_eq!(long.play(&[Move::STOCK], true), Err(Refusal::TooLong));
    let mut daily = long.clone();
    daily.progress.day = Some(1);
    let state = VariantState { game: Some(long), daily: Some(daily), ..VariantState::default() };
    let longest = String::from_utf8(write_variant(game("wasp"), &state)).unwrap();
    let opened = |contents: String| open(&[("wasp.json".into(), contents.into())].into());
    assert_eq!(opened(longest.clone()).saved.variants[0], state);
    for too_large in [
        longest.replace("\"],\"cursor\"", " s\"],\"cursor\""),
        longest.replace("\"turns\":[", &format!("\"turns\":[{}", "\"s\",".repeat(1_000_000))),
        longest.replace("\"turns\":[\"", &format!("\"turns\":[\"{}", "s ".repeat(1_000_000))),
        " ".repeat(LARGEST_FILE + 1),
    ] {
        assert_eq!(opened(too_large).notices, about_wasp(Recovery::TooLarge));
    }
}
