//! A day since 1970, as a link and a date field write it: `2026-12-30`.

use time::{Date, Month};

/// The Julian day of the first of January 1970.
const FIRST_DAY: i32 = 2_440_588;

pub fn read(text: &str) -> Option<u32> {
    let [year, month, day] = text.trim_ascii().split('-').collect::<Vec<_>>()[..] else { return None };
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
    (date.to_julian_day() - FIRST_DAY).try_into().ok()
}

pub fn write(day: u32) -> String {
    let date = Date::from_julian_day(FIRST_DAY.saturating_add_unsigned(day)).unwrap_or(Date::MAX);
    format!("{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day())
}
