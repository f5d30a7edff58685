//! What a game needs of the table: which piles it has, and how much room they take.
//!
//! A plan is counted in cards and knows nothing of windows. It has one field for each kind of pile, so a game with a
//! new kind of pile adds a field, and the plans of the other games say that they have none.

use super::Shape;
use crate::cards::{Pile, Suit};

/// The piles of a game's table. It is the same for every deal and position of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TablePlan {
    pub(crate) columns: ColumnsPlan,
    /// How the places lie, in a game that has those instead of columns.
    pub(crate) shape: Option<&'static Shape>,
    pub(crate) stock: Option<StockPlan>,
    pub(crate) waste: Option<WastePlan>,
    pub(crate) reserve: Option<ReservePlan>,
    pub(crate) foundations: FoundationsPlan,
    /// Whether the cards that are removed from the game gather in a pile. Moves call it the foundation.
    pub(crate) has_discard_pile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ColumnsPlan {
    pub(crate) count: usize,
    /// How many cards the longest column is dealt.
    pub(crate) dealt_length: usize,
    /// Whether a column may come to hold much of the pack. Such columns get all the height that there is, and in a
    /// wide window some width to go on in.
    pub(crate) grow_long: bool,
    /// How many covered cards a column usually has. Cards and ranks are sized so that this many can be read.
    pub(crate) covered_cards: f32,
    /// The same for columns that lie in two rows, where a long one can borrow height from the other row. It is `None`
    /// if they must stay in one row, as those that grow long must.
    pub(crate) covered_cards_in_two_rows: Option<f32>,
    /// Whether an empty column is marked as taking only a king.
    pub(crate) only_kings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StockPlan {
    /// For a stock that is counted in rows and not in cards, how many cards make a row.
    pub(crate) row_length: Option<usize>,
    /// Whether a slot stays on the table when the last card is gone.
    pub(crate) shows_when_empty: bool,
    /// Whether a button beside it turns it. It needs one if a tap on its top card may play that card.
    pub(crate) has_button: bool,
}

/// A waste always shows, also when it is empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WastePlan {
    /// The cards below the top one are laid out where they can be read, with room for at least so many.
    LaidOut { below_top: usize },
    /// Only so many cards show, the top one among them.
    Stacked { shown: usize },
}

/// Places that hold one open card each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ReservePlan {
    pub(crate) places: usize,
    /// Whether a slot stays on the table when a place's card is gone.
    pub(crate) shows_when_empty: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FoundationsPlan {
    /// They lie in four groups of this many, one group for each suit.
    pub(crate) per_suit: usize,
    /// Whether each suit goes home in one piece and by itself. The player then needs no slot to move cards to, so a
    /// table that lacks room shows none.
    pub(crate) takes_whole_suits: bool,
}

impl TablePlan {
    /// The piles that are neither columns nor foundations, with the one that is used most first.
    pub(crate) fn side_piles(self) -> impl Iterator<Item = Pile> {
        let stock = self.stock.map(|_| Pile::Stock);
        let waste = self.waste.map(|_| Pile::Waste);
        let reserve_places = self.reserve.map_or(0, |reserve| reserve.places);
        stock.into_iter().chain(waste).chain((0..).map(Pile::Reserve).take(reserve_places))
    }

    /// Whether the side piles and the foundations make one row, with no more piles than there are columns.
    pub(crate) fn has_tray_in_one_row(self) -> bool {
        let lays_out_waste = matches!(self.waste, Some(WastePlan::LaidOut { .. }));
        let piles = self.side_piles().count() + self.foundations.count();
        piles <= self.columns.count && !self.columns.grow_long && !lays_out_waste
    }

    /// How many cards at the top of the waste may show.
    pub(crate) fn shown_waste_cards(self) -> usize {
        match self.waste {
            Some(WastePlan::LaidOut { .. }) => usize::MAX,
            Some(WastePlan::Stacked { shown }) => shown,
            None => 0,
        }
    }

    pub(crate) fn has_stock_button(self) -> bool {
        self.stock.is_some_and(|stock| stock.has_button)
    }

    /// Whether the pile has a slot on the table while it has no cards.
    pub(crate) fn shows_when_empty(self, pile: Pile) -> bool {
        match pile {
            Pile::Column(_) | Pile::Waste => true,
            Pile::Stock => self.stock.is_some_and(|stock| stock.shows_when_empty),
            Pile::Reserve(_) => self.reserve.is_some_and(|reserve| reserve.shows_when_empty),
            Pile::Place(_) => false,
            Pile::Foundation | Pile::FoundationOf(_) => !self.foundations.takes_whole_suits,
        }
    }

    /// How many rows a stock of so many cards deals, or `None` if the stock is not counted in rows.
    pub(crate) fn rows_in_stock(self, cards: usize) -> Option<usize> {
        Some(cards.div_ceil(self.stock?.row_length?))
    }
}

impl ColumnsPlan {
    pub(crate) const NONE: Self = Self {
        count: 0,
        dealt_length: 0,
        grow_long: false,
        covered_cards: 0.0,
        covered_cards_in_two_rows: None,
        only_kings: false,
    };
}

impl StockPlan {
    /// A stock that is turned onto a waste by a tap.
    pub(crate) const TURNED: Self = Self { row_length: None, shows_when_empty: true, has_button: false };
}

impl FoundationsPlan {
    pub(crate) const NONE: Self = Self { per_suit: 0, takes_whole_suits: false };

    pub(crate) fn count(self) -> usize {
        self.per_suit * Suit::ALL.len()
    }
}
