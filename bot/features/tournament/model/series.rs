//! What links the nights of a series: the next signup, its reminder, and the series table.

use jiff::tz::TimeZone;

use super::{CallOff, Entrant, NewTournament, Phase, Tournament};
use crate::base::ids::{MemberId, RoleId, TournamentId};
use crate::base::time::{DAY, WallTime};

/// The members' points over all the finished nights of a series.
pub struct SeriesTable {
    pub nights: u32,
    /// The leader comes first.
    pub rows: Vec<SeriesRow>,
}

pub struct SeriesRow {
    /// Members with equal points share a rank.
    pub rank: u32,
    pub member: MemberId,
    pub name: String,
    pub points: u32,
    pub nights: u32,
}

impl Tournament {
    /// Returns the id of the first night of the tournament's series, or `None` for a single tournament.
    pub fn series_id(&self) -> Option<TournamentId> {
        self.first_night.or(self.plan.series.map(|_| self.id))
    }

    /// Returns the next tournament of the series, once this one has ended. A host who had not left is entered again.
    pub fn sequel(&self, now: WallTime, zone: &TimeZone) -> Option<NewTournament> {
        let had_too_few = matches!(self.phase, Phase::CalledOff { why: CallOff::TooFew, .. });
        let host = self.host.filter(|&host| self.lists(host)).and_then(|host| self.number_of(host));
        Some(NewTournament {
            place: self.place,
            language: self.language,
            terms: self.terms.clone(),
            format: self.format,
            plan: self.plan.sequel(had_too_few, now, zone)?,
            first_night: self.series_id(),
            host: self.host,
            venue: self.venue,
            entrants: host.map(|host| Entrant::new(self.entrants[host].player.clone())).into_iter().collect(),
        })
    }

    /// Returns the signup's role, unless it has been pinged already.
    pub fn role_to_ping(&self) -> Option<RoleId> {
        self.plan.role.filter(|_| !self.plan.pings.has_pinged_role)
    }

    /// Returns when the signup's one reminder is due, or `None` if it has been sent or there is nobody to remind.
    ///
    /// The reminder goes out a day before the start. A series sends at most one a day, however its dates are edited.
    pub fn reminder_at(&self) -> Option<WallTime> {
        let has_audience = self.first_night.is_some() || self.role_to_ping().is_some();
        if !self.is_gathering() || !has_audience || self.plan.pings.has_reminded {
            return None;
        }
        let earliest = self.plan.pings.last_reminder.map(|last| last + DAY).unwrap_or_default();
        Some(earliest.max(self.plan.starts? - DAY))
    }

    /// Returns the members who took part. That leaves out those who were removed, and those who left or timed out
    /// without ever making a move.
    pub fn players(&self) -> Vec<MemberId> {
        let Some(schedule) = self.schedule() else { return Vec::new() };
        let removed = self.removed();
        (0..self.entrants.len())
            .filter(|number| !removed.contains(number))
            .filter(|&number| schedule.has_played(number) || !schedule.is_away(number))
            .filter_map(|number| self.entrants[number].player.id())
            .collect()
    }

    /// Returns what each entrant earns for the series table: a point for playing, and one for each entrant below them.
    /// An entrant who made no move or was removed earns nothing, and so does everybody until the tournament is over.
    pub fn series_points(&self) -> Vec<usize> {
        let mut points = vec![0; self.entrants.len()];
        let Phase::Over { schedule, .. } = &self.phase else { return points };
        let removed = self.removed();
        for (below, score) in self.standings().iter().rev().enumerate() {
            if schedule.has_played(score.entrant) && !removed.contains(&score.entrant) {
                points[score.entrant] = 1 + below;
            }
        }
        points
    }
}
