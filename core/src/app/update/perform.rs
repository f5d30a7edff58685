//! What each action does.

use super::exchange::{add_backup, import, restore};
use crate::app::model::Model;
use crate::cards::{Card, Move, Pile};
use crate::games::daily::day_of_deal;
use crate::games::{Position, Variant};
use crate::interface::{Action, Change, Confirmation, PageId, ReviewAction, Selection, Start, TOUR_MOVES};
use crate::play::{Game, Hints, Refusal, Settings};
use crate::session::{Event, Favour, Outcome, Session};

pub(super) fn perform(model: &mut Model, action: Action) -> Outcome {
    let Model { session, interface } = model;
    match action {
        Action::Undo => return session.undo(),
        Action::Redo => return session.redo(),
        Action::Restart => return Ok(session.restart()),
        Action::Hint | Action::BetterMove | Action::WayBack | Action::Tour => {
            (interface.selection, interface.spread, interface.remark) = (Selection::None, None, None);
            let going_on = interface.tour.filter(|&made| action == Action::Hint && made < TOUR_MOVES);
            interface.tour = (action == Action::Tour).then_some(0).or(going_on);
            return Ok(match action {
                Action::WayBack => session.request_way_back(),
                Action::Hint if interface.tour.is_none() => session.request_hint(session.settings().hints),
                _ => session.request_hint(Hints::Winning),
            });
        }
        Action::StopThinking => return Ok(session.cancel_request()),
        Action::Review(ReviewAction::PlayOn) if session.review().is_some_and(|review| review.past().is_some()) => {
            let past = session
                .review()
                .and_then(|review| Some(Start::Past { index: review.past()?, turns: review.game().turns() }));
            let variant = session.shown_variant();
            return past.map_or(Ok(Vec::new()), |how| perform(model, Action::Start(variant, how)));
        }
        Action::Review(action) => return Ok(review(model, action)),
        Action::Finish => {
            if let Some(moves) = session.position().and_then(Position::finishing_moves) {
                return play(session, &moves);
            }
        }
        Action::Stock => {
            if session.position().is_some_and(|position| position.variant.has_stock() && !position.is_won()) {
                return play(session, &[Move::STOCK]);
            }
        }
        Action::Play(next) => {
            interface.pages.clear();
            return play(session, &[next]);
        }
        Action::Tap(card) => return tap(model, card),
        Action::TapById(id) => {
            if let Some(card) = session.game().and_then(|game| game.dealt_cards().get(usize::from(id)).copied()) {
                interface.spread = None;
                return tap(model, card);
            }
        }
        Action::Select(selection) => (interface.selection, interface.remark) = (selection, None),
        Action::Refuse(refusal) => return Err(refusal),
        Action::Spread(pile) => interface.spread = Some(pile),
        Action::SpreadWaste => {
            interface.spread = session.position().and_then(|position| position.waste.last()).map(|_| Pile::Waste);
        }
        Action::CloseSpread => interface.spread = None,
        Action::Dismiss if interface.spread.is_some() => interface.spread = None,
        Action::Dismiss => {
            let has_other_message = interface.selection != Selection::None
                || interface.remark.is_some()
                || session.advice().is_some()
                || session.waiting_for().is_some();
            if interface.tour.is_some() || session.game().is_some() && !has_other_message {
                put_away_first_tip(session);
            }
            (interface.selection, interface.remark, interface.tour) = (Selection::None, None, None);
            session.dismiss_advice();
        }
        Action::Start(variant, how) => {
            let how = what_start_means(session, variant, how, interface.today);
            if !would_give_up(session, variant, how) {
                return Ok(start(model, variant, how));
            }
            interface.confirmation = Some(Confirmation::GiveUp(variant, how));
        }
        Action::Resume(variant) => {
            interface.pages.clear();
            return Ok(session.resume(variant));
        }
        Action::Reset(variant) => interface.confirmation = Some(Confirmation::Reset(variant)),
        Action::Change(change) => session.change_settings(|settings| apply(change, settings)),
        Action::ChooseFile(request) => interface.file_request = Some(request),
        Action::AddBackup(index) => return Ok(add_backup(model, index)),
        Action::Restore(index) => interface.confirmation = Some(Confirmation::Restore(index)),
        Action::Open(page) => open(model, page),
        Action::Back => _ = interface.pages.pop(),
        Action::Close => interface.pages.clear(),
        Action::Confirm(answered) => match interface.confirmation.take_if(|asked| *asked == answered) {
            Some(Confirmation::GiveUp(variant, how)) => return Ok(start(model, variant, how)),
            Some(Confirmation::Reset(variant)) => session.reset_record(variant),
            Some(Confirmation::Import) => return Ok(import(model, Favour::FilesGamesAndSettings)),
            Some(Confirmation::Rivals) => return Ok(import(model, Favour::FilesGames)),
            Some(Confirmation::Restore(index)) => return Ok(restore(model, index)),
            None => {}
        },
        Action::Decline if !interface.alerts.is_empty() => interface.alerts.clear(),
        Action::Decline => (interface.confirmation, interface.offered_import) = (None, None),
        Action::KeepOwnGames => {
            if interface.confirmation.take_if(|asked| *asked == Confirmation::Rivals).is_some() {
                return Ok(import(model, Favour::OwnGames));
            }
        }
        Action::Menu(_) | Action::Nothing(_) => {}
    }
    Ok(Vec::new())
}

fn review(Model { session, interface }: &mut Model, action: ReviewAction) -> Vec<Event> {
    let in_view = session.review().map(|review| (review.game().turns(), review.turning_point()));
    match (action, in_view) {
        (ReviewAction::Open, _) => {
            (interface.pages, interface.pages_behind_review) = (Vec::new(), Vec::new());
            session.open_review()
        }
        (ReviewAction::OpenPast(variant, index), _) => {
            interface.pages_behind_review = std::mem::take(&mut interface.pages);
            session.review_past(variant, index)
        }
        (ReviewAction::Close, Some(_)) => {
            interface.pages = std::mem::take(&mut interface.pages_behind_review);
            session.close_review()
        }
        (ReviewAction::PlayOn, _) => session.play_on(),
        (ReviewAction::GoTo(turn), _) | (ReviewAction::TurningPoint, Some((_, Some(turn)))) => session.look_at(turn),
        (ReviewAction::Previous, Some((turn, _))) => session.look_at(turn.saturating_sub(1)),
        (ReviewAction::Next, Some((turn, _))) => session.look_at(turn + 1),
        (ReviewAction::Close | ReviewAction::TurningPoint | ReviewAction::Previous | ReviewAction::Next, _) => {
            Vec::new()
        }
    }
}

fn play(session: &mut Session, moves: &[Move]) -> Outcome {
    session.play(moves).inspect(|_| put_away_first_tip(session))
}

fn put_away_first_tip(session: &mut Session) {
    session.change_settings(|settings| settings.tip_seen = true);
}

/// By finger or by screen reader.
fn tap(Model { session, interface }: &mut Model, card: Card) -> Outcome {
    let position = session.position().filter(|position| !position.is_won()).ok_or(Refusal::NoGame)?;
    let is_open = position.is_face_up(card);
    if !session.settings().two_taps {
        let outcome = if is_open { session.tap(card) } else { Err(Refusal::FaceDown(card)) };
        return outcome.inspect(|_| put_away_first_tip(session));
    }
    let place = position.find(card);
    let (pile, count) = place.unwrap_or((Pile::Foundation, 1));
    if let Some(next) = interface.selection.move_to(pile, position) {
        return play(session, &[next]);
    }
    let can_move = is_open && place.is_some() && !position.offered_moves(pile, count).is_empty();
    // Only a card that can move and is no place to build on can be meant as another choice.
    if let Some(refusal) = interface.selection.wrong_place(pile, position).filter(|_| count == 1 || !can_move) {
        return Err(refusal);
    }
    if !is_open {
        return Err(Refusal::FaceDown(card));
    }
    interface.remark = None;
    interface.selection = match interface.selection {
        Selection::Chosen(chosen) if chosen == card => Selection::None,
        _ if can_move => Selection::Chosen(card),
        _ => return Err(Refusal::NoPlace(card)),
    };
    Ok(Vec::new())
}

fn open(Model { session, interface }: &mut Model, page: PageId) {
    session.save_clock();
    if page == PageId::Transfer {
        session.find_backups();
    }
    (interface.entry_error, interface.spread) = (None, None);
    // Relatives link to each other, and the way back shouldn't go round in circles.
    let pages = &mut interface.pages;
    let is_same = |open: PageId| open == page || matches!((open, page), (PageId::Calendar(..), PageId::Calendar(..)));
    pages.truncate(pages.iter().position(|&open| is_same(open)).unwrap_or(pages.len()));
    pages.push(page);
}

/// Whether the deal that is asked for is that of the saved game, and not yet won.
fn is_saved(session: &Session, variant: Variant, how: Start) -> bool {
    session
        .state(variant)
        .game(false)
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
        && session.state(variant).game(false).is_some_and(Game::is_under_way)
}

fn start(Model { session, interface }: &mut Model, variant: Variant, how: Start) -> Vec<Event> {
    interface.pages.clear();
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

fn apply(change: Change, settings: &mut Settings) {
    match change {
        Change::Flag(flag, on) => *settings.flag(flag) = on,
        Change::Level(level) => {
            (settings.only_winnable, settings.level) = (level.is_some(), level.unwrap_or(settings.level))
        }
        Change::OnlyWinnable => settings.only_winnable = true,
        Change::Theme(theme) => settings.theme = theme,
        Change::Cloth(cloth) => settings.cloth = cloth,
        Change::Indices(indices) => settings.indices = Some(indices),
        Change::Speed(speed) => settings.speed = speed,
        Change::Hints(hints) => settings.hints = hints,
        Change::Language(language) => settings.language = language,
    }
}
