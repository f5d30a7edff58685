//! How the player handles the cards of Pyramid, and how its rules are explained.

use super::Pyramid;
use super::rules::are_pair;
use crate::cards::{Card, KING, Move, Pile};
use crate::games::handling::{Handling, RulePoint, WhyNot};
use crate::games::{Position, Variant, places};

impl Handling for Pyramid {
    fn lets_second_tap_choose(&self) -> bool {
        true
    }

    fn finishing_moves(&self, position: &Position) -> Option<Vec<Move>> {
        places::finishing_moves(position)
    }

    fn why_not(&self, position: &Position, card: Card, wanted: Option<Pile>) -> WhyNot {
        let Some((pile, count)) = position.find_to_play(card) else { return places::why_not("refuse-removed", card) };
        if count > 1 {
            return places::why_not("refuse-waste", card);
        }
        if let Some(covered) = why_covered(position, card, pile) {
            return covered;
        }
        if card.rank == KING {
            return places::why_not("refuse-king-alone", card);
        }
        let covers_partner = |&other: &Pile| {
            position.lead(other, 1).is_some_and(|partner| are_pair(card, partner))
                && places::covers(position, other) == [card]
        };
        // Without a wanted pile, the player may have had any partner in mind that lies under the card.
        let other = wanted.or_else(|| position.place_piles().find(covers_partner));
        let partner = other.and_then(|other| position.lead(other, 1)).filter(|&partner| are_pair(card, partner));
        match partner {
            Some(partner) if other.is_some_and(|other| covers_partner(&other)) => {
                places::why_not("refuse-covers-partner", partner)
            }
            Some(partner) => places::why_not("refuse-partner-covered", partner),
            None => places::why_not("refuse-needs-partner", card.with_rank(KING - card.rank)),
        }
    }

    fn are_neighbors(&self, card: Card, other: Card) -> bool {
        are_pair(card, other)
    }

    fn rule_points(&self, variant: Variant) -> Vec<RulePoint> {
        let shown = |key: &'static str, places: &str, waste: &str, next: Move| RulePoint::Shown {
            key,
            before: places::sketch(variant, places, waste, ""),
            next,
        };
        let [top, left, right] = [0, 1, 2].map(Pile::Place);
        vec![
            shown("rule-pair", "1=JD 2=8H 3=5C", "", Move::pair(left, right)),
            RulePoint::Told("rule-values"),
            shown("rule-king-alone", "1=4D 2=9S 3=KH", "", Move::cards(right, Pile::Foundation, 1)),
            RulePoint::Told("rule-free-place"),
            shown("rule-pair-with-waste", "1=QS", "AH", Move::pair(top, Pile::Waste)),
        ]
    }
}

/// Tells which card is in the way, if any is.
fn why_covered(position: &Position, card: Card, pile: Pile) -> Option<WhyNot> {
    Some(match places::covers(position, pile)[..] {
        [] => return None,
        [last] if are_pair(card, last) => places::why_not("refuse-covered-by-partner", last),
        [last] => places::why_not("refuse-half-covered", last),
        [first, ..] => places::why_not("refuse-covered", first),
    })
}
