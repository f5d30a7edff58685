//! Careless players, who look no further than the next move. A puzzle must be too hard for them all.

use super::rounds::GameWithEnd;
use crate::cards::{Move, Pile, Play};
use crate::games::Position;
use rand::Rng;
use rand::seq::IndexedRandom;

/// A try is given up after this many turns, since a player who breaks up runs can go round in circles.
const MOST_TURNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Home,
    Build,
    /// A card goes to an empty column or a free cell.
    FillGap,
    Tap,
    /// A card leaves its parent or its foundation for a column or a cell.
    BreakRun,
}

/// A player who picks at random among the moves of the first group that has any.
#[derive(Clone, Copy)]
pub(crate) struct Careless {
    pub(crate) name: &'static str,
    groups: &'static [&'static [Kind]],
}

impl Careless {
    pub(crate) const ALL: [Self; 5] = {
        use Kind::{BreakRun, Build, FillGap, Home, Tap};
        [
            Self { name: "builds, or else fills a gap or taps", groups: &[&[Home, Build], &[FillGap, Tap]] },
            Self { name: "fills gaps before tapping", groups: &[&[Home], &[Build], &[FillGap], &[Tap]] },
            Self { name: "taps before filling gaps", groups: &[&[Home], &[Build], &[Tap], &[FillGap]] },
            Self { name: "builds before going home", groups: &[&[Build], &[Home], &[FillGap, Tap]] },
            Self { name: "also breaks up runs", groups: &[&[Home, Build], &[FillGap, Tap, BreakRun]] },
        ]
    };

    pub(crate) fn wins(self, start: &Position, random: &mut impl Rng) -> bool {
        let mut game = GameWithEnd::new(start.clone());
        for _ in 0..MOST_TURNS {
            let chosen = self.choices(&game.position).choose(random).copied();
            if chosen.and_then(|next| game.play_turn(next)).is_none() {
                break;
            }
        }
        game.position.is_won()
    }

    /// The moves that this player would pick from.
    fn choices(self, position: &Position) -> Vec<Move> {
        let moves = position.legal_moves().into_iter().filter(|&next| !position.is_pointless(next));
        let with_kinds: Vec<(Move, Kind)> = moves.map(|next| (next, kind(position, next))).collect();
        let moves_in = |group: &&[Kind]| -> Vec<Move> {
            with_kinds.iter().filter(|(_, kind)| group.contains(kind)).map(|&(next, _)| next).collect()
        };
        self.groups.iter().map(moves_in).find(|moves| !moves.is_empty()).unwrap_or_default()
    }
}

/// In how many of so many tries the simulated player that sets the levels wins.
pub(crate) fn wins_by_rules_of_thumb(position: &Position, tries: u32) -> u32 {
    position.variant.family().simulated_wins(position, tries)
}

fn kind(position: &Position, next: Move) -> Kind {
    let Play::Cards { from, to, count } = next.0 else { return Kind::Tap };
    let open = position.column(from).map_or(&[][..], |column| column.open());
    let beneath = open.iter().rev().nth(count.into());
    let is_on_parent = position
        .moved_card(next)
        .zip(beneath)
        .is_some_and(|(card, &beneath)| position.variant.handling().is_in_order(card, beneath));
    match to {
        Pile::Foundation => Kind::Home,
        _ if is_on_parent || next.suit_taken_down().is_some() => Kind::BreakRun,
        Pile::Reserve(_) => Kind::FillGap,
        _ if position.is_gap(to) => Kind::FillGap,
        _ => Kind::Build,
    }
}
