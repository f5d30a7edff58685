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
    let mut sentences = vec![wording.moment(moment, review, false)];
    let position = review.played().position_at(moment.turn);
    if let Some(better) = position.first_hint(&moment.better) {
        let instruction = LANGUAGE.instruction(&position, better);
        sentences.push(LANGUAGE.fill("better", [("move", instruction.into())]));
    }
    Some(ReportedMoment {
        after: moment.turn,
        kind: moment.blame()?,
        better: moment.better.clone(),
        text: sentences.join(" "),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{dealt, moves};
    use crate::games::{SeenPosition, Verdict, advise, solve_within};
    use crate::search::Limit;

    fn reviewed(id: &str, deal: u32, line: &[Move]) -> Vec<ReportedMoment> {
        review(id.parse().unwrap(), deal.try_into().unwrap(), line).unwrap().moments
    }

    #[test]
    fn filling_the_only_gap_and_leaving_no_move_is_a_mistake() {
        let line =
            moves("6-2 1-7/4 4-2/5 6-1/5 s 1-4/2 2-3/8 7-1/10 4-6/4 3-4/7 1-7/7 4-3/7 5-1 2-7/2 1-6/2 5-6/2 3-4/3");
        let last = reviewed("wasp", 1_952_652_975, &line).pop().unwrap();
        assert_eq!((last.after, last.kind), (16, Blame::Mistake), "{}", last.text);
        assert!(dealt("wasp", 1_952_652_975).after_moves(&[&line[..16], &last.better].concat()).unwrap().is_won());
    }

    /// Scorpion's coach is quick, and loses often enough.
    #[test]
    fn a_losing_move_is_bad_luck_only_if_it_wins_with_the_unseen_cards_elsewhere() {
        let mut kinds = Vec::new();
        for deal in 1..60 {
            let (start, mut line) = (dealt("scorpion", deal), Vec::new());
            while let next @ [_, ..] = &advise(&SeenPosition::from(&start.after_moves(&line).unwrap())).moves[..] {
                line.extend(next);
            }
            for ReportedMoment { after, kind, better, .. } in reviewed("scorpion", deal, &line) {
                let before = start.after_moves(&line[..after]).unwrap();
                assert!(better[0] != line[after] && before.after_moves(&better).unwrap().is_won(), "{deal}");
                let wins_in = |seed| {
                    let shuffled =
                        SeenPosition::from(&before).shuffled(seed).after_moves(&line[after..=after]).unwrap();
                    matches!(solve_within(&shuffled, Limit::unlimited().positions(20_000)), Verdict::Won(_))
                };
                assert!(kind != Blame::BadLuck || (1000..1400).any(wins_in), "{deal}");
                kinds.push(kind);
            }
        }
        assert!(kinds.contains(&Blame::BadLuck) && kinds.contains(&Blame::Mistake), "{kinds:?}");
    }

    #[test]
    fn a_forbidden_move_gets_no_report_and_no_moves_get_no_moments() {
        assert_eq!(review("wasp".parse().unwrap(), 1.try_into().unwrap(), &moves("s s")), None);
        assert_eq!(reviewed("wasp", 1, &[]), []);
    }
}
