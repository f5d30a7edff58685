//! What the lessons' texts claim. Steps are counted from 1, as in the texts' keys.

use super::{is_winnable, verdict};
use crate::cards::{Card, Move, Pile};
use crate::games::testing::{game, moves};
use crate::games::{Position, Variant, Verdict, lessons, play_turn};

/// The position in which a step's text is shown. After the last step, it is that of the closing text.
fn before(id: &str, tip: usize, step: usize) -> Position {
    let (variant, lesson) = (game(id), &lessons(game(id))[tip - 1]);
    let moves: Vec<Move> = lesson.steps(variant).into_iter().take(step - 1).flat_map(|step| step.turn).collect();
    lesson.start(variant).position(variant).unwrap().after_moves(&moves).unwrap()
}

fn gaps(position: &Position) -> usize {
    position.column_piles().filter(|&pile| position.is_gap(pile)).count()
}

fn is_card(card: Option<Card>, name: &str) -> bool {
    card.is_some_and(|card| card.to_string() == name)
}

#[test]
fn each_tip_has_a_legal_lesson_that_ends_with_a_question_and_can_then_be_won() {
    for variant in Variant::all().filter(|variant| variant.leads_list()) {
        assert!(lessons(variant).iter().map(|lesson| usize::from(lesson.tip)).eq(1..=variant.offers().tips.len()));
        for lesson in lessons(variant) {
            let (tip, steps) = (usize::from(lesson.tip), lesson.steps(variant));
            assert_eq!(lesson.start(variant).turns.len(), lesson.lead_in.split_whitespace().count());
            assert_eq!(steps.len(), lesson.prompts.len());
            assert!(!steps.last().unwrap().is_told);
            assert!(is_winnable(&before(variant.id(), tip, steps.len() + 1)), "{variant:?} {tip}");
            // The texts speak of "the empty column".
            assert!((1..=steps.len()).all(|step| gaps(&before(variant.id(), tip, step)) <= 1));
        }
    }
}

#[test]
fn the_moves_that_are_said_to_lose_do() {
    for (id, tip, tempting, card) in [
        ("wasp", 1, "5-1", "7D"),
        ("wasp", 4, "s", "7C"),
        ("wasp", 5, "4-1/9", "KS"),
        ("josephine", 2, "s", "KH"),
        ("josephine", 5, "9-8/5", "8D"),
    ] {
        let start = before(id, tip, 1);
        assert!(is_card(start.moved_card(tempting.parse().unwrap()), card), "{id} {tip}");
        assert_eq!(verdict(&start.after(tempting)), Verdict::Lost, "{id} {tip}");
    }
}

#[test]
fn each_question_has_one_answer() {
    type Question = fn(&Position, Move, &Position) -> bool;
    let shows_card: Question = |from, _, to| to.hidden_cards() < from.hidden_cards();
    let empties_column: Question = |from, _, to| gaps(to) > gaps(from);
    let leaves_waste: Question = |from, _, to| to.waste.len() < from.waste.len();
    let questions: [(&str, usize, usize, Question); 13] = [
        ("wasp", 1, 3, shows_card),
        ("wasp", 2, 3, |from, next, _| is_card(from.moved_card(next), "KS")),
        ("wasp", 2, 4, |from, next, _| is_card(from.moved_card(next), "QS")),
        ("wasp", 3, 3, shows_card),
        ("wasp", 4, 5, empties_column),
        ("wasp", 5, 4, |from, _, to| to.hidden_cards() < from.hidden_cards() && gaps(to) == gaps(from)),
        ("josephine", 1, 4, |from, next, _| is_card(from.moved_card(next), "4S")),
        ("josephine", 2, 3, leaves_waste),
        ("josephine", 3, 2, |from, next, _| next.target().is_some_and(|pile| from.pile(pile).len() == 1)),
        ("josephine", 3, 3, empties_column),
        ("josephine", 4, 3, |from, next, _| is_card(from.moved_card(next), "JD")),
        ("josephine", 5, 3, leaves_waste),
        ("josephine", 5, 4, leaves_waste),
    ];
    for (id, tip, step, question) in questions {
        let position = before(id, tip, step);
        let mut answers = position.legal_moves();
        answers.retain(|&next| {
            let mut after = position.clone();
            play_turn(&mut after, next).is_some() && question(&position, next, &after)
        });
        let asked = &lessons(game(id))[tip - 1].steps(game(id))[step - 1];
        assert_eq!((answers, asked.is_told), (vec![asked.turn[0]], false), "{id} {tip}, step {step}");
    }
    let steps =
        Variant::all().flat_map(|variant| lessons(variant).iter().flat_map(move |lesson| lesson.steps(variant)));
    assert_eq!(steps.filter(|step| !step.is_told).count(), questions.len());
}

#[test]
fn what_the_texts_count_is_right() {
    assert_eq!(before("wasp", 4, 4).legal_moves(), [Move::STOCK]);
    // The only other move shifts a run from one king to his twin, which is of no use.
    assert_eq!(before("josephine", 3, 1).legal_moves(), moves("s 7-2/4"));
    assert_eq!(before("wasp", 2, 3).notation().foundations, ["KH"]);
    assert_eq!(gaps(&before("wasp", 2, 5)), 1);
    assert!(is_card(before("wasp", 4, 1).lead(Pile::Column(1), 1), "JC"));
    assert_eq!(before("wasp", 5, 1).hidden_cards() - before("wasp", 5, 5).hidden_cards(), 3);
    assert!(before("josephine", 1, 5).waste.is_empty());
    let twins = before("josephine", 3, 2).notation();
    assert_eq!([&twins.columns[7][..], &twins.columns[8][..]], [&["7H"][..], &["2D", "3D", "7H"]]);
    assert!(twins.foundations.contains(&"AD".to_owned()));
    assert_eq!(before("josephine", 4, 4).cards_home() - before("josephine", 4, 3).cards_home(), 9);
}
