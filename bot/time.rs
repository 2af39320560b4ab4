//! The two kinds of time, each a type of its own so that one cannot stand in for the other. Both are in whole seconds.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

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
            /// Zero if `earlier` is not.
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
    /// Unix time, less all the time for which players could not reach the bot. Deadlines are kept in it.
    PlayTime
);

impl WallTime {
    pub fn system() -> Self {
        Self::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    /// UTC days since 1970.
    pub fn day(self) -> i64 {
        self.0.div_euclid(DAY.as_secs().cast_signed())
    }

    pub fn start_of_day(day: i64) -> Self {
        Self(day.saturating_mul(DAY.as_secs().cast_signed()))
    }
}

/// One moment on both clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub wall: WallTime,
    pub play: PlayTime,
}

impl Now {
    /// When play time will reach `play`, if the bot stays up.
    pub fn wall_at(self, play: PlayTime) -> WallTime {
        WallTime(self.wall.0.saturating_add(play.0.saturating_sub(self.play.0)))
    }
}
