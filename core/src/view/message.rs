//! The one message of the table. It has a place of its own, so it neither covers a card nor moves one.

use super::art::Mark;
use super::cards::kinship;
use super::commands::Commands;
use super::layout::{GAP, Layout, TOUCH};
use super::theme::{BUTTON_ON_TABLE, MESSAGE, ON_TABLE, ON_WARNING, WARNING};
use super::widgets::{button, caption};
use crate::boundary::{Board, Caption, Frame, Panel};
use crate::interface::{Action, Interface, PageId, Selection, Start, TOUR_MOVES};
use crate::play::{Game, Indices, Outlook, finishing_moves};
use crate::rules::{Card, Move, Position, Status, Suit};
use crate::session::{Advice, Request, Session, Wording};
use crate::text::Language;

const BUTTON_WIDTH: f32 = 80.0;

/// The key of a label, and what its button does.
type Offer = (&'static str, Action);

/// Each of its buttons has its own end of the message, whatever it says.
#[derive(Default)]
pub(super) struct Message {
    text: String,
    back: Option<Offer>,
    forward: Option<Offer>,
}

impl Message {
    fn of(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

/// As on the card. The selector after the suit keeps a phone from making it an emoji.
fn sign(card: Card, indices: Indices) -> String {
    let suit = match card.suit {
        Suit::Clubs => '♣',
        Suit::Diamonds => '♦',
        Suit::Hearts => '♥',
        Suit::Spades => '♠',
    };
    format!("{}{suit}\u{FE0E}", indices.rank(card.rank))
}

pub(super) fn message(session: &Session, interface: &Interface, indices: Indices) -> Option<Message> {
    let (game, words) = (session.game()?, interface.language(session.settings()));
    let (position, wording) = (game.position(), Wording { language: words, name: &|card| sign(card, indices) });
    let say = |key: &str| Message::of(words.say(key));
    let status = position.status();
    if status == Status::Won {
        return interface.animation.is_celebrating().then(|| win_message(session, game, words));
    }
    let reason = interface.remark.and_then(|refusal| wording.reason(refusal, position));
    let legend = if let Selection::Touched(card) = interface.selection { legend(card, position) } else { None };
    if reason.is_some() || legend.is_some() {
        let sentences: Vec<String> = reason.into_iter().chain(legend.map(|key| words.say(key))).collect();
        return Some(Message::of(sentences.join(" ")));
    }
    Some(match session.advice() {
        Some(Advice::Planned(next)) if interface.tour.is_some() => tour_step(interface.tour?, next, position, &wording),
        Some(advice) => advice_message(advice, session, game, &wording),
        None if matches!(session.waiting_for(), Some(Request::Hint | Request::WayBack)) => say("thinking"),
        None if interface.tour == Some(TOUR_MOVES) => say("tour-end"),
        None if status == Status::Stuck => with_way_out(say("stuck"), session, game),
        None if finishing_moves(position).is_some() => {
            Message { forward: Some(("finish", Action::Finish)), ..say("can-finish") }
        }
        None if session.settings().show_outlook && game.outlook() == Outlook::No => {
            with_way_out(say("verdict-no"), session, game)
        }
        None if !session.settings().tip_seen => {
            Message { forward: game.planned_move().map(|_| ("show-me", Action::Tour)), ..say("first-tip") }
        }
        None => return None,
    })
}

/// The key of what the marks around a touched card mean, if there are any.
fn legend(card: Card, position: &Position) -> Option<&'static str> {
    let open = || position.columns.iter().flat_map(|column| column.open()).chain(&position.waste);
    let shows = |mark: Mark| open().any(|&other| kinship(card, other, position) == Some(mark));
    match (shows(Mark::Neighbor), shows(Mark::Twin)) {
        (true, true) => Some("legend-both"),
        (true, false) => Some("legend-neighbors"),
        (false, true) => Some("legend-twin"),
        (false, false) => None,
    }
}

fn tour_step(made: u8, next: Move, position: &Position, wording: &Wording) -> Message {
    let tip = if next == Move::STOCK { "stock" } else { ["tap", "drag", "undo"][usize::from(made % TOUR_MOVES)] };
    let values = [("step", (made + 1).into()), ("move", wording.order(position, next).into())];
    Message::of(wording.language.fill(&format!("tour-{tip}"), values))
}

fn advice_message(advice: Advice, session: &Session, game: &Game, wording: &Wording) -> Message {
    let forward =
        session.hinted_move().map(|next| (if next == Move::STOCK { "deal-it" } else { "play-it" }, Action::Play(next)));
    let message = Message { forward, ..Message::of(wording.advice(advice, game)) };
    match advice {
        Advice::NoWayBack => Message { forward: Some(next_game(session)), ..message },
        Advice::Guess(_) | Advice::NoIdea => with_way_out(message, session, game),
        Advice::Planned(_) | Advice::WentBack { .. } | Advice::NoNeedToGoBack => message,
    }
}

/// The way back, or where there is none, the way on to another game.
fn with_way_out(message: Message, session: &Session, game: &Game) -> Message {
    if game.turns() > 0 && !game.is_lost_deal() {
        Message { back: Some(("way-back", Action::WayBack)), ..message }
    } else {
        Message { forward: message.forward.or(Some(next_game(session))), ..message }
    }
}

/// From the daily deal, the way on is the player's own game if that is under way.
fn next_game(session: &Session) -> Offer {
    let variant = session.variant();
    let is_waiting = session.settings().daily && session.state(variant).game(false).is_some_and(Game::is_under_way);
    if is_waiting {
        ("leave-daily", Action::Resume(variant))
    } else {
        ("next-deal", Action::Start(variant, Start::New))
    }
}

fn win_message(session: &Session, game: &Game, words: Language) -> Message {
    let help = if game.progress.helped { "won-helped" } else { "won-unhelped" };
    let keys = game.progress.set_record.then_some("won-record").into_iter().chain([help]);
    Message {
        text: keys.map(|key| words.say(key)).collect::<Vec<_>>().join(" "),
        back: Some(("statistics", Action::Open(PageId::Statistics(session.variant())))),
        forward: Some(next_game(session)),
    }
}

impl Message {
    pub(super) fn add_to(self, board: &mut Board, layout: &Layout, commands: Commands) {
        let (mut room, size) = (layout.message, layout.message_size());
        board.panels.push(Panel { frame: room, color: MESSAGE, radius: 12.0 });
        let is_stacked = room.height >= layout.message_text_height() + TOUCH - 0.5;
        let has_buttons = self.back.is_some() || self.forward.is_some();
        let mut bar = if is_stacked && has_buttons { room.take_bottom(TOUCH) } else { room };
        let width =
            if is_stacked { (bar.width - GAP) / 2.0 } else { (BUTTON_WIDTH * size / 15.0).min(bar.width * 0.26) };
        let mut add = |offer: Option<Offer>, is_left: bool, fill: i32, color: i32| {
            let Some((key, action)) = offer else { return };
            let frame: Frame = if is_left { bar.take_left(width) } else { bar.take_right(width) };
            let mut control = button(commands.named(key, action), frame, size, fill, color);
            control.caption.lines = 2;
            board.controls.push(control);
        };
        add(self.back, !layout.left_hand, BUTTON_ON_TABLE, ON_TABLE);
        add(self.forward, layout.left_hand, WARNING, ON_WARNING);
        let words = if is_stacked { room } else { bar }.inset(1.5 * GAP, 0.0);
        board.captions.push(Caption { lines: 2, ..caption(self.text, words, size, ON_TABLE) });
    }
}
