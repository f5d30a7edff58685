//! The coach's chance of winning through a game.

use crate::play::{Game, Outlook};
use crate::session::moment::SMALL_MISTAKES_COST;
use std::ops::Range;

/// How many chances one job works out. A game takes several jobs, so that its graph fills as they come.
const CHANCES_PER_JOB: usize = 40;
/// A game with more turns than this gets no chances, since they would take too long.
const MOST_TURNS: usize = 1000;
/// How many of the largest falls are looked into.
const MOST_FALLS: usize = 24;

/// There is one for each number of turns, as far as they have been worked out.
#[derive(Default)]
pub(super) struct Chances(Vec<Option<f32>>);

/// A turn after which the chance was lower.
#[derive(Clone, Copy)]
pub(super) struct Dip {
    pub(super) turn: usize,
    pub(super) before: f32,
    pub(super) after: f32,
}

pub(super) fn are_worked_out_for(game: &Game) -> bool {
    game.position().variant.has_chances() && game.history().len() <= MOST_TURNS
}

impl Chances {
    pub(super) fn at(&self, turn: usize) -> Option<f32> {
        self.0.get(turn).copied().flatten()
    }

    pub(super) fn is_awaited(&self, turn: usize, game: &Game) -> bool {
        self.wanted(game).is_some_and(|wanted| wanted.start <= turn)
    }

    /// The next to work out, unless the game has them all or has no chances.
    pub(super) fn wanted(&self, game: &Game) -> Option<Range<usize>> {
        let (known, all) = (self.0.len(), game.history().len() + 1);
        (are_worked_out_for(game) && known < all).then(|| known..(known + CHANCES_PER_JOB).min(all))
    }

    pub(super) fn add(&mut self, first_turn: usize, chances: Vec<Option<f32>>, game: &Game) {
        if first_turn != self.0.len() {
            return;
        }
        self.0.extend(chances);
        if self.wanted(game).is_none() {
            self.steady(game);
        }
    }

    /// The turns that took most off the chance, while the game was not yet proved lost.
    pub(super) fn largest_dips(&self, game: &Game) -> Vec<Dip> {
        let dip = |turn: usize| Some(Dip { turn, before: self.at(turn)?, after: self.at(turn + 1)? });
        let turns = (0..game.history().len()).take_while(|&turn| game.outlook_at(turn + 1) != Outlook::No);
        let mut dips: Vec<Dip> =
            turns.filter_map(dip).filter(|dip| dip.before - dip.after >= SMALL_MISTAKES_COST).collect();
        dips.sort_by(|one, other| (other.before - other.after).total_cmp(&(one.before - one.after)));
        dips.truncate(MOST_FALLS);
        dips
    }

    /// A position is worth at least as much as any that the player reached from it without seeing a card. So a dip that was
    /// made good before the next card is the coach's misjudgement, and must not be called the player's mistake. Across a new
    /// card, it is worth at least what followed times the odds of that card, which matters when few are left.
    fn steady(&mut self, game: &Game) {
        let mut position = game.position_at(0);
        let mut unseen = vec![position.unseen_cards()];
        for turn in game.history().turns() {
            let Some(after) = position.after_moves(turn) else { return };
            unseen.push(after.unseen_cards());
            position = after;
        }
        for turn in (0..game.history().len()).rev() {
            // With every card known, the coach states no chance, and the verdict stands for it.
            let is_sure_win = unseen[turn + 1] <= 1 && game.outlook_at(turn + 1) == Outlook::Yes;
            let next = if is_sure_win { Some(1.0) } else { self.at(turn + 1) };
            let odds: f32 = (unseen[turn + 1] + 1..=unseen[turn]).map(|among| 1.0 / among as f32).product();
            if let (Some(own), Some(next)) = (self.at(turn), next) {
                self.0[turn] = Some(own.max(next * odds));
            }
        }
    }
}
