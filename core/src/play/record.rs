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
    /// By `Level`. Deals without one are in none of them.
    pub(crate) won_by_level: [u32; 3],
    /// The unbroken days won up to `last_daily_win`, the latest of all. Only the first release shows these.
    pub(crate) daily_streak: u32,
    pub(crate) last_daily_win: Option<i32>,
}

fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Record {
    /// Counts `game` as played, and as won if it is, each at most once. True, if it has just been won.
    pub(crate) fn count_turn(&mut self, game: &mut Game) -> bool {
        let counts = !game.progress.is_uncounted();
        if !std::mem::replace(&mut game.progress.played, true) && counts {
            add_one(&mut self.played);
        }
        let is_new_win = game.position().is_won() && !std::mem::replace(&mut game.progress.won, true);
        if is_new_win && counts {
            self.count_win(game);
        }
        is_new_win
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
            (self.last_daily_win, self.daily_streak) = (Some(last), archive.days_around(last).min(self.won));
        }
    }

    pub(crate) fn count_loss(&mut self) {
        self.streak = 0;
    }

    fn count_win(&mut self, game: &mut Game) {
        let (turns, progress) = (game.turns(), &mut game.progress);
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
            progress.set_record = self.best_millis > Some(progress.millis) || self.fewest_moves > Some(turns);
            self.best_millis = self.best_millis.into_iter().chain([progress.millis]).min();
            self.fewest_moves = self.fewest_moves.into_iter().chain([turns]).min();
        }
    }
}
