//! What a hinted move is good for. The nearest true reason is given.

use super::{ColumnRules, Gap, Goal};
use crate::cards::{Card, Move, Pile, Play};
use crate::games::reason::reason_for_tap;
use crate::games::steps::{Imitation, Step, steps};
use crate::games::{Gain, Place, Placing, Position, Reason, Redeals};

/// How many moves of a plan are looked through for something that the hinted move leads to.
const LOOKAHEAD: usize = 24;
/// A player can't follow a plan with taps or shortcuts in it for more turns than this.
const MOST_TURNS_OF_PADDED_PLAN: usize = 8;

pub(in crate::games) fn reason(rules: &ColumnRules, position: &Position, line: &[Move], automatic: bool) -> Reason {
    // Taps that go round the stock, and the single moves of shortcuts, make a plan long without making it say more.
    let is_padded = rules.stock.redeals() == Redeals::Unlimited || rules.cells > 0;
    let lookahead = if is_padded { 2 * LOOKAHEAD } else { LOOKAHEAD };
    let mut steps = steps(position, &line[..line.len().min(lookahead)], automatic);
    steps.retain(|step| !is_padded || step.turn <= MOST_TURNS_OF_PADDED_PLAN);
    let Some(&Step { next: Move(Play::Cards { from, .. }), placing: Some(placing), .. }) = steps.first() else {
        return reason_for_tap(position, line);
    };
    let (turn, later) = steps.split_at(steps.partition_point(|step| step.turn == 1));
    let hint = Hint { rules, before: position, from, placing, turn, later };
    hint.gain_now()
        .or_else(|| hint.untied_knot())
        .or_else(|| hint.allowed_move())
        .or_else(|| hint.escape_from_waste())
        .or_else(|| hint.place_made())
        .or_else(|| hint.card_dug_out())
        .or_else(|| hint.later_gain())
        .unwrap_or_else(|| hint.what_it_does())
}

/// A hinted move of cards, and the plan that it starts.
struct Hint<'a> {
    rules: &'a ColumnRules,
    before: &'a Position,
    from: Pile,
    placing: Placing,
    /// The hinted move, and then those that the app makes by itself.
    turn: &'a [Step],
    later: &'a [Step],
}

impl Hint<'_> {
    /// The position that the player sees next.
    fn after(&self) -> &Position {
        self.turn.last().map_or(self.before, |step| &step.after)
    }

    /// What a step gains, the greatest first. What a tap on the stock brings doesn't count, since the coach can't know it.
    fn gains(&self, step: &Step) -> impl Iterator<Item = Gain> + use<> {
        let Step { before, after, .. } = step;
        // A gap that takes only a king is of no use while another waits for one.
        let wants_gap = self.rules.gap == Gap::Anything || self.before.gaps() == 0;
        let gains = [
            (Gain::Win, after.is_won()),
            (Gain::WholeSuit, self.rules.goal == Goal::WholeSuits && after.cards_home() > before.cards_home()),
            (Gain::HiddenCard, after.hidden_cards() < before.hidden_cards()),
            // To get back a gap that the plan has filled is no gain.
            (Gain::Gap, wants_gap && after.gaps() > before.gaps().max(self.before.gaps())),
        ];
        let moves_cards = step.placing.is_some();
        gains.into_iter().filter_map(move |(gain, is_gained)| (is_gained && moves_cards).then_some(gain))
    }

    fn gain_now(&self) -> Option<Reason> {
        let gain = self.turn.iter().flat_map(|step| self.gains(step)).min()?;
        Some(Reason::Gains { gain, turns: 1 })
    }

    /// The first card that the plan later lays on a card that it lay under in a knot.
    fn untied_knot(&self) -> Option<Reason> {
        let (card, parent) = self.later_builds().find(|&(card, parent)| {
            self.before.is_knot(card, parent) && !self.after().cards_on(card).contains(&parent)
        })?;
        Some(Reason::UntiesKnot { card, parent })
    }

    fn allowed_move(&self) -> Option<Reason> {
        let automatic = self.turn[1..].iter().map(|step| (step, &self.turn[0].after));
        let mut steps = automatic.chain(self.later.iter().map(|step| (step, self.after())));
        steps.find_map(|(step, position)| {
            // Any card could go to a cell, so that one can is no news.
            let wanted = step.placing.filter(|wanted| self.is_seen(wanted) && wanted.place != Place::Cell)?;
            let is_legal = position.move_for(wanted).is_some_and(|next| position.placing(next) == Some(wanted));
            (is_legal && !self.was_possible(wanted)).then_some(Reason::Allows(wanted))
        })
    }

    /// Whether a player who looked before the hinted move would have found such a move, with these cards or their twins.
    fn was_possible(&self, wanted: Placing) -> bool {
        let is_twin = |card: &Card| card.face() == wanted.card.face() && *card != self.placing.card;
        let mut cards = self.before.pack().cards().filter(is_twin).chain([wanted.card]);
        cards.any(|card| self.before.move_for(Placing { card, ..wanted }).is_some())
    }

    fn escape_from_waste(&self) -> Option<Reason> {
        let comes_back = self.rules.stock.redeals() != Redeals::Never;
        (self.from == Pile::Waste && !comes_back && self.later.first()?.next == Move::STOCK)
            .then_some(Reason::EscapesWaste)
    }

    fn place_made(&self) -> Option<Reason> {
        let tops = |position: &Position| position.columns.iter().filter_map(|column| column.top()).collect::<Vec<_>>();
        let (old_tops, new_tops) = (tops(self.before), tops(self.after()));
        let is_new =
            |parent: Card| new_tops.contains(&parent) && old_tops.iter().all(|top| top.face() != parent.face());
        let (card, parent) = self.later_builds().find(|&(card, parent)| card != self.placing.card && is_new(parent))?;
        Some(Reason::MakesPlace { card, parent })
    }

    /// The first card beneath the hinted one that its foundation is waiting for, and that the plan sends there.
    fn card_dug_out(&self) -> Option<Reason> {
        let beneath = self.turn[0].after.column(self.from)?.cards.as_slice();
        self.later.iter().find_map(|step| {
            let Placing { card, .. } = step.placing.filter(|placing| placing.place == Place::Home)?;
            let is_awaited = self.before.is_face_up(card) && self.before.foundation_for(card).is_some();
            (is_awaited && beneath.contains(&card)).then_some(Reason::DigsOut { card, turns: step.turn })
        })
    }

    /// The plan's first gain of some kind, if the plan doesn't get that far without the hinted move.
    fn later_gain(&self) -> Option<Reason> {
        let mut without_hint = self.before.clone();
        let is_stopped = |step: &Step| without_hint.imitate_step(step) == Imitation::Impossible;
        let (free, dependent) = self.later.split_at(self.later.iter().position(is_stopped)?);
        let gained_anyway: Vec<Gain> = free.iter().flat_map(|step| self.gains(step)).collect();
        dependent.iter().find_map(|step| {
            let gain = self.gains(step).find(|gain| !gained_anyway.contains(gain))?;
            Some(Reason::Gains { gain, turns: step.turn })
        })
    }

    /// When the plan shows no purpose, the move is described.
    fn what_it_does(&self) -> Reason {
        let Placing { card, place } = self.placing;
        let belongs_on = |parent: Card| self.rules.belongs_on(card, parent);
        let follows = |place: Option<Place>| place.and_then(Place::parent).is_some_and(belongs_on);
        let is_taken_down = matches!(self.from, Pile::FoundationOf(_));
        match self.turn[0].after.lead(self.from, 1) {
            Some(uncovered) if !belongs_on(uncovered) && !is_taken_down => Reason::Uncovers(uncovered),
            _ if self.turn[0].after.empty_cells() > self.before.empty_cells() => Reason::EmptiesCell,
            _ if place == Place::Home => Reason::GoesHome,
            _ if follows(Some(place)) && !follows(self.before.place_of(card)) => Reason::BuildsRun,
            _ => Reason::NotKnown,
        }
    }

    /// Each seen card that the plan later lays on another, and that other.
    fn later_builds(&self) -> impl Iterator<Item = (Card, Card)> {
        let placings = self.later.iter().filter_map(|step| step.placing).filter(|placing| self.is_seen(placing));
        placings.filter_map(|placing| Some((placing.card, placing.place.parent()?)))
    }

    fn is_seen(&self, placing: &Placing) -> bool {
        [placing.card].into_iter().chain(placing.place.parent()).all(|card| self.before.is_seen(card))
    }
}
