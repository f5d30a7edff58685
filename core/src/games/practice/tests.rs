use super::daily::entries;
use super::*;
use crate::games::Variant;
use crate::games::daily::FIRST_DAY;

#[test]
fn every_date_has_a_puzzle_in_the_games_that_offer_them() {
    for variant in Variant::all() {
        for day in [i32::MIN, -1, FIRST_DAY - 1, FIRST_DAY, i32::MAX] {
            let position = daily_puzzle(variant, day).and_then(|puzzle| puzzle.position(variant));
            assert_eq!(position.is_some(), variant.has_puzzles(), "{variant:?}, day {day}");
        }
        let next_round = FIRST_DAY + entries(variant).len() as i32;
        assert_eq!(daily_puzzle(variant, next_round), daily_puzzle(variant, FIRST_DAY));
    }
}

#[test]
fn every_move_of_every_lesson_is_legal() {
    for variant in Variant::all() {
        for lesson in lessons(variant) {
            assert_eq!(lesson.start(variant).turns.len(), lesson.lead_in.split_whitespace().count());
            assert_eq!(lesson.steps(variant).len(), lesson.prompts.len());
        }
    }
}
