use super::{Game, Record};

/// All that is kept for one variant.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct VariantState {
    pub(crate) game: Option<Game>,
    pub(crate) daily: Option<Game>,
    pub(crate) record: Record,
}

impl VariantState {
    pub(crate) fn game(&self, daily: bool) -> Option<&Game> {
        if daily { self.daily.as_ref() } else { self.game.as_ref() }
    }

    /// Whether there is anything here that the player would miss.
    pub(crate) fn is_played(&self) -> bool {
        self.record != Record::default() || self.game.iter().chain(&self.daily).any(|game| game.history().len() > 0)
    }

    /// Puts `game` in its place. One that was under way there is given up.
    pub(crate) fn start(&mut self, game: Game) {
        let place = if game.progress.day.is_some() { &mut self.daily } else { &mut self.game };
        if place.replace(game).is_some_and(|old| old.is_under_way()) {
            self.record.count_loss();
        }
    }

    pub(crate) fn reset_record(&mut self) {
        self.record = Record::default();
        // Or winning a game now under way would give more wins than games.
        for game in self.game.iter_mut().chain(&mut self.daily) {
            game.progress.played = game.progress.won;
        }
    }
}
