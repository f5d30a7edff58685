//! The page of the trophies that are won, and of those that this month has to offer.

use super::figures::{on_cloth, sprite};
use super::{group, titled};
use crate::boundary::{Figure, PageGroup, PageRow};
use crate::games::Variant;
use crate::interface::{Action, DailyKind, PageId};
use crate::session::{DAYS_FOR_TROPHY, MonthOfDeals, Session};
use crate::view::art::{Art, Award};
use crate::view::commands::Commands;
use crate::view::geometry::frame;
use crate::view::trophy::award;

const FIGURE_SIDE: f32 = 76.0;
const TROPHY_HEIGHT: f32 = 62.0;

pub(super) fn trophies(session: &Session, today: i32, commands: Commands) -> Vec<PageGroup> {
    let words = commands.language;
    let help = PageRow::Paragraph { lead: None, text: words.count("trophies-help", DAYS_FOR_TROPHY) };
    let games = Variant::all().filter(|variant| variant.has_daily_deals());
    let to_win = games.map(|variant| session.month_of_deals(variant, today)).filter(|month| !month.has_trophy());
    vec![
        group([help]),
        titled(words, "trophies-kept", session.trophies().into_iter().map(|month| row(month, commands))),
        titled(words, "trophies-to-win", to_win.map(|month| row(month, commands))),
    ]
}

/// It leads to the month's calendar.
fn row(month: MonthOfDeals, commands: Commands) -> PageRow {
    let words = commands.language;
    let values = [
        ("count", month.days_won.into()),
        ("goal", DAYS_FOR_TROPHY.into()),
        ("month", words.about_day("month-of-year", month.first_day).into()),
    ];
    let key = if month.has_trophy() { "trophy-days" } else { "trophy-days-of-goal" };
    let calendar = PageId::Calendar(DailyKind::Deal, month.variant, month.first_day);
    PageRow::Link {
        command: commands.labelled(words.game_name(month.variant), Action::Open(calendar)),
        detail: Some(words.fill(key, values)),
        badge: None,
        figure: Some(figure(month)),
    }
}

fn figure(month: MonthOfDeals) -> Figure {
    let place = frame(0.0, 0.0, FIGURE_SIDE, FIGURE_SIDE).centered(TROPHY_HEIGHT * Award::ASPECT, TROPHY_HEIGHT);
    on_cloth(Art::Cloth, FIGURE_SIDE, FIGURE_SIDE, [sprite(place, award(month).index())])
}
