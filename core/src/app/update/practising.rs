//! What the actions of an exercise do.

use crate::app::model::Model;
use crate::games::daily::FIRST_DAY;
use crate::interface::{Alert, ExerciseAction};
use crate::play::learning::Exercise;
use crate::session::Event;
use crate::text::PasteError;

pub(super) fn practise(Model { session, interface }: &mut Model, action: ExerciseAction) -> Vec<Event> {
    let (variant, exercise) = match action {
        ExerciseAction::Close | ExerciseAction::Done => return session.close_exercise(),
        ExerciseAction::TakeBack => return session.take_back_in_exercise(),
        ExerciseAction::Again => return session.begin_exercise_again(),
        ExerciseAction::GoOn => {
            session.go_on_with_try();
            return Vec::new();
        }
        // A friend further east can be a day ahead.
        ExerciseAction::Puzzle(_, day) if day > interface.today.saturating_add(1) => {
            interface.alert(Alert::EarlyPuzzle(day));
            return Vec::new();
        }
        // The table of puzzles comes round again, so a date before its first would give a later puzzle away.
        ExerciseAction::Puzzle(_, day) if day < FIRST_DAY.min(interface.today) => {
            interface.alert(Alert::BadLink(PasteError::NoPuzzle));
            return Vec::new();
        }
        ExerciseAction::Puzzle(variant, day) => (variant, Exercise::Daily(day)),
        ExerciseAction::Lesson(variant, tip) => (variant, Exercise::Lesson(tip)),
        ExerciseAction::Mistake(variant, deal, turn) => {
            let mut mistakes = session.learning(variant).mistakes.to_practise();
            let wanted = mistakes.find(|(game, mistake)| (game.deal, mistake.turn) == (deal, turn));
            let Some(start) = wanted.and_then(|(_, mistake)| mistake.puzzle.clone()) else { return Vec::new() };
            (variant, Exercise::Mistake(start))
        }
    };
    interface.go_to_table();
    session.begin_exercise(variant, exercise)
}
