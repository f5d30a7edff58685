//! What a hinted move is good for, and what a mistake took away.

use super::rules::{are_pair, free_card};
use crate::cards::{Card, Move, Pile};
use crate::games::causes::Comparison;
use crate::games::reason::reason_for_tap;
use crate::games::steps::{Step, steps};
use crate::games::{Gain, Harm, Need, Place, Placing, Position, Reason};

pub(super) fn reason(position: &Position, line: &[Move]) -> Reason {
    let steps = steps(position, line, false);
    let [Step { next, after, placing: Some(placing), .. }, later @ ..] = steps.as_slice() else {
        return reason_for_tap(position, line);
    };
    if after.is_won() {
        return Reason::Gains { gain: Gain::Win, turns: 1 };
    }
    let Place::With(partner) = placing.place else { return Reason::NeedsNoPartner };
    let mut in_pyramid = [placing.card, partner].into_iter().filter(|&card| position.places.contains(&Some(card)));
    if let Some(card) = in_pyramid.clone().find(|&card| has_one_partner_left(position, card)) {
        return Reason::LastPartnerOf(card);
    }
    let allowed = later.iter().filter_map(|step| step.placing).find(|&wanted| {
        let is_seen = [wanted.card].into_iter().chain(wanted.place.card()).all(|card| position.is_seen(card));
        is_seen && after.move_for(wanted).is_some() && position.move_for(wanted).is_none()
    });
    let is_freed = |&pile: &Pile| free_card(position, pile).is_err() && free_card(after, pile).is_ok();
    let freed = after.place_piles().find(is_freed).and_then(|pile| after.lead(pile, 1));
    match (allowed, freed) {
        (Some(wanted), _) => Reason::Allows(wanted),
        (None, Some(card)) => Reason::Uncovers(card),
        (None, None) if in_pyramid.nth(1).is_some() => Reason::ClearsTwoPlaces,
        (None, None) if next.takes_from(Pile::Waste) && line.get(1) == Some(&Move::STOCK) => Reason::EscapesWaste,
        (None, None) if after.places != position.places => Reason::ClearsPlace,
        (None, None) => Reason::NotKnown,
    }
}

/// Whether the cards that are seen show that only one card in the game adds up to 13 with this one.
fn has_one_partner_left(position: &Position, card: Card) -> bool {
    position.unseen_cards() == 0 && partners(position, card) == 1
}

fn partners(position: &Position, card: Card) -> usize {
    let in_game = position.playing_piles().flat_map(|pile| position.pile(pile));
    in_game.filter(|&&other| are_pair(card, other)).count()
}

pub(super) fn harm(comparison: &Comparison) -> Option<Harm> {
    let Some(Placing { card: one, place: Place::With(other) }) = comparison.played else {
        return comparison.passed_up();
    };
    let used_up = [one, other];
    // The better line gives one of the two cards to a card of the pyramid that is now left without it.
    comparison.line.iter().find_map(|step| {
        let Placing { card, place: Place::With(partner) } = step.placing? else { return None };
        let (left, taken) = if used_up.contains(&card) { (partner, card) } else { (card, partner) };
        let need = Need { card: left, place: Place::With(taken), later: step.turn - 1 };
        (used_up.contains(&taken) && comparison.after.places.contains(&Some(left))).then_some(Harm::PartnerTaken(need))
    })
}
