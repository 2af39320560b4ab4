//! Weng-Lin ratings, and how much a game counts towards them.

use std::cmp::Ordering;
use std::time::Duration;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::base::time::DAY;

/// A rating is provisional until it rests on this many games. The column `ratings.established` has the same number.
pub const PROVISIONAL_GAMES: i64 = 5;

/// Earlier games between the same members matter for this long.
pub const MEMORY: Duration = DAY.saturating_mul(7);

/// A member is inactive on a leaderboard once it has a game that is this much later than their own last one.
pub const INACTIVE_AFTER: Duration = DAY.saturating_mul(90);

/// A game counts in full from this many moves for each player.
pub const WHOLE_GAME: usize = 8;

/// What the very shortest game counts.
const SHORTEST: f64 = 0.05;

/// What a game counts for each earlier win between its players that has not been answered.
const REPEAT: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
}

impl Default for Rating {
    fn default() -> Self {
        let WengLinRating { rating, uncertainty } = WengLinRating::new();
        Self { skill: rating, uncertainty }
    }
}

impl Rating {
    /// The number that members see and are ranked by: a level that they very likely have, with a
    /// newcomer at 1000.
    pub fn points(self) -> i64 {
        1000 + (40.0 * (self.skill - 3.0 * self.uncertainty)).round() as i64
    }
}

/// Each player's rating after a game that counts `weight`, from their ratings and places.
pub fn rate(players: &[(Rating, u8)], weight: f64) -> Vec<Rating> {
    let alone = |&(old, _): &(Rating, u8)| [WengLinRating { rating: old.skill, uncertainty: old.uncertainty }];
    let teams: Vec<[WengLinRating; 1]> = players.iter().map(alone).collect();
    let placed = teams.iter().zip(players).map(|(team, &(_, place))| (&team[..], MultiTeamOutcome::new(place.into())));
    let rated = weng_lin_multi_team(&placed.collect::<Vec<_>>(), &WengLinConfig::new());
    let part_way = |from: f64, to: f64| from + weight * (to - from);
    let blend = |(&(old, _), new): (&(Rating, u8), WengLinRating)| Rating {
        skill: part_way(old.skill, new.rating),
        uncertainty: part_way(old.uncertainty, new.uncertainty),
    };
    players.iter().zip(rated.into_iter().flatten()).map(blend).collect()
}

/// How much of a whole game `moves` moves among `players` are.
pub fn length(moves: usize, players: usize) -> f64 {
    (moves as f64 / players as f64 / WHOLE_GAME as f64).powi(2).clamp(SHORTEST, 1.0)
}

/// What a game among so many `players` counts. Each is rated against every other, so in full a race of six would be
/// worth five duels. This keeps any game under two, and leaves a duel as it is.
pub fn scale(players: usize) -> f64 {
    2.0 / players as f64
}

/// A recent rated game between two members, seen from one of them.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    /// `Less` if they placed ahead of the other.
    pub place: Ordering,
    pub length: f64,
    /// Whether one of the two has erased their data since.
    pub is_erased: bool,
}

/// How often one of two members has lately beaten the other without answer. A loss answers a win only
/// as far as it was a whole game, so throwing a short one buys nothing. It is the same for both: to
/// discount only the leader's wins would overrate the other, and reward losing on purpose.
pub fn lead(meetings: &[Meeting]) -> f64 {
    let of = |ahead: Ordering| {
        let worth = |meeting: &Meeting| match meeting.place {
            Ordering::Equal => 0.0,
            place if place == ahead => 1.0,
            _ => -meeting.length,
        };
        meetings.iter().map(worth).sum::<f64>()
    };
    of(Ordering::Less).max(of(Ordering::Greater))
}

/// How often two members have lately shared a place. Even a draw makes a rating surer, and so higher.
pub fn draws(meetings: &[Meeting]) -> f64 {
    meetings.iter().filter(|meeting| meeting.place == Ordering::Equal).count() as f64
}

/// What is added to a [`lead`] if one of the two has lately erased their data. That makes their rating a newcomer's
/// again, and so worth more to beat.
pub fn fresh_start(meetings: &[Meeting]) -> f64 {
    if meetings.iter().any(|meeting| meeting.is_erased) { 1.0 } else { 0.0 }
}

/// What a game of `length` counts, given the [`lead`] between its winner and each player they beat, and
/// the winner's [`draws`] with each who shared the win.
pub fn weight(length: f64, leads: impl IntoIterator<Item = f64>) -> f64 {
    length * REPEAT.powf(leads.into_iter().reduce(f64::min).unwrap_or(0.0))
}
