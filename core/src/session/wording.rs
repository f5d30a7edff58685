//! Hints and refusals as whole sentences. The table names cards by their signs, and speech by their names.

use super::Advice;
use super::words::refusal_text;
use crate::play::{Game, Outlook, Refusal};
use crate::rules::{Build, Card, Goal, Grip, KING, Move, Pile, Play, Position, Violation};
use crate::text::Language;

pub(crate) struct Wording<'a> {
    pub(crate) language: Language,
    pub(crate) name: &'a dyn Fn(Card) -> String,
}

impl Wording<'_> {
    /// Short enough for the table, where an arrow shows the columns and the heading has the outlook.
    pub(crate) fn advice(&self, advice: Advice, game: &Game) -> String {
        let (words, position) = (self.language, game.position());
        let is_lost = game.outlook() == Outlook::No;
        match advice {
            Advice::Planned(next) => format!("{}. {}", self.order(position, next), self.why(position, next)),
            Advice::Guess(next) => {
                let key = if is_lost { "hint-guess-lost" } else { "hint-guess" };
                words.fill(key, [("move", self.order(position, next).into())])
            }
            Advice::NoIdea => words.say(if is_lost { "hint-none-lost" } else { "hint-none" }),
            Advice::NoNeedToGoBack => words.say("no-need-to-go-back"),
            Advice::WentBack { turns, left } => {
                format!("{} {}", words.count("went-back", turns), self.about_move("did", position, left))
            }
            Advice::NoWayBack => words.say(if game.is_lost_deal() { "deal-is-lost" } else { "no-way-back" }),
        }
    }

    /// With the columns and the outlook, for those who don't see the table.
    pub(crate) fn full_advice(&self, advice: Advice, game: &Game) -> String {
        let (words, position) = (self.language, game.position());
        let verdict = words.say(match game.outlook() {
            Outlook::Yes => "verdict-yes",
            Outlook::No => "verdict-no",
            Outlook::NotKnown => "verdict-not-known",
        });
        match advice {
            Advice::Planned(next) => {
                let hint = format!("{}. {}", words.instruction(position, next), self.why(position, next));
                if after(position, next).is_won() { hint } else { format!("{hint} {verdict}") }
            }
            Advice::Guess(next) => {
                format!("{verdict} {}", words.fill("hint-guess", [("move", words.instruction(position, next).into())]))
            }
            Advice::NoIdea | Advice::NoNeedToGoBack => format!("{verdict} {}", self.advice(advice, game)),
            Advice::WentBack { .. } | Advice::NoWayBack => self.advice(advice, game),
        }
    }

    /// A move as something to do, without a full stop.
    pub(crate) fn order(&self, position: &Position, next: Move) -> String {
        self.about_move("do", position, next)
    }

    /// Why a touch did nothing, and where the card could go.
    pub(crate) fn reason(&self, refusal: Refusal, position: &Position) -> Option<String> {
        match refusal {
            Refusal::NoPlace(card) | Refusal::WrongPlace(card) => Some(self.needs(card, position)),
            Refusal::FaceDown(_) => Some(self.language.say("refuse-hidden")),
            Refusal::TooLong | Refusal::Illegal(_, Violation::ColumnEmpty | Violation::StockEmpty) => {
                refusal_text(refusal, self.language)
            }
            Refusal::Illegal(..) | Refusal::NothingToUndo | Refusal::NothingToRedo | Refusal::NoGame => None,
        }
    }

    fn needs(&self, card: Card, position: &Position) -> String {
        let (words, rules) = (self.language, position.rules());
        let Some((pile, count)) = position.find(card) else { return words.say("refuse-home") };
        let parent = Card { rank: KING.min(card.rank + 1), ..card };
        let fits_here = position
            .lead(pile, count + 1)
            .map_or(card.rank == KING, |under| position.is_face_up(under) && rules.lands(card, Some(under)));
        let is_in_place = matches!(pile, Pile::Column(_)) && fits_here;
        let key = match rules.build {
            _ if count > position.grip(pile) => match (pile, rules.grip) {
                (Pile::Waste, _) => "refuse-waste",
                (_, Grip::OneCard) => "refuse-one-card",
                _ => "refuse-run",
            },
            _ if position.moves_of(pile, count).any(|next| next.target() == Some(Pile::Foundation)) => {
                "refuse-goes-home"
            }
            _ if is_in_place => "refuse-in-place",
            _ if card.rank == KING => "refuse-king",
            Build::SameSuit => "refuse-same-suit",
            Build::AnySuit => "refuse-any-suit",
            Build::OtherColor if card.suit.is_red() => "refuse-red",
            Build::OtherColor => "refuse-black",
        };
        let (rank, parent) = (words.fill("rank", [("rank", parent.rank.into())]), (self.name)(parent));
        words.fill(key, [("card", (self.name)(card).into()), ("parent", parent.into()), ("rank", rank.into())])
    }

    fn about_move(&self, tense: &str, position: &Position, next: Move) -> String {
        let Play::Cards { from, to, count } = next.0 else { return self.language.say(&format!("{tense}-stock")) };
        let name = |pile: Pile, count: usize| position.lead(pile, count).map(self.name).unwrap_or_default().into();
        let kind = match to {
            Pile::Foundation => "home",
            _ if position.is_gap(to) => "gap",
            _ => "build",
        };
        self.language.fill(&format!("{tense}-{kind}"), [("card", name(from, count.into())), ("target", name(to, 1))])
    }

    fn why(&self, before: &Position, next: Move) -> String {
        let after = after(before, next);
        let Play::Cards { from, to, count } = next.0 else { return self.language.say("why-stock") };
        let went_home = after.cards_home() > before.cards_home();
        let builds =
            before.lead(from, count.into()).zip(before.lead(to, 1)).is_some_and(|(card, top)| card.follows(top));
        self.language.say(match after.lead(from, 1) {
            _ if after.is_won() => "why-wins",
            _ if went_home && before.rules().goal == Goal::WholeSuits => "why-suit",
            _ if after.hidden_cards() < before.hidden_cards() => "why-hidden",
            _ if after.is_gap(from) && !before.is_gap(to) => "why-gap",
            _ if builds => "why-run",
            _ if from == Pile::Waste => "why-waste",
            Some(card) => return self.language.fill("why-uncovers", [("card", (self.name)(card).into())]),
            None => "why-room",
        })
    }
}

fn after(before: &Position, next: Move) -> Position {
    let mut after = before.clone();
    let _ = after.play(next);
    after
}
