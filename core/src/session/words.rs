//! What the session has to tell, in the player's language.

use super::Advice;
use crate::host::files::FolderError;
use crate::play::{Game, MOST_MOVES, Outlook, Refusal};
use crate::rules::{Goal, Move, Pile, Play, Position, Violation};
use crate::store::{Document, LARGEST_FILE, Notice, Recovery};
use crate::text::Language;
use std::path::Path;

/// The data folder can't be used. It reads as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(String);

pub(crate) fn open_error(error: FolderError, folder: &Path, language: Language) -> OpenError {
    let key = match error {
        FolderError::NotAFolder => "open-not-a-folder",
        FolderError::InUse => "open-in-use",
        FolderError::NoThread => "open-no-thread",
    };
    OpenError(language.fill(key, [("folder", folder.display().to_string().into())]))
}

/// Nothing, where there is nothing that the player could do about it.
pub(crate) fn refusal_text(refusal: Refusal, language: Language) -> Option<String> {
    Some(match refusal {
        Refusal::Illegal(_, Violation::ColumnEmpty) => language.say("stock-needs-columns"),
        Refusal::Illegal(_, Violation::StockEmpty) => language.say("stock-empty"),
        Refusal::NoPlace(card) => language.fill("said-no-move", [("card", language.card_name(card).into())]),
        Refusal::TooLong => language.count("notice-too-long", MOST_MOVES),
        Refusal::NothingToUndo => language.say("nothing-to-undo"),
        Refusal::NothingToRedo => language.say("nothing-to-redo"),
        Refusal::Illegal(..) | Refusal::FaceDown(_) | Refusal::NoGame => return None,
    })
}

/// Advice on a game's present position, with the verdict that goes with it.
pub(crate) fn advice_text(advice: Advice, game: &Game, language: Language) -> String {
    let instruction = |next: Move| ("move", language.instruction(game.position(), next).into());
    let verdict = language.say(match game.outlook() {
        Outlook::Yes => "verdict-yes",
        Outlook::No => "verdict-no",
        Outlook::NotKnown => "verdict-not-known",
    });
    let sentences = match advice {
        Advice::Planned(next) => [
            language.fill("hint-planned", [instruction(next), ("why", why(game.position(), next, language).into())]),
            verdict,
        ],
        Advice::Guess(next) => [verdict, language.fill("hint-guess", [instruction(next)])],
        Advice::NoIdea => [verdict, language.say("hint-none")],
        Advice::NoNeedToGoBack => [verdict, language.say("no-need-to-go-back")],
        Advice::WentBack(left) => return language.fill("went-back", [instruction(left)]),
        Advice::NoWayBack => return language.say(if game.is_lost_deal() { "deal-is-lost" } else { "no-way-back" }),
    };
    sentences.join(" ")
}

fn why(before: &Position, next: Move, language: Language) -> String {
    let mut after = before.clone();
    let _ = after.play(next);
    let Play::Cards { from, to, count } = next.0 else { return language.say("why-stock") };
    let went_home = after.cards_home() > before.cards_home();
    let builds = before.lead(from, count.into()).zip(before.lead(to, 1)).is_some_and(|(card, top)| card.follows(top));
    language.say(match after.lead(from, 1) {
        _ if after.is_won() => "why-wins",
        _ if went_home && before.rules().goal == Goal::WholeSuits => "why-suit",
        _ if after.hidden_cards() < before.hidden_cards() => "why-hidden",
        _ if after.is_gap(from) && !before.is_gap(to) => "why-gap",
        _ if went_home => "why-home",
        _ if builds => "why-run",
        _ if from == Pile::Waste => "why-waste",
        Some(card) => return language.fill("why-uncovers", [("card", language.card_name(card).into())]),
        None => "why-room",
    })
}

pub(crate) fn notice_text(notice: Notice, language: Language) -> String {
    let Notice::Loading(document, recovery) = notice else { return language.say("notice-cannot-save") };
    let what = match document {
        Document::Variant(variant) => language.game_name(variant),
        Document::Statistics => language.say("what-statistics"),
        Document::Settings => language.say("what-settings"),
    };
    let key = match recovery {
        Recovery::Mended => "notice-mended",
        Recovery::Salvaged => "notice-salvaged",
        Recovery::Ruined => "notice-ruined",
        Recovery::TooLarge => "notice-too-large",
        Recovery::Newer => "notice-newer",
        Recovery::Unreadable => "notice-unreadable",
    };
    language
        .fill(key, [("what", what.into()), ("megabytes", (LARGEST_FILE >> 20).into()), ("moves", MOST_MOVES.into())])
}
