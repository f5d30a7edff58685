//! A month's goal and its trophy. Trophies follow from the days that are won, so they are kept and merged as those are.

use super::state::Session;
use crate::games::Variant;
use crate::text::month_of;

/// A game's daily deal must be won on this many days of a month. Raising it would take trophies away.
pub(crate) const DAYS_FOR_TROPHY: usize = 20;

/// How far the player has come with one game's daily deals of one month.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MonthOfDeals {
    pub(crate) variant: Variant,
    pub(crate) first_day: i32,
    pub(crate) days_won: usize,
}

impl MonthOfDeals {
    pub(crate) fn has_trophy(self) -> bool {
        self.days_won >= DAYS_FOR_TROPHY
    }
}

impl Session {
    /// The month that `day` is in.
    pub(crate) fn month_of_deals(&self, variant: Variant, day: i32) -> MonthOfDeals {
        let days = month_of(day);
        MonthOfDeals {
            variant,
            first_day: days.start,
            days_won: self.state(variant).archive.days_won.range(days).count(),
        }
    }

    /// The months that have their trophy, with the latest first.
    pub(crate) fn trophies(&self) -> Vec<MonthOfDeals> {
        let mut trophies = Vec::new();
        for variant in Variant::all() {
            let days_won = &self.state(variant).archive.days_won;
            let next_month =
                |&day: &i32| days_won.range(month_of(day).end..).map(|(&day, _)| day).find(|&later| later > day);
            let a_day_of_each_month = std::iter::successors(days_won.keys().next().copied(), next_month);
            trophies.extend(
                a_day_of_each_month.map(|day| self.month_of_deals(variant, day)).filter(|month| month.has_trophy()),
            );
        }
        trophies.sort_by_key(|month| std::cmp::Reverse(month.first_day));
        trophies.dedup();
        trophies
    }

    /// Whether the game on the table is the daily win that has reached its month's goal.
    pub(crate) fn has_just_won_trophy(&self) -> bool {
        let first_win = self.game().filter(|game| game.position().is_won() && !game.progress.is_replay_of_win());
        let month = first_win.and_then(|game| game.progress.day).map(|day| self.month_of_deals(self.variant(), day));
        month.is_some_and(|month| month.days_won == DAYS_FOR_TROPHY)
    }
}
