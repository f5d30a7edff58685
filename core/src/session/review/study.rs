//! What has been found out about a game under review, and what to ask next.

use super::chances::{Chances, Dip};
use crate::play::{Game, Outlook};
use crate::session::analysis::{Par, WinFindings};
use crate::session::job::{Conclusion, Inquiry};
use crate::session::moment::{Fault, Finding, KeyMoment};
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
    found: Vec<KeyMoment>,
    /// Those that mattered most, in the order of play. It is `None` until there is enough for a summary.
    pub(super) key_moments: Option<Vec<KeyMoment>>,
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
        study.choose_question(game);
        study
    }

    pub(super) fn wasted(&self) -> &[usize] {
        self.wasted.as_deref().unwrap_or_default()
    }

    pub(super) fn has_left_out_hinted_choice(&self, game: &Game) -> bool {
        self.findings(game).any(|moment| excused(moment, game).is_none())
    }

    /// All the moments that have been found, but not those that came after the game was lost.
    pub(super) fn findings<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = &'a KeyMoment> {
        self.found.iter().filter(|moment| moment.is_turning_point() || game.outlook_at(moment.turn + 1) != Outlook::No)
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
                self.found.extend(moment);
            }
            Conclusion::Fall { turn, moment } if !self.judged.contains(&turn) => {
                self.judged.push(turn);
                self.found.extend(moment);
            }
            Conclusion::Win(WinFindings { close_calls, wasted }) if self.wasted.is_none() => {
                self.found.extend(close_calls);
                self.wasted = Some(wasted);
            }
            Conclusion::Par(par) => self.par = Some(par),
            _ => {}
        }
        self.choose_question(game);
    }

    /// The summary doesn't wait for the long searches, which may take many seconds in a game of two decks.
    fn choose_question(&mut self, game: &Game) {
        let for_summary = self.question_for_summary(game);
        let is_summary_ready = for_summary.is_none();
        let long_search = || survey::next_probe(game, game.history().len(), self.spent).map(Inquiry::Verdicts);
        self.question = for_summary.or_else(long_search);
        if is_summary_ready {
            self.key_moments = Some(self.chosen_moments(game));
        }
    }

    /// A summary needs the coach's chances and the quick verdicts, and then has the turns that stand out judged.
    fn question_for_summary(&self, game: &Game) -> Option<Inquiry> {
        let (last, automatic) = (game.history().len(), self.automatic);
        if let Some(turns) = self.chances.wanted(game) {
            return Some(Inquiry::Chances { turns });
        }
        if let Some(probe) = survey::quick_probe(game, last).filter(|_| self.key_moments.is_none()) {
            return Some(Inquiry::Verdicts(probe));
        }
        let is_surveyed = survey::next_probe(game, last, self.spent).is_none();
        let is_lost_later = game.progress.plan.is_some() && game.verdicts.lost_from.is_some();
        if is_surveyed && is_lost_later && !self.is_turning_point_judged {
            return Some(Inquiry::TurningPoint { is_proved: game.losing_turn().is_some(), automatic });
        }
        let is_unjudged = |dip: &Dip| self.key_moments.is_none() && !self.judged.contains(&dip.turn);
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

    /// While the turning point is looked for, a place is kept for it.
    fn chosen_moments(&self, game: &Game) -> Vec<KeyMoment> {
        let most = MOST_MOMENTS - usize::from(self.question.is_some());
        let mut found: Vec<KeyMoment> = self.findings(game).filter_map(|moment| excused(moment, game)).collect();
        // A costly choice says more of its turn than that no win is known after it.
        let costly_turns: Vec<usize> =
            found.iter().filter(|moment| is_costly_choice(moment)).map(|moment| moment.turn).collect();
        found.retain(|moment| moment.finding != Finding::LastKnownWin || !costly_turns.contains(&moment.turn));
        found.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
        let mut chosen: Vec<KeyMoment> = Vec::new();
        for moment in found {
            if chosen.len() < most && !chosen.iter().any(|earlier| repeats(&moment, earlier)) {
                chosen.push(moment);
            }
        }
        chosen.sort_by_key(|moment| moment.turn);
        chosen
    }
}

fn is_costly_choice(moment: &KeyMoment) -> bool {
    matches!(moment.finding, Finding::CostlyChoice(_))
}

/// A turn that followed a hint is no mistake of the player's. If it lost, it is just the losing move. If it only lowered the
/// chance, it is left out, since a hint that sees every card keeps the win by moves that are rash for one who doesn't.
fn excused(moment: &KeyMoment, game: &Game) -> Option<KeyMoment> {
    let is_hinted = game.verdicts.hinted_turns.contains(&moment.turn);
    match moment.finding {
        Finding::CostlyChoice(_) if is_hinted => None,
        Finding::Loss(Fault::Player) if is_hinted => {
            Some(KeyMoment { finding: Finding::Loss(Fault::NotKnown), ..moment.clone() })
        }
        _ => Some(moment.clone()),
    }
}

/// Whether a moment would tell the player nothing that another doesn't. One unlucky card is enough.
fn repeats(moment: &KeyMoment, other: &KeyMoment) -> bool {
    match (moment.finding, other.finding) {
        (Finding::UnluckyCard(_), Finding::UnluckyCard(_)) => true,
        (Finding::CloseCall { .. }, _) => moment.turn.abs_diff(other.turn) <= SAME_CLOSE_CALL,
        _ => moment.turn == other.turn,
    }
}

/// Whether a copy that was made for a review ends in a win.
pub(super) fn is_won(game: &Game) -> bool {
    game.progress.plan.as_ref().is_some_and(|plan| plan.moves.is_empty())
}
