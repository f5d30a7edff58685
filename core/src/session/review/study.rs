//! What has been found out about a game under review, and what to ask next.

use super::chances::{Chances, Dip};
use crate::play::Game;
use crate::session::analysis::{Par, WinFindings};
use crate::session::job::{Conclusion, Inquiry};
use crate::session::moment::{Finding, KeyMoment};
use crate::session::survey;

/// A review points out at most this many moments.
const MOST_MOMENTS: usize = 3;
/// Close calls that are no further apart than this many turns are the same one.
const SAME_CLOSE_CALL: usize = 5;

#[derive(Default)]
pub(super) struct Study {
    pub(super) chances: Chances,
    /// How many positions the survey has searched.
    spent: u64,
    is_turning_point_judged: bool,
    /// The turns whose dips have been judged.
    judged: Vec<usize>,
    /// Once the study is complete, these are the ones that mattered most, in the order of play.
    moments: Vec<KeyMoment>,
    wasted: Option<Vec<usize>>,
    /// It is `Some(None)` if the search found nothing.
    pub(super) par: Option<Option<Par>>,
    /// The next question. There is none once the study is complete.
    pub(super) question: Option<Inquiry>,
    /// The player's setting for automatic moves.
    pub(super) automatic: bool,
}

impl Study {
    pub(super) fn new(game: &Game, par: Option<Option<Par>>, automatic: bool) -> Self {
        let mut study = Self { par, automatic, ..Self::default() };
        study.question = study.next_question(game);
        study
    }

    /// There are none until the study is complete.
    pub(super) fn moments(&self) -> &[KeyMoment] {
        if self.question.is_none() { &self.moments } else { &[] }
    }

    pub(super) fn wasted(&self) -> &[usize] {
        self.wasted.as_deref().unwrap_or_default()
    }

    /// The verdicts go into `game`.
    pub(super) fn add(&mut self, conclusion: Conclusion, game: &mut Game) {
        match conclusion {
            Conclusion::Chances { first_turn, chances } => self.chances.add(first_turn, chances, game),
            Conclusion::Verdicts(found) => {
                self.spent += found.spent;
                found.add_to(game);
            }
            Conclusion::TurningPoint(moment) if !self.is_turning_point_judged => {
                self.is_turning_point_judged = true;
                self.moments.extend(moment);
            }
            Conclusion::Fall { turn, moment } if !self.judged.contains(&turn) => {
                self.judged.push(turn);
                self.moments.extend(moment);
            }
            Conclusion::Win(WinFindings { close_calls, wasted }) if self.wasted.is_none() => {
                self.moments.extend(close_calls);
                self.wasted = Some(wasted);
            }
            Conclusion::Par(par) => self.par = Some(par),
            _ => {}
        }
        self.question = self.next_question(game);
        if self.question.is_none() {
            self.keep_key_moments();
        }
    }

    /// A study asks for the coach's chances and the verdicts, and then has the turns that stand out judged.
    fn next_question(&self, game: &Game) -> Option<Inquiry> {
        let (last, automatic) = (game.history().len(), self.automatic);
        if let Some(turns) = self.chances.wanted(game) {
            return Some(Inquiry::Chances { turns });
        }
        if let Some(probe) = survey::next_probe(game, last, self.spent) {
            return Some(Inquiry::Verdicts(probe));
        }
        let plan = game.progress.plan.as_ref();
        let is_lost_later = plan.is_some_and(|plan| plan.turn < last) && game.verdicts.lost_from.is_some();
        if is_lost_later && !self.is_turning_point_judged {
            return Some(Inquiry::TurningPoint { is_proved: game.losing_turn().is_some(), automatic });
        }
        let is_unjudged = |dip: &Dip| !self.judged.contains(&dip.turn);
        if let Some(Dip { turn, before, after }) = self.chances.largest_dips(game).into_iter().find(is_unjudged) {
            return Some(Inquiry::Fall { turn, before, after, automatic });
        }
        if !is_won(game) {
            None
        } else if self.wasted.is_none() {
            Some(Inquiry::Win)
        } else {
            self.par.is_none().then_some(Inquiry::Par { automatic })
        }
    }

    fn keep_key_moments(&mut self) {
        let mut found = std::mem::take(&mut self.moments);
        found.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
        for moment in found {
            let apart = if matches!(moment.finding, Finding::CloseCall { .. }) { SAME_CLOSE_CALL } else { 0 };
            let is_told = self.moments.iter().any(|kept| kept.turn.abs_diff(moment.turn) <= apart);
            if !is_told && self.moments.len() < MOST_MOMENTS {
                self.moments.push(moment);
            }
        }
        self.moments.sort_by_key(|moment| moment.turn);
    }
}

/// Whether a copy that was made for a review ends in a win.
pub(super) fn is_won(game: &Game) -> bool {
    game.progress.plan.as_ref().is_some_and(|plan| plan.moves.is_empty())
}
