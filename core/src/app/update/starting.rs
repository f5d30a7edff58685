//! What it means to start a game, and whether that gives another one up.

use crate::app::model::Model;
use crate::games::Variant;
use crate::games::daily::day_of_deal;
use crate::interface::{Confirmation, Start};
use crate::play::Game;
use crate::session::{Event, Session};

/// Starts the game, unless the player must first confirm that another one is given up.
pub(super) fn start_or_ask(model: &mut Model, variant: Variant, how: Start) -> Vec<Event> {
    let how = what_start_means(&model.session, variant, how, model.interface.today);
    if would_give_up(&model.session, variant, how) {
        model.interface.confirmation = Some(Confirmation::GiveUp(variant, how));
        return Vec::new();
    }
    start(model, variant, how)
}

/// Whether the deal that is asked for is that of the saved game, and not yet won.
fn is_saved(session: &Session, variant: Variant, how: Start) -> bool {
    session
        .state(variant)
        .game
        .as_ref()
        .is_some_and(|game| how == Start::Number(game.progress.deal) && !game.progress.won)
}

fn is_put_aside(session: &Session, variant: Variant, how: Start) -> bool {
    matches!(how, Start::Number(deal) if session.state(variant).put_aside(deal).is_some())
}

/// A deal that has a game waiting stands for that game. Otherwise the number of a day's deal stands for that day.
fn what_start_means(session: &Session, variant: Variant, how: Start, today: i32) -> Start {
    match how {
        Start::Number(deal) if !is_saved(session, variant, how) && !is_put_aside(session, variant, how) => {
            day_of_deal(variant, deal, today).map_or(how, Start::Day)
        }
        Start::Past { index, .. } => {
            let by_number =
                session.state(variant).archive.games.get(index).map(|past| Start::Number(past.progress.deal));
            by_number.filter(|&by_number| is_put_aside(session, variant, by_number)).unwrap_or(how)
        }
        _ => how,
    }
}

/// A daily game is never given up: it waits in the calendar. Nor is one that changes places with a game that was put aside.
fn would_give_up(session: &Session, variant: Variant, how: Start) -> bool {
    !matches!(how, Start::Today | Start::Day(_))
        && !is_saved(session, variant, how)
        && !is_put_aside(session, variant, how)
        && session.state(variant).game.as_ref().is_some_and(Game::is_under_way)
}

pub(super) fn start(Model { session, interface }: &mut Model, variant: Variant, how: Start) -> Vec<Event> {
    interface.go_to_table();
    match how {
        Start::New => session.deal_anew(variant),
        Start::Number(_) if is_saved(session, variant, how) && !is_put_aside(session, variant, how) => {
            session.resume(variant)
        }
        Start::Number(deal) => session.deal_number(variant, deal),
        Start::Today => session.resume_daily(variant, interface.today),
        Start::Day(day) => session.resume_daily(variant, day),
        Start::Past { index, turns } => session.deal_past(variant, index, turns),
    }
}
