//! Names for the things of the game.

use super::{Language, PasteError};
use crate::cards::{Card, DealNumber, Move, Pile, Play};
use crate::games::{Position, Variant};
use once_cell::sync::{Lazy, OnceCell};
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

/// The cache of phrases is emptied when it has this many, so that it can't grow for ever. That is many screens' worth.
const MOST_PHRASES: usize = 2000;

/// The key of a phrase in the cache, which has all that the phrase depends on. A card is given by its face, since twins
/// have the same name.
#[derive(PartialEq, Eq, Hash)]
enum Phrase {
    CardInPile {
        card: usize,
        pile: Pile,
        under: usize,
    },
    EmptyPile(Pile),
    Instruction {
        card: Option<usize>,
        /// The pile that the card comes from, if the phrase must say it.
        from: Option<Pile>,
        to: Pile,
        onto: Option<usize>,
    },
}

impl Language {
    pub(crate) fn game_text(self, variant: Variant, part: &str) -> String {
        self.say(&format!("{}-{part}", variant.id()))
    }

    pub(crate) fn game_name(self, variant: Variant) -> String {
        self.game_text(variant, "name")
    }

    pub(crate) fn card_name(self, card: Card) -> String {
        static NAMES: [OnceCell<[String; Card::FACES]>; 2] = [const { OnceCell::new() }; 2];
        let name = |card: Card| {
            let rank = self.fill("rank", [("rank", card.rank.into())]);
            let suit = self.say(&format!("suit-{}", card.suit.letter()));
            self.fill("card", [("rank", rank.into()), ("suit", suit.into())])
        };
        let names = NAMES[self as usize].get_or_init(|| std::array::from_fn(|face| name(Card::from_index(face))));
        names[card.face()].clone()
    }

    pub(crate) fn pile_name(self, pile: Pile) -> String {
        match pile {
            Pile::Column(index) => self.fill("pile-column", [("number", (index + 1).into())]),
            Pile::Reserve(_) => self.say("pile-reserve"),
            Pile::Waste => self.say("pile-waste"),
            Pile::Foundation | Pile::FoundationOf(_) => self.say("pile-foundation"),
            Pile::Place(index) => self.fill("pile-place", [("number", (index + 1).into())]),
            Pile::Stock => self.say("pile-stock"),
        }
    }

    /// Where a move goes, as in "onto 10 of clubs in column 3".
    pub(crate) fn destination(self, position: &Position, to: Pile) -> String {
        let pile = ("pile", self.pile_name(to).into());
        match (to, position.lead(to, 1)) {
            (Pile::Column(_), Some(top)) => self.fill("onto-card", [pile, ("card", self.card_name(top).into())]),
            (Pile::Column(_), None) => self.fill("into-gap", [pile]),
            _ => self.fill("to-pile", [pile]),
        }
    }

    /// Names the card that a move takes. If its twin could make the same move, this also says which pile it comes from.
    pub(crate) fn mover(self, position: &Position, next: Move, name: &dyn Fn(Card) -> String) -> String {
        let Play::Cards { from, count, .. } = next.0 else { return String::new() };
        let card = position.lead(from, count.into()).map(name).unwrap_or_default();
        if !position.has_rival(next) {
            return card;
        }
        self.fill("card-from", [("card", card.into()), ("pile", self.pile_name(from).into())])
    }

    /// A move as an instruction, without a full stop.
    pub(crate) fn instruction(self, position: &Position, next: Move) -> String {
        let Play::Cards { from, to, count } = next.0 else { return self.say("move-stock") };
        let phrase = Phrase::Instruction {
            card: position.lead(from, count.into()).map(Card::face),
            from: position.has_rival(next).then_some(from),
            to,
            onto: position.lead(to, 1).map(Card::face),
        };
        self.remembered(phrase, || {
            let card = self.mover(position, next, &|card| self.card_name(card));
            self.fill("move-cards", [("card", card.into()), ("where", self.destination(position, to).into())])
        })
    }

    /// Says where a card lies, as in "4 of hearts, column 3, under 2 cards".
    pub(crate) fn card_in_pile(self, card: Card, pile: Pile, under: usize) -> String {
        self.remembered(Phrase::CardInPile { card: card.face(), pile, under }, || {
            let (card, pile) = (self.card_name(card), self.pile_name(pile));
            self.fill("stop-card", [("card", card.into()), ("pile", pile.into()), ("count", under.into())])
        })
    }

    pub(crate) fn empty_pile(self, pile: Pile) -> String {
        self.remembered(Phrase::EmptyPile(pile), || self.fill("stop-empty", [("pile", self.pile_name(pile).into())]))
    }

    /// Takes a phrase from the cache, or makes it. What a screen has for a screen reader is much the same from one screen to
    /// the next, and formatting it would be most of the screen's cost.
    fn remembered(self, phrase: Phrase, make: impl FnOnce() -> String) -> String {
        static PHRASES: [Lazy<Mutex<HashMap<Phrase, String>>>; 2] = [const { Lazy::new(Mutex::default) }; 2];
        let mut phrases = PHRASES[self as usize].lock().unwrap_or_else(PoisonError::into_inner);
        if phrases.len() >= MOST_PHRASES {
            phrases.clear();
        }
        phrases.entry(phrase).or_insert_with(make).clone()
    }

    /// Describes a turn that began with the move `first`: what moved, what turned up and what went home.
    pub(crate) fn turn(self, before: &Position, first: Move, after: &Position) -> String {
        let mut sentences = Vec::new();
        let mut own_home = 0;
        if let Play::Cards { to, count, .. } = first.0 {
            let card = self.mover(before, first, &|card| self.card_name(card));
            sentences
                .push(self.fill("said-moved", [("card", card.into()), ("where", self.destination(before, to).into())]));
            own_home = if to == Pile::Foundation { count.into() } else { 0 };
        }
        let was_unseen = |&card: &Card| !before.is_face_up(card);
        let in_columns = after.columns.iter().flat_map(|column| column.open());
        let seen = in_columns.chain(after.waste.last()).chain(after.foundations.iter().flatten());
        let turned: Vec<String> = seen.filter(|card| was_unseen(card)).map(|&card| self.card_name(card)).collect();
        if !turned.is_empty() {
            sentences.push(self.fill("said-turned", [("cards", turned.join(", ").into())]));
        }
        let home = after.cards_home().saturating_sub(before.cards_home() + own_home);
        sentences.extend((home > 0).then(|| self.count("said-home", home)));
        if let Some(&top) = after.waste.last().filter(|&top| before.waste.last() != Some(top) && !was_unseen(top)) {
            sentences.push(self.fill("said-waste", [("card", self.card_name(top).into())]));
        }
        sentences.join(" ")
    }

    /// The text `key`, whose only variable is `count`.
    pub(crate) fn count(self, key: &str, count: usize) -> String {
        self.fill(key, [("count", count.into())])
    }

    pub(crate) fn duration(self, millis: u64) -> String {
        let all_seconds = millis / 1000;
        let all_minutes = all_seconds / 60;
        let (hours, minutes, seconds) = (all_minutes / 60, all_minutes % 60, all_seconds % 60);
        if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
    }

    pub(crate) fn paste_problem(self, error: &PasteError) -> String {
        match error {
            PasteError::NotANumber => self.say("number-problem"),
            PasteError::UnknownGame(name) => self.fill("paste-unknown-game", [("name", name.into())]),
            PasteError::NoGame => self.say("paste-no-game"),
            PasteError::Ambiguous => self.say("paste-ambiguous"),
            PasteError::NoPuzzle => self.say("paste-no-puzzle"),
            PasteError::TooLong => self.say("paste-too-long"),
        }
    }

    /// A deal as text that `pasted` reads back.
    pub(crate) fn shared_deal(self, variant: Variant, deal: DealNumber) -> String {
        self.fill("share-text", [("game", self.game_name(variant).into()), ("deal", deal.to_string().into())])
    }
}

/// The address at which `site` opens a deal.
pub(crate) fn deal_link(site: &str, variant: Variant, deal: DealNumber) -> String {
    format!("{site}#{}/{deal}", variant.id())
}
