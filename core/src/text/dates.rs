//! Days, counted from 1970-01-01, as dates.

use super::Language;
use std::ops::Range;
use time::{Date, OffsetDateTime};

/// Both languages shorten a month's name to its first letters.
const SHORT_MONTH_LETTERS: usize = 3;

impl Language {
    pub(crate) fn date(self, day: i32) -> String {
        self.about_day("date", day)
    }

    /// Fills in the text `key`, which may use the date's `day`, `month` and `year`, and `mon` for a short month.
    pub(crate) fn about_day(self, key: &str, day: i32) -> String {
        let (year, month, day) = calendar_date(day).to_calendar_date();
        let month = self.fill("month", [("number", u8::from(month).into())]);
        let short: String = month.chars().take(SHORT_MONTH_LETTERS).collect();
        self.fill(
            key,
            [("day", day.into()), ("month", month.into()), ("mon", short.into()), ("year", year.to_string().into())],
        )
    }
}

pub(crate) fn iso_date(day: i32) -> String {
    calendar_date(day).to_string()
}

/// Reads a date as `iso_date` writes it, and in no other form.
pub(super) fn day_of_iso_date(text: &str) -> Option<i32> {
    let mut numbers = text.split('-').map(|number| number.parse::<u16>().ok());
    let (year, month, day) = (numbers.next()??, u8::try_from(numbers.next()??).ok()?, numbers.next()??);
    let date = Date::from_calendar_date(year.into(), month.try_into().ok()?, day.try_into().ok()?).ok()?;
    (date.to_string() == text).then(|| date.to_julian_day() - OffsetDateTime::UNIX_EPOCH.date().to_julian_day())
}

/// The days of the month that `day` is in.
pub(crate) fn month_of(day: i32) -> Range<i32> {
    let date = calendar_date(day);
    let first = date.to_julian_day() - OffsetDateTime::UNIX_EPOCH.date().to_julian_day() + 1 - i32::from(date.day());
    first..first + i32::from(date.month().length(date.year()))
}

/// The day of the week, from 0 for Monday to 6 for Sunday.
pub(crate) fn weekday(day: i32) -> usize {
    calendar_date(day).weekday().number_days_from_monday().into()
}

/// A day that is too far off to have a date is taken for 1970-01-01.
fn calendar_date(day: i32) -> Date {
    let epoch = OffsetDateTime::UNIX_EPOCH.date();
    Date::from_julian_day(epoch.to_julian_day().saturating_add(day)).unwrap_or(epoch)
}
