//! The searches on a game without cards, which shows that they need nothing but `Board`.

use super::*;

/// Peg solitaire on one line of holes. A peg jumps over its neighbour into a hole, and takes it. One peg must be left.
struct Pegs(u16);

const HOLES: u16 = 11;

impl Board for Pegs {
    type State = u16;
    /// The three holes that a jump changes.
    type Move = u16;
    type Change = ();

    fn start(&self) -> u16 {
        self.0
    }

    fn is_won(&self, pegs: &u16) -> bool {
        pegs.count_ones() == 1
    }

    fn for_each_move(&self, pegs: &u16, mut offer: impl FnMut(u16)) {
        for first in (0..HOLES - 2).filter(|first| matches!(pegs >> first & 0b111, 0b011 | 0b110)) {
            offer(0b111 << first);
        }
    }

    fn apply(&self, pegs: &mut u16, jump: u16) {
        *pegs ^= jump;
    }

    fn fingerprint(&self, pegs: &u16) -> u64 {
        mix(1, u64::from(*pegs))
    }
}

/// Each peg costs the same.
#[derive(Clone)]
struct PerPeg([f32; 1]);

impl Weights<Pegs> for PerPeg {
    fn costs(&self, _: &Pegs, _: u16) -> impl Costs<Pegs> {
        self.clone()
    }

    fn values_mut(&mut self) -> &mut [f32] {
        &mut self.0
    }
}

impl Costs<Pegs> for PerPeg {
    fn cost(&mut self, pegs: &u16) -> i32 {
        self.cost_of_child(pegs, ())
    }

    fn set_parent(&mut self, _: &u16) {}

    fn cost_of_child(&self, pegs: &u16, (): ()) -> i32 {
        self.0[0] as i32 * pegs.count_ones() as i32
    }
}

struct NoPruner;

impl Pruner<Pegs> for NoPruner {
    fn rules_out(&mut self, _: &Pegs, _: Option<&u16>, _: &u16) -> bool {
        false
    }

    fn positions_spent(&self, states_looked_at: u64) -> u64 {
        states_looked_at
    }
}

fn can_be_won(pegs: u16) -> bool {
    let mut is_won = pegs.count_ones() == 1;
    Pegs(pegs).for_each_move(&pegs, |jump| is_won |= can_be_won(pegs ^ jump));
    is_won
}

#[test]
fn both_searches_decide_every_position_rightly_and_the_exhaustive_one_goes_on_where_it_stopped() {
    let mut wins = 0;
    for pegs in 1..1 << HOLES {
        let board = Pegs(pegs);
        let mut exhaustive = Exhaustive::new(&board, NoPruner);
        let mut in_short_turns = std::iter::repeat_with(|| exhaustive.run(2, &mut Limit::unlimited()));
        let by_exhaustion = in_short_turns.find(|outcome| *outcome != SearchResult::Unknown).unwrap();
        for outcome in [by_exhaustion, best_first(&board, &PerPeg([100.0]), &mut Limit::unlimited())] {
            match outcome {
                SearchResult::Won(jumps) => assert!(board.is_won(&jumps.iter().fold(pegs, |pegs, jump| pegs ^ jump))),
                outcome => assert!(outcome == SearchResult::Lost && !can_be_won(pegs), "{pegs:b}"),
            }
        }
        wins += u32::from(can_be_won(pegs));
    }
    assert!(wins > 50, "only {wins}");
}

#[test]
fn a_search_that_is_cut_short_proves_nothing() {
    let board = Pegs(0b110_1101_1011);
    assert!(!can_be_won(board.0));
    assert_eq!(best_first(&board, &PerPeg([100.0]), &mut Limit::unlimited().positions(2)), SearchResult::Unknown);
    assert_eq!(
        Exhaustive::new(&board, NoPruner).run(u64::MAX, &mut Limit::unlimited().positions(2)),
        SearchResult::Unknown
    );
}
