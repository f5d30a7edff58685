//! What a tap on a card does, by a finger or by a screen reader.

use super::greetings::put_away_greetings;
use super::perform::play;
use crate::app::model::Model;
use crate::cards::{Card, Move, Pile, Play};
use crate::interface::Selection;
use crate::play::Refusal;
use crate::session::Outcome;

pub(super) fn tap(model: &mut Model, card: Card) -> Outcome {
    let Model { session, interface } = model;
    let position = session.position().filter(|position| !position.is_won()).ok_or(Refusal::NoGame)?;
    let has_chosen = matches!(interface.selection, Selection::Chosen(chosen) if session.asks_for_place_of(chosen));
    // A stray tap on a foundation must not pull its card down.
    let is_at_home = matches!(position.find_to_play(card), Some((Pile::FoundationOf(_), _)));
    let is_hinted = session.hinted_move().is_some_and(|hinted| position.moved_card(hinted) == Some(card));
    let needs_place = has_chosen || session.asks_for_place_of(card) || (is_at_home && !is_hinted);
    if position.variant.handling().lets_second_tap_choose() {
        move_or_choose(model, card)
    } else if session.settings().two_taps || needs_place {
        choose_card_then_place(model, card)
    } else if position.is_face_up(card) {
        let events = session.tap(card)?;
        put_away_greetings(session, interface);
        Ok(events)
    } else {
        Err(Refusal::FaceDown(card))
    }
}

/// A tap that can mean only one move makes it. Any other chooses the card, and a second tap chooses its partner.
fn move_or_choose(model: &mut Model, card: Card) -> Outcome {
    let Model { session, interface } = model;
    let position = session.position().ok_or(Refusal::NoGame)?;
    if !position.is_face_up(card) {
        return Err(Refusal::FaceDown(card));
    }
    // It is `None` for a card that is buried or removed.
    let pile = position.find_to_play(card).filter(|&(_, count)| count == 1).map(|(pile, _)| pile);
    if let Some(next) = pile.and_then(|pile| interface.selection.move_to(pile, position)) {
        return play(model, &[next]);
    }
    interface.remark = None;
    let is_unhinted_pair = |&next: &Move| matches!(next.0, Play::Pair(_)) && session.hinted_move() != Some(next);
    interface.selection = match (interface.selection, session.meanings_of_tap(card).as_slice()) {
        (Selection::Chosen(chosen), _) if chosen == card => Selection::None,
        (Selection::Chosen(chosen), []) => return Err(Refusal::WrongPlace(chosen, pile)),
        // Players tap a stock to turn it, so its card is paired only from its partner's side, or when a hint says so.
        (_, meanings) if pile == Some(Pile::Stock) && meanings.iter().all(is_unhinted_pair) => {
            return play(model, &[Move::STOCK]);
        }
        (_, []) => return Err(Refusal::NoPlace(card)),
        (_, &[only]) => return play(model, &[only]),
        (_, _) => Selection::Chosen(card),
    };
    Ok(Vec::new())
}

fn choose_card_then_place(model: &mut Model, card: Card) -> Outcome {
    let Model { session, interface } = model;
    let position = session.position().ok_or(Refusal::NoGame)?;
    let (pile, count) = position.find(card).unwrap_or((Pile::Foundation, 1));
    if let Some(next) = interface.selection.move_to(pile, position) {
        return play(model, &[next]);
    }
    let is_open = position.is_face_up(card);
    let has_moves = |(from, count): (Pile, usize)| !position.offered_moves(from, count).is_empty();
    let can_move = is_open && position.find_to_play(card).is_some_and(has_moves);
    // Only a card that can move and is no place to build on can be meant as another choice.
    if let Some(refusal) = interface.selection.wrong_place(pile, position).filter(|_| count == 1 || !can_move) {
        return Err(refusal);
    }
    if !is_open {
        return Err(Refusal::FaceDown(card));
    }
    interface.remark = None;
    interface.selection = match interface.selection {
        Selection::Chosen(chosen) if chosen == card => Selection::None,
        _ if can_move => Selection::Chosen(card),
        _ => return Err(Refusal::NoPlace(card)),
    };
    Ok(Vec::new())
}
