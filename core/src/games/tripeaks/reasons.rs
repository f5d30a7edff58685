//! What a hinted move is good for, and what a mistake took away.

use crate::cards::{Card, Move};
use crate::games::causes::Comparison;
use crate::games::reason::reason_for_tap;
use crate::games::steps::{Step, steps};
use crate::games::{Gain, Harm, Need, Placing, Position, Reason};

/// A chain is spoken of as one from this length.
const SHORTEST_CHAIN: usize = 3;

pub(super) fn reason(position: &Position, line: &[Move]) -> Reason {
    let steps = steps(position, line, false);
    let Some(first) = steps.first().filter(|step| step.placing.is_some()) else {
        return saved_card(position, &steps).map_or_else(|| reason_for_tap(position, line), Reason::SavesCard);
    };
    match open_chain(position, &steps)[..] {
        _ if first.after.is_won() => Reason::Gains { gain: Gain::Win, turns: 1 },
        ref chain if chain.len() >= SHORTEST_CHAIN => Reason::StartsChain(chain.len()),
        _ if first.after.hidden_cards() < position.hidden_cards() => Reason::Gains { gain: Gain::HiddenCard, turns: 1 },
        [_, second] => Reason::Allows(second),
        _ => Reason::ClearsPlace,
    }
}

/// The moves that a line begins with, up to its first tap or its first card that isn't open in `position`.
fn open_chain(position: &Position, line: &[Step]) -> Vec<Placing> {
    line.iter().map_while(|step| step.placing.filter(|placing| position.is_face_up(placing.card))).collect()
}

/// The first card that fits now, and that the line plays later.
fn saved_card(position: &Position, line: &[Step]) -> Option<Card> {
    let mut played_later = line.iter().filter_map(|step| Some(step.placing?.card));
    played_later.find(|&card| position.find(card).is_some_and(|(pile, _)| !position.moves_of(pile, 1).is_empty()))
}

pub(super) fn harm(comparison: &Comparison) -> Option<Harm> {
    let Some(played) = comparison.played else { return comparison.passed_up() };
    let chain = open_chain(comparison.before, comparison.line);
    let own_chain = 1 + longest_chain(comparison.after);
    if let Some(first) = chain.first().filter(|_| chain.len() > own_chain) {
        return Some(Harm::ChainMissed { first: first.card, cards: chain.len() });
    }
    // The better line keeps the card, to get from one card of a chain to the next.
    comparison.line.windows(2).find_map(|pair| {
        let Placing { card, place } = pair[1].placing.filter(|then| then.place.parent() == Some(played.card))?;
        Some(Harm::LinkUsedUp(Need { card, place, later: pair[1].turn - 1 }))
    })
}

/// The most cards that can be taken in a row, with the hidden ones that turn up on the way.
fn longest_chain(position: &Position) -> usize {
    let takes = position.legal_moves().into_iter().filter(|&next| next != Move::STOCK);
    takes.filter_map(|next| Some(1 + longest_chain(&position.after_moves(&[next])?))).max().unwrap_or(0)
}
