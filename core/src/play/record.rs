use super::{Archive, Game};

/// One variant's statistics.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) won_unhelped: u32,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    pub(crate) best_millis: Option<u64>,
    pub(crate) fewest_moves: Option<usize>,
    /// The wins at each `Level`. A deal that has no level is in none of them.
    pub(crate) won_by_level: [u32; 3],
    /// The unbroken days won up to `last_daily_win`, the latest day won. The app shows the archive's calendar instead. These
    /// two fill that calendar from saves that have no archive.
    pub(crate) daily_streak: u32,
    pub(crate) last_daily_win: Option<i32>,
}

fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Record {
    /// Counts `game` as played, and as won if it is, each at most once. Returns whether it has just been won.
    pub(crate) fn count_turn(&mut self, game: &mut Game) -> bool {
        let counts = !game.progress.is_replay_of_win();
        if counts && !game.progress.played {
            add_one(&mut self.played);
        }
        game.progress.played = true;
        if game.progress.won || !game.position().is_won() {
            return false;
        }
        game.progress.won = true;
        if counts {
            self.count_win(game);
        }
        true
    }

    /// Whether counting games could have led to these figures.
    pub(crate) fn is_possible(&self) -> bool {
        self.streak <= self.best_streak
            && self.won <= self.played
            && [self.won_unhelped, self.best_streak, self.daily_streak].iter().all(|&count| count <= self.won)
    }

    /// Brings `daily_streak` and `last_daily_win` up to date with the calendar.
    pub(super) fn note_days_won(&mut self, archive: &Archive) {
        if let Some((&last, _)) = archive.days_won.last_key_value() {
            self.last_daily_win = Some(last);
            self.daily_streak = archive.streak_through(last).min(self.won);
        }
    }

    pub(crate) fn count_loss(&mut self) {
        self.streak = 0;
    }

    fn count_win(&mut self, game: &mut Game) {
        let turns = game.turns();
        let progress = &mut game.progress;
        add_one(&mut self.won);
        add_one(&mut self.streak);
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(level) = progress.level {
            add_one(&mut self.won_by_level[level as usize]);
        }
        if !progress.helped {
            add_one(&mut self.won_unhelped);
        }
        // Help, and having seen the cards before, both make a win too easy to compare.
        if !progress.helped && progress.replay.is_none() {
            // The first such win has nothing to beat, so it sets no record.
            let best_millis = self.best_millis.unwrap_or(progress.millis);
            let fewest_moves = self.fewest_moves.unwrap_or(turns);
            progress.set_record = progress.millis < best_millis || turns < fewest_moves;
            self.best_millis = Some(best_millis.min(progress.millis));
            self.fewest_moves = Some(fewest_moves.min(turns));
        }
    }
}
