//! The daily deals of all games together.

use super::state::Session;
use crate::games::Variant;
use crate::play::archive::days_in_a_row;

impl Session {
    /// Whether the player has won any game's deal of this day.
    pub(crate) fn is_day_won(&self, day: i32) -> bool {
        Variant::all().any(|variant| self.state(variant).archive.days_won.contains_key(&day))
    }

    /// The streak of days on which any game's deal is won.
    pub(crate) fn days_in_a_row(&self, today: i32) -> u32 {
        days_in_a_row(today, |day| self.is_day_won(day))
    }

    /// Whether the game has a deal for this day that the player hasn't won.
    pub(crate) fn is_daily_waiting(&self, variant: Variant, day: i32) -> bool {
        variant.has_daily_deals() && !self.state(variant).archive.days_won.contains_key(&day)
    }

    /// Whether the game has a puzzle for this day that the player hasn't solved.
    pub(crate) fn is_puzzle_waiting(&self, variant: Variant, day: i32) -> bool {
        variant.has_puzzles() && !self.learning(variant).puzzles_solved.contains_key(&day)
    }

    /// The game whose deal of today the player should be told of. There is none once they have been told today, or have
    /// found one of today's deals themselves.
    pub(crate) fn daily_to_tell_of(&self, today: i32) -> Option<Variant> {
        if self.settings().day_told.is_some_and(|told| told >= today) {
            return None;
        }
        let is_dealt =
            |variant: Variant| self.state(variant).daily.as_ref().is_some_and(|game| game.progress.day == Some(today));
        if self.is_day_won(today) || Variant::all().any(is_dealt) {
            return None;
        }
        // The nearest game with daily deals comes first.
        let variant = self.variant();
        [variant].into_iter().chain(variant.relatives()).chain(Variant::all()).find(|other| other.has_daily_deals())
    }
}
