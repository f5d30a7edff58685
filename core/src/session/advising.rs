//! Hints: taking the player's request, and answering it once enough is known.

use super::advice::Advice;
use super::event::Event;
use super::practice::Practice;
use super::state::Session;
use super::thinking::Request;
use super::wording::Wording;
use crate::cards::Move;
use crate::play::{Game, Hints, Outlook};
use crate::text::Language;

impl Session {
    pub(crate) fn request_hint(&mut self, hints: Hints) -> Vec<Event> {
        if let Some(events) = self.hint_without_search() {
            return events;
        }
        if let Some(answer) = self.practice().and_then(Practice::answer_to_try) {
            return self.advise(answer);
        }
        // With every card in sight, the solver sees no more than the coach.
        let is_all_seen =
            self.shows_hidden_cards() || self.position().is_some_and(|position| position.unseen_cards() == 0);
        let hints = if is_all_seen { Hints::Winning } else { hints };
        if self.begin_request(Request::Hint(hints)) { self.grant_hint_if_ready(hints) } else { Vec::new() }
    }

    /// The kind of the hint on the table, if it tells the player to go through the stock. Such a hint lasts for all its taps.
    pub(super) fn hint_that_searches_stock(&self) -> Option<Hints> {
        let is_search = self.variant().has_redeals() && self.hinted_move() == Some(Move::STOCK);
        match self.advice().filter(|_| is_search)? {
            Advice::Planned(_) => Some(Hints::Winning),
            Advice::Coached(_) => Some(Hints::Coach),
            _ => None,
        }
    }

    /// Gives the next hint after a hinted tap, unless the card that was looked for has gone home by itself.
    pub(super) fn go_on_with_hint(&mut self, hints: Hints) -> Vec<Event> {
        let is_only_tap = |game: &Game| game.history().made().last() == Some(&Move::STOCK);
        if self.game().is_some_and(is_only_tap) { self.request_hint(hints) } else { Vec::new() }
    }

    pub(crate) fn advice_text(&self, language: Language) -> Option<String> {
        Some(Wording::spoken(language, &|card| language.card_name(card)).full_advice(
            self.advice()?,
            self.game()?,
            self.settings().automatic_moves,
        ))
    }

    /// Whether a hint has been given where the two kinds may differ.
    pub(crate) fn has_other_hint(&self) -> bool {
        let is_hint =
            matches!(self.advice(), Some(Advice::Planned(_) | Advice::Coached(_) | Advice::Guess(_) | Advice::NoIdea));
        let has_unseen_cards =
            !self.shows_hidden_cards() && self.position().is_some_and(|position| position.unseen_cards() > 0);
        is_hint && has_unseen_cards && self.practice().and_then(Practice::answer_to_try).is_none()
    }

    pub(crate) fn dismiss_advice(&mut self) {
        self.thinking.advice = None;
    }

    /// Marks the game on the table as helped, unless it has already been won.
    pub(crate) fn count_as_helped(&mut self) {
        if let Some(game) = self.game_mut()
            && !game.progress.won
            && !game.progress.helped
        {
            game.progress.helped = true;
            self.save_game();
        }
    }

    /// Gives the hint, if it takes no more thought.
    pub(super) fn grant_hint_if_ready(&mut self, hints: Hints) -> Vec<Event> {
        let Some(hint) = self.ready_hint(hints) else { return Vec::new() };
        if hints == Hints::Coach && hint.line().first().is_some_and(|&next| self.has_lost_by(next)) {
            // The coach remembers nothing, and would walk into the same loss for ever. So the solver gives this one hint.
            return self.request_hint(Hints::Winning);
        }
        self.advise(hint)
    }

    /// The hint, if it takes no more thought.
    pub(super) fn ready_hint(&mut self, hints: Hints) -> Option<Advice> {
        self.game_mut()?.straighten_plan();
        let game = self.game()?;
        if game.outlook() == Outlook::No {
            return Some(Advice::Lost);
        }
        match hints {
            Hints::Winning => game.planned_moves().map(|moves| Advice::Planned(moves.to_vec())),
            Hints::Coach => self.thinking.coach_line.as_ref()?.rest_from(game.position()).map(Advice::Coached),
        }
    }

    /// Ends the request with `advice`. That counts as help, unless it tells nothing about the game.
    pub(super) fn advise(&mut self, advice: Advice) -> Vec<Event> {
        if !matches!(advice, Advice::NoIdea | Advice::NoWayBack) {
            self.count_as_helped();
        }
        self.thinking.request = None;
        self.thinking.advice = Some(advice);
        self.last_tap = None;
        vec![Event::Advised]
    }

    /// Notes that the player is waiting for advice. Returns false if no game is being played that could have any.
    pub(super) fn begin_request(&mut self, request: Request) -> bool {
        if self.played_position().is_none_or(|position| position.is_won()) {
            return false;
        }
        self.thinking.request = Some(request);
        self.thinking.advice = None;
        self.thinking.spent = 0;
        true
    }

    /// Whether this game has been lost by way of `next` before, from here or with the same cards elsewhere.
    fn has_lost_by(&self, next: Move) -> bool {
        self.game().is_some_and(|game| game.leads_back_to_loss(next) || game.verdicts.is_blamed(game.position(), next))
    }
}
