//! What each action does.

use super::greetings::{put_away_greetings, put_away_news};
use super::importing::{add_backup, import, restore};
use super::practising::practise;
use super::review::review;
use super::starting::{start, start_or_ask};
use super::tapping::tap;
use crate::app::model::Model;
use crate::cards::{Move, Pile};
use crate::games::Position;
use crate::interface::{Action, Change, Confirmation, PageId, Selection, TOUR_MOVES};
use crate::play::{Hints, Settings};
use crate::session::{Event, Favour, Outcome};

pub(super) fn perform(model: &mut Model, action: Action) -> Outcome {
    let Model { session, interface } = model;
    match action {
        Action::Undo => return session.undo(),
        Action::Redo => return session.redo(),
        Action::Restart => return Ok(session.restart()),
        Action::Hint | Action::BetterMove | Action::WayBack | Action::Tour => return Ok(ask_for_advice(model, action)),
        Action::HintBy(hints) => {
            session.change_settings(|settings| settings.hints = hints);
            return Ok(ask_for_advice(model, Action::Hint));
        }
        Action::LaterWayBack => return Ok(session.take_later_way_back()),
        Action::StopThinking => return Ok(session.cancel_request()),
        Action::Review(action) => return Ok(review(model, action)),
        Action::Exercise(action) => return Ok(practise(model, action)),
        Action::FlipHiddenCards => {
            session.show_hidden_cards(!session.shows_hidden_cards());
            interface.let_go();
        }
        Action::Finish => {
            if let Some(moves) = session.position().and_then(Position::finishing_moves) {
                return play(model, &moves);
            }
        }
        Action::Stock | Action::TurnStock => {
            if session.position().is_some_and(|position| position.variant.has_stock() && !position.is_won()) {
                return play(model, &[Move::STOCK]);
            }
        }
        Action::Play(next) => {
            interface.go_to_table();
            return play(model, &[next]);
        }
        Action::Tap(card) => return tap(model, card),
        Action::TapById(id) => {
            if let Some(card) = session.game().and_then(|game| game.dealt_cards().get(usize::from(id)).copied()) {
                interface.spread = None;
                return tap(model, card);
            }
        }
        Action::Select(selection) => {
            interface.selection = selection;
            interface.remark = None;
        }
        Action::Refuse(refusal) => return Err(refusal),
        Action::Spread(pile) => interface.spread = Some(pile),
        Action::SpreadWaste => {
            interface.spread = session.position().and_then(|position| position.waste.last()).map(|_| Pile::Waste);
        }
        Action::SpreadStock => interface.spread = session.shows_hidden_cards().then_some(Pile::Stock),
        Action::CloseSpread => interface.spread = None,
        Action::Dismiss if interface.spread.is_some() => interface.spread = None,
        Action::Dismiss => dismiss_message(model),
        Action::Start(variant, how) => return Ok(start_or_ask(model, variant, how)),
        Action::Resume(variant) | Action::Choose(variant) => {
            interface.go_to_table();
            interface.is_welcoming = false;
            return Ok(session.resume(variant));
        }
        Action::ReadRules => {
            let rules = PageId::Rules(session.variant());
            open(model, rules);
        }
        Action::Home => {
            session.save_clock();
            interface.let_go();
            interface.has_gone_home = session.review().is_none();
        }
        Action::Continue => {
            put_away_news(session, interface);
            interface.go_to_table();
        }
        Action::Reset(variant) => interface.confirmation = Some(Confirmation::Reset(variant)),
        Action::Change(change) => session.change_settings(|settings| apply(change, settings)),
        Action::ChooseFile(request) => interface.file_request = Some(request),
        Action::AddBackup(index) => return Ok(add_backup(model, index)),
        Action::Restore(index) => interface.confirmation = Some(Confirmation::Restore(index)),
        Action::Open(page) => open(model, page),
        Action::Back => {
            interface.pages.pop();
        }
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
        Action::Decline => interface.withdraw_question(),
        Action::KeepOwnGames => {
            if interface.confirmation.take_if(|asked| *asked == Confirmation::Rivals).is_some() {
                return Ok(import(model, Favour::OwnGames));
            }
        }
        Action::Menu(_) | Action::Nothing(_) => {}
    }
    Ok(Vec::new())
}

fn ask_for_advice(Model { session, interface }: &mut Model, action: Action) -> Vec<Event> {
    interface.let_go();
    interface.tour = match action {
        Action::Tour => Some(0),
        Action::Hint => interface.tour.filter(|&made| made < TOUR_MOVES),
        _ => None,
    };
    match action {
        Action::WayBack => session.request_way_back(),
        Action::Hint if interface.tour.is_none() => session.request_hint(session.settings().hints),
        _ => session.request_hint(Hints::Winning),
    }
}

fn dismiss_message(Model { session, interface }: &mut Model) {
    let has_other_message = interface.selection != Selection::None
        || interface.remark.is_some()
        || session.advice().is_some()
        || session.waiting_for().is_some();
    if interface.tour.is_some() || (session.game().is_some() && !has_other_message) {
        put_away_greetings(session, interface);
    }
    interface.is_loss_closed = true;
    interface.let_go();
    interface.tour = None;
    session.dismiss_advice();
}

pub(super) fn play(Model { session, interface }: &mut Model, moves: &[Move]) -> Outcome {
    let events = session.play(moves)?;
    put_away_greetings(session, interface);
    Ok(events)
}

fn open(Model { session, interface }: &mut Model, page: PageId) {
    session.save_clock();
    if page == PageId::Transfer {
        session.find_backups();
    }
    interface.entry_error = None;
    interface.spread = None;
    // Relatives link to each other, and the way back shouldn't go round in circles.
    let pages = &mut interface.pages;
    let is_same = |open: PageId| open == page || matches!((open, page), (PageId::Calendar(..), PageId::Calendar(..)));
    pages.truncate(pages.iter().position(|&open| is_same(open)).unwrap_or(pages.len()));
    pages.push(page);
}

fn apply(change: Change, settings: &mut Settings) {
    match change {
        Change::Flag(flag, on) => *settings.flag(flag) = on,
        Change::Level(level) => {
            settings.only_winnable = level.is_some();
            settings.level = level.unwrap_or(settings.level);
        }
        Change::OnlyWinnable => settings.only_winnable = true,
        Change::Theme(theme) => settings.theme = theme,
        Change::Cloth(cloth) => settings.cloth = cloth,
        Change::Deck(deck) => settings.deck = deck,
        Change::Back(back) => settings.back = back,
        Change::Size(size) => settings.size = size,
        Change::Indices(indices) => settings.indices = Some(indices),
        Change::Speed(speed) => settings.speed = speed,
        Change::Hints(hints) => settings.hints = hints,
        Change::Language(language) => settings.language = language,
    }
}
