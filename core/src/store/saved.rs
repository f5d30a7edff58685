//! Everything that is kept between one start and the next.

use crate::play::{Settings, VariantState};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Saved {
    pub(crate) settings: Settings,
    /// Each variant's state is at the variant's index.
    pub(crate) variants: Vec<VariantState>,
}

impl Saved {
    /// Whether there is anything that the player would miss.
    pub(crate) fn is_played(&self) -> bool {
        self.variants.iter().any(VariantState::is_played)
    }

    /// The number of wins in all variants together.
    pub(crate) fn wins(&self) -> u32 {
        self.variants.iter().fold(0, |wins, state| wins.saturating_add(state.record.won))
    }

    pub(crate) fn games_under_way(&self) -> usize {
        self.variants.iter().flat_map(VariantState::games).filter(|game| game.is_under_way()).count()
    }

    /// If the settings put an exercise or a daily game on the table and there is none, this puts the game behind it there.
    pub(crate) fn leave_what_is_missing(&mut self) {
        self.settings.exercise_game.take_if(|game| self.variants[game.index()].learning.attempt.is_none());
        if self.variants[self.settings.game.index()].daily.is_none() {
            self.settings.daily = false;
        }
    }
}
