//! How far a state looks from a win: the weighted sum of its [features](super::features).

use super::board::FreeCellBoard;
use super::cards::{CardSet, SUITS, children_of, each, lower_than, next_home, only, parents_of, rank, suit_of};
use super::features::{Factor, Site, Term};
use super::state::{CELL, COLUMNS, Drag, NO_CARD, State};
use super::weights::FreeCellWeights;
use crate::cards::{Card, KING};
use crate::search::Costs;
use strum::{EnumCount, VariantArray};

/// A card's cost depends only on the foundations and on the cards that it lies over. So unless a drag sends a card
/// home, only the cards that it moves need to be weighed again.
pub(super) struct FreeCellCosts {
    sites: [[i32; Factor::COUNT]; Site::COUNT],
    terms: [i32; Term::COUNT],
    parent: Parent,
}

/// What is kept of the state whose children are weighed.
struct Parent {
    home: CardSet,
    wanted: Wanted,
    columns: [CardSet; COLUMNS as usize],
    /// The cost of each card, and their sum.
    cards: [i32; Card::FACES],
    all_cards: i32,
}

/// The cards that the foundations wait for.
#[derive(Clone, Copy, Default)]
struct Wanted {
    next: CardSet,
    lowest_next: CardSet,
}

impl Wanted {
    fn by(home: CardSet) -> Self {
        let next = next_home(home);
        let lowest_next = each(next).next().map_or(0, |lowest| next & lower_than(lowest + SUITS));
        Self { next, lowest_next }
    }
}

impl FreeCellCosts {
    pub(super) fn new(weights: &FreeCellWeights) -> Self {
        Self {
            sites: std::array::from_fn(|site| weights.of_site(Site::VARIANTS[site]).map(|weight| weight as i32)),
            terms: std::array::from_fn(|term| weights.of_term(Term::VARIANTS[term]) as i32),
            parent: Parent { home: 0, wanted: Wanted::default(), columns: [0; _], cards: [0; _], all_cards: 0 },
        }
    }

    pub(super) fn of_state(&self, state: &State) -> i32 {
        self.weigh_cards(state).all_cards + self.of_table(state)
    }

    fn weigh_cards(&self, state: &State) -> Parent {
        let wanted = Wanted::by(state.home);
        let mut weighed = Parent { home: state.home, wanted, columns: [0; _], cards: [0; _], all_cards: 0 };
        for column in 0..COLUMNS {
            let mut beneath = state.column(column).map(only).sum();
            weighed.columns[usize::from(column)] = beneath;
            for card in state.column(column) {
                beneath &= !only(card);
                weighed.cards[usize::from(card)] = self.in_column(state, card, beneath, wanted);
            }
        }
        for card in each(state.in_cells) {
            weighed.cards[usize::from(card)] = self.of_card_alone(Site::Cell, card);
        }
        weighed.all_cards = weighed.cards.iter().sum();
        weighed
    }

    /// The cost of a card that lies over the cards of `beneath`.
    fn in_column(&self, state: &State, card: u8, beneath: CardSet, wanted: Wanted) -> i32 {
        let below = state.below(card);
        if below == NO_CARD {
            return self.of_card_alone(Site::Bottom, card);
        }
        let site = if state.is_built(card) { Site::Built } else { Site::Loose };
        let weight = |factor: Factor| self.sites[site as usize][factor as usize];
        let if_over = |cards: CardSet, factor: Factor| i32::from(beneath & cards != 0) * weight(factor);
        let lowest = beneath.trailing_zeros() as u8;
        let next_beneath = beneath & wanted.next;
        self.of_card_alone(site, card)
            + i32::from(rank(card).saturating_sub(rank(lowest))) * weight(Factor::RanksOverLowest)
            + if_over(lower_than(card), Factor::OverLower)
            + if_over(lower_than(card) & suit_of(card), Factor::OverLowerOfItsSuit)
            + if_over(parents_of(card) & !only(below), Factor::OverParent)
            + if_over(parents_of(card) >> (2 * SUITS), Factor::OverChild)
            + if_over(wanted.next, Factor::OverNext)
            + if_over(next_beneath & next_beneath.wrapping_sub(1), Factor::OverSeveralNext)
            + if_over(wanted.lowest_next, Factor::OverLowestNext)
            + if_over(wanted.next << SUITS, Factor::OverNextButOne)
    }

    /// The part of a card's cost that doesn't depend on other cards.
    fn of_card_alone(&self, site: Site, card: u8) -> i32 {
        let weight = |factor: Factor| self.sites[site as usize][factor as usize];
        weight(Factor::Any)
            + i32::from(rank(card)) * weight(Factor::Rank)
            + i32::from(rank(card) == KING) * weight(Factor::King)
    }

    fn of_table(&self, state: &State) -> i32 {
        let weight = |term: Term| self.terms[term as usize];
        let when = |is_true: bool, term: Term| i32::from(is_true) * weight(term);
        let gaps = state.gaps();
        let room = state.free_cells() + gaps;
        let fitting = children_of(state.on_top);
        let next = next_home(state.home);
        let highest_home = state.home.checked_ilog2().map_or(0, |card| rank(card as u8));
        let lowest_home = rank((!state.home).trailing_zeros() as u8) - 1;
        when(room == 0, Term::NoRoom)
            + when(room == 1, Term::RoomForOne)
            + when(room == 2, Term::RoomForTwo)
            + when(gaps > 0, Term::AnyGap)
            + when(state.in_cells & fitting != 0, Term::CellCardFits)
            + when(state.on_top & fitting != 0, Term::TopCardFits)
            + when((state.in_cells | state.on_top) & next != 0, Term::CardCanGoHome)
            + i32::from(highest_home - lowest_home) * weight(Term::UnevenFoundations)
    }

    /// How much the cost of the moved cards has risen, after a drag that sent no card home.
    fn change_by(&self, child: &State, Drag { card, to, .. }: Drag) -> i32 {
        let before = |card: u8| self.parent.cards[usize::from(card)];
        if to == CELL {
            return self.of_card_alone(Site::Cell, card) - before(card);
        }
        let run = child.column(to).take_while(|&moved| moved != child.below(card)).map(only).sum();
        let mut beneath = self.parent.columns[usize::from(to)];
        let mut change = 0;
        // The cards of a run fall in rank, so this goes through them from the top down.
        beneath |= run;
        for moved in each(run) {
            beneath &= !only(moved);
            change += self.in_column(child, moved, beneath, self.parent.wanted) - before(moved);
        }
        change
    }
}

impl Costs<FreeCellBoard> for FreeCellCosts {
    fn cost(&mut self, state: &State) -> i32 {
        self.of_state(state)
    }

    fn set_parent(&mut self, parent: &State) {
        self.parent = self.weigh_cards(parent);
    }

    fn cost_of_child(&self, child: &State, drag: Drag) -> i32 {
        if child.home != self.parent.home {
            return self.of_state(child);
        }
        self.parent.all_cards + self.change_by(child, drag) + self.of_table(child)
    }
}
