//! What an input, a key and the answer to a job do.

use super::arrival::follow_link;
use super::fingers::{remember_partner, remember_touch};
use super::following::{animate, collect_notices, follow};
use super::greetings::put_away_news;
use super::perform::perform;
use super::review::step_if_due;
use crate::app::feedback::Feedback;
use crate::app::intent::{Intent, intent};
use crate::app::keys;
use crate::app::model::Model;
use crate::boundary::{Cue, Input, Moment};
use crate::cards::Pile;
use crate::interface::{Action, Animation, Show, Wait, sane};
use crate::session::{Answer, Request, Session};
use crate::view::{Table, safe_area};

/// A key that has gone down, or repeats.
pub(in crate::app) struct KeyPress<'a> {
    pub(in crate::app) key: &'a str,
    pub(in crate::app) shift: bool,
    pub(in crate::app) is_repeat: bool,
    pub(in crate::app) focused_pile: Option<Pile>,
}

/// `table` is the one that the player sees.
pub(in crate::app) fn take_input(model: &mut Model, table: &Table, input: Input, now: Moment) -> Feedback {
    let mut feedback = Feedback::default();
    pass_time(model, now, input == Input::Tick, &mut feedback);
    let is_players_own = !matches!(input, Input::Tick | Input::Configure { .. } | Input::Resume);
    end_show_if_due(model, is_players_own);
    if input == Input::Tick {
        let events = step_if_due(model);
        follow(model, Ok(events), &mut feedback);
    }
    match intent(&input, model, table) {
        Intent::Act(gesture) => {
            model.interface.drop_dragged_cards();
            remember_touch(&mut model.interface, &input, &gesture);
            for action in gesture.actions {
                let outcome = perform(model, action);
                follow(model, outcome, &mut feedback);
                if let Action::Tap(card) = action {
                    remember_partner(model, table, card);
                }
            }
        }
        Intent::RefuseEntry(error) => {
            feedback.speech.push(model.interface.language(model.session.settings()).paste_problem(&error));
            model.interface.entry_error = Some(error);
        }
        Intent::None => {}
    }
    follow_system(model, input);
    if let Some(action) = model.interface.waiting_link.filter(|_| model.interface.is_resumed) {
        follow_link(model, action, &mut feedback);
    }
    count_live_verdict(&mut model.session);
    model.interface.keep_pace(model.session.settings());
    collect_notices(model);
    follow_wait(model, &mut feedback);
    feedback
}

pub(in crate::app) fn take_key(model: &mut Model, table: &Table, press: KeyPress, now: Moment) -> Feedback {
    let KeyPress { key, shift, is_repeat, focused_pile } = press;
    let action = keys::action(key, shift, model);
    let position = model.session.played_position();
    let deals_several_cards = action == Some(Action::Stock)
        && position.is_some_and(|position| !position.variant.handling().is_stock_tapped_quickly());
    let is_slip = deals_several_cards && model.interface.follows_deal_key(now.millis);
    model.interface.last_deal_key = deals_several_cards.then_some(now.millis);
    model.interface.presses.note_key();
    if is_slip || (is_repeat && !action.is_some_and(keys::repeats)) {
        // The key is ignored, but the time that has passed still counts.
        return take_input(model, table, Input::Tick, now);
    }
    model.interface.focused_pile = focused_pile;
    let feedback = take_input(model, table, Input::Key { key: key.to_owned(), shift }, now);
    model.interface.focused_pile = None;
    feedback
}

/// There is no answer if the job was cancelled.
pub(in crate::app) fn take_answer(model: &mut Model, answer: Option<Answer>) -> Feedback {
    let mut feedback = Feedback::default();
    let events = answer.map(|answer| model.session.accept(answer)).unwrap_or_default();
    follow(model, Ok(events), &mut feedback);
    collect_notices(model);
    follow_wait(model, &mut feedback);
    feedback
}

/// A verdict that is always shown counts as help from the first move on.
fn count_live_verdict(session: &mut Session) {
    if session.settings().show_outlook
        && session.practice().is_none()
        && session.game().is_some_and(|game| game.turns() > 0)
    {
        session.count_as_helped();
    }
}

fn follow_wait(Model { session, interface }: &mut Model, feedback: &mut Feedback) {
    // The table must not be rewound behind a page. What has been found is kept for the next time.
    if session.waiting_for() == Some(Request::WayBack) && !interface.is_table_in_front() {
        session.cancel_request();
    }
    let now = interface.now;
    let request = session.waiting_for().filter(|_| !interface.is_welcoming);
    let is_same_wait = interface.is_resumed && interface.wait.map(|wait| wait.request) == request;
    if !is_same_wait {
        interface.wait = request.map(|request| Wait { request, since: now, is_long: false });
    }
    if let Some(wait) = &mut interface.wait
        && !wait.is_long
        && wait.has_lasted(now)
    {
        wait.is_long = true;
        feedback.speech.push(interface.language(session.settings()).say("said-thinking"));
    }
}

fn pass_time(Model { session, interface }: &mut Model, now: Moment, is_tick: bool, feedback: &mut Feedback) {
    if interface.is_attended() {
        session.pass_time(now.millis.saturating_sub(interface.now).try_into().unwrap_or(0));
    }
    interface.now = now.millis;
    interface.today = now.day;
    session.set_date(now.day);
    if now.millis >= interface.settles_at {
        match session.played_position().filter(|position| interface.awaits_celebration(position)) {
            Some(position) => {
                // A game that comes to the table won already gets no fanfare.
                let is_just_won = !interface.animation.is_deal();
                feedback.cue = is_just_won.then_some(Cue::Win);
                let has_show = is_just_won && is_tick && !interface.pace.is_still() && interface.is_attended();
                let wins = session.state(position.variant).record.won;
                let show = if session.has_just_won_trophy() { Show::Fireworks } else { Show::for_win(wins) };
                animate(interface, if has_show { Animation::show(show, now.millis) } else { Animation::win(position) });
            }
            // A tick redraws nothing but the clock.
            None if is_tick => {}
            None => interface.animation.end(),
        }
    }
}

/// A show ends when its time is up, and at anything that the player does.
fn end_show_if_due(Model { session, interface }: &mut Model, is_interrupted: bool) {
    let is_over = is_interrupted || interface.animation.show_time(interface.now).is_none();
    if let Some(position) = session.played_position().filter(|_| interface.animation.is_show() && is_over) {
        animate(interface, Animation::win(position));
    }
}

fn follow_system(Model { session, interface }: &mut Model, input: Input) {
    match input {
        Input::Configure { device } => {
            let before = std::mem::replace(&mut interface.device, sane(device));
            if safe_area(&before) != safe_area(&interface.device) {
                interface.drop_dragged_cards();
            }
        }
        Input::Resume => interface.is_resumed = true,
        Input::Pause => {
            put_away_news(session, interface);
            interface.is_resumed = false;
            interface.next_step_at = None;
            session.save_clock();
            session.flush();
        }
        // A show ticks far too often for this.
        Input::Tick if !interface.animation.is_show() => session.retry_saving(),
        _ => {}
    }
}
