//! How the player handles the cards of TriPeaks, and how its rules are explained.

use super::TriPeaks;
use super::rules::are_neighbors;
use crate::cards::{Card, Move, Pile};
use crate::games::handling::{Handling, RulePoint, WhyNot};
use crate::games::{Position, Variant, places};

impl Handling for TriPeaks {
    fn lets_second_tap_choose(&self) -> bool {
        true
    }

    fn finishing_moves(&self, position: &Position) -> Option<Vec<Move>> {
        places::finishing_moves(position)
    }

    fn why_not(&self, position: &Position, card: Card, _wanted: Option<Pile>) -> WhyNot {
        let top = position.lead(Pile::Waste, 1).unwrap_or(card);
        let key = match position.find(card) {
            Some((Pile::Place(_), _)) if are_neighbors(card, top) => "refuse-goes-on-waste",
            Some((Pile::Place(_), _)) => "refuse-not-neighbor",
            _ => "refuse-waste-stays",
        };
        places::why_not(key, top)
    }

    fn are_neighbors(&self, card: Card, other: Card) -> bool {
        are_neighbors(card, other)
    }

    fn rule_points(&self, variant: Variant) -> Vec<RulePoint> {
        let shown = |key: &'static str, places: &str, waste: &str| RulePoint::Shown {
            key,
            before: places::sketch(variant, places, waste, ""),
            next: Move::cards(Pile::Place(4), Pile::Waste, 1),
        };
        vec![
            shown("rule-one-up-or-down", "1=JD 4=2S 5=8H", "7C"),
            shown("rule-king-and-ace", "1=JD 4=6S 5=AH", "KC"),
            shown("rule-both-covers", "1=JD 5=4D", "5S"),
        ]
    }
}
