//! Reading the time of day.

use jiff::civil::Time;

use super::day::month;
use super::fault::{BadStart, Reading};

pub(super) enum TimeOfDay {
    At(Time),
    /// Midnight, which ends the day that it is named with.
    EndOfDay,
}

/// A time as it is written, and how many words it takes.
struct Written<'a> {
    hour: &'a str,
    minute: &'a str,
    /// Whether it is written as on a 24-hour clock, so that an hour below 13 needs no `am` or `pm`.
    is_24_hour: bool,
    length: usize,
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// Reads the time at the start of `words`, if those words cannot be anything else.
fn marked<'a>(words: &[&'a str]) -> Option<Written<'a>> {
    let (minute, is_24_hour, length) = match *words {
        [_, ":", minute, ":", "00", ..] => (minute, true, 5),
        [_, ":", minute, ..] | [_, ".", minute, "am" | "pm", ..] => (minute, true, 3),
        [_, "oclock", minute, ..] if is_number(minute) => (minute, false, 3),
        [_, "oclock", ..] => ("0", false, 2),
        _ => return None,
    };
    Some(Written { hour: words[0], minute, is_24_hour, length })
}

/// Reads a bare number such as `8`, `2000` or `20.30` at the start of `words` as a time, unless it belongs to a date
/// that began in `before`.
fn unmarked<'a>(before: &[&str], words: &[&'a str]) -> Option<Written<'a>> {
    let is_in_date = before.iter().any(|word| is_number(word) || month(word).is_some());
    let has_year = before.iter().any(|word| is_number(word) && word.len() == 4);
    let number = *words.first().filter(|word| is_number(word))?;
    let is_time = match words[1..] {
        ["am" | "pm", ..] => true,
        ["noon" | "midnight" | "evening" | "night", ..] => !is_in_date,
        [".", minute] if minute.len() == 2 && before.last() != Some(&".") => {
            return Some(Written { hour: number, minute, is_24_hour: number.starts_with('0'), length: 3 });
        }
        [] => !is_in_date || has_year && number.len() == 4,
        _ => number.len() == 4 && before.is_empty() && words[1..].iter().all(|word| !is_number(word)),
    };
    let (hour, minute) = if number.len() > 2 { number.split_at(number.len() - 2) } else { (number, "0") };
    is_time.then_some(Written { hour, minute, is_24_hour: number.len() == 4, length: 1 })
}

/// Removes the time of day from `words` and returns it. The words that remain name the day.
pub(super) fn take_time(words: &mut Vec<&str>) -> Reading<TimeOfDay> {
    let found = (0..words.len())
        .find_map(|at| Some((at, marked(&words[at..])?)))
        .or_else(|| (0..words.len()).find_map(|at| Some((at, unmarked(&words[..at], &words[at..])?))));
    let twelve = Written { hour: "12", minute: "0", is_24_hour: false, length: 0 };
    let found = found.or(words.iter().any(|word| matches!(*word, "noon" | "midnight")).then_some((0, twelve)));
    let (at, written) = found.ok_or(if words.is_empty() { BadStart::Unreadable } else { BadStart::NoTime })?;
    words.drain(at..at + written.length);

    let half =
        words.extract_if(.., |word| matches!(*word, "am" | "pm" | "noon" | "midnight" | "night" | "evening")).last();
    let half = half.or(words.contains(&"tonight").then_some("night"));
    let (Ok(hour), Ok(minute)) = (written.hour.parse(), written.minute.parse()) else {
        return Err(BadStart::Unreadable);
    };
    let hour = match (half, hour) {
        _ if written.is_24_hour && written.minute.len() != 2 => return Err(BadStart::Unreadable),
        (Some("midnight" | "night"), 12) | (None, 24) if minute == 0 => return Ok(TimeOfDay::EndOfDay),
        (Some("midnight"), _) | (Some("night" | "evening"), 0..=4 | 12) => return Err(BadStart::WhichDay),
        (Some("am"), 13..) | (Some("pm" | "noon"), 0) => return Err(BadStart::Unreadable),
        (Some("am"), _) => hour % 12,
        (Some("noon"), 11) => hour,
        (Some(_), 1..=11) => hour + 12,
        (None, 1..=12) if !written.is_24_hour => return Err(BadStart::WhichHalf),
        _ => hour,
    };
    Time::new(hour, minute, 0, 0).map(TimeOfDay::At).map_err(|_| BadStart::Unreadable)
}
