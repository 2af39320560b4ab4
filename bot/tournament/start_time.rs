//! Reading a start time as people type it, in English or Chinese.

use jiff::civil::{Date, Time, Weekday};
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{Span, Timestamp};

use crate::time::{DAY, WallTime};

const FURTHEST: std::time::Duration = DAY.saturating_mul(366);

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
];

/// Chinese words with the English that is read in their place. They are replaced in this order.
#[rustfmt::skip]
const CHINESE: [(&[&str], &str); 29] = [
    (&["星期", "礼拜", "禮拜", "週"], "周"), (&["下周", "下个周", "下個周"], " nextweek 周"), (&["本周", "这周", "這周"], "周"),
    (&["周一"], " monday "), (&["周二"], " tuesday "), (&["周三"], " wednesday "), (&["周四"], " thursday "),
    (&["周五"], " friday "), (&["周六"], " saturday "), (&["周日", "周天"], " sunday "),
    (&["今晚"], " tonight "), (&["明晚"], " tomorrow night "), (&["今天"], " today "), (&["明天"], " tomorrow "),
    (&["后天", "後天"], " overmorrow "), (&["上午", "早上", "凌晨"], " am "), (&["下午", "中午"], " pm "), (&["晚上", "晚"], " night "),
    (&["点半", "點半"], " oclock 30 "), (&["点", "點"], " oclock "), (&["个半小时", "個半小時"], ".5 hours "),
    (&["半小时", "半小時", "半个小时", "半個小時"], " 30 minutes "), (&["个小时", "個小時", "小时", "小時"], " hours "),
    (&["分钟", "分鐘"], " minutes "), (&["天"], " days "), (&["周"], " weeks "),
    (&["年"], "-"), (&["月"], " month "), (&["日", "号", "號", "分", "整"], " "),
];
const NUMERALS: [char; 10] = ['零', '一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// Why a text names no start time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStart {
    Unreadable,
    /// It names only a day.
    NoTime,
    /// Such as `8`, which could be in the morning or the evening.
    WhichHalf,
    /// Such as `1/8` or `next friday`, which people read differently.
    WhichDay,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back over it, so it could be either of these.
    Twice(WallTime, WallTime),
    Past(WallTime),
    TooFar,
}

type Reading<T> = Result<T, BadStart>;

/// The moment that `text` names in `zone`. Without a date, it is the next such time.
pub fn start_time(text: &str, now: WallTime, zone: &TimeZone) -> Reading<WallTime> {
    let (text, here) = (in_english(text), now.zoned(zone));
    let starts = if let Some(exact) = exact(&text) {
        exact
    } else if let Some(span) = delay(&text) {
        wall(here.checked_add(span).map_err(|_| BadStart::TooFar)?.timestamp())
    } else {
        let mut words = words(&text);
        let time = take_time(&mut words);
        let [soonest, later] = days(&words, here.date())?;
        let time =
            time.map_err(|why| if words.is_empty() && why == BadStart::NoTime { BadStart::Unreadable } else { why })?;
        match moment(soonest, time, zone) {
            Ok(past) | Err(BadStart::Twice(_, past)) if past <= now => moment(later, time, zone)?,
            Err(BadStart::Skipped) if soonest.to_datetime(time) < here.datetime() => moment(later, time, zone)?,
            reading => reading?,
        }
    };
    match starts {
        _ if starts <= now => Err(BadStart::Past(starts)),
        _ if starts > now + FURTHEST => Err(BadStart::TooFar),
        _ => Ok(starts),
    }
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

/// In lower case, with English words and ASCII digits and signs.
fn in_english(text: &str) -> String {
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| if ('！'..='～').contains(&c) { char::from_u32(c as u32 - FULL_WIDTH) } else { Some(c) };
    let mut text = text.chars().filter_map(narrow).collect::<String>().to_lowercase().replace(['两', '兩'], "二");
    for (words, english) in CHINESE {
        text = words.iter().fold(text, |text, word| text.replace(word, english));
    }
    let numeral = |c: char| NUMERALS.iter().position(|&numeral| numeral == c);
    let (mut digits, mut rest) = (String::new(), text.chars().peekable());
    while let Some(c) = rest.next() {
        match numeral(c) {
            Some(digit) => digits += &digit.to_string(),
            None if c == '十' => {
                digits += if digits.ends_with(|c: char| c.is_ascii_digit()) { "" } else { "1" };
                digits += if rest.peek().copied().and_then(numeral).is_some() { "" } else { "0" };
            }
            None => digits.push(c),
        }
    }
    digits.trim().to_owned()
}

/// A Discord timestamp such as `<t:1800000000:F>`, or an ISO time with its offset.
fn exact(text: &str) -> Option<WallTime> {
    let timestamp = match text.strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
        Some(inside) => Timestamp::from_second(inside.split(':').next()?.parse().ok()?),
        None => text.parse(),
    };
    timestamp.ok().map(wall)
}

/// `in 2 hours`, `in 1h30m` or `两小时后`.
fn delay(text: &str) -> Option<Span> {
    let chinese = || text.strip_suffix(['后', '後']).map(|text| text.trim_end_matches(['以', '之']));
    let text = text.strip_prefix("in ").or_else(chinese)?.replace("half an hour", "30 minutes");
    let words = text.split_whitespace().filter(|&word| word != "and");
    words.map(|word| if matches!(word, "a" | "an") { "1" } else { word }).collect::<Vec<_>>().join(" ").parse().ok()
}

/// Runs of digits, runs of letters and single signs, but for those that say nothing.
fn words(text: &str) -> Vec<String> {
    let text: Vec<char> =
        text.replace("a.m.", "am").replace("p.m.", "pm").replace("o'clock", "oclock").chars().collect();
    let is_run =
        |a: &char, b: &char| a.is_ascii_digit() && b.is_ascii_digit() || a.is_alphabetic() && b.is_alphabetic();
    let is_filler =
        |word: &str| matches!(word.trim(), "" | "," | "at" | "on" | "this" | "of" | "t" | "st" | "nd" | "rd" | "th");
    text.chunk_by(is_run).map(String::from_iter).filter(|word| !is_filler(word)).collect()
}

/// Takes the words for the time of day out, which leaves those for the day.
fn take_time(words: &mut Vec<String>) -> Reading<Time> {
    let number = |at: usize| words.get(at).and_then(|word| word.parse::<i8>().ok());
    let is = |at: usize, any: &[&str]| words.get(at).is_some_and(|word| any.contains(&word.as_str()));
    let hour_before = |marks: &[&str]| (0..words.len()).find(|&at| number(at).is_some() && is(at + 1, marks));
    let is_alone = |&at: &usize| {
        number(at).is_some() && (0..at).all(|before| number(before).is_none() && month(&words[before]).is_none())
    };
    let bare = words.len().checked_sub(1).filter(is_alone);
    let found = hour_before(&[":", "oclock"]).or_else(|| hour_before(&["am", "pm"])).or(bare);
    let at = found.ok_or(BadStart::NoTime)?;
    let (is_24_hours, has_mark) = (is(at + 1, &[":"]), is(at + 1, &[":", "oclock"]));
    let minute = number(at + 2).filter(|_| has_mark);
    let has_seconds = is(at + 3, &[":"]) && is(at + 4, &["00"]);
    let is_cut_short = is_24_hours && minute.is_none_or(|_| words[at + 2].len() != 2);
    let hour = number(at).unwrap_or_default();
    words.drain(at..=at + usize::from(has_mark) + usize::from(minute.is_some()) + 2 * usize::from(has_seconds));

    let half = words.extract_if(.., |word| matches!(word.as_str(), "am" | "pm" | "night" | "evening")).last();
    let half = half.as_deref().or(words.iter().any(|word| word == "tonight").then_some("night"));
    let hour = match (half, hour) {
        _ if is_cut_short => return Err(BadStart::Unreadable),
        (Some("am"), 0..=12) => hour % 12,
        (Some("am"), _) | (Some(_), 0) => return Err(BadStart::Unreadable),
        (Some("night" | "evening"), 12) => return Err(BadStart::WhichDay),
        (Some(_), 1..=11) => hour + 12,
        (None, 1..=12) if !is_24_hours => return Err(BadStart::WhichHalf),
        _ => hour,
    };
    Time::new(hour, minute.unwrap_or(0), 0, 0).map_err(|_| BadStart::Unreadable)
}

/// Which of `names` a word is short for, from 1.
fn among(names: &[&str], word: &str) -> Option<i8> {
    names.iter().zip(1..).find(|(name, _)| word.len() >= 3 && name.starts_with(word)).map(|(_, number)| number)
}

fn month(word: &str) -> Option<i8> {
    among(&MONTHS, word)
}

fn weekday(word: &str) -> Option<Weekday> {
    Weekday::from_monday_one_offset(among(&WEEKDAYS, word)?).ok()
}

/// The day that `words` name, and the one that is meant instead if the time has passed on it.
fn days(words: &[String], today: Date) -> Reading<[Date; 2]> {
    let after = |days: i8| today.checked_add(Span::new().days(days)).ok();
    let until =
        |word: &str| weekday(word).map(|day| day.to_monday_zero_offset() - today.weekday().to_monday_zero_offset());
    let date = |year: Option<&str>, month: Option<i8>, day: &str| {
        let on = |year: i16| Date::new(year, month?, day.parse().ok()?).ok();
        match year {
            Some(year) => [on(year.parse().ok().filter(|_| year.len() == 4).unwrap_or(i16::MIN)); 2],
            None => [on(today.year()).or(on(today.year() + 1)), on(today.year() + 1).or(on(today.year()))],
        }
    };
    let [soonest, later] = match *words.iter().map(String::as_str).collect::<Vec<_>>() {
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
