//! Hints, reviews and refusals as whole sentences. The table names cards by their signs, and speech by their names.

mod causes;
mod exercises;
mod lessons;
mod reasons;
mod review;
mod tries;
mod twins;

use super::advice::Advice;
use super::problems::refusal_text;
use crate::cards::{Card, Move, Pile, Play, Violation};
use crate::games::{Placing, Position, Status, WhyNot};
use crate::play::{Game, Outlook, Refusal};
use crate::text::Language;
use causes::place_key;

pub(crate) struct Wording<'a> {
    pub(crate) language: Language,
    /// How a card is to be named.
    pub(crate) name: &'a dyn Fn(Card) -> String,
    /// The player sees the table, where the cards are marked and the columns have no numbers.
    is_on_table: bool,
}

impl<'a> Wording<'a> {
    pub(crate) fn on_table(language: Language, name: &'a dyn Fn(Card) -> String) -> Self {
        Self { language, name, is_on_table: true }
    }

    /// For a screen reader or a terminal.
    pub(crate) fn spoken(language: Language, name: &'a dyn Fn(Card) -> String) -> Self {
        Self { language, name, is_on_table: false }
    }
}

/// The key of the sentence that says how a game is lost.
pub(crate) fn loss_key(game: &Game) -> &'static str {
    if game.position().status() == Status::Stuck {
        "stuck"
    } else if game.is_dead_end() {
        "dead-end"
    } else {
        "lost"
    }
}

impl Wording<'_> {
    /// Advice in words that are short enough for the table, where an arrow shows the columns and the heading has the outlook.
    /// `automatic` tells whether the app makes the safe moves.
    pub(crate) fn advice(&self, advice: &Advice, game: &Game, automatic: bool) -> String {
        let (words, position) = (self.language, game.position());
        match *advice {
            Advice::Planned(_) | Advice::Coached(_) => {
                self.hint(|hinted| self.pointed_order(position, hinted), position, advice.line(), automatic)
            }
            Advice::Guess(next) => words.fill("hint-guess", [("move", self.order(position, next).into())]),
            Advice::NoIdea => words.say("hint-none"),
            Advice::Lost | Advice::NoWayBack if game.is_lost_deal() => words.say("deal-is-lost"),
            Advice::Lost => self.loss(game),
            Advice::NoNeedToGoBack => words.say("no-need-to-go-back"),
            Advice::WentBack { turns, mistake, .. } => {
                let then =
                    mistake.map_or(words.say("went-back-far-enough"), |next| self.about_move("erred", position, next));
                format!("{} {then}", words.count("went-back", turns))
            }
            Advice::FoundLater { later, .. } => words.count("found-later", later),
            Advice::NoWayBack => words.say("no-way-back"),
        }
    }

    /// Says in a few words that a game is lost.
    pub(crate) fn loss(&self, game: &Game) -> String {
        self.language.say(loss_key(game))
    }

    /// Advice with the columns and the outlook, for those who don't see the table.
    pub(crate) fn full_advice(&self, advice: &Advice, game: &Game, automatic: bool) -> String {
        let (words, position) = (self.language, game.position());
        let hint = || self.hint(|hinted| words.instruction(position, hinted), position, advice.line(), automatic);
        let sentences = match *advice {
            Advice::Planned(ref moves) if moves.len() == 1 => vec![hint()],
            Advice::Planned(_) if position.unseen_cards() > 0 => {
                vec![hint(), self.verdict(game), words.say("hint-peeks")]
            }
            Advice::Planned(_) => vec![hint(), self.verdict(game)],
            Advice::Coached(ref coaching) => {
                [hint()].into_iter().chain(coaching.chance.map(|chance| self.chances(chance))).collect()
            }
            Advice::Guess(next) => {
                vec![self.verdict(game), words.fill("hint-guess", [("move", words.instruction(position, next).into())])]
            }
            Advice::Lost if !game.is_lost_deal() => vec![self.full_loss(game)],
            Advice::NoNeedToGoBack => vec![self.verdict(game), self.advice(advice, game, automatic)],
            Advice::WentBack { mistake: Some(_), better, .. } => {
                vec![
                    self.advice(advice, game, automatic),
                    words.fill("better", [("move", words.instruction(position, better).into())]),
                ]
            }
            Advice::NoIdea | Advice::Lost | Advice::WentBack { .. } | Advice::FoundLater { .. } | Advice::NoWayBack => {
                vec![self.advice(advice, game, automatic)]
            }
        };
        sentences.join(" ")
    }

    /// Says that a game is lost, and what the player can do now.
    pub(crate) fn full_loss(&self, game: &Game) -> String {
        let cause = if game.is_dead_end() { self.loss(game) } else { self.verdict(game) };
        format!("{cause} {}", self.language.say(if game.turns() > 0 { "ways-out" } else { "deal-is-lost" }))
    }

    pub(crate) fn verdict(&self, game: &Game) -> String {
        self.language.say(match game.outlook() {
            Outlook::Yes => "verdict-yes",
            Outlook::No => "verdict-no",
            Outlook::NotKnown => "verdict-not-known",
        })
    }

    pub(crate) fn chances(&self, chance: f32) -> String {
        self.language.count("chances-in-full", percent(chance))
    }

    /// A move as something to do, without a full stop.
    pub(crate) fn order(&self, position: &Position, next: Move) -> String {
        self.about_move("do", position, next)
    }

    /// Why a touch did nothing, and where the card could go.
    pub(crate) fn reason(&self, refusal: Refusal, position: &Position) -> Option<String> {
        match refusal {
            Refusal::NoPlace(card) => Some(self.needs(card, None, position)),
            Refusal::WrongPlace(card, pile) => Some(self.needs(card, pile, position)),
            Refusal::FaceDown(_) => Some(self.language.say("refuse-hidden")),
            Refusal::TooLong
            | Refusal::NotInLesson(_)
            | Refusal::Illegal(_, Violation::ColumnEmpty | Violation::StockEmpty | Violation::NoPassLeft) => {
                refusal_text(refusal, self.language)
            }
            Refusal::Illegal(..) | Refusal::NothingToUndo | Refusal::NothingToRedo | Refusal::NoGame => None,
        }
    }

    fn needs(&self, card: Card, wanted: Option<Pile>, position: &Position) -> String {
        let words = self.language;
        let WhyNot { key, parent, count } = position.why_not(card, wanted);
        let (rank, parent) = (words.fill("rank", [("rank", parent.rank.into())]), (self.name)(parent));
        words.fill(
            key,
            [
                ("card", (self.name)(card).into()),
                ("parent", parent.into()),
                ("rank", rank.into()),
                ("count", count.into()),
            ],
        )
    }

    /// A move in words. `tense` is the first part of the text's key: `do`, `did`, `erred`, `trap` or `only`.
    fn about_move(&self, tense: &str, position: &Position, next: Move) -> String {
        let Some(Placing { card, place }) = position.placing(next) else {
            return self.language.say(&format!("{tense}-{}", tap_key(position)));
        };
        let (kind, card) = match next.0 {
            Play::Cards { to: Pile::Foundation, count: 2.., .. } => ("run-home", (self.name)(card)),
            Play::Cards { from: Pile::FoundationOf(_), .. } => ("take-down", (self.name)(card)),
            Play::Cards { from, .. } if !self.is_on_table || !matches!(from, Pile::Column(_)) => {
                (place_key(place), self.language.mover(position, next, self.name))
            }
            _ => (place_key(place), (self.name)(card)),
        };
        let target = place.card().map(self.name).unwrap_or_default();
        self.language.fill(&format!("{tense}-{kind}"), [("card", card.into()), ("target", target.into())])
    }
}

/// The last part of the key of a text about a tap on the stock.
fn tap_key(position: &Position) -> &'static str {
    match position.variant.table_plan().waste {
        None => "deal",
        Some(_) if position.can_redeal() => "redeal",
        Some(_) if position.variant.has_redeals() => "draw",
        Some(_) => "turn",
    }
}

/// A chance as a percentage. It is never rounded to 0 or 100, which would read as a certainty.
pub(crate) fn percent(chance: f32) -> usize {
    ((100.0 * chance).round() as usize).clamp(1, 99)
}
