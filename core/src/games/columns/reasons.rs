//! What a hinted move is good for. The nearest true reason is given.

use super::{ColumnRules, Goal};
use crate::cards::{Card, Move, Pile, Play};
use crate::games::{Position, Reason};

/// How many moves of a plan are looked through for something that the hinted move leads to.
const LOOKAHEAD: usize = 24;

/// `own` is the family's own reason, if it has one.
pub(super) fn reason(rules: &ColumnRules, position: &Position, line: &[Move], own: Option<Reason>) -> Reason {
    let planned = planned_moves(position, line);
    let Some((hinted, later)) = planned.split_first() else { return Reason::Plain("why-stock") };
    if let Some(gain) = hinted.gain(rules) {
        return Reason::Plain(gain.key_now());
    }
    let Play::Cards { from, to, count } = hinted.next.0 else { return Reason::Plain("why-stock") };
    allowed_move(hinted, later)
        .or(own)
        .or_else(|| room_made(hinted, [from, to], later))
        .or_else(|| later_gain(rules, later))
        .unwrap_or_else(|| what_it_does(hinted, from, to, count.into()))
}

/// A move of the plan, with the positions on either side of it.
struct PlannedMove {
    before: Position,
    next: Move,
    after: Position,
}

fn planned_moves(start: &Position, line: &[Move]) -> Vec<PlannedMove> {
    let mut planned = Vec::new();
    let mut before = start.clone();
    for &next in line.iter().take(LOOKAHEAD) {
        let Some(after) = before.after_moves(&[next]) else { break };
        planned.push(PlannedMove { before, next, after: after.clone() });
        before = after;
    }
    planned
}

/// What a player works toward.
#[derive(Clone, Copy)]
enum Gain {
    Win,
    WholeSuit,
    HiddenCard,
    Gap,
}

impl Gain {
    /// The key of the text that says that the hinted move gains this.
    fn key_now(self) -> &'static str {
        match self {
            Self::Win => "why-wins",
            Self::WholeSuit => "why-suit",
            Self::HiddenCard => "why-hidden",
            Self::Gap => "why-gap",
        }
    }

    /// The key of the text that says that a later move does.
    fn key_later(self) -> &'static str {
        match self {
            Self::Win => "leads-to-wins",
            Self::WholeSuit => "leads-to-suit",
            Self::HiddenCard => "leads-to-hidden",
            Self::Gap => "leads-to-gap",
        }
    }
}

impl PlannedMove {
    /// What a tap on the stock brings doesn't count, since the coach can't know it.
    fn gain(&self, rules: &ColumnRules) -> Option<Gain> {
        let Self { before, next, after } = self;
        let Play::Cards { from, to, .. } = next.0 else { return None };
        if after.is_won() {
            Some(Gain::Win)
        } else if rules.goal == Goal::WholeSuits && after.cards_home() > before.cards_home() {
            Some(Gain::WholeSuit)
        } else if after.hidden_cards() < before.hidden_cards() {
            Some(Gain::HiddenCard)
        } else if after.is_gap(from) && !before.is_gap(to) {
            Some(Gain::Gap)
        } else {
            None
        }
    }

    /// The card that the move lays its cards on, unless they go home or into a gap.
    fn parent(&self) -> Option<Card> {
        self.before.lead(self.next.target()?, 1)
    }

    /// The legal move of another position that takes the same card onto the same card, into a gap or home, as this one does.
    fn counterpart_in(&self, position: &Position) -> Option<Move> {
        let goes_home = self.next.target()? == Pile::Foundation;
        let (from, count) = position.find(self.before.moved_card(self.next)?)?;
        let is_same_place = |to: Pile| (to == Pile::Foundation) == goes_home && position.lead(to, 1) == self.parent();
        position.moves_of(from, count).into_iter().find(|candidate| candidate.target().is_some_and(is_same_place))
    }
}

/// The first later move that is legal right after the hinted one, and wasn't before it.
fn allowed_move(hinted: &PlannedMove, later: &[PlannedMove]) -> Option<Reason> {
    later.iter().find_map(|planned| {
        let allowed = planned.counterpart_in(&hinted.after)?;
        planned.counterpart_in(&hinted.before).is_none().then_some(Reason::Allows(allowed))
    })
}

/// The first card that the plan later lays on a card that the hinted move leaves on top of one of its two piles.
fn room_made(hinted: &PlannedMove, piles: [Pile; 2], later: &[PlannedMove]) -> Option<Reason> {
    let new_tops = piles.map(|pile| hinted.after.column(pile).and_then(|column| column.top()));
    let arrival = later.iter().find(|planned| planned.parent().is_some() && new_tops.contains(&planned.parent()))?;
    Some(Reason::AboutCard("why-room-for", arrival.before.moved_card(arrival.next)?))
}

fn later_gain(rules: &ColumnRules, later: &[PlannedMove]) -> Option<Reason> {
    // The hinted move is number 1.
    let mut numbered = later.iter().zip(2..);
    numbered.find_map(|(planned, number)| Some(Reason::InMoves(planned.gain(rules)?.key_later(), number)))
}

/// When the plan shows no purpose, the move is described.
fn what_it_does(hinted: &PlannedMove, from: Pile, to: Pile, count: usize) -> Reason {
    let follows = |parent: Card| hinted.before.lead(from, count).is_some_and(|moved| moved.follows(parent));
    match hinted.after.lead(from, 1) {
        Some(uncovered) if !follows(uncovered) => Reason::AboutCard("why-uncovers", uncovered),
        _ if to == Pile::Foundation => Reason::Plain("why-home"),
        _ if hinted.parent().is_some_and(follows) => Reason::Plain("why-run"),
        _ => Reason::Plain("why-room"),
    }
}
