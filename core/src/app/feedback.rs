//! How what happened is shown, felt and told. It changes nothing.

use crate::boundary::Cue;
use crate::cards::{Card, KING, Move, Pile};
use crate::games::{Position, Status};
use crate::interface::Animation;
use crate::play::{Game, Refusal};
use crate::session::{Event, MovedBy, Session, Standing, Wording, refusal_text};
use crate::text::Language;

/// What one snapshot plays and says, once.
#[derive(Default)]
pub(super) struct Feedback {
    pub(super) cue: Option<Cue>,
    pub(super) speech: Vec<String>,
}

/// It is `None` if no card moved.
pub(super) fn animation(event: &Event, game: &Game, is_reviewing: bool) -> Option<Animation> {
    match event {
        Event::Dealt => Some(Animation::deal(game.position())),
        Event::Moved { before, by: MovedBy::Turn } => Some(Animation::change(before, last_turn(game), game.position())),
        Event::Looked { .. } | Event::Switched if !is_reviewing && game.position().is_won() => {
            Some(Animation::win(game.position()))
        }
        Event::Moved { before, .. } | Event::Looked { before } => Some(Animation::change(before, &[], game.position())),
        Event::Switched => Some(Animation::default()),
        Event::Cleared | Event::Advised | Event::Reviewed | Event::Judged => None,
    }
}

pub(super) fn cue(event: &Event, after: &Position) -> Option<Cue> {
    let Event::Moved { before, by: MovedBy::Turn | MovedBy::Replacement } = event else { return None };
    let suits =
        |position: &Position| position.foundations.iter().filter(|pile| pile.len() == usize::from(KING)).count();
    Some(if suits(after) > suits(before) { Cue::Suit } else { Cue::Place })
}

/// The sound of an exercise that is solved, or lost. A game that is won has a fanfare of its own.
pub(super) fn exercise_cue(event: &Event, session: &Session) -> Option<Cue> {
    let practice = session.practice().filter(|practice| !practice.game().position().is_won())?;
    match (event, practice.standing()) {
        (Event::Moved { by: MovedBy::Turn, .. }, Standing::Solved) if practice.is_lesson() => Some(Cue::Win),
        (Event::Judged, Standing::Solved) => Some(Cue::Win),
        (Event::Judged, Standing::Lost) => Some(Cue::Refuse),
        _ => None,
    }
}

pub(super) fn speech(event: &Event, session: &Session, words: Language) -> Vec<String> {
    let Some(game) = session.game() else { return Vec::new() };
    let name = |card: Card| words.card_name(card);
    let (after, wording) = (game.position(), Wording::spoken(words, &name));
    let happened = match event {
        Event::Cleared => return Vec::new(),
        Event::Judged => {
            return session.practice().map(|practice| wording.full_exercise(practice)).into_iter().collect();
        }
        Event::Dealt | Event::Switched if session.practice().is_some() => None,
        Event::Advised => return session.advice_text(words).into_iter().collect(),
        Event::Reviewed => return session.review().map(|review| wording.summary(review)).into_iter().collect(),
        Event::Looked { .. } | Event::Switched => match session.review() {
            Some(review) if review.is_at_summary() => return vec![wording.summary(review)],
            Some(review) => {
                let chance = review.chance_at(review.game().turns()).filter(|_| review.demonstration().is_none());
                let chances = chance.map(|chance| wording.chances(chance));
                return [wording.place_in(review) + ".", wording.review(review)].into_iter().chain(chances).collect();
            }
            None => Some(words.count("said-at-move", game.turns())),
        },
        Event::Dealt => Some(words.fill("said-dealt", [("game", words.game_name(after.variant).into())])),
        Event::Moved { before, by: MovedBy::Turn } => {
            Some(words.turn(before, game.move_made(game.turns() - 1, before), after))
        }
        Event::Moved { by: MovedBy::Replacement, .. } => {
            let before = game.position_at(game.turns() - 1);
            Some(words.turn(&before, game.move_made(game.turns() - 1, &before), after))
        }
        Event::Moved { by: MovedBy::Undo, .. } => {
            let undone = words.instruction(after, game.move_made(game.turns(), after));
            Some(words.fill("said-undone", [("move", undone.into())]))
        }
        Event::Moved { by: MovedBy::Jump, .. } if session.advice().is_some() => None,
        Event::Moved { by: MovedBy::Jump, .. } => Some(words.count("said-at-move", game.turns())),
    };
    if let Some(practice) = session.practice() {
        // What is said of any other position follows when it has been judged.
        let is_known = practice.is_lesson() || game.turns() == 0 || after.is_won();
        return happened.into_iter().chain(is_known.then(|| wording.full_exercise(practice))).collect();
    }
    let state = match after.status() {
        Status::Won => Some(words.say("won")),
        _ if game.is_dead_end() => Some(wording.full_loss(game)),
        _ => after.finishing_moves().map(|_| words.say("can-finish")),
    };
    happened.into_iter().chain(state).collect()
}

/// The card that shakes at a refusal.
pub(super) fn refused_card(refusal: Refusal, position: &Position) -> Option<Card> {
    match refusal {
        Refusal::NoPlace(card) | Refusal::WrongPlace(card, _) | Refusal::FaceDown(card) => Some(card),
        Refusal::Illegal(Move::STOCK, _) | Refusal::NotInLesson(Move::STOCK) => position.lead(Pile::Stock, 1),
        Refusal::NotInLesson(next) => position.moved_card(next),
        _ => None,
    }
}

pub(super) fn refusal_speech(refusal: Refusal, position: Option<&Position>, language: Language) -> Vec<String> {
    let name = |card: Card| language.card_name(card);
    let wording = Wording::spoken(language, &name);
    let reason = position.and_then(|position| wording.reason(refusal, position));
    let mut sentences: Vec<String> = refusal_text(refusal, language).into_iter().chain(reason).collect();
    sentences.dedup();
    sentences
}

fn last_turn(game: &Game) -> &[Move] {
    game.history().turn(game.turns() - 1)
}
