//! How the interface follows what has happened in the session.

use crate::app::feedback::{self, Feedback};
use crate::app::model::Model;
use crate::boundary::Cue;
use crate::interface::{Alert, Animation, Interface, Selection, TOUR_MOVES};
use crate::play::{Hints, Refusal};
use crate::session::{Event, MovedBy, Outcome, Session};

const TURNS_BEFORE_HOME_SCREEN: usize = 20;
/// The count of shakes starts again after this, so that it never overflows. It is never 0, which means no shake.
const MOST_SHAKES: i32 = 1_000_000;

pub(super) fn follow(model: &mut Model, outcome: Outcome, feedback: &mut Feedback) {
    match outcome {
        Ok(events) => {
            for event in events {
                follow_event(model, &event, feedback);
                for next_hint in lead_tour(model, &event) {
                    follow_event(model, &next_hint, feedback);
                }
            }
        }
        Err(refusal) => follow_refusal(model, refusal, feedback),
    }
}

/// Gives the next hint after each move, until the tour is over.
fn lead_tour(Model { session, interface }: &mut Model, event: &Event) -> Vec<Event> {
    interface.tour = match event {
        Event::Advised | Event::Judged => return Vec::new(),
        Event::Moved { by: MovedBy::Turn, .. } => {
            interface.tour.map(|made| made + 1).filter(|&made| made <= TOUR_MOVES)
        }
        Event::Moved { by: MovedBy::Replacement, .. } => interface.tour,
        Event::Moved { by: MovedBy::Undo, .. } => interface.tour.map(|made| made.saturating_sub(1)),
        Event::Moved { by: MovedBy::Jump, .. }
        | Event::Dealt
        | Event::Cleared
        | Event::Switched
        | Event::Looked { .. }
        | Event::Reviewed => None,
    };
    if interface.tour.is_some_and(|made| made < TOUR_MOVES) { session.request_hint(Hints::Winning) } else { Vec::new() }
}

fn follow_event(Model { session, interface }: &mut Model, event: &Event, feedback: &mut Feedback) {
    if !matches!(event, Event::Advised | Event::Judged) {
        interface.let_go();
        interface.shaken = None;
        interface.is_loss_closed = false;
    }
    interface.is_welcoming = false;
    interface.deals += i64::from(matches!(event, Event::Dealt | Event::Switched));
    tell_of_the_home_screen(session, interface);
    let Some(game) = session.shown_game() else { return };
    if let Some(animation) = feedback::animation(event, game, session.review().is_some()) {
        animate(interface, animation);
    }
    feedback.cue = feedback::exercise_cue(event, session).or(feedback::cue(event, game.position())).or(feedback.cue);
    if interface.device.assistive {
        feedback.speech.extend(feedback::speech(event, session, interface.language(session.settings())));
    }
}

fn follow_refusal(Model { session, interface }: &mut Model, refusal: Refusal, feedback: &mut Feedback) {
    if let Some(card) = session.position().and_then(|position| feedback::refused_card(refusal, position)) {
        interface.shaken = Some(card);
        interface.shakes = interface.shakes % MOST_SHAKES + 1;
        feedback.cue = Some(Cue::Refuse);
    }
    interface.selection = match (refusal, interface.selection) {
        (Refusal::NoPlace(card) | Refusal::WrongPlace(card, _), _) => Selection::Touched(card),
        (Refusal::NotInLesson(_), _) | (_, Selection::Touched(_)) => Selection::None,
        (_, kept) => kept,
    };
    interface.remark = Some(refusal);
    feedback.speech.extend(feedback::refusal_speech(
        refusal,
        session.position(),
        interface.language(session.settings()),
    ));
}

pub(super) fn collect_notices(Model { session, interface }: &mut Model) {
    for notice in session.take_notices() {
        interface.alert(Alert::Saves(notice));
    }
}

/// The player is told once, when there is a game worth keeping.
fn tell_of_the_home_screen(session: &mut Session, interface: &mut Interface) {
    let is_needed = interface.platform.browser.as_ref().is_some_and(|browser| browser.needs_home_screen);
    let has_played =
        session.practice().is_none() && session.game().is_some_and(|game| game.turns() >= TURNS_BEFORE_HOME_SCREEN);
    if is_needed && has_played && !session.settings().home_screen_told {
        session.change_settings(|settings| settings.home_screen_told = true);
        interface.alert(Alert::HomeScreen);
    }
}

pub(super) fn animate(interface: &mut Interface, animation: Animation) {
    interface.settles_at = interface.now.saturating_add(animation.settle_millis(interface.pace).into());
    interface.animation = animation;
}
