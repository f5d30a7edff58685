//! Files that are cut, flipped, edited or from the future.

use super::*;
use crate::text::Language;

const BOTH: [&str; 2] = ["json", "spare.json"];

fn replaced(files: &Files, name: &str, bytes: impl Into<Vec<u8>>) -> Files {
    files.clone().into_iter().chain([(name.to_owned(), bytes.into())]).collect()
}

/// With the first `from` changed to `to` in some copies of a document.
fn edited(files: &Files, document: &str, endings: &[&str], from: &str, to: &str) -> Files {
    endings.iter().map(|ending| format!("{document}.{ending}")).fold(files.clone(), |files, name| {
        let text = String::from_utf8(files[&name].clone()).unwrap();
        assert!(text.contains(from), "{from} is not in {text}");
        replaced(&files, &name, text.replacen(from, to, 1))
    })
}

/// These are as release 1b74e5b wrote them.
fn without_checksums(files: &Files) -> Files {
    let bare = |bytes: &[u8]| String::from_utf8_lossy(bytes).split(",\"checksum\"").next().unwrap().to_owned() + "}";
    files.iter().map(|(name, bytes)| (name.clone(), bare(bytes).into())).collect()
}

fn with_a_plan() -> Files {
    let memory = Memory::default();
    let mut session = Session::open(memory.host());
    session.deal_anew(game("wasp"));
    let answer = session.job().unwrap().run(&crate::host::Clock::stopped(), &false.into());
    session.accept(answer.unwrap());
    session.play(&[session.game().unwrap().planned_moves().unwrap()[0]]).unwrap();
    session.change_settings(|settings| settings.home_screen_told = true);
    session.change_settings(|settings| (settings.language, settings.sound) = (Some(Language::Danish), true));
    memory.files().clone()
}

#[test]
fn one_flipped_bit_anywhere_in_either_copy_costs_nothing() {
    let good = with_a_plan();
    let expected = open(&good).saved;
    assert_eq!(good.len(), 2 * 3);
    for (name, bytes) in &good {
        for bit in 0..8 * bytes.len() {
            let mut flipped = bytes.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            let Opened { saved, mut files, .. } = open(&replaced(&good, name, flipped));
            files.retain(|name, _| !name.contains("damaged"));
            assert!(saved == expected && files == good, "bit {bit} of {name}");
        }
    }
}

#[test]
fn any_one_file_cut_at_any_byte_or_filled_with_rubbish_costs_nothing() {
    let (good, _) = nearly_won();
    let expected = open(&good).saved;
    assert_eq!(good.len(), 2 * 4);
    for (name, bytes) in &good {
        let illegal = String::from_utf8_lossy(bytes).replacen("\"turns\":[\"", "\"turns\":[\"1-1 ", 1).into_bytes();
        let rubbish =
            [vec![0; bytes.len()], bytes.iter().map(|byte| byte.wrapping_mul(151)).collect(), b"[]".into(), illegal];
        let cuts = (0..bytes.len()).map(|end| bytes[..end].to_vec());
        for damage in cuts.chain(rubbish).filter(|damage| damage != bytes) {
            let Opened { saved, notices, mut files } = open(&replaced(&good, name, damage.clone()));
            assert_eq!(saved, expected);
            assert!(matches!(notices[..], [Notice::Loading(_, Recovery::Mended)]), "{notices:?}");
            assert_eq!(files.remove(&name.replace(".json", ".damaged-1")), Some(damage));
            assert_eq!(files, good);
        }
    }
}

#[test]
fn a_flipped_version_or_an_impossible_count_is_found_even_without_a_checksum() {
    let (good, _) = nearly_won();
    for start in [good.clone(), without_checksums(&good)] {
        for (from, to) in [("\"version\":1", "\"version\":3"), ("\"won\":0", "\"won\":8")] {
            for ending in BOTH {
                let Opened { saved, notices, files } = open(&edited(&start, "wasp", &[ending], from, to));
                assert_eq!((saved, notices), (open(&good).saved, about_wasp(Recovery::Mended).into()));
                assert_eq!([&files["wasp.json"], &files["wasp.spare.json"]], [&good["wasp.json"]; 2]);
            }
        }
    }
}

#[test]
fn files_without_a_checksum_open_and_get_one() {
    let (good, _) = nearly_won();
    let Opened { saved, notices, files } = open(&without_checksums(&good));
    assert_eq!((saved, notices, files), (open(&good).saved, vec![], good));
}

#[test]
fn an_editors_white_space_and_byte_order_mark_leave_the_checksum_in_force() {
    let (good, _) = nearly_won();
    let spaced = String::from_utf8_lossy(&good["wasp.json"]).replace(',', ",\r\n  ").replace(':', ": ");
    let spaced = replaced(&good, "wasp.json", format!("\u{feff}{spaced}\n"));
    assert_eq!(open(&spaced).notices, []);
    assert_eq!(
        open(&edited(&spaced, "wasp", &["json"], "\"millis\": 0", "\"millis\": 4")).notices,
        about_wasp(Recovery::Mended)
    );
}

#[test]
fn an_altered_file_with_no_good_spare_is_used_with_a_warning_and_kept() {
    let mut files = edited(&nearly_won().0, "wasp", &["json"], "\"millis\":0", "\"millis\":4");
    files.remove("wasp.spare.json");
    let opened = open(&files);
    assert_eq!(opened.saved.variants[0].game.as_ref().map(Game::turns), Some(54));
    assert_eq!(
        (opened.notices, &opened.files["wasp.damaged-1"]),
        (about_wasp(Recovery::Salvaged).into(), &files["wasp.json"])
    );
}

#[test]
fn an_unknown_or_missing_setting_falls_back_alone() {
    let good = with_a_plan();
    let settings = open(&good).saved.settings;
    for wrong in ["\"language\":\"sv\",", "\"language\":[1],", "\"sprog\":\"da\",", ""] {
        let opened = open(&edited(&good, "settings", &BOTH, "\"language\":\"da\",", wrong));
        assert_eq!((opened.saved.settings, opened.notices), (Settings { language: None, ..settings.clone() }, vec![]));
        assert_eq!(open(&edited(&good, "settings", &["json"], "\"language\":\"da\",", wrong)).saved.settings, settings);
    }
    let opened = open(&replaced(&Files::new(), "settings.json", r#"{"version":1,"settings":{"left_hand":true}}"#));
    assert_eq!((opened.saved.settings, opened.notices), (Settings { left_hand: true, ..Settings::default() }, vec![]));
}

#[test]
fn a_setting_that_is_changed_by_hand_in_the_main_file_holds() {
    let opened =
        open(&edited(&with_a_plan(), "settings", &["json"], "\"automatic_moves\":true", "\"automatic_moves\":false"));
    assert_eq!((opened.saved.settings.automatic_moves, opened.notices), (false, vec![]));
}

#[test]
fn an_unreadable_plan_costs_only_the_plan() {
    let good = with_a_plan();
    let mut expected = open(&good).saved;
    assert!(expected.variants[0].game.as_mut().unwrap().progress.plan.take().is_some());
    let moves = "\"moves\":[";
    for (from, to) in [
        (moves, "\"moves\":[\"x\","),
        (moves, "\"moves\":[\"1-1\","),
        ("\"turn\":1", "\"turn\":-1"),
        ("\"plan\":", "\"plan\":7,\"x\":"),
    ] {
        let opened = open(&edited(&good, "wasp", &BOTH, from, to));
        assert_eq!((opened.saved, opened.notices), (expected.clone(), vec![]), "{to}");
    }
}

#[test]
fn statistics_of_a_game_that_this_release_lacks_cost_no_others() {
    let mut files = edited(&nearly_won().0, "statistics", &BOTH, "\"josephine\"", "\"canfield\"");
    files.retain(|name, _| name.starts_with("statistics"));
    let opened = open(&files);
    assert_eq!((opened.saved.variants[0].record.played, opened.notices), (1, vec![]));
}

#[test]
fn losing_both_copies_of_a_game_keeps_its_statistics_and_every_bad_file() {
    let (mut files, _) = nearly_won();
    let mut expected = open(&files).saved;
    expected.variants[0].game = None;
    for round in 1..=2 {
        let opened = open(&replaced(&replaced(&files, "wasp.json", [round]), "wasp.spare.json", [round]));
        assert_eq!((opened.saved, opened.notices), (expected.clone(), about_wasp(Recovery::Ruined).into()));
        files = opened.files;
    }
    assert_eq!([&files["wasp.damaged-1"], &files["wasp.spare.damaged-2"]], [&[1], &[2]]);
}

#[test]
fn losing_both_copies_of_the_statistics_loses_no_figure() {
    let (good, _) = nearly_won();
    let emptied = replaced(&replaced(&good, "statistics.json", ""), "statistics.spare.json", "");
    assert_eq!(open(&emptied).saved, open(&good).saved);
}

#[test]
fn a_file_from_a_newer_version_is_left_as_it_is() {
    let (good, _) = nearly_won();
    for name in ["wasp", "statistics", "settings"] {
        let half_written = replaced(&good, &format!("{name}.json"), r#"{"version":3,"game":"of the future"}"#);
        for files in [half_written, edited(&good, name, &BOTH, "\"version\":1", "\"version\":3")] {
            let memory = Memory::from(files.clone());
            let mut session = Session::open(memory.host());
            assert!(matches!(session.take_notices()[..], [Notice::Loading(_, Recovery::Newer)]));
            session.deal_number(game("wasp"), DealNumber::wrapping(5));
            session.play(&[Move::STOCK]).unwrap();
            session.change_settings(|settings| settings.sound = true);
            let own =
                |files: &Files| files.clone().into_iter().filter(|(file, _)| file.starts_with(name)).collect::<Files>();
            assert_eq!(own(&memory.files()), own(&files));
        }
    }
}
