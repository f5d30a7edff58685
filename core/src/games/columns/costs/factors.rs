//! Working out the [`Factor`]s of each card.

use super::features::{Factor, NEEDS, TRAITS};
use crate::cards::{ACE, Card, KING};
use crate::games::columns::board::{printed_face, rank};

/// Counts of cards in the stock are divided by this, which is the size of the largest stock.
pub(super) const FULL_STOCK: f32 = 64.0;

/// For each face, the value of each trait. Most lie between 0 and 1.
pub(super) type Traits = [[f32; TRAITS]; Card::FACES];

/// Which of the needs a rank has, counted from the first, when its suit's foundations have these heights.
pub(super) fn need([low, high]: [u8; 2], rank: u8) -> usize {
    /// How soon a card is needed, by how far it is above its foundation. A card that is home wraps round, and is never asked about.
    const SOONNESS: [usize; 16] = [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3];
    let soonness = |height: u8| SOONNESS[usize::from(rank.wrapping_sub(height)) % SOONNESS.len()];
    if rank > high { soonness(high) } else { NEEDS / 2 + soonness(low) }
}

/// In how many cards the stock brings the two twins of a face. A twin that isn't in the stock has 0.
#[derive(Clone, Copy, Default)]
struct Waits {
    later: u8,
    sooner: u8,
}

impl Waits {
    /// The share of the two twins that is in the stock.
    fn in_stock(self) -> f32 {
        (flag(self.later > 0) + flag(self.sooner > 0)) / 2.0
    }

    /// A twin adds 1 if it is the next card, and less the further down it lies.
    fn nearness(self) -> f32 {
        [self.later, self.sooner].into_iter().filter(|&wait| wait > 0).map(|wait| 4.0 / (3.0 + f32::from(wait))).sum()
    }
}

fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// The traits of every face, when `stock` is what is left to deal.
pub(super) fn traits(stock: &[u8]) -> Traits {
    let mut waits = [Waits::default(); Card::FACES];
    for (wait, &card) in (1..).zip(stock) {
        let twins = &mut waits[usize::from(printed_face(card))];
        *twins = Waits { later: wait, sooner: twins.later };
    }
    // The longest waits among the lower cards of the suit. The faces come suit by suit, from the ace up.
    let mut lower = Waits::default();
    std::array::from_fn(|face| {
        let rank = rank(face as u8);
        let child = if rank == ACE { Waits::default() } else { waits[face - 1] };
        let parent = if rank == KING { Waits::default() } else { waits[face + 1] };
        if rank == ACE {
            lower = Waits::default();
        }
        lower = Waits { later: lower.later.max(child.later), sooner: lower.sooner.max(child.sooner) };
        let low = f32::from(KING - rank) / f32::from(KING - ACE);

        let mut traits = [0.0; TRAITS];
        let mut set = |factor: Factor, value: f32| traits[factor as usize] = value;
        set(Factor::Any, 1.0);
        set(Factor::Low, low);
        set(Factor::LowCubed, low * low * low);
        set(Factor::King, flag(rank == KING));
        set(Factor::LowerBothDealt, flag(lower.later == 0));
        set(Factor::LowerOneDealt, flag(lower.sooner == 0));
        set(Factor::LowerBothWait, f32::from(lower.later) / FULL_STOCK);
        set(Factor::LowerOneWait, f32::from(lower.sooner) / FULL_STOCK);
        set(Factor::TwinInStock, flag(waits[face].later > 0));
        set(Factor::ParentsInStock, parent.in_stock());
        set(Factor::ChildrenInStock, child.in_stock());
        set(Factor::ParentsSoon, parent.nearness());
        set(Factor::ChildrenSoon, child.nearness());
        traits
    })
}
