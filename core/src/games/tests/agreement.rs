//! The solver restates the rules for speed, and "lost" rests on that alone. Here the two are played side by side.

use super::WINS;
use crate::rules::testing::seeded;
use crate::rules::{Move, Position, Talon, Variant};
use crate::solver::polish::to_move;
use crate::solver::state::{PackedMove, Problem, State};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// What both must agree on. A card is its face, and whether it is hidden.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Summary {
    columns: Vec<Vec<(usize, bool)>>,
    spare: Vec<usize>,
    stock: Vec<usize>,
    home: Vec<Vec<usize>>,
}

impl Summary {
    fn of_position(position: &Position) -> Self {
        let columns = position.columns.iter().map(|column| {
            column.cards.iter().enumerate().rev().map(|(index, card)| (card.face(), index < column.hidden)).collect()
        });
        let home = position.foundations.chunks(position.rules().decks).map(|piles| {
            let mut heights: Vec<usize> = piles.iter().map(Vec::len).collect();
            heights.sort_unstable();
            heights
        });
        let spare = position.waste.iter().chain(position.reserve.iter().flatten());
        Self {
            columns: columns.collect(),
            spare: spare.rev().map(|card| card.face()).collect(),
            stock: position.stock.iter().rev().map(|card| card.face()).collect(),
            home: merged(home.collect(), position.rules().suits),
        }
    }

    fn of_state(problem: &Problem, state: &State) -> Self {
        let face = |card: u8| problem.rules.card(card.into()).face();
        let column = |index| state.column(index).map(|card| (face(card), state.is_hidden(card))).collect();
        let heights = |home: &[u8; 2]| home[..problem.rules.decks].iter().map(|&height| height.into()).collect();
        Self {
            columns: (0..problem.columns).map(column).collect(),
            spare: problem.spare_cards(state).map(face).collect(),
            stock: problem.talon[state.dealt.into()..].iter().map(|&card| face(card)).collect(),
            home: merged(state.home.iter().map(heights).collect(), problem.rules.suits),
        }
    }

    /// The order of the columns that the stock will never deal to makes no difference to the game.
    fn without_order(mut self, talon: Talon) -> Self {
        let dealt_to = if talon == Talon::Waste { 0 } else { self.stock.len().min(self.columns.len()) };
        self.columns[dealt_to..].sort();
        self
    }
}

/// Where suits are merged, the two count foundations by different suits. The columns tell which have gone.
fn merged(home: Vec<Vec<usize>>, suits: usize) -> Vec<Vec<usize>> {
    if suits < 4 { vec![vec![home.iter().flatten().sum()]] } else { home }
}

fn with_safe_moves(mut position: Position) -> Position {
    while let Some(safe) = position.safe_move() {
        position.play(safe).unwrap();
    }
    position
}

fn after(position: &Position, next: Move) -> Position {
    let mut after = position.clone();
    after.play(next).unwrap();
    with_safe_moves(after)
}

/// Checks every move from here in both, and gives what each of the solver's leads to.
fn compare(problem: &Problem, state: &State, position: &Position) -> Vec<(State, Position)> {
    let unordered = |position: &Position| Summary::of_position(position).without_order(position.rules().talon);
    let mut moves = Vec::new();
    problem.moves(state, &mut moves);
    moves.extend(problem.may_deal(state).then_some(PackedMove::STOCK));
    let children: Vec<(State, Position)> = moves
        .into_iter()
        .map(|packed| {
            let (mut child, next) = (*state, to_move(position, packed).unwrap());
            problem.apply(&mut child, PackedMove::unpack(packed.pack()));
            (child, after(position, next))
        })
        .collect();
    let mut by_fingerprint = BTreeMap::new();
    for (state, position) in children.iter().chain([&(*state, position.clone())]) {
        assert_eq!(Summary::of_state(problem, state), Summary::of_position(position));
        assert_eq!(state.is_won(), position.is_won());
        let first = by_fingerprint.entry(problem.fingerprint(state)).or_insert_with(|| unordered(position));
        assert_eq!(*first, unordered(position), "two different positions are taken for one");
    }
    let reached: BTreeSet<Summary> = by_fingerprint.into_values().collect();
    for next in position.moves() {
        assert!(reached.contains(&unordered(&after(position, next))), "{next} is left out in {}", position.to_json());
    }
    children
}

proptest! {
    #![proptest_config(seeded(12))]

    /// From anywhere along a win, so that gaps, whole suits and the last cards are met too.
    #[test]
    fn the_solver_and_the_rules_agree_move_by_move_in_every_game(
        win in 0..4_usize,
        start: prop::sample::Index,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 40),
    ) {
        for variant in Variant::all() {
            let (deal, line) = &WINS[variant.index()][win];
            let mut position = Position::deal(variant, *deal);
            line[..start.index(line.len())].iter().for_each(|&next| position.play(next).unwrap());
            let problem = Problem::new(&position);
            let (mut state, mut position) = (problem.start, with_safe_moves(position));
            for choice in &choices {
                let children = compare(&problem, &state, &position);
                if !children.is_empty() {
                    (state, position) = choice.get(&children).clone();
                }
            }
        }
    }
}

#[test]
fn they_agree_on_every_move_beside_a_whole_win_of_every_game() {
    for variant in Variant::all() {
        let (deal, line) = &WINS[variant.index()][0];
        let mut position = Position::deal(variant, *deal);
        for &next in line {
            let problem = Problem::new(&position);
            compare(&problem, &problem.start, &with_safe_moves(position.clone()));
            position.play(next).unwrap();
        }
        assert!(position.is_won());
    }
}
