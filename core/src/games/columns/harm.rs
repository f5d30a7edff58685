//! What a turn took away. The better line is tried after the played turn, card by card, and the first of its moves that can no
//! longer be made shows what the turn took away.

use crate::cards::{Card, Pile};
use crate::games::causes::Comparison;
use crate::games::steps::{Imitation, Place, Placing, Step};
use crate::games::{Chance, Harm, Need, Payoff, Position};

/// A chance that takes more turns than this is too far off to tell of.
const MOST_TURNS_TO_CHANCE: usize = 6;

pub(in crate::games) fn harm(comparison: &Comparison) -> Option<Harm> {
    comparison.harm_in_columns().or_else(|| comparison.gap_not_kept())
}

/// A step of the better line that can't be made after the played turn.
struct Stop<'a> {
    step: &'a Step,
    need: Need,
    /// Where the cards lie when the line gets that far.
    position: Position,
}

impl Comparison<'_> {
    fn harm_in_columns(&self) -> Option<Harm> {
        let Some(stop) = self.first_stop() else { return self.new_knot() };
        // A knot that the player could see teaches more than trouble ahead with an unseen card.
        let mut cards = [stop.need.card].into_iter().chain(stop.need.place.parent());
        let is_seen = cards.all(|card| self.before.is_seen(card));
        let ahead = self.harm_ahead(&stop);
        self.harm_at_once(&stop)
            .or(ahead.filter(|_| is_seen))
            .or_else(|| self.new_knot())
            .or(ahead)
            .or_else(|| self.missed())
    }

    fn first_stop(&self) -> Option<Stop<'_>> {
        let mut position = self.after.clone();
        let step = self.line.iter().find(|step| position.imitate_step(step) == Imitation::Impossible)?;
        let Placing { card, place } = step.placing?;
        Some(Stop { step, need: Need { card, place, later: step.turn - 1 }, position })
    }

    /// What stops the line, if it could be seen as soon as the turn was made.
    fn harm_at_once(&self, stop: &Stop) -> Option<Harm> {
        let Need { card, place, .. } = stop.need;
        let hints_at_shortcuts = self.before.variant.handling().hints_at_shortcuts();
        let most_cards = |pile: Pile| match place {
            Place::Home | Place::Cell => 1,
            _ if hints_at_shortcuts => stop.position.reach(pile),
            _ => stop.position.grip(pile),
        };
        if stop.position.find_to_play(card).is_none_or(|(pile, count)| count > most_cards(pile)) {
            return self.covered_card(stop).or_else(|| self.shifted_stock(stop));
        }
        match place {
            Place::On(parent) if stop.position.is_knot(card, parent) => {
                self.is_new_knot(card, parent).then_some(Harm::Knot { card, parent })
            }
            Place::On(parent) if self.is_bare(stop, parent) && hints_at_shortcuts => self.lost_room(stop),
            Place::On(parent) => self.wrong_twin(stop).or_else(|| self.lost_parent(stop.need, parent)),
            Place::Home => self.wrong_twin(stop),
            Place::Gap if stop.position.gaps() > 0 && hints_at_shortcuts => self.lost_room(stop),
            Place::Gap => self.wrong_twin(stop).or_else(|| self.filled_gap(stop)),
            Place::Cell => {
                (self.after.empty_cells() < self.before.empty_cells()).then_some(Harm::CellFilled(stop.need))
            }
            Place::Out | Place::With(_) => None,
        }
    }

    /// Whether `card` is the top of a column when the line stops.
    fn is_bare(&self, stop: &Stop, card: Card) -> bool {
        stop.position.columns.iter().any(|column| column.top() == Some(card))
    }

    /// The cards and their place are free, so only the room to move them together is lacking.
    fn lost_room(&self, stop: &Stop) -> Option<Harm> {
        let has_less_room =
            self.after.empty_cells() < self.before.empty_cells() || self.after.gaps() < self.before.gaps();
        has_less_room.then_some(Harm::RoomLost(stop.need))
    }

    /// The card is in a stock that goes round, but no tap brings it to the top.
    fn shifted_stock(&self, Stop { need, position, .. }: &Stop) -> Option<Harm> {
        let is_in_talon = position.stock.contains(&need.card) || position.waste.contains(&need.card);
        let has_touched_talon = self.after.waste != self.before.waste;
        (self.before.variant.has_redeals() && is_in_talon && has_touched_talon).then_some(Harm::OutOfReach(*need))
    }

    /// What stops the line, if it comes about only on the way.
    fn harm_ahead(&self, stop: &Stop) -> Option<Harm> {
        let (card, parent) = (stop.need.card, stop.need.place.parent()?);
        if stop.position.is_knot(card, parent) {
            return (!self.after.is_knot(card, parent)).then_some(Harm::KnotAhead { card, parent });
        }
        let is_dealt_on = stop.position.cards_on(parent).first().is_some_and(|cover| self.after.stock.contains(cover));
        (is_dealt_on && !self.before.variant.has_redeals()).then_some(Harm::InStocksWay(stop.need))
    }

    fn covered_card(&self, Stop { need, step, .. }: &Stop) -> Option<Harm> {
        if !self.is_newly_covered(need.card) {
            return None;
        }
        if self.before.lead(Pile::Waste, 1) != Some(need.card) {
            let comes_round = self.before.variant.has_redeals() && self.before.waste.contains(&need.card);
            return (!comes_round).then_some(Harm::Buried(*need));
        }
        let is_played_before_turning =
            step.before.stock.len() == self.before.stock.len() && step.before.redeals == self.before.redeals;
        is_played_before_turning.then_some(Harm::WasteCovered(*need))
    }

    /// Whether the played turn laid cards on the pile that has `card`, and the better one didn't lay the same.
    fn is_newly_covered(&self, card: Card) -> bool {
        let covers = self.after.cards_on(card);
        self.before.find(card).is_some()
            && covers.len() > self.before.cards_on(card).len()
            && covers != self.after_better.cards_on(card)
    }

    fn wrong_twin(&self, stop: &Stop) -> Option<Harm> {
        let (played, need) = (self.played?, stop.need);
        let is_rival = played.card != need.card && played.card.face() == need.card.face() && played.place == need.place;
        is_rival.then(|| Harm::WrongTwin { need, frees: self.freed_card(stop) })
    }

    /// The open card that the stopped move uncovers, if it lay right under the card in need from the start.
    fn freed_card(&self, Stop { need, step, .. }: &Stop) -> Option<Card> {
        let beneath = self.before.place_of(need.card)?.parent()?;
        let is_still_there = step.before.place_of(need.card) == Some(Place::On(beneath));
        (is_still_there && self.before.is_face_up(beneath)).then_some(beneath)
    }

    fn lost_parent(&self, need: Need, parent: Card) -> Option<Harm> {
        let is_home = |position: &Position| position.place_of(parent) == Some(Place::Home);
        if is_home(self.after) {
            return (!is_home(self.before)).then_some(Harm::PlaceSentHome(need));
        }
        self.is_newly_covered(parent).then_some(Harm::PlaceCovered(need))
    }

    fn filled_gap(&self, stop: &Stop) -> Option<Harm> {
        let need = stop.need;
        let is_for_another = self.played.is_none_or(|played| played.card != need.card);
        let handling = self.before.variant.handling();
        let belongs_on = |card: Card, parent: Card| card.rank < parent.rank && handling.are_neighbors(card, parent);
        let lies_on_parent = |card: Card| {
            let beneath = self.before.place_of(card).and_then(Place::parent);
            beneath.is_some_and(|beneath| self.before.is_face_up(beneath) && belongs_on(card, beneath))
        };
        let splits_run = self.played.is_some_and(|played| lies_on_parent(played.card));
        let was_last = self.after.gaps() == 0;
        let is_filled = self.after.gaps() < self.before.gaps() && is_for_another;
        is_filled.then(|| Harm::GapFilled { need, was_last, splits_run, payoff: self.payoff(stop) })
    }

    /// Where the stock comes round again, a tap is no moment to keep a gap for.
    fn gap_not_kept(&self) -> Option<Harm> {
        if self.before.variant.has_redeals() {
            return None;
        }
        let gaps = self.before.gaps();
        let tap = self.line.iter().position(|step| step.placing.is_none())?;
        let is_kept = self.line[..=tap].iter().all(|step| step.after.gaps() >= gaps);
        (self.played.is_some() && self.after.gaps() < gaps && is_kept).then_some(Harm::GapNotKept)
    }

    fn payoff(&self, stop: &Stop) -> Option<Payoff> {
        let gaps = self.before.gaps();
        let fills_at_once = stop.need.later == 0 && self.after_better.gaps() < gaps;
        let back = self.near_steps().find(|step| fills_at_once && step.after.gaps() >= gaps);
        back.map(|step| Payoff::GapBack(step.turn)).or_else(|| self.freed_card(stop).map(Payoff::Frees))
    }

    fn is_new_knot(&self, card: Card, parent: Card) -> bool {
        let was_under = self.before.cards_on(card).contains(&parent);
        self.after.is_knot(card, parent) && !was_under && !self.after_better.is_knot(card, parent)
    }

    /// A knot that the played turn ties, and that the better line never has.
    fn new_knot(&self) -> Option<Harm> {
        let open = self.after.columns.iter().flat_map(|column| column.open());
        let mut pairs = open.flat_map(|&card| self.after.cards_on(card).iter().map(move |&parent| (card, parent)));
        let (card, parent) = pairs.find(|&(card, parent)| {
            card.follows(parent)
                && self.is_new_knot(card, parent)
                && self.line.iter().all(|step| !step.after.is_knot(card, parent))
        })?;
        Some(Harm::Knot { card, parent })
    }

    /// The better line's first gain of a kind that the played turn has none of.
    fn missed(&self) -> Option<Harm> {
        self.near_steps().find_map(|step| Some(Harm::Missed { chance: self.chance(step)?, turns: step.turn }))
    }

    /// The better line's first few steps, up to a tap on the stock.
    fn near_steps(&self) -> impl Iterator<Item = &Step> {
        self.line.iter().take_while(|step| step.turn <= MOST_TURNS_TO_CHANCE && step.placing.is_some())
    }

    fn chance(&self, step: &Step) -> Option<Chance> {
        let Placing { card, place } = step.placing?;
        let Self { before, after, .. } = *self;
        let lay_there = before.place_of(card) == step.before.place_of(card) && before.is_face_up(card);
        if !lay_there {
            None
        } else if step.after.hidden_cards() < step.before.hidden_cards() {
            let turns_up = step.before.place_of(card)?.parent().is_some_and(|beneath| !step.before.is_face_up(beneath));
            (turns_up && after.hidden_cards() == before.hidden_cards()).then_some(Chance::HiddenCardUnder(card))
        } else if step.before.place_of(card) == Some(Place::Gap) && step.after.gaps() > before.gaps() {
            (after.gaps() <= before.gaps() && place != Place::Gap).then_some(Chance::GapUnder(card))
        } else {
            let is_missed = place == Place::Home && after.place_of(card) != Some(Place::Home);
            (is_missed && card.is_low()).then_some(Chance::LowCardHome(card))
        }
    }
}
