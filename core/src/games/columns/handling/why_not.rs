//! Telling the player why a card can't move, and what it needs.

use super::shortcuts::Room;
use crate::cards::{Card, KING, Pile};
use crate::games::Position;
use crate::games::columns::{Build, ColumnRules, Gap, Grip};
use crate::games::handling::WhyNot;

pub(super) fn why_not(rules: &ColumnRules, position: &Position, card: Card, wanted: Option<Pile>) -> WhyNot {
    let parent = card.with_rank(KING.min(card.rank + 1));
    if wanted == Some(Pile::Foundation)
        && let Some(awaited) = awaited_instead(rules, position, card)
    {
        return WhyNot { key: "refuse-not-yet-home", parent: awaited, count: 0 };
    }
    match room_that_is_too_small(rules, position, card, wanted) {
        Some(count) if rules.cells > 0 => WhyNot { key: "refuse-too-many", parent, count },
        _ => WhyNot { key: text_key(rules, position, card, wanted), parent, count: 0 },
    }
}

/// The next card of the highest foundation that `card` could come to, if it lies on top of its pile and isn't that card.
fn awaited_instead(rules: &ColumnRules, position: &Position, card: Card) -> Option<Card> {
    position.find(card).filter(|&(_, count)| count == 1 && rules.goal.is_card_by_card())?;
    let next_ranks = position.foundations[rules.pack.foundations_of(card.suit)].iter().map(|pile| pile.len() as u8 + 1);
    next_ranks.filter(|&rank| rank <= card.rank).max().filter(|&rank| rank < card.rank).map(|rank| card.with_rank(rank))
}

/// How many cards can move together, if a column would take `card` but those on it are too many.
fn room_that_is_too_small(rules: &ColumnRules, position: &Position, card: Card, wanted: Option<Pile>) -> Option<usize> {
    let (from, count) = position.find(card).filter(|&(from, count)| count <= position.reach(from))?;
    let takes_card =
        |&to: &Pile| to != from && position.column(to).is_some_and(|column| rules.lands(card, column.top()));
    let columns = position.column_piles().filter(takes_card).filter(|&to| wanted.is_none_or(|wanted| wanted == to));
    columns.map(|to| Room::for_move(rules, position, Some(to)).most_cards()).max().filter(|&most| most < count)
}

fn text_key(rules: &ColumnRules, position: &Position, card: Card, wanted: Option<Pile>) -> &'static str {
    let Some((pile, count)) = position.find_to_play(card) else { return "refuse-home" };
    if count > position.reach(pile) {
        return match (pile, rules.grip) {
            (Pile::Waste, _) => "refuse-waste",
            (Pile::FoundationOf(_), _) => "refuse-foundation-top",
            (_, Grip::OneCard) if rules.cells > 0 => "refuse-not-in-order",
            (_, Grip::OneCard) => "refuse-one-card",
            _ => "refuse-run",
        };
    }
    if rules.cells > 0 && matches!(wanted, Some(Pile::Reserve(_))) {
        return if matches!(pile, Pile::Reserve(_)) { "refuse-cell-to-cell" } else { "refuse-cell" };
    }
    if position.offered_moves(pile, count).iter().any(|next| next.target() == Some(Pile::Foundation)) {
        return "refuse-goes-home";
    }
    if count > position.grip(pile) && rules.cells == 0 {
        return "refuse-more-gaps";
    }
    if rules.gap == Gap::King && card.rank != KING && wanted.is_some_and(|to| position.is_gap(to)) {
        return "refuse-gap-king";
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
