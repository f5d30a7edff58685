//! The nearest ways to get on: for dead ends, for guesses, and for a coach without a plan.

use super::board::LeapBoard;
use super::layout::Layout;
use super::leaps::Leaps;
use super::line::followable_moves;
use super::state::{State, Step};
use super::tree::Node;
use crate::cards::Move;
use crate::games::Position;
use rustc_hash::FxHashSet;

/// A search for the nearest state of some kind gives up at this many states.
const MOST_STATES: usize = 20_000;

/// Whether no card can go home, and neither a base nor a card of the talon can ever move, whatever is taken down.
pub(super) fn is_dead_end(position: &Position, layout: &Layout) -> bool {
    let start = layout.start;
    // Until a card moves for the first time, no hidden card has a say.
    position.unseen_stock().is_empty()
        && start.ready() == 0
        && matches!(nearest(Leaps::in_order(layout), |state| state.unmoved() != start.unmoved()), Nearest::None)
}

/// The first move toward the most promising leap that moves a card for the first time, or else a tap that shows one.
pub(super) fn guess(position: &Position, layout: &Layout, earlier: &[Position]) -> Option<Move> {
    let leaps = Leaps::in_order(layout);
    let start = leaps.settled(layout.start);
    let gains = |state: &State| state.unmoved() != layout.start.unmoved();
    let ranked = LeapBoard { leaps, seed: 0 }.ranked_leaps(&start).into_iter().rev();
    let direct =
        ranked.filter(|&leap| gains(&leaps.after(&start, leap))).map(|leap| leaps.steps(layout.start, &[leap]));
    let lines = direct.chain(nearest(leaps, gains).steps());
    let first_moves = lines.filter_map(|steps| followable_moves(position, layout, &steps).first().copied());
    let tap_that_shows = (!position.unseen_stock().is_empty()).then_some(Move::STOCK);
    // The count of redeals must not make a position new, or guesses could go round the stock for ever.
    let is_earlier =
        |after: Position| earlier.iter().any(|other| *other == Position { redeals: other.redeals, ..after.clone() });
    first_moves
        .chain(tap_that_shows)
        .find(|&next| position.after_moves(&[next]).is_some_and(|after| !is_earlier(after)))
}

/// Moves that end by showing a card.
pub(super) fn way_to_new_card(position: &Position, layout: &Layout) -> Option<Vec<Move>> {
    if !position.unseen_stock().is_empty() {
        let mut moves = position.clone().make_safe_moves();
        moves.push(Move::STOCK);
        return Some(moves);
    }
    let steps = nearest(Leaps::in_app(layout), |state| state.hidden != layout.start.hidden).steps()?;
    let moves = followable_moves(position, layout, &steps);
    (position.after_moves(&moves)?.hidden_cards() < position.hidden_cards()).then_some(moves)
}

enum Nearest {
    /// These steps lead there.
    Found(Vec<Step>),
    None,
    Unknown,
}

impl Nearest {
    fn steps(self) -> Option<Vec<Step>> {
        if let Self::Found(steps) = self { Some(steps) } else { None }
    }
}

/// Searches breadth first for a state that passes the test.
fn nearest(leaps: Leaps, is_wanted: impl Fn(&State) -> bool) -> Nearest {
    let start = leaps.layout.start;
    let mut nodes = vec![Node::root(leaps.settled(start))];
    let mut seen = FxHashSet::from_iter([leaps.fingerprint(&nodes[0].state)]);
    for index in 0..MOST_STATES {
        let Some(&node) = nodes.get(index) else { return Nearest::None };
        if is_wanted(&node.state) {
            return Nearest::Found(leaps.steps(start, &node.path(&nodes)));
        }
        leaps.for_each(&node.state, |leap| {
            let state = leaps.after(&node.state, leap);
            if seen.insert(leaps.fingerprint(&state)) {
                nodes.push(Node::child(index, leap, state));
            }
        });
    }
    Nearest::Unknown
}
