//! The one place where the model changes: by an input, by the answer to a job, or by a file or a link.

mod exchange;
mod gestures;
mod perform;

pub(super) use exchange::{Arrival, offer_files, take_arrival, take_file_request};
pub(super) use gestures::{take_key, take_press, take_slide};

use super::feedback::{self, Feedback};
use super::intent::{Intent, intent};
use super::model::Model;
use crate::boundary::{Cue, Device, Input, Moment, Screen};
use crate::games::Variant;
use crate::host::Host;
use crate::interface::{Alert, Animation, Interface, Pace, Platform, Selection, TOUR_MOVES, Wait, sane};
use crate::play::{Hints, Refusal};
use crate::session::{Answer, Event, MovedBy, Outcome, Request, Session};
use crate::view::safe_area;
use gestures::remember_touch;
use perform::perform;

const TURNS_BEFORE_HOME_SCREEN: usize = 20;

pub(super) fn open(host: Host, device: Device, platform: Platform) -> Model {
    let (mut session, mut interface) = (Session::open(host), Interface::new(device, platform));
    match session.position() {
        None => _ = session.deal_anew(session.variant()),
        Some(position) if position.is_won() => interface.animation = Animation::win(position),
        Some(_) => {}
    }
    let mut model = Model { session, interface };
    keep_pace(&mut model);
    model
}

pub(super) fn offer_welcome(Model { session, interface }: &mut Model) {
    let is_new = |variant: Variant| session.state(variant).game.is_none() && !session.state(variant).is_played();
    interface.is_welcoming = Variant::all().all(is_new) && !session.settings().tip_seen;
}

pub(super) fn take_input(model: &mut Model, input: Input, now: Moment) -> Feedback {
    let mut feedback = Feedback::default();
    pass_time(model, now, input == Input::Tick, &mut feedback);
    match intent(&input, model) {
        Intent::Act(gesture) => {
            drop_dragged_cards(&mut model.interface);
            remember_touch(&mut model.interface, &input, &gesture);
            for action in gesture.actions {
                let outcome = perform(model, action);
                follow(model, outcome, &mut feedback);
            }
        }
        Intent::RefuseEntry(error) => {
            feedback.speech.push(model.interface.language(model.session.settings()).paste_problem(&error));
            model.interface.entry_error = Some(error);
        }
        Intent::None => {}
    }
    follow_system(model, input);
    count_live_verdict(&mut model.session);
    keep_pace(model);
    collect_notices(model);
    follow_wait(model, &mut feedback);
    feedback
}

/// There is no answer if the job was cancelled.
pub(super) fn take_answer(model: &mut Model, answer: Option<Answer>) -> Feedback {
    let mut feedback = Feedback::default();
    let events = answer.map(|answer| model.session.accept(answer)).unwrap_or_default();
    follow(model, Ok(events), &mut feedback);
    collect_notices(model);
    follow_wait(model, &mut feedback);
    feedback
}

/// Remembers what a screen offers, so that a press on something that has only just appeared can be told.
pub(super) fn note_screen(Model { interface, .. }: &mut Model, screen: &Screen, is_unprompted: bool) {
    interface.presses.note_screen(screen, interface.now, is_unprompted);
}

/// After a panic the model may be half changed, so it must not reach the saves.
pub(super) fn stop_saving(model: &mut Model) {
    model.session.stop_saving();
}

/// It is help from the first move on.
fn count_live_verdict(session: &mut Session) {
    if session.settings().show_outlook && session.game().is_some_and(|game| game.turns() > 0) {
        session.count_as_helped();
    }
}

fn follow_wait(Model { session, interface }: &mut Model, feedback: &mut Feedback) {
    // The table must not be rewound behind a page. What has been found is kept for the next time.
    if session.waiting_for() == Some(Request::WayBack) && !interface.is_table_in_front() {
        session.cancel_request();
    }
    let (now, request) = (interface.now, session.waiting_for().filter(|_| !interface.is_welcoming));
    let going_on = interface.wait.filter(|wait| Some(wait.request) == request && interface.is_resumed);
    interface.wait = going_on.or(request.map(|request| Wait { request, since: now, is_long: false }));
    if let Some(wait) = interface.wait.as_mut().filter(|wait| !wait.is_long && wait.has_lasted(now)) {
        wait.is_long = true;
        feedback.speech.push(interface.language(session.settings()).say("said-thinking"));
    }
}

fn pass_time(Model { session, interface }: &mut Model, now: Moment, is_tick: bool, feedback: &mut Feedback) {
    if interface.is_attended() {
        session.pass_time(now.millis.saturating_sub(interface.now).try_into().unwrap_or(0));
    }
    (interface.now, interface.today) = (now.millis, now.day);
    session.set_date(now.day);
    if now.millis >= interface.settles_at {
        match session.played_position().filter(|position| interface.awaits_celebration(position)) {
            Some(position) => {
                // A game that comes to the table won already gets no fanfare.
                feedback.cue = (!interface.animation.is_deal()).then_some(Cue::Win);
                animate(interface, Animation::win(position));
            }
            // A tick redraws nothing but the clock.
            None if is_tick => {}
            None => interface.animation.end(),
        }
    }
}

fn follow_system(Model { session, interface }: &mut Model, input: Input) {
    match input {
        Input::Configure { device } => {
            let before = std::mem::replace(&mut interface.device, sane(device));
            if safe_area(&before) != safe_area(&interface.device) {
                drop_dragged_cards(interface);
            }
        }
        Input::Resume => interface.is_resumed = true,
        Input::Pause => {
            interface.is_resumed = false;
            session.save_clock();
            session.flush();
        }
        Input::Tick => session.retry_saving(),
        _ => {}
    }
}

fn follow(model: &mut Model, outcome: Outcome, feedback: &mut Feedback) {
    match outcome {
        Ok(events) => {
            for event in events {
                follow_event(model, &event, feedback);
                lead_tour(model, &event).iter().for_each(|event| follow_event(model, event, feedback));
            }
        }
        Err(refusal) => follow_refusal(model, refusal, feedback),
    }
}

/// Gives the next hint after each move, until the tour is over.
fn lead_tour(Model { session, interface }: &mut Model, event: &Event) -> Vec<Event> {
    interface.tour = match event {
        Event::Advised => return Vec::new(),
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

fn keep_pace(Model { session, interface }: &mut Model) {
    interface.pace = Pace::new(&interface.device, session.settings().speed);
}

fn follow_event(Model { session, interface }: &mut Model, event: &Event, feedback: &mut Feedback) {
    if *event != Event::Advised {
        (interface.selection, interface.spread) = (Selection::None, None);
        (interface.remark, interface.shaken) = (None, None);
    }
    interface.is_welcoming = false;
    interface.deals += i64::from(matches!(event, Event::Dealt | Event::Switched));
    tell_of_the_home_screen(session, interface);
    let Some(game) = session.shown_game() else { return };
    if let Some(animation) = feedback::animation(event, game, session.review().is_some()) {
        animate(interface, animation);
    }
    feedback.cue = feedback::cue(event, game.position()).or(feedback.cue);
    if interface.device.assistive {
        feedback.speech.extend(feedback::speech(event, session, interface.language(session.settings())));
    }
}

fn follow_refusal(Model { session, interface }: &mut Model, refusal: Refusal, feedback: &mut Feedback) {
    if let Some(card) = session.position().and_then(|position| feedback::refused_card(refusal, position)) {
        (interface.shaken, interface.shakes) = (Some(card), interface.shakes % 1_000_000 + 1);
        feedback.cue = Some(Cue::Refuse);
    }
    interface.selection = match (refusal, interface.selection) {
        (Refusal::NoPlace(card) | Refusal::WrongPlace(card), _) => Selection::Touched(card),
        (_, Selection::Touched(_)) => Selection::None,
        (_, kept) => kept,
    };
    interface.remark = Some(refusal);
    feedback.speech.extend(feedback::refusal_speech(
        refusal,
        session.position(),
        interface.language(session.settings()),
    ));
}

fn collect_notices(Model { session, interface }: &mut Model) {
    session.take_notices().into_iter().for_each(|notice| interface.alert(Alert::Saves(notice)));
}

/// Once, when there is a game worth keeping.
fn tell_of_the_home_screen(session: &mut Session, interface: &mut Interface) {
    let is_needed = interface.platform.browser.as_ref().is_some_and(|browser| browser.needs_home_screen);
    let has_played = session.game().is_some_and(|game| game.turns() >= TURNS_BEFORE_HOME_SCREEN);
    if is_needed && has_played && !session.settings().home_screen_told {
        session.change_settings(|settings| settings.home_screen_told = true);
        interface.alert(Alert::HomeScreen);
    }
}

fn animate(interface: &mut Interface, animation: Animation) {
    interface.settles_at = interface.now.saturating_add(animation.settle_millis(interface.pace).into());
    interface.animation = animation;
}

fn drop_dragged_cards(interface: &mut Interface) {
    if matches!(interface.selection, Selection::Dragging(_)) {
        interface.selection = Selection::None;
    }
}
