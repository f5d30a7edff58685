use super::Game;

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
    /// Days in a row with the daily deal won, ending on `last_daily_win`.
    pub(crate) daily_streak: u32,
    pub(crate) last_daily_win: Option<i32>,
}

fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Record {
    /// Counts `game` as played, and as won if it is, each at most once.
    pub(crate) fn count_turn(&mut self, game: &mut Game) {
        if !std::mem::replace(&mut game.progress.played, true) {
            add_one(&mut self.played);
        }
        if game.position().is_won() && !std::mem::replace(&mut game.progress.won, true) {
            self.count_win(game);
        }
    }

    /// Whether counting games could have led to these figures.
    pub(crate) fn is_possible(&self) -> bool {
        self.streak <= self.best_streak
            && self.won <= self.played
            && [self.won_unhelped, self.best_streak, self.daily_streak].iter().all(|&count| count <= self.won)
    }

    pub(crate) fn count_loss(&mut self) {
        self.streak = 0;
    }

    /// The daily streak, which lives until a whole day has gone by without a win.
    pub(crate) fn days_in_a_row(&self, today: i32) -> u32 {
        if self.last_daily_win.is_some_and(|last| last >= today.saturating_sub(1)) { self.daily_streak } else { 0 }
    }

    fn count_win(&mut self, game: &mut Game) {
        game.progress.set_record =
            self.best_millis > Some(game.progress.millis) || self.fewest_moves > Some(game.turns());
        let progress = &game.progress;
        add_one(&mut self.won);
        add_one(&mut self.streak);
        if !progress.helped {
            add_one(&mut self.won_unhelped);
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.best_millis = self.best_millis.into_iter().chain([progress.millis]).min();
        self.fewest_moves = self.fewest_moves.into_iter().chain([game.turns()]).min();
        if let Some(day) = progress.day.filter(|&day| self.last_daily_win < Some(day)) {
            self.daily_streak = self.days_in_a_row(day).saturating_add(1);
            self.last_daily_win = Some(day);
        }
    }
}
