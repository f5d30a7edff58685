//! Telling what a choice cost from what the next card cost, by the coach's chance of winning.

use super::Analysis;
use crate::cards::Move;
use crate::games::{self, Position, SeenPosition, Verdict};
use crate::session::moment::{Fall, Finding, KeyMoment, SMALL_MISTAKES_COST};

/// A card is called bad luck if it costs this much.
const BAD_LUCKS_COST: f32 = 0.15;
/// How long to search for a proof that the coach's moves would have lost.
const CHECK_POSITIONS: u64 = 20_000;

impl Analysis<'_> {
    /// Judges a turn that took the chance from `before` to `after_card`. It is `None` if neither its choice nor its card
    /// cost enough to speak of.
    pub(in crate::session) fn fall(
        &self,
        turn: usize,
        before: f32,
        after_card: f32,
        automatic: bool,
    ) -> Option<KeyMoment> {
        let (position, played) = (self.game.position_at(turn), self.game.history().turn(turn));
        let coached = games::advise(&SeenPosition::from(&position)).moves;
        let shows_card = position.after_moves(played)?.unseen_cards() < position.unseen_cards();
        let after_choice = if coached.starts_with(position.own_moves(played)) {
            before
        } else if shows_card {
            chance_after_choice(&position, played)?.min(before)
        } else {
            after_card
        };
        let fall = Fall { before, after_choice, after_card };
        // The player can't be told to make moves that would have lost this very game.
        let is_coached_fit =
            || !coached.is_empty() && self.verdict_after(&position, &coached, CHECK_POSITIONS, &mut 0) != Verdict::Lost;
        if fall.cost_of_choice() >= SMALL_MISTAKES_COST && is_coached_fit() {
            let cause = games::cause(&position, played, &coached, automatic);
            // A small fall may be the coach's misjudgement, so it counts only if the cards show what it cost.
            if cause.is_some() || !fall.is_small() {
                return Some(KeyMoment { turn, finding: Finding::CostlyChoice(fall), better: coached, cause });
            }
        }
        let unlucky = KeyMoment { turn, finding: Finding::UnluckyCard(fall), better: Vec::new(), cause: None };
        (shows_card && fall.cost_of_card() >= BAD_LUCKS_COST).then_some(unlucky)
    }
}

/// The chance after `moves`, before any card that they turn up is looked at. It is `None` in a game without chances.
pub(in crate::session) fn chance_after_choice(position: &Position, moves: &[Move]) -> Option<f32> {
    let choice = position.until_a_card_shows(moves);
    let after = position.after_moves(choice)?;
    let shows_card = after.unseen_cards() < position.unseen_cards();
    let possible: Vec<Position> =
        if shows_card { position.with_unseen_cards_rotated().collect() } else { vec![position.clone()] };
    let chance_in = |start: &Position| games::chance(&SeenPosition::from(&start.after_moves(choice)?));
    let chances: Vec<f32> = possible.iter().filter_map(chance_in).collect();
    (!chances.is_empty()).then(|| chances.iter().sum::<f32>() / chances.len() as f32)
}
