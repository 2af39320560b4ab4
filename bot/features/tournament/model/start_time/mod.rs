//! Reading a start time as people type it, in English or Chinese.

mod day;
mod fault;
mod spelling;
mod time_of_day;
mod zone;

use crate::base::time::{DAY, WallTime};
use day::{days, weekday};
pub use fault::BadStart;
use fault::Reading;
use jiff::civil::{Date, Time};
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{Span, Timestamp};
use spelling::{in_english, words};
use time_of_day::{TimeOfDay, take_time};
use zone::split_zone;

/// How far ahead a tournament can be planned.
pub const FURTHEST_START: std::time::Duration = DAY.saturating_mul(366);

/// Reads `text` as a time in `zone`, unless the text names a zone itself. Without a date, it means the next such time.
pub fn start_time(text: &str, now: WallTime, zone: &TimeZone) -> Reading<WallTime> {
    let (typed, named_zone) = split_zone(text);
    let zone = named_zone.as_ref().unwrap_or(zone);
    let (text, here) = (in_english(typed), now.zoned(zone));
    let starts = if let Some(exact) = exact(&text) {
        exact
    } else if let Some(span) = delay(&text) {
        wall(here.checked_add(span).map_err(|_| BadStart::TooFar)?.timestamp())
    } else {
        let words = words(&text);
        let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
        let time = take_time(&mut words);
        let [soonest, later] = days(&words, here.date())?;
        let (soonest, later, time) = match time? {
            TimeOfDay::At(time) => (soonest, later, time),
            TimeOfDay::EndOfDay => (day_after(soonest)?, day_after(later)?, Time::midnight()),
        };
        match moment(soonest, time, zone) {
            Ok(past) | Err(BadStart::Twice(_, past)) if past <= now => moment(later, time, zone)?,
            Err(BadStart::Skipped) if soonest.to_datetime(time) < here.datetime() => moment(later, time, zone)?,
            reading => reading?,
        }
    };
    match starts {
        _ if starts <= now => Err(BadStart::Past(starts)),
        _ if starts > now + FURTHEST_START => Err(BadStart::TooFar),
        _ => Ok(starts),
    }
}

/// Whether `text` names its day by the day of the week.
pub fn names_a_weekday(text: &str) -> bool {
    words(&in_english(text)).iter().any(|word| weekday(word).is_some())
}

fn day_after(date: Date) -> Reading<Date> {
    date.tomorrow().map_err(|_| BadStart::TooFar)
}

fn wall(timestamp: Timestamp) -> WallTime {
    WallTime(timestamp.as_second())
}

fn moment(date: Date, time: Time, zone: &TimeZone) -> Reading<WallTime> {
    let found = zone.to_ambiguous_timestamp(date.to_datetime(time));
    let (Ok(earlier), Ok(later)) = (found.earlier(), found.later()) else { return Err(BadStart::TooFar) };
    match found.offset() {
        AmbiguousOffset::Unambiguous { .. } => Ok(wall(earlier)),
        AmbiguousOffset::Gap { .. } => Err(BadStart::Skipped),
        AmbiguousOffset::Fold { .. } => Err(BadStart::Twice(wall(earlier), wall(later))),
    }
}

/// Reads a Discord timestamp such as `<t:1800000000:F>`, or an ISO time with its offset.
fn exact(text: &str) -> Option<WallTime> {
    let timestamp = match text.strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
        Some(inside) => Timestamp::from_second(inside.split(':').next()?.parse().ok()?),
        None => text.parse(),
    };
    timestamp.ok().map(wall)
}

/// Reads a delay such as `in 2 hours`, `1h30m` or `两小时后`.
fn delay(text: &str) -> Option<Span> {
    let chinese = || text.strip_suffix(['后', '後']).map(|text| text.trim_end_matches(['以', '之']));
    // Without "in", `20:00:00` is a time of day, and the month may come from a Chinese date.
    let bare = Some(text.trim_end_matches(" from now")).filter(|text| !text.contains(':') && !text.contains("month"));
    let text = text.strip_prefix("in ").or_else(chinese).or(bare)?.replace("half an hour", "30 minutes");
    let words = text.split_whitespace().filter(|&word| word != "and");
    words.map(|word| if matches!(word, "a" | "an") { "1" } else { word }).collect::<Vec<_>>().join(" ").parse().ok()
}
