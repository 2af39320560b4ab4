//! Reading a time zone that is typed with the time.

use jiff::tz::{Offset, TimeZone};

use crate::base::zones;

/// A zone's name has up to this many words, as in `New York time`.
const LONGEST_NAME: usize = 4;

/// Splits off the zone in `8pm UTC`, `20:00 GMT+8`, `8pm New York time` or `北京时间晚上8点`. A name that could mean several
/// zones is left in the text, which then cannot be read.
pub(super) fn split_zone(text: &str) -> (&str, Option<TimeZone>) {
    let text = text.trim();
    let before = ["时间", "時間"].iter().find_map(|word| text.split_once(word));
    let before = before.and_then(|(name, rest)| Some((rest, named(name)?)));
    let spaces: Vec<usize> = text.rmatch_indices(' ').map(|(at, _)| at).take(LONGEST_NAME).collect();
    let after = || spaces.iter().rev().find_map(|&at| Some((&text[..at], named(&text[at..])?)));
    before.or_else(after).map_or((text, None), |(rest, zone)| (rest, Some(zone)))
}

fn named(name: &str) -> Option<TimeZone> {
    let name = name.trim().trim_matches(['(', ')']).to_lowercase();
    if let Some(offset) = ["utc", "gmt"].iter().find_map(|utc| name.strip_prefix(utc)) {
        return fixed(&offset.replace(' ', ""));
    }
    match &zones::meant_by(&name)[..] {
        [zone] => TimeZone::get(zone).ok(),
        _ => None,
    }
}

/// The zone at an offset such as `+8` or `-3:30`. No offset at all is UTC.
fn fixed(offset: &str) -> Option<TimeZone> {
    let sign = match offset.chars().next() {
        None => return Some(TimeZone::UTC),
        Some('+') => 1,
        Some('-') => -1,
        Some(_) => return None,
    };
    let (hours, minutes) = offset[1..].split_once(':').unwrap_or((&offset[1..], "0"));
    let hours = hours.parse::<u8>().ok().filter(|&hours| hours <= 14)?;
    let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
    let seconds = sign * (i32::from(hours) * 60 + i32::from(minutes)) * 60;
    Offset::from_seconds(seconds).ok().map(TimeZone::fixed)
}
