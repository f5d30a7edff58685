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
use crate::games::{Position, Status, WhyNot};
use crate::play::{Game, Outlook, Refusal};
use crate::text::Language;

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
                self.hint(&self.pointed_order(position, advice.line()[0]), position, advice.line(), automatic)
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
        let hint = || self.hint(&words.instruction(position, advice.line()[0]), position, advice.line(), automatic);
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
        let Play::Cards { from, to, count } = next.0 else {
            let kind = if position.variant.table_plan().waste.is_some() { "turn" } else { "deal" };
            return self.language.say(&format!("{tense}-{kind}"));
        };
        let kind = match to {
            Pile::Foundation if count > 1 => "run-home",
            Pile::Foundation => "home",
            _ if position.is_gap(to) => "gap",
            _ => "build",
        };
        let card = if self.is_on_table && matches!(from, Pile::Column(_)) {
            position.moved_card(next).map(self.name).unwrap_or_default()
        } else {
            self.language.mover(position, next, self.name)
        };
        let target = position.lead(to, 1).map(self.name);
        self.language
            .fill(&format!("{tense}-{kind}"), [("card", card.into()), ("target", target.unwrap_or_default().into())])
    }
}

/// A chance as a percentage. It is never rounded to 0 or 100, which would read as a certainty.
pub(crate) fn percent(chance: f32) -> usize {
    ((100.0 * chance).round() as usize).clamp(1, 99)
}
