//! Telling a losing move that was a mistake from one that was bad luck.
//!
//! Bad luck means that the loss turned on a card that the player couldn't see. So the unseen cards are shuffled many times, and
//! in each shuffle the player's move and its rivals are made and judged by the solver:
//!
//! | In the shuffles, the player's move | It is called |
//! |---|---|
//! | Always loses, or wins clearly less often than a rival that also wins the real game | A mistake |
//! | Wins about as often as every rival | Bad luck |
//! | Lies between those, or the solver decides too few | Neither |
//!
//! A rival is played up to its first new card. A single move could be one that only puts the same guess off.

use super::Analysis;
use super::falls::chance_after_choice;
use crate::cards::{Card, Move};
use crate::games::{self, Position, SeenPosition, Verdict};
use crate::session::moment::{Fault, Finding, KeyMoment, MISTAKES_COST};

const MOST_SHUFFLES: u64 = 80;
/// How long one shuffle is searched after one move, and how long all of them are.
const SHUFFLE_POSITIONS: u64 = 4_000;
const ALL_SHUFFLES_POSITIONS: u64 = 250_000;
/// How long the real game is searched after the coach's moves.
const COACHED_POSITIONS: u64 = 100_000;
/// How long to search for two unseen cards that the loss turned on.
const ALL_SWAPS_POSITIONS: u64 = 60_000;
/// A move is clearly worse than a rival if it throws away this share of the rival's wins, and at least so many.
const CLEARLY_WORSE_SHARE: f32 = 0.2;
const CLEARLY_WORSE_SHUFFLES: u32 = 3;
/// It is about as good if it wins this share as often.
const AS_GOOD_SHARE: f32 = 0.87;

/// Moves that the player could have made instead, and how they did in the shuffles.
struct Rival {
    /// They end with the first move that shows a card.
    choice: Vec<Move>,
    /// A win of the real game that begins with those moves, if one is known.
    win: Option<Vec<Move>>,
    wins: u32,
    /// In so many shuffles it won where the player's move is proved to lose.
    saved: u32,
    /// In so many the player's move won and it didn't.
    missed: u32,
}

/// How the player's move did in the shuffles.
#[derive(Default)]
struct Tally {
    shuffles: u32,
    wins: u32,
    losses: u32,
}

impl Rival {
    fn new(position: &Position, moves: &[Move], win: Option<Vec<Move>>) -> Self {
        Self { choice: position.until_a_card_shows(moves).to_vec(), win, wins: 0, saved: 0, missed: 0 }
    }

    fn is_clearly_better(&self) -> bool {
        let lead = self.saved.saturating_sub(self.missed);
        lead >= CLEARLY_WORSE_SHUFFLES && lead as f32 >= CLEARLY_WORSE_SHARE * self.wins as f32
    }

    /// Of the shuffles in which the two differ, a lead of their square root is no more than chance would give.
    fn is_no_better(&self, own: &Tally) -> bool {
        let lead = self.wins.saturating_sub(own.wins);
        own.wins as f32 >= AS_GOOD_SHARE * self.wins as f32 || lead * lead <= self.saved + self.missed
    }
}

impl Analysis<'_> {
    /// Judges the last turn before which the game is known to come out. It is `None` if there is no such turn.
    pub(in crate::session) fn turning_point(&self, is_proved: bool, automatic: bool) -> Option<KeyMoment> {
        let plan = self.tidied(self.game.progress.plan.clone()?);
        let turn = Some(plan.turn).filter(|&turn| turn < self.game.history().len())?;
        let (position, played) = (self.game.position_at(turn), self.game.history().turn(turn));
        if !is_proved {
            return Some(KeyMoment { turn, finding: Finding::LastKnownWin, better: plan.moves, cause: None });
        }
        let (fault, better) = self.fault(&position, played, plan.moves);
        let cause = match fault {
            Fault::Player | Fault::NotKnown => games::cause(&position, played, &better, automatic),
            Fault::UnseenCards { .. } => None,
        };
        Some(KeyMoment { turn, finding: Finding::Loss(fault), better, cause })
    }

    /// Also gives the win to show: the coach's if it has one, since that doesn't rest on unseen cards, or else `solved`.
    fn fault(&self, position: &Position, played: &[Move], solved: Vec<Move>) -> (Fault, Vec<Move>) {
        // A last unseen card can only be the one that is missing.
        if position.unseen_cards() <= 1 {
            return (Fault::Player, solved);
        }
        let coaching = games::advise(&SeenPosition::from(position));
        let is_coachs_move = coaching.moves.is_empty() || coaching.moves.starts_with(position.own_moves(played));
        let coached_win = if is_coachs_move { None } else { self.win_by_way_of(position, &coaching.moves) };
        let cost = match coaching.chance.filter(|_| !is_coachs_move) {
            Some(before) => before - chance_after_choice(position, played).unwrap_or(before),
            None => 0.0,
        };
        if let Some(win) = coached_win.as_ref().filter(|_| cost >= MISTAKES_COST) {
            return (Fault::Player, win.clone());
        }

        let best_win = coached_win.clone().unwrap_or_else(|| solved.clone());
        let mut rivals: Vec<Rival> = Vec::new();
        rivals.extend((!is_coachs_move).then(|| Rival::new(position, &coaching.moves, coached_win)));
        rivals.push(Rival::new(position, &solved, Some(solved.clone())));
        let tally = self.compare(position, position.until_a_card_shows(played), &mut rivals);
        if tally.losses == tally.shuffles {
            return (Fault::Player, best_win);
        }
        if let Some(win) = rivals.iter().filter(|rival| rival.is_clearly_better()).find_map(|rival| rival.win.clone()) {
            return (Fault::Player, win);
        }
        if tally.wins > 0 && cost < MISTAKES_COST && rivals.iter().all(|rival| rival.is_no_better(&tally)) {
            return (Fault::UnseenCards { swap: self.saving_swap(position, played) }, best_win);
        }
        (Fault::NotKnown, best_win)
    }

    fn win_by_way_of(&self, position: &Position, moves: &[Move]) -> Option<Vec<Move>> {
        let after = position.after_moves(moves)?;
        let adapted = self.game.progress.plan.as_ref().and_then(|plan| self.known_win(plan).adapted_to(&after));
        let rest = match adapted {
            Some(rest) => games::tidy(&after, &rest, self.within(COACHED_POSITIONS)).unwrap_or(rest),
            None => match games::solve_within(&after, self.within(COACHED_POSITIONS)) {
                Verdict::Won(rest) => rest,
                Verdict::Lost | Verdict::Unknown => return None,
            },
        };
        Some([moves, &rest].concat())
    }

    /// Makes `choice` and each rival in the same shuffles of the unseen cards.
    fn compare(&self, position: &Position, choice: &[Move], rivals: &mut [Rival]) -> Tally {
        let (mut tally, mut spent) = (Tally::default(), 0);
        for seed in 1..=MOST_SHUFFLES {
            let shuffled = position.with_unseen_cards_shuffled(seed);
            let own = self.verdict_after(&shuffled, choice, SHUFFLE_POSITIONS, &mut spent);
            let (has_won, has_lost) = (matches!(own, Verdict::Won(_)), own == Verdict::Lost);
            tally.shuffles += 1;
            tally.wins += u32::from(has_won);
            tally.losses += u32::from(has_lost);
            for rival in rivals.iter_mut() {
                let verdict = self.verdict_after(&shuffled, &rival.choice, SHUFFLE_POSITIONS, &mut spent);
                let has_rival_won = matches!(verdict, Verdict::Won(_));
                rival.wins += u32::from(has_rival_won);
                rival.saved += u32::from(has_rival_won && has_lost);
                rival.missed += u32::from(has_won && !has_rival_won);
            }
            if spent >= ALL_SHUFFLES_POSITIONS || self.limit.is_interrupted() {
                break;
            }
        }
        tally
    }

    /// Two unseen cards that would have let the turn win by changing places. A card that the turn shows is tried first.
    fn saving_swap(&self, position: &Position, played: &[Move]) -> Option<[Card; 2]> {
        let choice = position.until_a_card_shows(played);
        let shown = position.shown_in(&position.after_moves(choice)?);
        let mut unseen: Vec<Card> = position.unseen().collect();
        unseen.sort_by_key(|card| !shown.contains(card));
        let mut spent = 0;
        for (index, &one) in unseen.iter().enumerate() {
            for &other in unseen[index + 1..].iter().filter(|other| other.face() != one.face()) {
                let swapped = position.with_swapped([one, other]);
                if matches!(self.verdict_after(&swapped, choice, SHUFFLE_POSITIONS, &mut spent), Verdict::Won(_)) {
                    return Some([one, other]);
                }
                if spent >= ALL_SWAPS_POSITIONS || self.limit.is_interrupted() {
                    return None;
                }
            }
        }
        None
    }
}
