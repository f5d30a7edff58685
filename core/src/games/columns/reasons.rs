//! What a hinted move leads to.

use crate::rules::{Card, Goal, Move, Pile, Play, Position};

/// How many moves of a plan are looked through for one that the hinted move makes possible.
const LOOKAHEAD: usize = 24;

/// What a player works toward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gain {
    Win,
    Suit,
    HiddenCard,
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason {
    Stock,
    Gains(Gain),
    /// The plan makes this move later, and it is legal as soon as the hinted one is made, though not before.
    Allows(Move),
    /// The plan later lays this card where the hinted move leaves a place for it.
    MakesRoomFor(Card),
    /// So many moves later in the plan.
    LeadsTo(Gain, usize),
    /// The card leaves the waste just before the stock would cover it.
    EscapesWaste,
    Uncovers(Card),
    Home,
    Run,
    Other,
}

/// For the first move of `line`. It names no card that the line doesn't move or uncover.
pub(super) fn reason(before: &Position, line: &[Move]) -> Reason {
    let mut moves = line.iter().take(LOOKAHEAD);
    let positions: Vec<Position> =
        std::iter::successors(Some(before.clone()), |position| position.after_moves(&[*moves.next()?])).collect();
    let (Some(Play::Cards { from, to, count }), Some(after)) = (line.first().map(|first| first.0), positions.get(1))
    else {
        return Reason::Stock;
    };
    if let Some(gain) = gain(before, line[0], after) {
        return Reason::Gains(gain);
    }
    let later = || positions.windows(2).zip(line).skip(1).map(|(pair, &next)| (&pair[0], next, &pair[1]));
    let allowed = later()
        .find_map(|(then, next, _)| same_move(then, next, after).filter(|_| same_move(then, next, before).is_none()));
    let new_tops = [from, to].map(|pile| after.column(pile).and_then(|column| column.top()));
    let arrival = later().find_map(|(then, next, _)| {
        let Play::Cards { from, to, count } = next.0 else { return None };
        then.lead(from, count.into()).filter(|_| then.lead(to, 1).is_some_and(|top| new_tops.contains(&Some(top))))
    });
    let gains = later().map(|(then, next, after)| gain(then, next, after)).zip(1..);
    let ahead = gains.filter_map(|(gain, moves)| Some(Reason::LeadsTo(gain?, moves))).next();
    let builds = before.lead(from, count.into()).zip(before.lead(to, 1)).is_some_and(|(card, top)| card.follows(top));
    let escapes = (from == Pile::Waste && line.get(1) == Some(&Move::STOCK)).then_some(Reason::EscapesWaste);
    let uncovers =
        after.lead(from, 1).filter(|&card| !before.lead(from, count.into()).is_some_and(|moved| moved.follows(card)));
    allowed.map(Reason::Allows).or(escapes).or(arrival.map(Reason::MakesRoomFor)).or(ahead).unwrap_or(match uncovers {
        Some(card) => Reason::Uncovers(card),
        None if to == Pile::Foundation => Reason::Home,
        None if builds => Reason::Run,
        None => Reason::Other,
    })
}

/// What the stock brings is left out, since the coach can't know it.
fn gain(before: &Position, next: Move, after: &Position) -> Option<Gain> {
    let Play::Cards { from, to, .. } = next.0 else { return None };
    match () {
        () if after.is_won() => Some(Gain::Win),
        () if after.cards_home() > before.cards_home() && before.rules().goal == Goal::WholeSuits => Some(Gain::Suit),
        () if after.hidden_cards() < before.hidden_cards() => Some(Gain::HiddenCard),
        () => (after.is_gap(from) && !before.is_gap(to)).then_some(Gain::Gap),
    }
}

/// The legal move of `position` that takes the same card to the same card, to an empty column or home, as `next` does `then`.
fn same_move(then: &Position, next: Move, position: &Position) -> Option<Move> {
    let Play::Cards { from, to, count } = next.0 else { return None };
    let (from, count) = position.find(then.lead(from, count.into())?)?;
    let is_same = |other: Pile| {
        (other == Pile::Foundation) == (to == Pile::Foundation) && position.lead(other, 1) == then.lead(to, 1)
    };
    position.moves_of(from, count).find(|candidate| candidate.target().is_some_and(is_same))
}
