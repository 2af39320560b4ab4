//! Reading the time of day.

use jiff::civil::Time;

use super::day::month;
use super::fault::{BadStart, Reading};

/// A time as it is written, and how many words it takes.
struct Written<'a> {
    hour: &'a str,
    minute: &'a str,
    /// With a colon, an hour below 13 needs no `am` or `pm`.
    has_colon: bool,
    length: usize,
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// A time at the head of `words` that nothing else could be.
fn marked<'a>(words: &[&'a str]) -> Option<Written<'a>> {
    let (minute, has_colon, length) = match *words {
        [_, ":", minute, ":", "00", ..] => (minute, true, 5),
        [_, ":", minute, ..] => (minute, true, 3),
        [_, "oclock", minute, ..] if is_number(minute) => (minute, false, 3),
        [_, "oclock", ..] => ("0", false, 2),
        _ => return None,
    };
    Some(Written { hour: words[0], minute, has_colon, length })
}

/// The same for a lone number, which may be a day of the month if `before` has begun a date.
fn unmarked<'a>(before: &[&str], words: &[&'a str]) -> Option<Written<'a>> {
    let is_in_date = before.iter().any(|word| is_number(word) || month(word).is_some());
    let is_hour = matches!(words, [_, "am" | "pm", ..]) || words.len() == 1 && !is_in_date;
    (is_hour && is_number(words[0])).then(|| Written { hour: words[0], minute: "0", has_colon: false, length: 1 })
}

/// Takes the words for the time of day out, which leaves those for the day.
pub(super) fn take_time(words: &mut Vec<&str>) -> Reading<Time> {
    let found = (0..words.len())
        .find_map(|at| Some((at, marked(&words[at..])?)))
        .or_else(|| (0..words.len()).find_map(|at| Some((at, unmarked(&words[..at], &words[at..])?))));
    let (at, written) = found.ok_or(if words.is_empty() { BadStart::Unreadable } else { BadStart::NoTime })?;
    words.drain(at..at + written.length);
    let half = words.extract_if(.., |word| matches!(*word, "am" | "pm" | "noon" | "night" | "evening")).last();
    let half = half.or(words.contains(&"tonight").then_some("night"));
    let (Ok(hour), Ok(minute)) = (written.hour.parse(), written.minute.parse()) else {
        return Err(BadStart::Unreadable);
    };
    let hour = match (half, hour) {
        _ if written.has_colon && written.minute.len() != 2 => return Err(BadStart::Unreadable),
        (Some("night" | "evening"), 0..=4 | 12) => return Err(BadStart::WhichDay),
        (Some("am"), 13..) | (Some("pm" | "noon"), 0) => return Err(BadStart::Unreadable),
        (Some("am"), _) => hour % 12,
        (Some("noon"), 11) => hour,
        (Some(_), 1..=11) => hour + 12,
        (None, 1..=12) if !written.has_colon => return Err(BadStart::WhichHalf),
        _ => hour,
    };
    Time::new(hour, minute, 0, 0).map_err(|_| BadStart::Unreadable)
}
