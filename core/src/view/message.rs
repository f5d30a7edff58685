//! What the table says. There is one message at a time, in a place of its own, so it neither covers a card nor moves one.

use super::art::Mark;
use super::cards::kinship;
use super::commands::Commands;
use super::exercise::Teacher;
use super::message_box::Message;
use crate::boundary::Command;
use crate::cards::{Card, Move, Pile, Suit};
use crate::games::{Position, Variant};
use crate::interface::{Action, Interface, ReviewAction, Selection, Start, TOUR_MOVES};
use crate::play::{Game, Indices, Outlook, Refusal};
use crate::session::{Advice, Session, Wording};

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

/// The most pressing thing that there is to say, if any. A won game has its result instead.
pub(super) fn message(session: &Session, interface: &Interface, indices: Indices) -> Option<Message> {
    let commands = Commands::new(session, interface);
    let words = commands.language;
    let thinking = interface.wait.map(|wait| Message {
        forward: wait.is_long.then(|| commands.named("stop-thinking", Action::StopThinking)),
        progress: wait.is_long.then(|| wait.progress(interface.now, session.share_spent())),
        ..Message::of(words.say("thinking"))
    });
    let Some(game) = session.game() else { return thinking.filter(|message| message.progress.is_some()) };
    if game.position().is_won() {
        return None;
    }
    let name = |card: Card| sign(card, indices);
    let wording = Wording::on_table(words, &name);
    let speaker = Speaker { session, interface, game, wording, commands };
    let teacher = session.practice().map(|practice| Teacher { session, practice, wording: &speaker.wording, commands });
    let lessons_answer = teacher.as_ref().and_then(|teacher| teacher.answer_to_touch(interface));
    if let Some(answer) = lessons_answer.or_else(|| speaker.answer_to_touch()) {
        return Some(answer);
    }
    if let Some(teacher) = teacher {
        return Some(match session.advice().filter(|advice| **advice != Advice::Lost) {
            Some(advice) => Message { back: None, ..speaker.advice(advice) },
            None => thinking.unwrap_or_else(|| teacher.message()),
        });
    }
    match (session.advice(), interface.tour) {
        (Some(Advice::Planned(_)), Some(made)) => session.hinted_move().map(|next| speaker.tour_step(made, next)),
        (Some(advice), _) => Some(speaker.advice(advice)),
        (None, _) => thinking.or_else(|| speaker.unasked()),
    }
}

/// The button that leads to another game. From the daily deal it leads to the player's own game, if that is under way.
pub(super) fn next_game(session: &Session, key: &str, commands: Commands) -> Command {
    let variant = session.variant();
    let is_waiting = session.settings().daily && session.state(variant).game.as_ref().is_some_and(Game::is_under_way);
    if is_waiting {
        commands.named("leave-daily", Action::Resume(variant))
    } else {
        commands.named(key, Action::Start(variant, Start::New))
    }
}

/// The button that starts a game's deal of some day.
pub(super) fn play_daily(variant: Variant, how: Start, commands: Commands) -> Command {
    let words = commands.language;
    let key = if how == Start::Today { "play-daily" } else { "play-same-day" };
    commands.labelled(words.fill(key, [("game", words.game_name(variant).into())]), Action::Start(variant, how))
}

/// The open cards that show on the table, other than those on the foundations.
fn cards_in_view(position: &Position) -> impl Iterator<Item = Card> {
    let shown_waste_cards = position.variant.table_plan().shown_waste_cards();
    let shown = move |pile: Pile| {
        position.pile(pile).iter().rev().take(if pile == Pile::Waste { shown_waste_cards } else { usize::MAX })
    };
    position.sources().chain([Pile::Stock]).flat_map(shown).copied().filter(|&card| position.is_face_up(card))
}

/// Words each kind of message about a game that is being played.
struct Speaker<'a> {
    session: &'a Session,
    interface: &'a Interface,
    game: &'a Game,
    wording: Wording<'a>,
    commands: Commands,
}

impl Speaker<'_> {
    /// Why the player's touch moved nothing, and what the marks around the touched card mean.
    fn answer_to_touch(&self) -> Option<Message> {
        let position = self.game.position();
        let mut sentences: Vec<String> = Vec::new();
        sentences.extend(self.interface.remark.and_then(|refusal| self.wording.reason(refusal, position)));
        if let Selection::Touched(card) = self.interface.selection
            && self.is_about_building(card)
        {
            sentences
                .extend([Mark::Neighbor, Mark::Twin].into_iter().filter_map(|mark| self.legend(card, mark, position)));
        }
        if let Selection::Chosen(card) = self.interface.selection
            && position.variant.handling().lets_second_tap_choose()
        {
            sentences.push(self.commands.language.fill("choose-partner", [("card", (self.wording.name)(card).into())]));
        }
        (!sentences.is_empty()).then(|| Message::of(sentences.join(" ")))
    }

    /// Whether the touch was about what `card` fits on. After any other refusal, its neighbours would seem to be the answer.
    fn is_about_building(&self, card: Card) -> bool {
        let position = self.game.position();
        let wanted = if let Some(Refusal::WrongPlace(_, pile)) = self.interface.remark { pile } else { None };
        let is_onto_card = |pile: Pile| position.column(pile).is_some_and(|column| column.top().is_some());
        let lacks_room = position.why_not(card, wanted).count > 0;
        position.find(card).is_some() && wanted.is_none_or(is_onto_card) && !lacks_room
    }

    /// Says which cards have this mark while `card` is touched. It is `None` if none has.
    fn legend(&self, card: Card, mark: Mark, position: &Position) -> Option<String> {
        let mut marked: Vec<Card> =
            cards_in_view(position).filter(|&other| kinship(card, other, position) == Some(mark)).collect();
        let (words, name, count) = (self.commands.language, self.wording.name, marked.len());
        marked.sort_by_key(|other| std::cmp::Reverse((other.rank, other.face())));
        marked.dedup_by_key(|other| other.face());
        Some(match (mark, marked.as_slice()) {
            (_, []) => return None,
            (Mark::Twin, _) => words.fill("legend-twin", [("card", name(card).into()), ("count", count.into())]),
            // With twins to tell of as well, a small phone has no room for the longer sentence.
            (_, &[child]) if position.pack().decks == 1 && position.variant.handling().is_in_order(child, card) => {
                words.fill("legend-child", [("card", name(card).into()), ("other", name(child).into())])
            }
            (_, &[only]) => words.fill("legend-neighbor", [("card", name(only).into())]),
            (_, &[one, other]) => {
                words.fill("legend-two-neighbors", [("card", name(one).into()), ("other", name(other).into())])
            }
            _ => words.say("legend-neighbors"),
        })
    }

    /// What the table says by itself, when the player has asked for nothing.
    fn unasked(&self) -> Option<Message> {
        let Self { session, interface, game, commands, .. } = *self;
        let say = |key: &str| Message::of(commands.language.say(key));
        let is_shown_as_lost = session.settings().show_outlook && game.outlook() == Outlook::No;
        if interface.tour == Some(TOUR_MOVES) {
            Some(say("tour-end"))
        } else if game.is_dead_end() || is_shown_as_lost {
            Some(self.advice(&Advice::Lost))
        } else if game.position().finishing_moves().is_some() {
            Some(Message { forward: Some(commands.named("finish", Action::Finish)), ..say("can-finish") })
        } else if session.is_stopgap_deal() {
            Some(Message { forward: Some(next_game(session, "new-deal", commands)), ..say("stopgap-deal") })
        } else {
            self.introduction().or_else(|| self.news_of_the_day())
        }
    }

    /// The goal of a game that the player hasn't played yet, and for a new player how to move.
    fn introduction(&self) -> Option<Message> {
        let Self { session, game, commands, .. } = *self;
        let (variant, words) = (session.variant(), commands.language);
        let aim = || words.game_text(variant, "aim");
        if !session.settings().tip_seen {
            let tip = if variant.handling().lets_second_tap_choose() { "first-tip-clearing" } else { "first-tip" };
            let text = format!("{} {}", aim(), words.say(&commands.for_pointer(tip)));
            Some(Message {
                forward: game.planned_moves().map(|_| commands.named("show-me", Action::Tour)),
                ..Message::of(text)
            })
        } else if !game.has_moves() && !session.state(variant).is_played() {
            let rules = commands.named("read-rules", Action::ReadRules);
            Some(Message { forward: Some(rules), ..Message::of(aim()) })
        } else {
            None
        }
    }

    fn news_of_the_day(&self) -> Option<Message> {
        let variant = self.session.daily_to_tell_of(self.interface.today)?;
        let words = self.commands.language;
        let text = words.fill("new-day", [("game", words.game_name(variant).into())]);
        Some(Message {
            forward: Some(self.commands.named("play-new-day", Action::Start(variant, Start::Today))),
            ..Message::of(text)
        })
    }

    fn tour_step(&self, made: u8, next: Move) -> Message {
        let key = match (next == Move::STOCK, made) {
            (true, _) => self.commands.for_pointer("tour-stock"),
            (false, 0) => self.commands.for_pointer("tour-tap"),
            (false, 1) => self.commands.for_pointer("tour-drag"),
            (false, _) => "tour-undo".to_owned(),
        };
        let values = [("step", (made + 1).into()), ("move", self.wording.order(self.game.position(), next).into())];
        Message::of(self.commands.language.fill(&key, values))
    }

    fn advice(&self, advice: &Advice) -> Message {
        let Self { session, game, commands, .. } = *self;
        let play =
            |next: Move| commands.named(if next == Move::STOCK { "deal-it" } else { "play-it" }, Action::Play(next));
        let message = Message {
            forward: session.hinted_move().map(play),
            ..Message::of(self.wording.advice(advice, game, session.settings().automatic_moves))
        };
        let back = (game.turns() > 0 && !game.is_lost_deal()).then(|| commands.named("way-back", Action::WayBack));
        match advice {
            Advice::Lost if back.is_some() => {
                Message { back, forward: Some(commands.named("review", Action::Review(ReviewAction::Open))), ..message }
            }
            Advice::Lost | Advice::NoWayBack => {
                Message { forward: Some(next_game(session, "new-deal", commands)), ..message }
            }
            Advice::Guess(_) | Advice::NoIdea => Message { back, ..message },
            Advice::WentBack { mistake, .. } => {
                let key = if mistake.is_some() { "better-move" } else { "show-me" };
                Message { forward: Some(commands.named(key, Action::BetterMove)), ..message }
            }
            Advice::FoundLater { .. } => {
                Message { forward: Some(commands.named("go-to-later", Action::LaterWayBack)), ..message }
            }
            Advice::Planned(_) | Advice::Coached(_) | Advice::NoNeedToGoBack => message,
        }
    }
}
