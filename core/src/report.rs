//! A game's review as data, for the command line.

use crate::cards::{Card, DealNumber, Move};
use crate::games::Variant;
use crate::play::{Game, Progress};
use crate::session::{Blame, KeyMoment, Review, Wording};
use crate::text::Language;
use serde::Serialize;

const LANGUAGE: Language = Language::English;

/// What a review makes of a game. It serialises as the JSON of `kabale review`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    moments: Vec<ReportedMoment>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct ReportedMoment {
    /// How many moves came before the one in question.
    after: usize,
    kind: Blame,
    better: Vec<Move>,
    text: String,
}

/// Reviews a game on this thread, which may take seconds. The answer is the same on every machine. It is `None` if the rules
/// forbid one of the moves, or there are more than [`MOST_MOVES`](crate::MOST_MOVES).
pub fn review(variant: Variant, deal: DealNumber, moves: &[Move]) -> Option<Report> {
    let review = Review::completed(&Game::of_single_moves(variant, Progress::new(deal), moves)?);
    Some(Report { moments: review.moments().iter().filter_map(|moment| reported(moment, &review)).collect() })
}

/// It is `None` where nothing went wrong.
fn reported(moment: &KeyMoment, review: &Review) -> Option<ReportedMoment> {
    let name = |card: Card| LANGUAGE.card_name(card);
    let wording = Wording::spoken(LANGUAGE, &name);
    let mut sentences = vec![wording.moment(moment, review)];
    if let Some(&better) = moment.better.first() {
        let instruction = LANGUAGE.instruction(&review.played().position_at(moment.turn), better);
        sentences.push(LANGUAGE.fill("better", [("move", instruction.into())]));
    }
    Some(ReportedMoment {
        after: moment.turn,
        kind: moment.blame()?,
        better: moment.better.clone(),
        text: sentences.join(" "),
    })
}
