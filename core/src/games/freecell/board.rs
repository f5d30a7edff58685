//! The moves that the searches try. docs/freecell.md says why those that are left out are never needed.

use super::cards::{CardSet, children_of, each, next_home, only, parents_of};
use super::state::{CELL, COLUMNS, Drag, HOME, NO_CARD, State};
use crate::games::Position;
use crate::search::Board;

pub(super) struct FreeCellBoard {
    pub(super) start: State,
    /// Whether it offers the shortcuts that move a run, beside the moves of one card.
    moves_runs: bool,
}

impl FreeCellBoard {
    pub(super) fn new(position: &Position) -> Self {
        Self { start: State::of(position), moves_runs: true }
    }

    /// A board on which each drag is one legal move.
    pub(super) fn without_runs(position: &Position) -> Self {
        Self { moves_runs: false, ..Self::new(position) }
    }

    pub(super) fn drags(&self, state: &State) -> Vec<Drag> {
        let mut drags = Vec::new();
        self.for_each_move(state, |drag| drags.push(drag));
        drags
    }
}

impl Board for FreeCellBoard {
    type State = State;
    type Move = Drag;
    type Change = ();

    fn start(&self) -> State {
        self.start
    }

    fn is_won(&self, state: &State) -> bool {
        state.is_won()
    }

    fn for_each_move(&self, state: &State, mut offer: impl FnMut(Drag)) {
        let room = Room::of(state);
        for card in each(state.in_cells) {
            room.offer_moves(card, CELL, 1, &mut offer);
        }
        let longest_run = if self.moves_runs { room.most_onto_card } else { 1 };
        for column in 0..COLUMNS {
            for (card, count) in state.column(column).zip(1..=longest_run) {
                room.offer_moves(card, column, count, &mut offer);
                if !state.is_built(card) {
                    break;
                }
            }
        }
    }

    fn apply(&self, state: &mut State, drag: Drag) {
        state.play(drag);
    }

    /// With a gap at hand there are many ways to park part of a run, and they are seldom needed.
    fn is_likely(&self, state: &State, Drag { card, from, to }: Drag) -> bool {
        let parks = to == CELL || (to != HOME && state.top(to) == NO_CARD);
        !(parks && from != CELL && state.is_built(card) && state.gaps() > 0)
    }

    fn fingerprint(&self, state: &State) -> u64 {
        state.fingerprint()
    }
}

/// Where the cards of one state can go.
struct Room<'a> {
    state: &'a State,
    goes_home: CardSet,
    fits_on_a_top: CardSet,
    has_free_cell: bool,
    first_gap: Option<u8>,
    /// How long a run can move onto a card. Half as many cards can move into a gap.
    most_onto_card: usize,
}

impl<'a> Room<'a> {
    fn of(state: &'a State) -> Self {
        let free_cells = state.free_cells();
        Self {
            state,
            goes_home: next_home(state.home),
            fits_on_a_top: children_of(state.on_top),
            has_free_cell: free_cells > 0,
            first_gap: state.column_with_top(NO_CARD),
            most_onto_card: (free_cells + 1) << state.gaps(),
        }
    }

    /// Offers the moves of a run of `count` cards, of which `card` is the lowest.
    fn offer_moves(&self, card: u8, from: u8, count: usize, offer: &mut impl FnMut(Drag)) {
        let mut offer_to = |to: u8| offer(Drag { card, from, to });
        if count == 1 && self.goes_home & only(card) != 0 {
            offer_to(HOME);
        }
        if self.fits_on_a_top & only(card) != 0 {
            let parents = each(parents_of(card) & self.state.on_top);
            parents.filter_map(|parent| self.state.column_with_top(parent)).for_each(&mut offer_to);
        }
        let is_whole_column = self.state.below(card) == NO_CARD;
        if let Some(gap) = self.first_gap.filter(|_| !is_whole_column && 2 * count <= self.most_onto_card) {
            offer_to(gap);
        }
        if count == 1 && from != CELL && self.has_free_cell {
            offer_to(CELL);
        }
    }
}
