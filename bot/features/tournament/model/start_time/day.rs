//! Reading the day.

use jiff::Span;
use jiff::civil::{Date, Weekday};

use super::fault::{BadStart, Reading};

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
];

/// Returns which of `names` a word abbreviates, counted from 1.
fn among(names: &[&str], word: &str) -> Option<i8> {
    names.iter().zip(1..).find(|(name, _)| word.len() >= 3 && name.starts_with(word)).map(|(_, number)| number)
}

pub(super) fn month(word: &str) -> Option<i8> {
    among(&MONTHS, word)
}

pub(super) fn weekday(word: &str) -> Option<Weekday> {
    Weekday::from_monday_one_offset(among(&WEEKDAYS, word)?).ok()
}

/// Returns the day that `words` name, and the later day that they mean if the time has already passed on the first.
pub(super) fn days(words: &[&str], today: Date) -> Reading<[Date; 2]> {
    let after = |days: i8| today.checked_add(Span::new().days(days)).ok();
    let until =
        |word: &str| weekday(word).map(|day| day.to_monday_zero_offset() - today.weekday().to_monday_zero_offset());
    let date = |year: Option<&str>, month: Option<i8>, day: &str| {
        let on = |year: i16| Date::new(year, month?, day.parse().ok()?).ok();
        match year {
            Some(year) => [on(year.parse().ok().filter(|_| year.len() == 4).unwrap_or(i16::MIN)); 2],
            // A date that has only just passed is probably a typo, so it is not read as next year's.
            None => [(-1..=1).filter_map(|later| on(today.year() + later)).find(|&it| Some(it) >= after(-31)); 2],
        }
    };
    let [soonest, later] = match *words {
        [] => [after(0), after(1)],
        ["today" | "tonight"] => [after(0); 2],
        ["tomorrow"] => [after(1); 2],
        ["overmorrow"] => [after(2); 2],
        [day] => [0, 7].map(|weeks| after(until(day)?.rem_euclid(7) + weeks)),
        ["nextweek", day] => [until(day).and_then(|days| after(days + 7)); 2],
        ["next", day] if weekday(day).is_some() => return Err(BadStart::WhichDay),
        [day, _, _, ..] if weekday(day).is_some() => {
            let [dated, _] = days(&words[1..], today)?;
            [Some(dated).filter(|dated| Some(dated.weekday()) == weekday(day)); 2]
        }
        [year, "-" | "/" | ".", month, "-" | "/" | "." | "month", day] if year.len() == 4 => {
            date(Some(year), month.parse().ok(), day)
        }
        [month, "month", day] => date(None, month.parse().ok(), day),
        [_, "-" | "/" | ".", _] | [_, "-" | "/" | ".", _, "-" | "/" | ".", _] => return Err(BadStart::WhichDay),
        [first, second, ref year @ ..] if year.len() <= 1 => match month(first) {
            Some(month) => date(year.first().copied(), Some(month), second),
            None => date(year.first().copied(), month(second), first),
        },
        _ => [None; 2],
    };
    soonest.zip(later).map(<[Date; 2]>::from).ok_or(BadStart::Unreadable)
}
