//! What the host chooses besides the games' terms: a name, a start time, how often it repeats and whom to ping.

use jiff::Span;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::base::ids::RoleId;
use crate::base::time::WallTime;

/// A series stops after this many of its tournaments in a row have had too few entrants.
pub const MOST_MISSES: u8 = 3;

/// The host's choices for a tournament. A plan is stored as JSON, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// The name as the host typed it. It is not escaped.
    pub name: Option<String>,
    /// When the tournament starts by itself. Without a start time, the host starts it.
    pub starts: Option<WallTime>,
    /// The number of rounds that the host chose for a Swiss.
    pub rounds: Option<usize>,
    pub series: Option<Series>,
    /// Whether a moderator created the tournament. Only then does its winner get the server's champion role.
    pub by_moderator: bool,
    /// The role that is pinged once for each signup.
    pub role: Option<RoleId>,
    pub pings: SentPings,
    /// How many seconds the server's recent games of this kind and pace took for each player, the shortest first.
    pub game_lengths: Vec<u32>,
}

/// The pings that a signup has sent, so that editing it cannot send them again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SentPings {
    pub has_reminded: bool,
    pub has_pinged_role: bool,
    /// Whether an edit or a skip has closed a check-in to which the entrants were called.
    pub has_closed_check_in: bool,
    /// When this signup, or an earlier one of its series, last sent a reminder or pinged its role.
    pub last_reminder: Option<WallTime>,
}

/// How a tournament repeats. Each tournament hands this on to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub repeat: Repeat,
    /// The start time that the host last chose. Every later start is counted from it, so that neither a short month nor
    /// a change to summer time shifts the series.
    pub first: WallTime,
    /// How many tournaments in a row had too few entrants before this one.
    pub misses: u8,
    /// Whether a monthly series keeps its weekday, such as the second Friday, instead of its day of the month.
    #[serde(default)]
    pub keeps_weekday: bool,
}

/// How often a series is held. The variants' names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    Weekly,
    Monthly,
}

impl Plan {
    /// Returns the plan of the next tournament in the series, or `None` if the series ends here.
    pub fn sequel(&self, had_too_few: bool, now: WallTime, zone: &TimeZone) -> Option<Self> {
        let series = self.series?;
        let misses = if had_too_few { series.misses + 1 } else { 0 };
        if misses >= MOST_MISSES {
            return None;
        }
        Some(Self {
            starts: Some(self.following_date(now, zone)?),
            series: Some(Series { misses, ..series }),
            pings: SentPings { last_reminder: self.pings.last_reminder, ..SentPings::default() },
            ..self.clone()
        })
    }

    /// Returns the series' first date that is later than both this start and `now`, at the same time of day in `zone`.
    pub fn following_date(&self, now: WallTime, zone: &TimeZone) -> Option<WallTime> {
        let series = self.series?;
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
        (1..).map_while(nth).find(|&starts| starts > now && Some(starts) > self.starts)
    }

    /// Whether the series stops if this tournament has too few entrants.
    pub fn is_last_chance(&self) -> bool {
        self.series.is_some_and(|series| series.misses + 1 == MOST_MISSES)
    }
}

/// Returns the day of `month` that has the same weekday and position as `first`, such as the second Friday. A fifth
/// Friday becomes the last Friday.
fn same_weekday(first: Date, month: Date) -> Option<Date> {
    let nth = (first.day() + 6) / 7;
    month.nth_weekday_of_month(if nth == 5 { -1 } else { nth }, first.weekday()).ok()
}
