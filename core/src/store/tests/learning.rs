use super::{everything, open};
use crate::cards::{DealNumber, Move};
use crate::games::testing::{game, seeded, wins};
use crate::games::{Puzzle, Variant};
use crate::host::memory::{Files, Memory};
use crate::play::archive::DayWon;
use crate::play::learning::{Attempt, Exercise};
use crate::play::merge::{ANY_DATE, merge};
use crate::play::mistakes::*;
use crate::play::{Game, History, Learning, Progress, VariantState};
use crate::session::{Favour, Session};
use crate::store::format::read_export;
use crate::store::{Document, Notice, Recovery};
use proptest::prelude::*;
use serde_json::{Value, json};

const FILE: &str = "wasp.learning.json";
const SPARE: &str = "wasp.learning.spare.json";

/// A game of Wasp with a turn for each move.
fn played(deal: DealNumber, moves: &[Move]) -> Game {
    let mut played = Game::new(game("wasp"), Progress::new(deal));
    moves.iter().for_each(|&next| _ = played.play(&[next], true).unwrap());
    played
}

fn long_game() -> Game {
    let (_, deal, line) = wins().remove(0);
    played(deal, &line)
}

/// An attempt in which one move is made.
fn begun(exercise: Exercise, date: i32) -> Attempt {
    let start = exercise.start(game("wasp")).unwrap().position(game("wasp")).unwrap();
    let mut history = History::default();
    history.push(&start.legal_moves()[..1]);
    Attempt { exercise, history, helped: false, date }
}

fn latest_puzzle(learning: &Learning) -> Puzzle {
    learning.mistakes.to_practise().next().unwrap().1.puzzle.clone().unwrap()
}

/// A player who has some of everything, and an own mistake on the table.
fn learner(memory: &Memory) -> Session {
    let mut session = Session::open(memory.host());
    session.deal_number(game("wasp"), DealNumber::wrapping(1));
    session.change_learning(game("wasp"), |learning| {
        learning.mark_solved(&Exercise::Lesson(2), false);
        learning.mark_solved(&Exercise::Daily(20_800), false);
        learning.mark_solved(&Exercise::Daily(20_801), true);
        learning.mistakes.note(&played(DealNumber::wrapping(7), &[]), 20_800, &[]);
        learning.mistakes.note(
            &long_game(),
            20_801,
            &[FoundMistake::losing(0, "knot"), FoundMistake::losing(9, "gap")],
        );
        learning.attempt = Some(begun(Exercise::Mistake(latest_puzzle(learning)), 20_801));
    });
    session.change_settings(|settings| settings.exercise_game = Some(game("wasp")));
    session
}

/// The learner's files, after a hand has changed both copies of the learning file.
fn edited(change: impl Fn(&mut Value)) -> Files {
    let memory = Memory::default();
    learner(&memory);
    let mut files = memory.files().clone();
    let mut json: Value = serde_json::from_slice(&files[FILE]).unwrap();
    json.as_object_mut().unwrap().remove("checksum");
    change(&mut json);
    files.extend([FILE, SPARE].map(|name| (name.to_owned(), json.to_string().into_bytes())));
    files
}

fn learning_in(files: &Files) -> Learning {
    Learning::clone(&open(files).saved.variants[0].learning)
}

fn united(one: &Learning, other: &Learning) -> Learning {
    let [one, other] = [one, other].map(|side| VariantState { learning: side.clone().into(), ..Default::default() });
    Learning::clone(&merge(game("wasp"), &one, &other, ANY_DATE).learning)
}

#[test]
fn all_that_is_learned_is_there_after_a_restart_and_on_another_device() {
    let (memory, other) = (Memory::default(), Memory::default());
    let mut session = learner(&memory);
    let mistake = Exercise::Mistake(latest_puzzle(session.learning(game("wasp"))));
    for exercise in [Exercise::Daily(20_802), Exercise::Lesson(1), mistake] {
        session.change_learning(game("wasp"), |learning| learning.attempt = Some(begun(exercise, 20_802)));
        let opened = open(&memory.files());
        assert_eq!((opened.saved, opened.notices), (everything(&session), vec![]));
    }
    Session::open(other.host()).import(read_export(&session.export(0)).unwrap(), Favour::OwnGames).unwrap();
    assert_eq!(open(&other.files()).saved, everything(&session));
}

#[test]
fn an_attempt_that_makes_no_sense_is_dropped_and_leaves_the_table() {
    let whole = learning_in(&edited(|_| {}));
    for (key, odd) in [
        ("moves", json!("s,s")),
        ("moves", json!("s,,x")),
        ("cursor", json!(2)),
        ("exercise", json!({"lesson": 99})),
        ("exercise", json!({"quiz": 1})),
        ("exercise", json!({"mistake": {"deal": 0, "moves": ""}})),
    ] {
        let files = edited(|json| json["attempt"][key] = odd.clone());
        assert_eq!(learning_in(&files), Learning { attempt: None, ..whole.clone() }, "{odd}");
        assert_eq!(open(&files).saved.settings.exercise_game, None);
    }
}

#[test]
fn an_odd_review_or_way_costs_only_itself() {
    let whole = learning_in(&edited(|_| {}));
    for odd in [json!("text"), json!({"deal": 0, "date": 1, "number": 0, "mistakes": []})] {
        assert_eq!(learning_in(&edited(|json| json["reviewed"].as_array_mut().unwrap().push(odd.clone()))), whole);
    }
    for way in ["s,s,s,s,s,s,s,s,s", "s", "no moves"] {
        let mistakes = learning_in(&edited(|json| json["reviewed"][1]["mistakes"][1]["moves"] = way.into())).mistakes;
        let kept = mistakes.games()[1].mistakes.iter().map(|mistake| (mistake.kind.as_str(), mistake.puzzle.is_some()));
        assert!(kept.eq([("knot", true), ("gap", false)]), "{way}");
    }
}

#[test]
fn a_damaged_learning_file_is_mended_from_its_spare_and_costs_no_game() {
    let mut files = edited(|_| {});
    let whole = open(&files).saved;
    let notice = |recovery| vec![Notice::Loading(Document::Learning(game("wasp")), recovery)];
    files.get_mut(FILE).unwrap().truncate(50);
    assert_eq!((open(&files).saved, open(&files).notices), (whole.clone(), notice(Recovery::Mended)));
    files.get_mut(SPARE).unwrap().truncate(60);
    let opened = open(&files);
    assert_eq!(opened.notices, notice(Recovery::Ruined));
    assert_eq!(opened.saved.variants[0], VariantState { learning: Default::default(), ..whole.variants[0].clone() });
}

#[test]
fn a_game_that_is_reviewed_again_counts_once_and_stays_solved() {
    let mut learning = Learning::default();
    learning.mistakes.note(&long_game(), 5, &[FoundMistake::losing(9, "gap")]);
    let exercise = Exercise::Mistake(latest_puzzle(&learning));
    assert_eq!(latest_puzzle(&learning).position(game("wasp")), Some(long_game().position_at(9)));
    assert!(!learning.is_solved(&exercise));
    learning.mark_solved(&exercise, false);
    let once = learning.clone();
    for found in [&[FoundMistake::losing(9, "gap")][..], &[]] {
        learning.mistakes.note(&long_game(), 5, found);
        assert_eq!(learning, once);
    }
    assert!(learning.is_solved(&exercise));
}

#[test]
fn the_latest_mistakes_are_kept_within_the_limits() {
    let mut mistakes = Mistakes::default();
    let deals = (1..=MOST_REVIEWED_GAMES as u32 + 20).rev().map(DealNumber::wrapping);
    deals.for_each(|deal| mistakes.note(&played(deal, &[Move::STOCK]), 5, &[FoundMistake::losing(0, "stock")]));
    assert_eq!(mistakes.games().len(), MOST_REVIEWED_GAMES);
    assert!(mistakes.to_practise().map(|(game, _)| u32::from(game.deal)).eq(1..=MISTAKES_TO_PRACTISE as u32));
    let many: Vec<FoundMistake> = (0..20).rev().map(|turn| FoundMistake::losing(turn, "gap")).collect();
    mistakes.note(&long_game(), 6, &many);
    assert!(mistakes.games().last().unwrap().mistakes.iter().map(|mistake| mistake.turn).eq(0..MOST_MISTAKES_IN_GAME));
}

#[test]
fn a_reset_of_the_statistics_forgets_only_the_mistakes() {
    let memory = Memory::default();
    let mut session = learner(&memory);
    let before = session.learning(game("wasp")).clone();
    session.reset_record(game("wasp"));
    assert_eq!(learning_in(&memory.files()), Learning { mistakes: Mistakes::default(), ..before });
}

#[test]
fn a_merge_keeps_the_later_attempt_unless_the_other_device_has_solved_it() {
    let at = |day: i32| Learning { attempt: Some(begun(Exercise::Daily(day), day)), ..Learning::default() };
    let (mut earlier, later) = (at(1), at(2));
    assert_eq!(united(&earlier, &later).attempt, later.attempt);
    earlier.mark_solved(&Exercise::Daily(2), true);
    assert_eq!(united(&later, &earlier), earlier);
    let unhelped = Learning { puzzles_solved: [(2, DayWon::Unhelped)].into(), ..Learning::default() };
    assert_eq!(united(&unhelped, &earlier).puzzles_solved, unhelped.puzzles_solved);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn full_lists_of_mistakes_merge_the_same_in_either_order_and_only_once(
        reviews in prop::collection::vec((any::<bool>(), 1..600_u32, 0..9_i32, 0..3_usize, "a|b"), 700),
    ) {
        let mut sides = [Learning::default(), Learning::default()];
        for (side, deal, date, turn, kind) in reviews {
            let reviewed = Game::new(Variant::default(), Progress::new(DealNumber::wrapping(deal)));
            sides[usize::from(side)].mistakes.note(&reviewed, date, &[FoundMistake::losing(turn, &kind)]);
        }
        let both = united(&sides[0], &sides[1]);
        prop_assert_eq!(both.mistakes.games().len(), MOST_REVIEWED_GAMES);
        prop_assert_eq!(&united(&sides[1], &sides[0]), &both);
        for side in &sides {
            prop_assert_eq!(&united(&both, side), &both);
        }
    }
}
