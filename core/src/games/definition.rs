//! A game, as a row of data.

use super::daily::DailyDeals;
use super::deals::Levels;
use super::family::Family;
use super::practice::{DailyPuzzles, Lesson};
use super::principle::Principle;

pub(super) struct Definition {
    /// Files, links and texts name the game by this, so it must never change.
    pub(super) id: &'static str,
    /// The family's code, together with this game's choices within the family.
    pub(super) family: &'static dyn Family,
    pub(super) offers: Offers,
    pub(super) hardness: Hardness,
    /// The ids of the games that its rules page links to.
    pub(super) relatives: &'static [&'static str],
    /// The three cards that stand for it on the home screen. `#` is a card that lies face down.
    pub(super) emblem: [&'static str; 3],
}

/// What a game may offer beyond being played. Any one of these works without the others.
pub(super) struct Offers {
    /// It stands at the top of the list of games, and is offered first to a new player.
    pub(super) leads_list: bool,
    /// It is one of the games that most people know, which are listed right after those.
    pub(super) is_classic: bool,
    /// What each of its tips teaches, in their order.
    pub(super) tips: &'static [Principle],
    /// The player can ask for an easy, a medium or a hard deal.
    pub(super) levels: Option<Levels>,
    pub(super) daily_deals: Option<DailyDeals>,
    pub(super) puzzles: Option<DailyPuzzles>,
    /// There is one for each of its tips, or none at all.
    pub(super) lessons: &'static [Lesson],
    /// Its rules page has tips, and questions with answers.
    pub(super) has_guide: bool,
    /// The chance of winning that its coach gives has been checked against how often the coach wins.
    pub(super) has_chances: bool,
}

impl Offers {
    pub(super) const NOTHING_MORE: Self = Self {
        leads_list: false,
        is_classic: false,
        tips: &[],
        levels: None,
        daily_deals: None,
        puzzles: None,
        lessons: &[],
        has_guide: false,
        has_chances: false,
    };
}

/// How hard a game is, by the share of random deals that the coach wins. The easiest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hardness {
    /// At least 70 %.
    Easy,
    /// At least 35 %.
    Medium,
    /// At least 10 %.
    Hard,
    VeryHard,
}

impl Hardness {
    /// The key of the sentence that tells the player how hard the game is.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Easy => "hardness-easy",
            Self::Medium => "hardness-medium",
            Self::Hard => "hardness-hard",
            Self::VeryHard => "hardness-very-hard",
        }
    }
}
