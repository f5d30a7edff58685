//! The counter, par and wasted turns.

use super::{plain, solved_deals, verdict};
use crate::cards::Move;
use crate::games::columns::simulated_game;
use crate::games::steps::counted_moves;
use crate::games::testing::{dealt, moves, table};
use crate::games::wasted::needed_turns;
use crate::games::{Position, Variant, Verdict, shortest_win, wasted_turns};
use crate::search::Limit;
use std::sync::atomic::AtomicBool;

#[test]
fn the_counter_skips_automatic_moves_and_counts_a_drag_once() {
    for variant in Variant::all() {
        let (deal, line) = &solved_deals(variant)[0];
        let start = Position::deal(variant, *deal);
        for automatic in [true, false] {
            let (counted, turns) =
                (counted_moves(&start, line, automatic), plain::turns(&start, line, automatic).count());
            let has_shortcuts = line.iter().any(|next| next.to_string().ends_with('f'));
            assert!(counted == turns || (has_shortcuts && counted < turns), "{variant:?}: {counted} and {turns}");
        }
    }
    let position = table("forty-thieves", "KD 9S 8S | TS | 9C 7H 6H 5H | 9D 5H | KC 7S | KC | KS | KS | KH", "");
    assert_eq!(counted_moves(&position, &moves("1-10 1-2 10-2"), false), 1);
    assert_eq!(counted_moves(&position, &moves("1-10 1-2"), false), 2);
    assert_eq!(counted_moves(&position, &moves("3-f 3-f 3-f 4-f"), false), 2);
    assert_eq!(counted_moves(&position, &moves("3-f 3-f 3-f 4-f"), true), 1);
}

fn wasted(start: &Position, line: &str) -> Vec<usize> {
    wasted_turns(start, &moves(line).chunks(1).collect::<Vec<_>>())
}

#[test]
fn circles_and_second_moves_of_a_card_are_wasted() {
    let start = table("wasp", "KS QS JS TS 9S 8S 7S | 6S 5S 4S | 3S 2S AS", "");
    assert_eq!(wasted(&start, "2-1/3 3-1/3"), [0; 0]);
    assert_eq!(wasted(&start, "3-4 4-3 2-1/3 3-1/3"), [0, 1]);
    assert_eq!(wasted(&start, "3-4/3 2-1/3 4-1/3"), [0]);
    assert_eq!(wasted(&start, "1-4 2-4/3 4-1/4 3-1/3"), [0, 2]);
    assert_eq!(wasted(&start, "3-4 4-3 2-1/3"), [0; 0]);
    assert_eq!(wasted(&start, "7-1"), [0; 0]);
    assert_eq!(wasted(&start, &format!("{} 2-1/3 3-1/3", "3-4 4-5 5-6 6-3 ".repeat(250))).len(), 1000);
}

#[test]
fn a_win_without_its_wasted_turns_still_wins() {
    let mut wasted_in_all = 0;
    for id in ["wasp", "napoleons-square", "spider-one-suit", "yukon"] {
        for start in (1..=30).map(|deal| dealt(id, deal)) {
            let played: Vec<Vec<Move>> =
                plain::turns(&start, &simulated_game(&start, 1), true).map(|turn| turn.moves).collect();
            let turns: Vec<&[Move]> = played.iter().map(Vec::as_slice).collect();
            let needed = needed_turns(&start, &turns);
            assert_eq!(needed.is_some(), start.after_moves(&played.concat()).unwrap().is_won());
            let Some(needed) = needed else { continue };
            let line: Vec<Move> = needed.iter().flat_map(|(_, moves)| moves.clone()).collect();
            assert!(start.after_moves(&line).unwrap().is_won());
            let wasted = wasted_turns(&start, &turns);
            assert!(
                needed.iter().all(|(index, _)| !wasted.contains(index)) && needed.len() + wasted.len() == turns.len()
            );
            wasted_in_all += wasted.len();
        }
    }
    assert!(wasted_in_all > 20, "{wasted_in_all}");
}

#[test]
fn par_wins_is_no_longer_than_a_known_win_and_is_mostly_shorter() {
    let mut shortened = 0;
    for variant in Variant::all() {
        let (deal, known) = &solved_deals(variant)[0];
        let start = Position::deal(variant, *deal);
        let par = shortest_win(&start, Some(known), Limit::unlimited().positions(30_000)).unwrap();
        assert!(start.after_moves(&par).unwrap().is_won());
        let [par, known] = [&par, known].map(|line| counted_moves(&start, line, true));
        assert!(par <= known, "{variant:?}");
        shortened += usize::from(par < known);
    }
    assert!(shortened > Variant::all().count() / 2, "{shortened}");
}

#[test]
fn par_is_the_same_each_time_or_else_there_is_none() {
    let (start, limit) = (dealt("wasp", 1), Limit::unlimited().positions(10_000));
    let par = shortest_win(&start, None, limit).unwrap();
    assert_eq!(shortest_win(&start, Some(&par[..3]), limit).as_ref(), Some(&par));
    assert_eq!(shortest_win(&start, Some(&par), limit.unless(&AtomicBool::new(true))), None);
    assert_eq!(shortest_win(&start, None, limit.positions(0)), None);
    assert_eq!(shortest_win(&start, Some(&par), limit.positions(0)).map(|line| line.len()), Some(par.len()));
    assert_eq!(shortest_win(&start.after_moves(&par).unwrap(), Some(&[]), limit), Some(Vec::new()));
}

#[test]
#[ignore = "It prints the figures of docs/reasons.md."]
fn measure_par() {
    for id in ["wasp", "josephine", "yukon", "spider-two-suits", "forty-thieves"] {
        const DEALS: usize = 12;
        let solved = (2001..).map(|deal| dealt(id, deal)).filter_map(|start| match verdict(&start, 30_000) {
            Verdict::Won(line) => Some((start, line)),
            Verdict::Lost | Verdict::Unknown => None,
        });
        let (mut plain, mut par) = (0, 0);
        for (start, line) in solved.take(DEALS) {
            plain += counted_moves(&start, &line, true);
            par += counted_moves(&start, &shortest_win(&start, None, Limit::unlimited()).unwrap(), true);
        }
        println!(
            "{id}: the solver takes {:.1} moves, and par is {:.1}",
            plain as f32 / DEALS as f32,
            par as f32 / DEALS as f32
        );
    }
}
