//! The one message of the table. It has a place of its own, so it neither covers a card nor moves one.

use super::art::Mark;
use super::cards::kinship;
use super::commands::Commands;
use super::layout::{GAP, LABEL_SIZE, Layout, MESSAGE_SIZE, TOUCH};
use super::scene::Scene;
use super::theme::{BUTTON_ON_TABLE, MESSAGE, ON_TABLE, ON_WARNING, WARNING};
use super::widgets::{button, caption};
use crate::boundary::{Caption, Command, Frame, Panel, TableButton};
use crate::cards::{Card, Move, Suit};
use crate::games::{Position, Variant};
use crate::interface::{Action, Interface, PageId, ReviewAction, Selection, Start, TOUR_MOVES};
use crate::play::{Game, Indices, Outlook};
use crate::session::{Advice, Session, Wording};
use crate::text::Language;

const BUTTON_WIDTH: f32 = 80.0;
/// A button that stands beside the text takes at most this share of the width.
const LARGEST_BUTTON_SHARE: f32 = 0.26;
/// The text keeps at least this share of the width, however many buttons stand beside it.
const LEAST_TEXT_SHARE: f32 = 0.27;
const RADIUS: f32 = 12.0;

/// A button of a message.
#[derive(Clone, Copy)]
struct Offer {
    /// The key of its label.
    key: &'static str,
    action: Action,
}

fn offer(key: &'static str, action: Action) -> Offer {
    Offer { key, action }
}

impl Offer {
    /// The label of a button that starts a game may name that game.
    fn command(self, commands: Commands) -> Command {
        let Action::Start(variant, _) = self.action else { return commands.named(self.key, self.action) };
        let words = commands.language;
        commands.labelled(words.fill(self.key, [("game", words.game_name(variant).into())]), self.action)
    }
}

/// A text with its buttons. Each kind of button has its own place, whatever the message says.
#[derive(Default)]
pub(super) struct Message {
    text: String,
    /// The button that leads back stands at the end that is furthest from the thumb.
    back: Option<Offer>,
    /// These stand beside `forward`, if there is room. The menus have them too.
    others: Vec<Offer>,
    /// The button that leads on stands at the thumb's end.
    forward: Option<Offer>,
    /// How far the app has come in its thinking, from 0 to 1.
    progress: Option<f32>,
}

impl Message {
    fn of(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

/// A card's rank and suit as the card shows them. The character after the suit keeps a phone from making it an emoji.
pub(super) fn sign(card: Card, indices: Indices) -> String {
    let suit = match card.suit {
        Suit::Clubs => '♣',
        Suit::Diamonds => '♦',
        Suit::Hearts => '♥',
        Suit::Spades => '♠',
    };
    format!("{}{suit}\u{FE0E}", indices.rank(card.rank))
}

/// The most pressing thing that there is to say, if any.
pub(super) fn message(session: &Session, interface: &Interface, indices: Indices) -> Option<Message> {
    let words = interface.language(session.settings());
    let thinking = interface.wait.map(|wait| Message {
        forward: wait.is_long.then_some(offer("stop-thinking", Action::StopThinking)),
        progress: wait.is_long.then(|| wait.progress(interface.now, session.share_spent())),
        ..Message::of(words.say("thinking"))
    });
    let Some(game) = session.game() else { return thinking.filter(|message| message.progress.is_some()) };
    let (position, wording) = (game.position(), Wording { language: words, name: &|card| sign(card, indices) });
    if position.is_won() {
        return interface.animation.is_celebrating().then(|| win_message(session, game, words));
    }
    if let Some(answer) = answer_to_touch(interface, position, &wording) {
        return Some(answer);
    }
    match (session.advice(), interface.tour) {
        (Some(Advice::Planned(moves)), Some(made)) => Some(tour_step(made, moves[0], position, &wording)),
        (Some(advice), _) => Some(advice_message(advice, session, game, &wording)),
        (None, _) => thinking.or_else(|| unasked_message(session, interface, game, &wording)),
    }
}

/// Why the player's touch moved nothing, and what the marks around the touched card mean.
fn answer_to_touch(interface: &Interface, position: &Position, wording: &Wording) -> Option<Message> {
    let mut sentences: Vec<String> = Vec::new();
    sentences.extend(interface.remark.and_then(|refusal| wording.reason(refusal, position)));
    if let Selection::Touched(card) = interface.selection {
        sentences.extend(legend(card, position).map(|key| wording.language.say(key)));
    }
    (!sentences.is_empty()).then(|| Message::of(sentences.join(" ")))
}

/// What the table says by itself, when the player has asked for nothing.
fn unasked_message(session: &Session, interface: &Interface, game: &Game, wording: &Wording) -> Option<Message> {
    let say = |key: &str| Message::of(wording.language.say(key));
    let is_shown_as_lost = session.settings().show_outlook && game.outlook() == Outlook::No;
    if interface.tour == Some(TOUR_MOVES) {
        Some(say("tour-end"))
    } else if game.is_dead_end() || is_shown_as_lost {
        Some(advice_message(&Advice::Lost, session, game, wording))
    } else if game.position().finishing_moves().is_some() {
        Some(Message { forward: Some(offer("finish", Action::Finish)), ..say("can-finish") })
    } else if session.is_stopgap_deal() {
        Some(Message { forward: Some(next_game(session, "new-deal")), ..say("stopgap-deal") })
    } else if !session.settings().tip_seen {
        Some(Message { forward: game.planned_moves().map(|_| offer("show-me", Action::Tour)), ..say("first-tip") })
    } else {
        None
    }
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
    let forward = session
        .hinted_move()
        .map(|next| offer(if next == Move::STOCK { "deal-it" } else { "play-it" }, Action::Play(next)));
    let message = Message { forward, ..Message::of(wording.advice(advice, game)) };
    let back = (game.turns() > 0 && !game.is_lost_deal()).then_some(offer("way-back", Action::WayBack));
    match advice {
        Advice::Lost if back.is_some() => {
            let others = vec![offer("review", Action::Review(ReviewAction::Open)), offer("restart", Action::Restart)];
            Message { back, others, forward: Some(next_game(session, "new-deal")), ..message }
        }
        Advice::Lost | Advice::NoWayBack => Message { forward: Some(next_game(session, "new-deal")), ..message },
        Advice::Guess(_) | Advice::NoIdea => Message { back, ..message },
        Advice::WentBack { mistake, .. } => {
            let key = if mistake.is_some() { "better-move" } else { "show-me" };
            Message { forward: Some(offer(key, Action::BetterMove)), ..message }
        }
        Advice::Planned(_) | Advice::Coached(_) | Advice::NoNeedToGoBack => message,
    }
}

/// The button that leads to another game. From the daily deal it leads to the player's own game, if that is under way.
fn next_game(session: &Session, key: &'static str) -> Offer {
    let variant = session.variant();
    let is_waiting = session.settings().daily && session.state(variant).game.as_ref().is_some_and(Game::is_under_way);
    if is_waiting {
        offer("leave-daily", Action::Resume(variant))
    } else {
        offer(key, Action::Start(variant, Start::New))
    }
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
            |other: &Variant| other.has_daily_deals() && !session.state(*other).archive.days_won.contains_key(&day);
        Variant::all().find(is_waiting).map(|other| offer("daily-next", Action::Start(other, Start::Day(day))))
    });
    Message {
        back: Some(offer("statistics", Action::Open(PageId::Statistics(session.variant())))),
        forward: other_daily.or(Some(next_game(session, "next-deal"))),
        ..Message::of(keys.map(|key| words.say(key)).collect::<Vec<_>>().join(" "))
    }
}

/// The panel that a message is written on.
pub(super) fn background(frame: Frame) -> Panel {
    Panel { frame, color: MESSAGE, radius: RADIUS }
}

impl Message {
    /// The buttons stand below the text if the message is high enough for that, and otherwise beside it.
    pub(super) fn add_to(mut self, scene: &mut Scene, layout: &Layout, commands: Commands) {
        /// Rounding may have left the message this much lower than it was meant to be.
        const SLACK: f32 = 0.5;

        let mut room = layout.message;
        scene.panels.push(background(room));
        let are_buttons_below = room.height >= layout.message_text_height() + TOUCH - SLACK;
        let buttons_width = if are_buttons_below { room.width } else { room.width * (1.0 - LEAST_TEXT_SHARE) };
        let most_buttons = (buttons_width / (TOUCH + GAP)) as usize;
        // Two places are kept for `back` and `forward`.
        self.others.truncate(most_buttons.saturating_sub(2));

        let count = self.back.iter().chain(&self.others).chain(&self.forward).count();
        let size = ButtonSize::new(count, are_buttons_below, layout);
        if are_buttons_below && count > 0 {
            scene.buttons.extend(self.buttons(&mut room.take_bottom(TOUCH), size, layout.left_hand, commands));
        } else {
            scene.buttons.extend(self.buttons(&mut room, size, layout.left_hand, commands));
        }

        let mut text_room = room.inset(size.text_margin, 0.0);
        if let Some(progress) = self.progress {
            add_progress_bar(progress, text_room.take_bottom(4.0 * GAP), scene);
        }
        scene.captions.push(Caption { lines: 2, ..caption(self.text, text_room, layout.message_size(), ON_TABLE) });
    }

    /// Takes the room for the buttons from the ends of `bar`.
    fn buttons(&self, bar: &mut Frame, size: ButtonSize, left_hand: bool, commands: Commands) -> Vec<TableButton> {
        let mut take = |offer: Offer, is_at_thumb: bool, fill: i32, color: i32| {
            let frame = if is_at_thumb == left_hand {
                bar.take_left(size.width + size.gap).take_left(size.width)
            } else {
                bar.take_right(size.width + size.gap).take_right(size.width)
            };
            let mut control = button(offer.command(commands), frame, size.label_size, fill, color);
            control.caption.lines = 2;
            control
        };
        let mut controls = Vec::new();
        controls.extend(self.back.map(|offer| take(offer, false, BUTTON_ON_TABLE, ON_TABLE)));
        controls.extend(self.forward.map(|offer| take(offer, true, WARNING, ON_WARNING)));
        controls.extend(self.others.iter().rev().map(|&offer| take(offer, true, BUTTON_ON_TABLE, ON_TABLE)));
        controls
    }
}

/// The measures of a message's buttons.
#[derive(Clone, Copy)]
struct ButtonSize {
    width: f32,
    label_size: f32,
    /// The space between two buttons at the same end.
    gap: f32,
    /// The space on each side of the message's text.
    text_margin: f32,
}

impl ButtonSize {
    fn new(count: usize, are_below_text: bool, layout: &Layout) -> Self {
        let (room, text_size) = (layout.message.width, layout.message_size());
        let is_crowded = count > 2;
        let gap = if is_crowded { GAP / 2.0 } else { 0.0 };
        let width = if are_below_text {
            room / count.max(2) as f32 - GAP / 2.0
        } else {
            let wanted = BUTTON_WIDTH * text_size / MESSAGE_SIZE;
            let fitting = room * (1.0 - LEAST_TEXT_SHARE) / count as f32 - gap;
            wanted.min(room * LARGEST_BUTTON_SHARE).min(fitting)
        };
        if is_crowded {
            Self { width, gap, label_size: text_size * LABEL_SIZE / MESSAGE_SIZE, text_margin: GAP / 2.0 }
        } else {
            Self { width, gap, label_size: text_size, text_margin: 1.5 * GAP }
        }
    }
}

fn add_progress_bar(progress: f32, room: Frame, scene: &mut Scene) {
    let track = room.inset(GAP, 1.25 * GAP);
    let done = Frame { width: (track.width * progress).max(track.height), ..track };
    let radius = track.height / 2.0;
    scene.panels.push(Panel { frame: track, color: BUTTON_ON_TABLE, radius });
    scene.panels.push(Panel { frame: done, color: WARNING, radius });
}
