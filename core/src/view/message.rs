//! The one message of the table. It has a place of its own, so it neither covers a card nor moves one.

use super::art::Mark;
use super::cards::kinship;
use super::commands::Commands;
use super::layout::{GAP, LABEL_SIZE, Layout, TOUCH};
use super::theme::{BUTTON_ON_TABLE, MESSAGE, ON_TABLE, ON_WARNING, WARNING};
use super::widgets::{button, caption};
use crate::boundary::{Board, Caption, Frame, Panel};
use crate::interface::{Action, Interface, PageId, ReviewAction, Selection, Start, TOUR_MOVES};
use crate::play::{Game, Indices, Outlook, finishing_moves};
use crate::rules::{Card, Move, Position, Status, Suit, Variant};
use crate::session::{Advice, Session, Wording};
use crate::text::Language;

const BUTTON_WIDTH: f32 = 80.0;
/// With more than two buttons, the text keeps this share of the width.
const LEAST_TEXT: f32 = 0.27;

/// For each headline game, the key of the button that offers its deal of the same day.
const DAILY_KEYS: [&str; 2] = ["wasp-next", "josephine-next"];

/// The key of a label, and what its button does.
type Offer = (&'static str, Action);

/// Each of its buttons has its own end of the message, whatever it says.
#[derive(Default)]
pub(super) struct Message {
    text: String,
    back: Option<Offer>,
    /// These stand beside `forward`.
    others: Vec<Offer>,
    forward: Option<Offer>,
    /// Of the thinking that it tells of, from 0 to 1.
    progress: Option<f32>,
}

impl Message {
    fn of(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

/// As on the card. The selector after the suit keeps a phone from making it an emoji.
pub(super) fn sign(card: Card, indices: Indices) -> String {
    let suit = match card.suit {
        Suit::Clubs => '♣',
        Suit::Diamonds => '♦',
        Suit::Hearts => '♥',
        Suit::Spades => '♠',
    };
    format!("{}{suit}\u{FE0E}", indices.rank(card.rank))
}

pub(super) fn message(session: &Session, interface: &Interface, indices: Indices) -> Option<Message> {
    let words = interface.language(session.settings());
    let thinking = interface.wait.map(|wait| Message {
        forward: wait.is_long.then_some(("stop-thinking", Action::StopThinking)),
        progress: wait.is_long.then(|| wait.progress(interface.now, session.share_spent())),
        ..Message::of(words.say("thinking"))
    });
    let Some(game) = session.game() else { return thinking.filter(|message| message.progress.is_some()) };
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
        Some(Advice::Planned(moves)) if interface.tour.is_some() => {
            tour_step(interface.tour?, moves[0], position, &wording)
        }
        Some(advice) => advice_message(advice, session, game, &wording),
        None if thinking.is_some() => thinking?,
        None if interface.tour == Some(TOUR_MOVES) => say("tour-end"),
        None if game.is_dead_end() || session.settings().show_outlook && game.outlook() == Outlook::No => {
            advice_message(&Advice::Lost, session, game, &wording)
        }
        None if finishing_moves(position).is_some() => {
            Message { forward: Some(("finish", Action::Finish)), ..say("can-finish") }
        }
        None if session.is_stopgap_deal() => {
            Message { forward: Some(next_game(session, "new-deal")), ..say("stopgap-deal") }
        }
        None if !session.settings().tip_seen => {
            Message { forward: game.planned_moves().map(|_| ("show-me", Action::Tour)), ..say("first-tip") }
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

fn advice_message(advice: &Advice, session: &Session, game: &Game, wording: &Wording) -> Message {
    let forward =
        session.hinted_move().map(|next| (if next == Move::STOCK { "deal-it" } else { "play-it" }, Action::Play(next)));
    let message = Message { forward, ..Message::of(wording.advice(advice, game)) };
    let back = (game.turns() > 0 && !game.is_lost_deal()).then_some(("way-back", Action::WayBack));
    match advice {
        Advice::Lost if back.is_some() => {
            let others = vec![("review", Action::Review(ReviewAction::Open)), ("restart", Action::Restart)];
            Message { back, others, forward: Some(next_game(session, "new-deal")), ..message }
        }
        Advice::Lost | Advice::NoWayBack => Message { forward: Some(next_game(session, "new-deal")), ..message },
        Advice::Guess(_) | Advice::NoIdea => Message { back, ..message },
        Advice::WentBack { mistake, .. } => {
            let key = if mistake.is_some() { "better-move" } else { "show-me" };
            Message { forward: Some((key, Action::BetterMove)), ..message }
        }
        Advice::Planned(_) | Advice::Coached(_) | Advice::NoNeedToGoBack => message,
    }
}

/// From the daily deal, the way on is the player's own game if that is under way.
fn next_game(session: &Session, key: &'static str) -> Offer {
    let variant = session.variant();
    let is_waiting = session.settings().daily && session.state(variant).game(false).is_some_and(Game::is_under_way);
    if is_waiting { ("leave-daily", Action::Resume(variant)) } else { (key, Action::Start(variant, Start::New)) }
}

fn win_message(session: &Session, game: &Game, words: Language) -> Message {
    let progress = &game.progress;
    let standing = match progress.replay {
        Some(earlier) if earlier.won && !progress.helped && progress.millis < earlier.millis => Some("replay-faster"),
        Some(earlier) if earlier.won && !progress.helped && game.turns() < earlier.turns => Some("replay-shorter"),
        Some(_) => Some("replay-again"),
        None => progress.set_record.then_some("won-record"),
    };
    let keys = standing.into_iter().chain([if progress.helped { "won-helped" } else { "won-unhelped" }]);
    let other_daily = progress.day.and_then(|day| {
        let is_waiting =
            |other: &Variant| other.rules().headline && !session.state(*other).archive.days_won.contains_key(&day);
        Variant::all().find(is_waiting).map(|other| (DAILY_KEYS[other.index()], Action::Start(other, Start::Day(day))))
    });
    Message {
        back: Some(("statistics", Action::Open(PageId::Statistics(session.variant())))),
        forward: other_daily.or(Some(next_game(session, "next-deal"))),
        ..Message::of(keys.map(|key| words.say(key)).collect::<Vec<_>>().join(" "))
    }
}

impl Message {
    pub(super) fn add_to(mut self, board: &mut Board, layout: &Layout, commands: Commands) {
        let (mut room, size) = (layout.message, layout.message_size());
        board.panels.push(Panel { frame: room, color: MESSAGE, radius: 12.0 });
        let is_stacked = room.height >= layout.message_text_height() + TOUCH - 0.5;
        // The menus have them too.
        self.others.truncate(
            ((room.width * if is_stacked { 1.0 } else { 1.0 - LEAST_TEXT } / (TOUCH + GAP)) as usize).saturating_sub(2),
        );
        let count = self.back.iter().chain(&self.others).chain(&self.forward).count();
        let mut bar = if is_stacked && count > 0 { room.take_bottom(TOUCH) } else { room };
        let (label_size, gap) = if count > 2 { (size * LABEL_SIZE / 15.0, GAP / 2.0) } else { (size, 0.0) };
        let width = match is_stacked {
            true => bar.width / count.max(2) as f32 - GAP / 2.0,
            false => (BUTTON_WIDTH * size / 15.0)
                .min(bar.width * 0.26)
                .min(bar.width * (1.0 - LEAST_TEXT) / count as f32 - gap),
        };
        let mut add = |(key, action): Offer, is_left: bool, fill: i32, color: i32| {
            let frame: Frame = if is_left { bar.take_left(width + gap) } else { bar.take_right(width + gap) };
            let frame = if is_left { { frame }.take_left(width) } else { { frame }.take_right(width) };
            let mut control = button(commands.named(key, action), frame, label_size, fill, color);
            control.caption.lines = 2;
            board.controls.push(control);
        };
        self.back.into_iter().for_each(|offer| add(offer, !layout.left_hand, BUTTON_ON_TABLE, ON_TABLE));
        self.forward.into_iter().for_each(|offer| add(offer, layout.left_hand, WARNING, ON_WARNING));
        self.others.into_iter().rev().for_each(|offer| add(offer, layout.left_hand, BUTTON_ON_TABLE, ON_TABLE));
        let mut words = if is_stacked { room } else { bar }.inset(if count > 2 { GAP / 2.0 } else { 1.5 * GAP }, 0.0);
        if let Some(progress) = self.progress {
            let track = words.take_bottom(4.0 * GAP).inset(GAP, 1.25 * GAP);
            let done = Frame { width: (track.width * progress).max(track.height), ..track };
            board.panels.extend([(track, BUTTON_ON_TABLE), (done, WARNING)].map(|(frame, color)| Panel {
                frame,
                color,
                radius: frame.height / 2.0,
            }));
        }
        board.captions.push(Caption { lines: 2, ..caption(self.text, words, size, ON_TABLE) });
    }
}
