//! The two kinds of time, each a type of its own so that one cannot stand in for the other. Both are in whole seconds.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ZonedDateTime};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = MINUTE.saturating_mul(60);
pub const DAY: Duration = HOUR.saturating_mul(24);

macro_rules! moment {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub i64);

        impl Add<Duration> for $name {
            type Output = Self;

            fn add(self, span: Duration) -> Self {
                Self(self.0.saturating_add_unsigned(span.as_secs()))
            }
        }

        impl Sub<Duration> for $name {
            type Output = Self;

            fn sub(self, span: Duration) -> Self {
                Self(self.0.saturating_sub_unsigned(span.as_secs()))
            }
        }

        impl $name {
            /// Returns the time since `earlier`, or zero if `earlier` is in fact later.
            pub fn since(self, earlier: Self) -> Duration {
                Duration::from_secs(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
            }
        }
    };
}

moment!(
    /// Unix time.
    WallTime
);
moment!(
    /// Unix time, minus all the time during which players could not reach the bot. Deadlines are stored in play time.
    PlayTime
);

impl WallTime {
    pub fn system() -> Self {
        Self::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    /// Returns the number of whole days since 1970, in UTC.
    pub fn day(self) -> i64 {
        self.0.div_euclid(DAY.as_secs().cast_signed())
    }

    /// Returns this moment as a date and time in `zone`.
    pub fn zoned(self, zone: &TimeZone) -> ZonedDateTime {
        Timestamp::from_second(self.0).unwrap_or_default().to_zoned_datetime(zone.clone())
    }

    /// Returns this moment's date in `zone`, as days since 1970.
    pub fn day_in(self, zone: &TimeZone) -> i64 {
        Self(self.0.saturating_add(self.zoned(zone).offset().seconds().into())).day()
    }

    /// Returns the moment at which `day` begins in `zone`. Summer time can make that later than midnight.
    pub fn start_of_day(day: i64, zone: &TimeZone) -> Self {
        Self(date_of(day).to_zoned_datetime(zone.clone()).map_or(0, |start| start.timestamp().as_second()))
    }
}

/// Returns the date that lies `day` days after 1970-01-01. It displays as `2027-01-15`.
pub fn date_of(day: i64) -> Date {
    Date::constant(1970, 1, 1).saturating_add(SignedDuration::from_hours(day.saturating_mul(24)))
}

/// One moment on both clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub wall: WallTime,
    pub play: PlayTime,
}

impl Now {
    /// Returns the wall time at which play time will reach `play`, if the bot stays up.
    pub fn wall_at(self, play: PlayTime) -> WallTime {
        WallTime(self.wall.0.saturating_add(play.0.saturating_sub(self.play.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_follows_its_zone_into_and_out_of_summer_time() {
        for (zone, date, hours) in [
            ("America/Los_Angeles", "2027-03-14", 23),
            ("America/Los_Angeles", "2027-11-07", 25),
            // This day has no midnight.
            ("America/Santiago", "2027-09-05", 23),
            ("Pacific/Kiritimati", "2028-02-29", 24),
        ] {
            let zone = TimeZone::get(zone).unwrap();
            let day = (20_000..22_000).find(|&day| date_of(day).to_string() == date).unwrap();
            let start = WallTime::start_of_day(day, &zone);
            let end = WallTime::start_of_day(day + 1, &zone);
            assert_eq!(end.since(start), hours * HOUR, "{date}");
            let days = [start - MINUTE, start, end - MINUTE, end].map(|moment| moment.day_in(&zone));
            assert_eq!(days, [day - 1, day, day, day + 1], "{date}");
        }
    }
}
