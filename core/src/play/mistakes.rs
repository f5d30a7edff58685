//! The mistakes that reviews have found in one variant's games.

use super::Game;
use crate::cards::DealNumber;
use crate::games::Puzzle;
use std::collections::BTreeMap;

/// So many reviewed games are kept, and the oldest are dropped.
pub(crate) const MOST_REVIEWED_GAMES: usize = 200;
/// A game keeps this many of its mistakes, the earliest first.
pub(crate) const MOST_MISTAKES_IN_GAME: usize = 5;
/// Only the latest mistakes keep the way to their position, which takes most of the room.
pub(crate) const MISTAKES_TO_PRACTISE: usize = 10;
/// A way with more moves than this isn't kept. Real ones have a few hundred at most.
pub(crate) const LONGEST_WAY: usize = 1000;
/// The id of a kind has at most this many bytes.
pub(crate) const LONGEST_KIND: usize = 40;

/// A game that has been reviewed, with or without mistakes. All tries at one deal count as one game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewedGame {
    pub(crate) deal: DealNumber,
    /// The latest date on which it was played.
    pub(crate) date: i32,
    /// Of the games of one date, one that was reviewed later has a higher number.
    pub(crate) number: u32,
    /// They are in the order of play, and no two have the same turn.
    pub(crate) mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// How many turns were made before it.
    pub(crate) turn: usize,
    /// The id of its kind. It may be from a later release, and so be unknown.
    pub(crate) kind: String,
    /// The position just before it, if that is still kept.
    pub(crate) puzzle: Option<Puzzle>,
    /// The player has since found a way to win from there.
    pub(crate) is_solved: bool,
}

/// A mistake as a review reports it.
#[derive(Clone, Copy)]
pub(crate) struct FoundMistake<'a> {
    pub(crate) turn: usize,
    pub(crate) kind: &'a str,
    /// Only a mistake that lost the game can be practised, since the game would come out after any other too.
    pub(crate) has_lost: bool,
}

#[cfg(any(test, feature = "lab"))]
impl<'a> FoundMistake<'a> {
    pub(crate) fn losing(turn: usize, kind: &'a str) -> Self {
        Self { turn, kind, has_lost: true }
    }
}

/// The reviewed games, each deal once and within the limits.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mistakes {
    games: Vec<ReviewedGame>,
}

impl Mistakes {
    /// Takes games in any order, and makes one of those that have the same deal.
    pub(crate) fn of(all: impl IntoIterator<Item = ReviewedGame>) -> Self {
        let mut by_deal: BTreeMap<DealNumber, ReviewedGame> = BTreeMap::new();
        for game in all {
            let known = by_deal.entry(game.deal).or_insert(ReviewedGame { mistakes: Vec::new(), ..game });
            (known.date, known.number) = (known.date, known.number).max((game.date, game.number));
            game.mistakes.into_iter().for_each(|mistake| known.add(mistake));
        }
        let mut games: Vec<ReviewedGame> = by_deal.into_values().collect();
        games.sort_by_key(|game| (game.date, game.number, game.deal));
        games.drain(..games.len().saturating_sub(MOST_REVIEWED_GAMES));
        let latest_first = games.iter_mut().flat_map(|game| &mut game.mistakes).rev();
        for older in latest_first.filter(|mistake| mistake.puzzle.is_some()).skip(MISTAKES_TO_PRACTISE) {
            older.puzzle = None;
        }
        Self { games }
    }

    /// The oldest comes first.
    pub(crate) fn games(&self) -> &[ReviewedGame] {
        &self.games
    }

    /// The mistakes that have a puzzle, solved or not, each with its game. The latest comes first.
    pub(crate) fn to_practise(&self) -> impl Iterator<Item = (&ReviewedGame, &Mistake)> {
        let all = self.games.iter().flat_map(|game| game.mistakes.iter().map(move |mistake| (game, mistake)));
        all.rev().filter(|(_, mistake)| mistake.puzzle.is_some())
    }

    /// Notes the review of a game that was played on `date`. What an earlier review of the deal found at other turns stays.
    pub(crate) fn note(&mut self, game: &Game, date: i32, found: &[FoundMistake]) {
        let deal = game.progress.deal;
        let numbers_of_date = self.games.iter().filter(|other| other.date == date).map(|other| other.number);
        let number = numbers_of_date.max().map_or(0, |latest| latest.saturating_add(1));
        let mut reviewed = ReviewedGame { deal, date, number, mistakes: Vec::new() };
        if let Some(earlier) = self.games.iter().find(|other| other.deal == deal) {
            reviewed.mistakes.clone_from(&earlier.mistakes);
            if earlier.date >= date {
                (reviewed.date, reviewed.number) = (earlier.date, earlier.number);
            }
        }
        for &FoundMistake { turn, kind, has_lost } in found {
            let puzzle = game.puzzle_at(turn);
            let earlier = reviewed.mistakes.extract_if(.., |mistake| mistake.turn == turn).next();
            let is_solved = earlier.is_some_and(|old| old.is_solved && old.puzzle.is_none_or(|old| old == puzzle));
            reviewed.add(Mistake { turn, kind: kind.to_owned(), puzzle: has_lost.then_some(puzzle), is_solved });
        }
        let others = self.games.drain(..).filter(|other| other.deal != deal);
        *self = Self::of(others.chain([reviewed]));
    }

    pub(super) fn is_solved(&self, puzzle: &Puzzle) -> bool {
        let games = self.games.iter().filter(|game| game.deal == puzzle.deal);
        games.flat_map(|game| &game.mistakes).any(|mistake| mistake.is_solved && mistake.turn == puzzle.turns.len())
    }

    pub(super) fn mark_solved(&mut self, puzzle: &Puzzle) {
        let games = self.games.iter_mut().filter(|game| game.deal == puzzle.deal);
        for mistake in games.flat_map(|game| &mut game.mistakes) {
            mistake.is_solved |= mistake.turn == puzzle.turns.len();
        }
    }

    pub(super) fn united(&self, other: &Self) -> Self {
        Self::of(self.games.iter().chain(&other.games).cloned())
    }
}

impl ReviewedGame {
    /// Of two mistakes at one turn, the same one stays whichever came first, and it is solved if either is.
    fn add(&mut self, mut mistake: Mistake) {
        if mistake.kind.len() > LONGEST_KIND {
            return;
        }
        mistake.puzzle.take_if(|puzzle| puzzle.turns.len() != mistake.turn || puzzle.moves().len() > LONGEST_WAY);
        match self.mistakes.binary_search_by_key(&mistake.turn, |known| known.turn) {
            Ok(index) => {
                let known = &mut self.mistakes[index];
                let is_solved = known.is_solved || mistake.is_solved;
                if mistake.precedence() > known.precedence() {
                    *known = mistake;
                }
                known.is_solved = is_solved;
            }
            Err(index) => self.mistakes.insert(index, mistake),
        }
        self.mistakes.truncate(MOST_MISTAKES_IN_GAME);
    }
}

impl Mistake {
    /// Any fixed order would do, as long as a mistake that has its puzzle comes before the same one without.
    fn precedence(&self) -> impl Ord + use<> {
        (self.kind.clone(), self.puzzle.as_ref().map(|puzzle| format!("{:?}", puzzle.turns)))
    }
}
