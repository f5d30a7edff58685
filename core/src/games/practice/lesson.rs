//! Lessons: a few turns of a real deal, in which one of the game's tips decides.

use super::{Puzzle, play_turn};
use crate::cards::{DealNumber, Move};
use crate::games::{Position, Variant};

/// A lesson as its family writes it down. Its moves leave out the safe moves that follow them.
pub(crate) struct Lesson {
    /// The number of the tip that it teaches, as in the key `GAME-tip-N`. The saves know the lesson by this.
    pub(crate) tip: u8,
    pub(in crate::games) deal: u32,
    /// The moves from the deal to the lesson's first position.
    pub(in crate::games) lead_in: &'static str,
    pub(in crate::games) prompts: &'static [Prompt],
}

/// The move of one step, and how the step's text asks for it.
pub(in crate::games) enum Prompt {
    Tell(&'static str),
    Ask(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LessonStep {
    /// The player's move, and the safe moves after it.
    pub(crate) turn: Vec<Move>,
    /// The key of the text that is shown before the move.
    pub(crate) key: String,
    /// The text names the move. Otherwise the player is to find it.
    pub(crate) is_told: bool,
}

/// The game's lessons, in the order of its tips.
pub(crate) fn lessons(variant: Variant) -> &'static [Lesson] {
    variant.offers().lessons
}

/// `variant` is always the game that has the lesson.
impl Lesson {
    /// The position in which the lesson begins.
    pub(crate) fn start(&self, variant: Variant) -> Puzzle {
        let deal = DealNumber::wrapping(self.deal);
        let mut position = Position::deal(variant, deal);
        let turns = self.lead_in.split_whitespace().map_while(|text| play_turn(&mut position, text.parse().ok()?));
        Puzzle { deal, turns: turns.collect() }
    }

    pub(crate) fn steps(&self, variant: Variant) -> Vec<LessonStep> {
        let Some(mut position) = self.start(variant).position(variant) else { return Vec::new() };
        let steps = self.prompts.iter().zip(1..).map_while(|(prompt, number)| {
            let (Prompt::Tell(text) | Prompt::Ask(text)) = prompt;
            Some(LessonStep {
                turn: play_turn(&mut position, text.parse().ok()?)?,
                key: format!("{}-lesson-{}-{number}", variant.id(), self.tip),
                is_told: matches!(prompt, Prompt::Tell(_)),
            })
        });
        steps.collect()
    }

    /// The key of the text that follows the last step.
    pub(crate) fn closing_key(&self, variant: Variant) -> String {
        format!("{}-lesson-{}-end", variant.id(), self.tip)
    }
}
