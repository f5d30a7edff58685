//! Telling the player why a card can't move, and what it needs.

use crate::cards::{Card, KING, Pile};
use crate::games::Position;
use crate::games::columns::{Build, ColumnRules, Grip};
use crate::games::handling::WhyNot;

pub(super) fn why_not(rules: &ColumnRules, position: &Position, card: Card) -> WhyNot {
    WhyNot { key: text_key(rules, position, card), parent: card.with_rank(KING.min(card.rank + 1)) }
}

fn text_key(rules: &ColumnRules, position: &Position, card: Card) -> &'static str {
    let Some((pile, count)) = position.find(card) else { return "refuse-home" };
    if count > position.reach(pile) {
        return match (pile, rules.grip) {
            (Pile::Waste, _) => "refuse-waste",
            (_, Grip::OneCard) => "refuse-one-card",
            _ => "refuse-run",
        };
    }
    if position.offered_moves(pile, count).iter().any(|next| next.target() == Some(Pile::Foundation)) {
        return "refuse-goes-home";
    }
    if count > position.grip(pile) {
        return "refuse-more-gaps";
    }
    let fits_where_it_lies = match position.lead(pile, count + 1) {
        Some(beneath) => position.is_face_up(beneath) && rules.fits_on(card, beneath),
        None => card.rank == KING,
    };
    if fits_where_it_lies && position.column(pile).is_some() {
        return "refuse-in-place";
    }
    if card.rank == KING {
        return "refuse-king";
    }
    match rules.build {
        Build::SameSuit => "refuse-same-suit",
        Build::AnySuit => "refuse-any-suit",
        Build::OtherColor if card.suit.is_red() => "refuse-red",
        Build::OtherColor => "refuse-black",
    }
}
