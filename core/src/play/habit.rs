//! The kind of mistake that a player makes most often, and whether it is getting rarer.

use super::mistakes::ReviewedGame;
use crate::games::MistakeKind;

/// Only so many of the latest reviewed games count, so that a habit that has been broken is forgotten.
const MOST_GAMES: usize = 40;
/// With fewer games than this in each half, a trend would be mere chance.
const FEWEST_GAMES_IN_HALF: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Habit {
    pub(crate) kind: MistakeKind,
    /// It was made so many times in so many games.
    pub(crate) times: usize,
    pub(crate) games: usize,
    pub(crate) trend: Option<Trend>,
}

/// How often the mistake was made in the latest so many games, and in as many before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trend {
    pub(crate) games: usize,
    pub(crate) earlier: usize,
    pub(crate) lately: usize,
}

impl Habit {
    /// `games` has the oldest first. Of kinds that are as frequent, the one that was made last is named.
    pub(crate) fn of(games: &[ReviewedGame]) -> Option<Self> {
        let games = latest(games, MOST_GAMES);
        let kind = kinds(games).max_by_key(|&kind| times(kind, games))?;
        let half = games.len() / 2;
        let lately = times(kind, latest(games, half));
        let trend = Trend { games: half, earlier: times(kind, latest(games, 2 * half)) - lately, lately };
        Some(Self {
            kind,
            times: times(kind, games),
            games: games.len(),
            trend: (half >= FEWEST_GAMES_IN_HALF).then_some(trend),
        })
    }
}

fn latest(games: &[ReviewedGame], count: usize) -> &[ReviewedGame] {
    &games[games.len().saturating_sub(count)..]
}

/// The kind of each mistake whose cause is known, in the order of play.
fn kinds(games: &[ReviewedGame]) -> impl Iterator<Item = MistakeKind> {
    games.iter().flat_map(|game| &game.mistakes).filter_map(|mistake| MistakeKind::from_id(&mistake.kind))
}

fn times(kind: MistakeKind, games: &[ReviewedGame]) -> usize {
    kinds(games).filter(|&made| made == kind).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::DealNumber;
    use crate::play::mistakes::Mistake;

    /// Each text lists the kinds of one game's mistakes.
    fn habit(games: &[&str]) -> Option<Habit> {
        let mistake = |kind: &str| Mistake { turn: 0, kind: kind.to_owned(), puzzle: None, is_solved: false };
        let game = |kinds: &&str| ReviewedGame {
            deal: DealNumber::wrapping(1),
            date: 0,
            number: 0,
            mistakes: kinds.split_whitespace().map(mistake).collect(),
        };
        Habit::of(&games.iter().map(game).collect::<Vec<_>>())
    }

    #[test]
    fn a_habit_is_the_most_frequent_known_kind_and_then_the_latest() {
        assert_eq!(habit(&["", "other other"]), None);
        assert_eq!(
            habit(&["knot knot", "gap-filled other"]),
            Some(Habit { kind: MistakeKind::Knot, times: 2, games: 2, trend: None })
        );
        assert_eq!(habit(&["knot", "gap-filled"]).unwrap().kind, MistakeKind::GapFilled);
    }

    #[test]
    fn a_trend_compares_two_halves_of_one_size() {
        let trend = habit(&["knot", "knot", "knot", "", "", "knot", ""]).unwrap().trend;
        assert_eq!(trend, Some(Trend { games: 3, earlier: 2, lately: 1 }));
    }

    #[test]
    fn a_habit_that_is_long_broken_is_forgotten() {
        let games = [vec!["knot"; 30], vec![""; MOST_GAMES - 1], vec!["early-deal"]].concat();
        assert_eq!(habit(&games).unwrap().kind, MistakeKind::EarlyDeal);
    }
}
