//! The player's games, kept saved: what the app and the terminal have in common.
//!
//! Whatever changes the table says so in the `Event`s that it returns, or changes nothing and gives a `Refusal`.

mod advice;
mod analysis;
mod dealing;
mod event;
mod job;
mod reason;
mod review;
mod survey;
mod thinking;
mod transfer;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod two_devices;
mod wording;
mod words;

pub(crate) use advice::Advice;
pub(crate) use analysis::Blame;
pub(crate) use event::{Event, Step};
pub(crate) use job::Task;
pub use job::{Answer, Job};
pub(crate) use review::Review;
pub(crate) use thinking::Request;
pub(crate) use transfer::Favour;
pub(crate) use wording::{Wording, percent};
pub use words::OpenError;
pub(crate) use words::{notice_text, open_error, refusal_text};

use crate::host::Host;
use crate::play::{Game, Refusal, Settings, VariantState, offered_moves, places_for_tap, single_moves};
use crate::rules::{Card, Move, Pile, Position, Variant};
use crate::store::{Document, Notice, Saved, Store};
use thinking::Thinking;

pub(crate) type Outcome = Result<Vec<Event>, Refusal>;

/// The places that the last tap chose among, so that tapping the card again can try the next.
struct LastTap {
    card: Card,
    places: Vec<Move>,
}

pub(crate) struct Session {
    saved: Saved,
    store: Store,
    thinking: Thinking,
    review: Option<Review>,
    last_tap: Option<LastTap>,
    revision: u64,
    /// The date that games are archived under.
    today: i32,
}

impl Session {
    pub(crate) fn open(host: Host) -> Self {
        let (store, saved) = Store::open(host.storage, host.writer);
        let mut session = Self {
            saved,
            store,
            thinking: Thinking::new(host.seed),
            review: None,
            last_tap: None,
            revision: 0,
            today: 0,
        };
        session.saved.settings.daily &= session.state(session.variant()).daily.is_some();
        session.recall_loss();
        session
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.saved.settings
    }

    pub(crate) fn variant(&self) -> Variant {
        self.settings().game
    }

    pub(crate) fn state(&self, variant: Variant) -> &VariantState {
        &self.saved.variants[variant.index()]
    }

    /// The game on the table. There is none while a deal is being looked for.
    pub(crate) fn game(&self) -> Option<&Game> {
        self.state(self.variant()).game(self.settings().daily).filter(|_| !self.thinking.is_dealing())
    }

    pub(crate) fn position(&self) -> Option<&Position> {
        self.game().map(Game::position)
    }

    /// Names the position on the table: it grows whenever that changes.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn set_date(&mut self, today: i32) {
        self.today = today;
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.saved.settings.clone();
        change(&mut self.saved.settings);
        if self.saved.settings != before {
            self.store.save(Document::Settings, &self.saved);
        }
    }

    /// Makes `moves` as one turn. A single one may be a shortcut.
    pub(crate) fn play(&mut self, moves: &[Move]) -> Outcome {
        Ok(vec![Event::Moved { before: self.make_turn(moves)?, step: Step::Turn }])
    }

    /// Moves `card` where the hint says, or else to its best place. A card that the last tap moved goes to its next
    /// place instead, replacing that turn.
    pub(crate) fn tap(&mut self, card: Card) -> Outcome {
        let (replaced, places) = match self.last_tap.take() {
            Some(LastTap { card: last, mut places }) if last == card && places.len() > 1 => {
                places.rotate_left(1);
                (self.go_to(self.turns().saturating_sub(1)), places)
            }
            _ => (None, self.places_for(card)),
        };
        let before = self.make_turn(&[*places.first().ok_or(Refusal::NoPlace(card))?])?;
        self.last_tap = Some(LastTap { card, places });
        Ok(vec![match replaced {
            Some(before) => Event::Moved { before, step: Step::Replacement },
            None => Event::Moved { before, step: Step::Turn },
        }])
    }

    pub(crate) fn undo(&mut self) -> Outcome {
        if let Some(before) = self.change_game(Game::take_back_jump) {
            return Ok(vec![Event::Moved { before, step: Step::Jump }]);
        }
        let before = self.turns().checked_sub(1).and_then(|turn| self.go_to(turn)).ok_or(Refusal::NothingToUndo)?;
        Ok(vec![Event::Moved { before, step: Step::Undo }])
    }

    pub(crate) fn redo(&mut self) -> Outcome {
        let before = self.go_to(self.turns() + 1).ok_or(Refusal::NothingToRedo)?;
        Ok(vec![Event::Moved { before, step: Step::Turn }])
    }

    /// Undoes everything. One Undo takes that back, so a slip costs nothing.
    pub(crate) fn restart(&mut self) -> Vec<Event> {
        let won = self.game().and_then(|game| self.state(self.variant()).archive.earlier_try(game.progress.deal));
        self.jump(|game| game.restart(won.filter(|earlier| earlier.won)))
    }

    /// Runs the clock of a game that is begun and not won.
    pub(crate) fn pass_time(&mut self, millis: u64) {
        if self.clock_runs()
            && let Some(game) = self.game_mut()
        {
            game.progress.millis = game.progress.millis.saturating_add(millis);
        }
    }

    pub(crate) fn clock_runs(&self) -> bool {
        self.review.is_none()
            && self.game().is_some_and(|game| {
                game.history().len() > 0
                    && !game.position().is_won()
                    && !game.progress.won
                    && (game.progress.played || game.progress.replay.is_none())
            })
    }

    pub(crate) fn reset_record(&mut self, variant: Variant) {
        self.saved.variants[variant.index()].reset_record();
        // Totals that were left without their history by a crash would be counted again by an import.
        self.store.save(Document::Variant(variant), &self.saved);
        self.store.save(Document::Archive(variant), &self.saved);
    }

    /// Saves the time played since the last move.
    pub(crate) fn save_clock(&mut self) {
        if self.clock_runs() {
            self.save_game();
        }
    }

    /// Waits until all is written.
    pub(crate) fn flush(&self) {
        self.store.flush();
    }

    /// From now on nothing is written but what was saved before.
    pub(crate) fn stop_saving(&mut self) {
        self.store.stop();
    }

    pub(crate) fn retry_saving(&self) {
        self.store.retry();
    }

    /// Whether a write has failed, and may go through if it is tried again.
    pub(crate) fn is_saving_failing(&self) -> bool {
        self.store.is_failing()
    }

    /// Whether the game on the table would be lost if the app ended now.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.store.is_failing() || self.store.is_read_only(Document::Variant(self.variant()))
    }

    /// What has happened to the saves since the last call.
    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.store.take_notices()
    }

    fn turns(&self) -> usize {
        self.game().map_or(0, Game::turns)
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        let Saved { settings, variants } = &mut self.saved;
        variants[settings.game.index()].game_mut(settings.daily).filter(|_| !self.thinking.is_dealing())
    }

    fn places_for(&self, card: Card) -> Vec<Move> {
        let Some(position) = self.position() else { return Vec::new() };
        let Some((from, count)) = position.find(card) else { return Vec::new() };
        let mut places = places_for_tap(position, from, count);
        if places.is_empty() {
            // A run goes home by a tap only if it has nowhere else to go.
            places.extend(offered_moves(position, from, count).find(|next| next.target() == Some(Pile::Foundation)));
        }
        let home = places.iter().position(|place| place.target() == Some(Pile::Foundation));
        if let Some(home) = home.filter(|_| self.settings().home_first) {
            places[..=home].rotate_right(1);
        }
        if let Some(hinted) = self.hinted_move().filter(|&hinted| position.moves_of(from, count).any(|m| m == hinted)) {
            places.retain(|&place| place != hinted);
            places.insert(0, hinted);
        }
        places
    }

    /// Every move that a player makes comes through here. Gives the position that was left.
    fn make_turn(&mut self, moves: &[Move]) -> Result<Position, Refusal> {
        let Settings { game: variant, daily, automatic_moves, .. } = *self.settings();
        let game = self.game_mut().ok_or(Refusal::NoGame)?;
        let shortcut = if let &[only] = moves { single_moves(game.position(), only) } else { None };
        let before = game.play(shortcut.as_deref().unwrap_or(moves), automatic_moves)?;
        let is_archived = self.saved.variants[variant.index()].count_turn(daily, self.today);
        self.position_changed();
        self.save_game();
        if is_archived {
            self.store.save(Document::Archive(variant), &self.saved);
        }
        Ok(before)
    }

    /// Gives the position that was left, unless there is no such turn or the game is there already.
    fn go_to(&mut self, turn: usize) -> Option<Position> {
        self.change_game(|game| game.go_to(turn))
    }

    fn jump_back(&mut self, turn: usize) -> Vec<Event> {
        self.jump(|game| game.jump_back(turn))
    }

    fn jump(&mut self, change: impl FnOnce(&mut Game) -> Option<Position>) -> Vec<Event> {
        self.change_game(change).map(|before| Event::Moved { before, step: Step::Jump }).into_iter().collect()
    }

    /// `change` gives the position that was left, if any was.
    fn change_game(&mut self, change: impl FnOnce(&mut Game) -> Option<Position>) -> Option<Position> {
        let before = change(self.game_mut()?)?;
        self.position_changed();
        self.save_game();
        Some(before)
    }

    fn show(&mut self, variant: Variant, daily: bool) {
        self.change_settings(|settings| (settings.game, settings.daily) = (variant, daily));
        self.position_changed();
    }

    fn position_changed(&mut self) {
        self.revision += 1;
        (self.last_tap, self.review) = (None, None);
        self.thinking.forget_position();
    }

    fn save_game(&mut self) {
        self.store.save(Document::Variant(self.variant()), &self.saved);
    }
}
