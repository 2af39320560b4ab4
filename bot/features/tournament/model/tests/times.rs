//! Start times and their repetition, across the changes to and from summer time.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::base::time::WallTime;
use crate::features::tournament::model::{BadStart, Plan, Repeat, Series, names_a_weekday, start_time};

fn utc(text: &str) -> WallTime {
    WallTime(format!("{text}Z").parse::<Timestamp>().unwrap().as_second())
}

fn berlin() -> TimeZone {
    TimeZone::get("Europe/Berlin").unwrap()
}

/// On Wednesday 6 January 2027, at 15:00 in Berlin.
fn read(text: &str) -> Result<WallTime, BadStart> {
    start_time(text, utc("2027-01-06 14:00"), &berlin())
}

#[test]
#[rustfmt::skip]
fn a_time_is_read_as_people_write_it() {
    let friday = [
        "fri 20:00", "Friday at 8pm", "8 PM on friday", "fri 20", "2027-01-08 20:00", "2027/1/8 8:00 p.m.",
        "2027-01-08T20:00:00", "2027-01-08T19:00Z", "2027-01-08 21:00+02:00", "Jan 8th, 8pm", "8 January 2027 20:00",
        "fri jan 8 20:00", "周五 20:00", "週五２０：００", "星期五晚上八点", "禮拜五 20點", "后天下午8点", "1月8日 20:00",
        "2027年1月8日 二十点", "<t:1799434800:F>", " <t:1799434800> ", "in 2 days and 5 hours",
        "friday 8p", "fri 2000", "2000 friday", "2027-01-08 2000", "fri 20.00", "friday 8 in the evening", "friday 7pm UTC",
        "fri 2pm EST", "fri 2pm New York time", "sat 3:00 GMT+8", "北京时间周六凌晨3点", "2 days 5 hours from now",
    ];
    for text in friday {
        assert_eq!(read(text), Ok(utc("2027-01-08 19:00")), "{text}");
    }
    let others = [
        ("in 2 hours", "01-06 16:00"), ("in an hour", "01-06 15:00"), ("in 1h30m", "01-06 15:30"),
        ("in 90 min", "01-06 15:30"), ("两小时后", "01-06 16:00"), ("半小時後", "01-06 14:30"), ("十五分钟后", "01-06 14:15"),
        ("一个半小时后", "01-06 15:30"), ("8pm", "01-06 19:00"), ("8:30pm", "01-06 19:30"), ("tonight at 8", "01-06 19:00"),
        ("今晚8点半", "01-06 19:30"), ("9am", "01-07 08:00"), ("12am", "01-06 23:00"), ("12pm", "01-07 11:00"),
        ("15:00", "01-07 14:00"), ("wed 14:00", "01-13 13:00"), ("wed 16:00", "01-06 15:00"), ("下周五 20:00", "01-15 19:00"),
        ("tomorrow 9:05", "01-07 08:05"), ("周日 10:00", "01-10 09:00"), ("周五晚上8点30分", "01-08 19:30"),
        ("明天中午11点", "01-07 10:00"), ("1月8日下午3:00", "01-08 14:00"),
        ("noon", "01-07 11:00"), ("jan 8 noon", "01-08 11:00"), ("明天中午", "01-07 11:00"), ("12 noon", "01-07 11:00"),
        ("midnight", "01-06 23:00"), ("friday midnight", "01-08 23:00"), ("今晚12点", "01-06 23:00"), ("24:00", "01-06 23:00"),
        ("friday 6p", "01-08 17:00"), ("2000", "01-06 19:00"), ("0830", "01-07 07:30"), ("830pm", "01-06 19:30"),
        ("8pm UTC", "01-06 20:00"), ("2h", "01-06 16:00"), ("90 min", "01-06 15:30"), ("20:00:00", "01-06 19:00"),
        ("8.30pm", "01-06 19:30"), ("20.30", "01-06 19:30"), ("明早8点", "01-07 07:00"), ("tomorrow morning at 9", "01-07 08:00"),
    ];
    for (text, expected) in others {
        assert_eq!(read(text), Ok(utc(&format!("2027-{expected}"))), "{text}");
    }
}

#[test]
fn a_time_that_will_not_do_is_refused_with_its_reason() {
    let cases = [
        (&["8", "fri 8", "周五8点", "12", "8.30"][..], BadStart::WhichHalf),
        (&["1/8 20:00", "08.01.2027 20:00", "next fri 20:00", "今晚1点"], BadStart::WhichDay),
        (&["fri", "2027-01-08", "jan 8", "jan 8 2027", "明天"], BadStart::NoTime),
        (
            &["", "soon", "25:00", "20:6", "20:61", "13am", "8pm CST", "2027-02-30 20:00", "<t:x>", "sat jan 8 20:00"],
            BadStart::Unreadable,
        ),
        (&["Dec 25 10:00"], BadStart::Past(utc("2026-12-25 09:00"))),
        (&["2029-01-08 20:00", "in 5000 years"], BadStart::TooFar),
        (&["today 14:00", "2027-01-06 14:00", "jan 6 14:00", "in -1 hours"], BadStart::Past(utc("2027-01-06 13:00"))),
    ];
    for (texts, why) in cases {
        texts.iter().for_each(|text| assert_eq!(read(text), Err(why), "{text}"));
    }
}

#[test]
fn no_text_makes_the_reader_panic() {
    let parts = [
        "in ",
        "8",
        "00",
        "99999999999999999999",
        "9999",
        ":",
        "-",
        "/",
        " ",
        "pm",
        "fri",
        "jan",
        "点",
        "十",
        "后",
        "月",
        "<t:",
        ">",
        "é",
        ".",
        " utc",
        "+",
        "noon",
        "时间",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let text: String = (0..random.usize(..8)).map(|_| random.choice(parts).unwrap()).collect();
        assert!(read(&text).ok().is_none_or(|starts| starts > utc("2027-01-06 14:00")), "{text}");
    }
}

#[test]
fn summer_time_is_reckoned_with() {
    // Berlin's clocks go forward on 28 March 2027 and back on 31 October.
    let on = |now: &str, text: &str| start_time(text, utc(now), &berlin());
    assert_eq!(on("2027-03-27 20:00", "8pm"), Ok(utc("2027-03-28 18:00")));
    assert_eq!(on("2027-03-28 00:00", "in 2 hours"), Ok(utc("2027-03-28 02:00")));
    assert_eq!(on("2027-03-26 12:00", "sun 2:30"), Err(BadStart::Skipped));
    assert_eq!(on("2027-03-28 12:00", "2:30"), Ok(utc("2027-03-29 00:30")));
    assert_eq!(on("2027-10-29 20:00", "fri 20:00"), Ok(utc("2027-11-05 19:00")));
    assert_eq!(
        on("2027-10-29 12:00", "sun 2:30"),
        Err(BadStart::Twice(utc("2027-10-31 00:30"), utc("2027-10-31 01:30")))
    );
}

fn series(repeat: Repeat, first: &str) -> Plan {
    Plan {
        starts: Some(utc(first)),
        series: Some(Series { repeat, first: utc(first), misses: 0, keeps_weekday: false }),
        ..Plan::default()
    }
}

#[test]
fn a_series_keeps_its_time_of_day_and_its_day() {
    let cases = [
        (Repeat::Weekly, ["2027-03-19 19:00", "2027-03-26 19:00", "2027-04-02 18:00"]),
        (Repeat::Weekly, ["2027-10-29 18:00", "2027-11-05 19:00", "2027-11-12 19:00"]),
        // 2:30 is skipped once.
        (Repeat::Weekly, ["2027-03-21 01:30", "2027-03-28 01:30", "2027-04-04 00:30"]),
        (Repeat::Monthly, ["2027-01-31 19:00", "2027-02-28 19:00", "2027-03-31 18:00"]),
    ];
    for (repeat, expected) in cases {
        let next = |plan: &Plan| plan.sequel(false, plan.starts?, &berlin());
        let starts = std::iter::successors(Some(series(repeat, expected[0])), next).filter_map(|plan| plan.starts);
        assert_eq!(starts.take(3).collect::<Vec<_>>(), expected.map(utc));
    }
}

#[test]
fn a_series_skips_the_dates_that_have_passed_and_one_that_was_played_early() {
    let next =
        |now: &str| series(Repeat::Weekly, "2027-01-08 19:00").sequel(false, utc(now), &berlin()).unwrap().starts;
    assert_eq!(next("2027-01-23 12:00"), Some(utc("2027-01-29 19:00")));
    assert_eq!(next("2027-01-07 12:00"), Some(utc("2027-01-15 19:00")));
}

#[test]
fn a_monthly_series_that_was_given_a_weekday_keeps_it() {
    assert!(names_a_weekday("friday 20:00") && names_a_weekday("周五晚上8点"));
    assert!(!names_a_weekday("jan 8 20:00") && !names_a_weekday("1月8日 20:00"));
    let second_fridays = ["2027-01-08 19:00", "2027-02-12 19:00", "2027-03-12 19:00", "2027-04-09 18:00"];
    let last_fridays = ["2027-01-29 19:00", "2027-02-26 19:00", "2027-03-26 19:00", "2027-04-30 18:00"];
    for expected in [second_fridays, last_fridays] {
        let mut plan = series(Repeat::Monthly, expected[0]);
        plan.series = plan.series.map(|series| Series { keeps_weekday: true, ..series });
        let next = |plan: &Plan| plan.sequel(false, plan.starts?, &berlin());
        let starts = std::iter::successors(Some(plan), next).filter_map(|plan| plan.starts);
        assert_eq!(starts.take(4).collect::<Vec<_>>(), expected.map(utc));
    }
}
