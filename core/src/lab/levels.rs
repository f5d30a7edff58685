//! Checks the levels with a second simulated player, who shares no code with the one that sets them.
//!
//! That one follows rules of thumb about moves. This one looks two moves ahead, scores the table that it would
//! then see, and turns to the stock when nothing makes it better.

use super::percentile;
use crate::cards::{Move, Pile};
use crate::games::{Level, Position, Variant, winnable_deal};
use crate::search::Limit;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::HashSet;
use std::time::Instant;

const DEALS: usize = 200;
const TRIES: usize = 2;
const LONGEST_TRY: usize = 400;

/// Prints, for each level of each game that has levels, how long a deal takes to find and how often the second player wins it.
pub fn levels() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for variant in Variant::all().filter(|variant| variant.has_levels()) {
        for level in Level::ALL {
            let (mut times, mut won) = (Vec::new(), 0);
            for _ in 0..DEALS {
                let start = Instant::now();
                let Some((deal, _)) = winnable_deal(variant, Some(level), random.random(), Limit::unlimited()) else {
                    continue;
                };
                times.push(start.elapsed());
                won += (0..TRIES).filter(|_| wins(Position::deal(variant, deal), &mut random)).count();
            }
            let (median, slow) = (percentile(times.clone(), 50), percentile(times, 95));
            let share = 100.0 * won as f64 / (DEALS * TRIES) as f64;
            println!(
                "{variant:?}, {level:?}: found in {median:.1?} (median), {slow:.1?} (95th percentile); the second player wins {share:.1} %"
            );
        }
    }
}

fn wins(mut position: Position, random: &mut impl Rng) -> bool {
    let mut visited = HashSet::new();
    for _ in 0..LONGEST_TRY {
        visited.insert(position.clone());
        let now = worth(&position, &position);
        // Where there is no stock to turn to, a worse table may be the only way on.
        let mut best = (if position.variant.has_stock() { now } else { i32::MIN }, None);
        for (first, after) in sequels(&position).filter(|(_, after)| !visited.contains(after)) {
            let noise = random.random_range(0..8);
            // It can't plan past a card that the first move would turn up.
            let knows_result = after.hidden_cards() == position.hidden_cards();
            let seconds = sequels(&after).filter(|_| knows_result).map(|(_, end)| worth(&end, &position) - 9);
            let gain = seconds.chain([worth(&after, &position)]).max().unwrap_or_default() - noise - 1;
            if gain > best.0 {
                best = (gain, Some(first));
            }
        }
        if position.play(best.1.unwrap_or(Move::STOCK)).is_err() {
            break;
        }
    }
    position.is_won()
}

/// The moves that don't touch the stock, and what they lead to. Of several empty columns or cells it thinks of only one.
fn sequels(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let first_gap = position.column_piles().find(|&pile| position.is_gap(pile));
    let first_cell = position.reserve_piles().find(|&pile| position.pile(pile).is_empty());
    let is_first_of_its_kind = move |to: Pile| match to {
        Pile::Reserve(_) => Some(to) == first_cell,
        _ => !position.is_gap(to) || Some(to) == first_gap,
    };
    let moves = position.legal_moves().into_iter().filter(move |next| next.target().is_some_and(is_first_of_its_kind));
    moves.filter_map(|next| {
        let mut after = position.clone();
        after.play(next).ok().map(|()| (next, after))
    })
}

/// How good `position` looks to someone who has seen only the cards that are open in `known`.
fn worth(position: &Position, known: &Position) -> i32 {
    let columns = position.columns.iter().zip(&known.columns).map(|(column, before)| {
        let seen = &column.cards[before.hidden.min(column.cards.len())..];
        let breaks = seen.windows(2).filter(|pair| !position.variant.handling().is_in_order(pair[1], pair[0])).count();
        let on_hidden = usize::from(column.hidden > 0 && !seen.is_empty());
        20 * (breaks + on_hidden) + 45 * column.hidden + 22 * usize::from(!column.cards.is_empty())
    });
    let in_talon = 36 * position.waste.len() + 28 * position.reserve.iter().flatten().count();
    10 * position.cards_home() as i32 - (columns.sum::<usize>() + in_talon + 6 * cards_in_the_way(position)) as i32
}

/// In a game with cells, how many cards lie on those that the foundations are waiting for.
fn cards_in_the_way(position: &Position) -> usize {
    let columns = position.columns.iter().filter(|_| position.variant.has_cells());
    let depths = columns.flat_map(|column| column.cards.iter().rev().enumerate());
    depths.filter(|&(_, &card)| position.foundation_for(card).is_some()).map(|(depth, _)| depth).sum()
}
