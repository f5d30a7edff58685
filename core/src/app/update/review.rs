//! What a review's actions do, and how a line is played out.

use super::starting::start_or_ask;
use crate::app::model::Model;
use crate::interface::{ReviewAction, Start};
use crate::session::{Event, Practice, Review};

/// A line that is played out waits this long for its first move to be read about, and then this long for each.
const FIRST_STEP_MILLIS: i64 = 4000;
const STEP_MILLIS: i64 = 2800;
/// Par is a whole game, which is there to be watched and not read.
const PAR_STEP_MILLIS: i64 = 1200;

/// Every action stops the line that is being played out, unless it starts one.
pub(super) fn review(model: &mut Model, action: ReviewAction) -> Vec<Event> {
    let Model { session, interface } = model;
    interface.next_step_at = None;
    if matches!(action, ReviewAction::ShowBetter(_)) && session.practice().is_some_and(Practice::is_try) {
        // The player gives a try up, and asks for its answer.
        let mut events = session.close_exercise();
        events.extend(review(model, action));
        return events;
    }
    let wanted_turn = match action {
        ReviewAction::Open => {
            interface.go_to_table();
            interface.pages_behind_review.clear();
            return session.open_review();
        }
        ReviewAction::OpenPast(variant, index) => {
            interface.pages_behind_review = std::mem::take(&mut interface.pages);
            interface.go_to_table();
            return session.review_past(variant, index);
        }
        _ if session.review().is_none() => None,
        ReviewAction::Close => {
            interface.pages = std::mem::take(&mut interface.pages_behind_review);
            return session.close_review();
        }
        ReviewAction::Summary => return session.show_summary(),
        ReviewAction::Previous => return session.step_through_review(-1),
        ReviewAction::Next => return session.step_through_review(1),
        ReviewAction::Try(turn) => return session.try_better_move(turn),
        ReviewAction::ShowBetter(turn) => {
            let events = session.show_better_line(turn);
            play_out_after(FIRST_STEP_MILLIS, model);
            return events;
        }
        ReviewAction::ShowPar => {
            let events = session.show_par();
            play_out_after(STEP_MILLIS, model);
            return events;
        }
        ReviewAction::GoOn => return step(model),
        ReviewAction::Pause => None,
        ReviewAction::PlayOn(turn) => return play_on(model, turn),
        ReviewAction::GoThrough => Some(0),
        ReviewAction::GoTo(turn) => Some(turn),
        ReviewAction::KeyMove => session.review().and_then(Review::next_key_turn),
        ReviewAction::FirstWasted => session.review().and_then(|review| review.wasted_turns().first().copied()),
    };
    wanted_turn.map(|turn| session.look_at(turn)).unwrap_or_default()
}

/// Makes the next move of the line that is being played out, if its time has come.
pub(super) fn step_if_due(model: &mut Model) -> Vec<Event> {
    let now = model.interface.now;
    let is_due = model.interface.next_step_at.take_if(|due| *due <= now).is_some();
    if is_due && model.interface.is_table_in_front() { step(model) } else { Vec::new() }
}

fn step(model: &mut Model) -> Vec<Event> {
    let Some(shown) = model.session.review().and_then(Review::demonstration) else { return Vec::new() };
    let millis = if shown.is_par() { PAR_STEP_MILLIS } else { STEP_MILLIS };
    let events = model.session.step_through_review(1);
    play_out_after(millis, model);
    events
}

/// A line stops by itself where it has made its point, and at its end.
fn play_out_after(millis: i64, Model { session, interface }: &mut Model) {
    let shown = session.review().and_then(Review::demonstration);
    let goes_on = shown.is_some_and(|shown| !shown.is_at_point() && shown.step() < shown.steps());
    interface.next_step_at = goes_on.then(|| interface.now.saturating_add(millis));
}

/// Plays on from a position of the reviewed game. A past game must first take the place of the one under way.
fn play_on(model: &mut Model, turns: usize) -> Vec<Event> {
    match model.session.review().and_then(Review::past) {
        Some(index) => start_or_ask(model, model.session.shown_variant(), Start::Past { index, turns }),
        None => model.session.play_on(turns),
    }
}
