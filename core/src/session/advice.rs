//! Hints and the way back: what the player asks for, and is told.

use super::thinking::Request;
use super::{Event, Session, Wording};
use crate::play::{Game, Hints, Outlook};
use crate::rules::{Move, Position};
use crate::solver::{Coaching, without_circles};
use crate::text::Language;

/// What the player was last told about the present position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    /// The moves of a winning plan.
    Planned(Vec<Move>),
    /// The coach's moves, of which there is at least one.
    Coached(Coaching),
    Guess(Move),
    NoIdea,
    /// It is proved that the game can't come out from here.
    Lost,
    /// The way back led so many turns back. `mistake` is the move that left from there, if that is proved to have lost.
    WentBack {
        turns: usize,
        mistake: Option<Move>,
        better: Move,
    },
    NoNeedToGoBack,
    NoWayBack,
}

impl Advice {
    /// The move that is hinted at, and those that are to follow it.
    pub(crate) fn line(&self) -> &[Move] {
        match self {
            Self::Planned(moves) | Self::Coached(Coaching { moves, .. }) => moves,
            Self::Guess(next) => std::slice::from_ref(next),
            _ => &[],
        }
    }
}

/// The coach's last plan. It is kept to while the player does, so that hint after hint can't go round in circles.
pub(super) struct CoachLine {
    start: Position,
    coaching: Coaching,
}

impl CoachLine {
    pub(super) fn new(start: &Position, coaching: Coaching) -> Self {
        Self { start: start.clone(), coaching: Coaching { moves: without_circles(start, &coaching.moves), ..coaching } }
    }

    fn rest_from(&self, position: &Position) -> Option<Coaching> {
        let (mut reached, moves) = (self.start.clone(), &self.coaching.moves);
        let made = moves.iter().position(|&next| reached == *position || reached.play(next).is_err())?;
        Some(Coaching { moves: moves[made..].to_vec(), ..self.coaching })
    }
}

impl Session {
    pub(crate) fn request_hint(&mut self, hints: Hints) -> Vec<Event> {
        // With every card in sight, the solver sees no more than the coach.
        let is_all_seen = self.position().is_some_and(|position| position.unseen_cards() == 0);
        self.request_advice(Request::Hint(if is_all_seen { Hints::Winning } else { hints }))
    }

    pub(crate) fn request_way_back(&mut self) -> Vec<Event> {
        self.request_advice(Request::WayBack)
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.thinking.advice.as_ref()
    }

    pub(crate) fn advice_text(&self, language: Language) -> Option<String> {
        Some(Wording { language, name: &|card| language.card_name(card) }.full_advice(self.advice()?, self.game()?))
    }

    pub(crate) fn dismiss_advice(&mut self) {
        self.thinking.advice = None;
    }

    pub(crate) fn hinted_move(&self) -> Option<Move> {
        self.advice()?.line().first().copied()
    }

    fn request_advice(&mut self, request: Request) -> Vec<Event> {
        if self.position().is_none_or(|position| position.is_won()) || self.review.is_some() {
            return Vec::new();
        }
        (self.thinking.request, self.thinking.advice, self.thinking.spent) = (Some(request), None, 0);
        self.grant_if_ready()
    }

    /// A game that comes to the table known to be lost says so again.
    pub(super) fn recall_loss(&mut self) {
        if self.game().is_some_and(|game| game.outlook() == Outlook::No && !game.is_dead_end()) {
            self.thinking.advice = Some(Advice::Lost);
        }
    }

    /// Gives the hint, if it takes no more thought.
    pub(super) fn grant_hint_if_ready(&mut self, hints: Hints) -> Vec<Event> {
        let Some(hint) = self.ready_hint(hints) else { return Vec::new() };
        let is_blamed = |next: Move| self.game().is_some_and(|game| game.verdicts.is_blamed(game.position(), next));
        if hints == Hints::Coach
            && hint.line().first().is_some_and(|&next| self.leads_back_to_loss(next) || is_blamed(next))
        {
            // The coach remembers nothing, and would walk into the same loss for ever. So the solver gives this one hint.
            return self.request_advice(Request::Hint(Hints::Winning));
        }
        self.advise(hint)
    }

    pub(super) fn leads_back_to_loss(&self, next: Move) -> bool {
        self.game().is_some_and(|game| game.leads_back_to_loss(next))
    }

    /// The hint, if it takes no more thought.
    pub(super) fn ready_hint(&mut self, hints: Hints) -> Option<Advice> {
        self.game_mut()?.straighten_plan();
        let game = self.game()?;
        match hints {
            _ if game.outlook() == Outlook::No => Some(Advice::Lost),
            Hints::Winning => game.planned_moves().map(|moves| Advice::Planned(moves.to_vec())),
            Hints::Coach => self.thinking.coach_line.as_ref()?.rest_from(game.position()).map(Advice::Coached),
        }
    }

    pub(super) fn go_back(&mut self) -> Vec<Event> {
        match self.game().and_then(way_back) {
            None => self.advise(Advice::NoWayBack),
            Some((_, advice @ Advice::NoNeedToGoBack)) => self.advise(advice),
            Some((turn, advice)) => {
                let jumped = self.jump_back(turn);
                if let (Advice::WentBack { mistake: Some(mistake), .. }, Some(game)) = (&advice, self.game_mut()) {
                    let position = game.position().clone();
                    game.verdicts.note_blamed(&position, *mistake);
                }
                [jumped, self.advise(advice)].concat()
            }
        }
    }

    pub(super) fn advise(&mut self, advice: Advice) -> Vec<Event> {
        if !matches!(advice, Advice::NoIdea | Advice::NoWayBack) {
            self.count_as_helped();
        }
        (self.thinking.request, self.thinking.advice, self.last_tap) = (None, Some(advice), None);
        vec![Event::Advised]
    }

    pub(crate) fn count_as_helped(&mut self) {
        let is_playing = |game: &&mut Game| !game.progress.won;
        if self.game_mut().filter(is_playing).is_some_and(|game| !std::mem::replace(&mut game.progress.helped, true)) {
            self.save_game();
        }
    }
}

/// The last turn that is known to come out, and what to say there.
fn way_back(game: &Game) -> Option<(usize, Advice)> {
    let plan = game.progress.plan.as_ref()?;
    if plan.turn >= game.turns() {
        return Some((game.turns(), Advice::NoNeedToGoBack));
    }
    let mistake = game.losing_turn().map(|turn| game.move_made(turn, &game.position_at(turn)));
    Some((plan.turn, Advice::WentBack { turns: game.turns() - plan.turn, mistake, better: *plan.moves.first()? }))
}
