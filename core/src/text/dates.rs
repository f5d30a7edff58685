//! Days, counted from 1970-01-01, as dates.

use super::Language;
use std::ops::Range;
use time::{Date, OffsetDateTime};

impl Language {
    pub(crate) fn date(self, day: i32) -> String {
        self.about_day("date", day)
    }

    /// `key` may use the date's `day`, `month` and `year`, and `mon` for a short month.
    pub(crate) fn about_day(self, key: &str, day: i32) -> String {
        let (year, month, day) = calendar_date(day).to_calendar_date();
        let month = self.fill("month", [("number", u8::from(month).into())]);
        let short: String = month.chars().take(3).collect();
        self.fill(
            key,
            [("day", day.into()), ("month", month.into()), ("mon", short.into()), ("year", year.to_string().into())],
        )
    }
}

pub(crate) fn iso_date(day: i32) -> String {
    calendar_date(day).to_string()
}

/// The days of the month that `day` is in.
pub(crate) fn month_of(day: i32) -> Range<i32> {
    let date = calendar_date(day);
    let first = date.to_julian_day() - OffsetDateTime::UNIX_EPOCH.date().to_julian_day() + 1 - i32::from(date.day());
    first..first + i32::from(date.month().length(date.year()))
}

/// From 0 for Monday.
pub(crate) fn weekday(day: i32) -> usize {
    calendar_date(day).weekday().number_days_from_monday().into()
}

/// A day beyond the calendar stands for its first.
fn calendar_date(day: i32) -> Date {
    let epoch = OffsetDateTime::UNIX_EPOCH.date();
    Date::from_julian_day(epoch.to_julian_day().saturating_add(day)).unwrap_or(epoch)
}
