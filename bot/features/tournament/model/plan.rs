//! What the host settles beside the games' terms: a name, a time and how often.

use jiff::Span;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::base::time::WallTime;

/// A series stops after so many of its tournaments in a row have had too few entrants.
pub const MOST_MISSES: u8 = 3;

/// It is stored as JSON, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// As the host typed it, and not escaped.
    pub name: Option<String>,
    /// With none, the host starts it.
    pub starts: Option<WallTime>,
    /// A Swiss's, if the host chose them.
    pub rounds: Option<usize>,
    pub series: Option<Series>,
    /// Only then does its winner get the server's champion role.
    pub by_moderator: bool,
}

/// What a repeating tournament hands on to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub repeat: Repeat,
    /// Every start is counted from the first, so that neither a short month nor a skipped hour shifts the later ones.
    pub first: WallTime,
    /// How many in a row have had too few entrants, before this one.
    pub misses: u8,
    /// Whether a monthly series keeps its weekday, such as the second Friday, and not its day of the month.
    #[serde(default)]
    pub keeps_weekday: bool,
}

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    Weekly,
    Monthly,
}

impl Plan {
    /// Whether the bot opened it, after another of its series.
    pub fn is_sequel(&self) -> bool {
        self.series.is_some_and(|series| Some(series.first) != self.starts)
    }

    /// The plan of the next in its series, at the same time of day in `zone`. `None` if there is to be none.
    pub fn sequel(&self, had_too_few: bool, now: WallTime, zone: &TimeZone) -> Option<Self> {
        let series = self.series?;
        let misses = Some(if had_too_few { series.misses + 1 } else { 0 }).filter(|&misses| misses < MOST_MISSES)?;
        let first = series.first.zoned(zone);
        let nth = |count: i32| {
            let later = match series.repeat {
                Repeat::Weekly => Span::new().try_weeks(count),
                Repeat::Monthly => Span::new().try_months(count),
            };
            let mut start = first.checked_add(later.ok()?).ok()?;
            if series.repeat == Repeat::Monthly && series.keeps_weekday {
                let date = same_weekday(first.date(), start.date())?;
                start = date.to_datetime(first.time()).to_zoned_datetime(zone.clone()).ok()?;
            }
            Some(WallTime(start.timestamp().as_second()))
        };
        let starts = (1..).map_while(nth).find(|&starts| starts > now && Some(starts) > self.starts)?;
        Some(Self { starts: Some(starts), series: Some(Series { misses, ..series }), ..self.clone() })
    }
}

/// The day in the month of `month` that stands where `first` stands in its own, such as the second Friday. A fifth Friday
/// is taken for the last.
fn same_weekday(first: Date, month: Date) -> Option<Date> {
    let nth = (first.day() + 6) / 7;
    month.nth_weekday_of_month(if nth == 5 { -1 } else { nth }, first.weekday()).ok()
}
