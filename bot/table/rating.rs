//! Weng-Lin ratings, and how much a game counts towards them.

use std::cmp::Ordering;
use std::time::Duration;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::base::time::DAY;

/// A rating is provisional until it rests on this many games. The column `ratings.established` has the same number.
pub const PROVISIONAL_GAMES: i64 = 5;

/// How long a game between two members affects the weight of their later games.
pub const MEMORY: Duration = DAY.saturating_mul(7);

/// A member counts as inactive once their leaderboard has a game that is this much later than their own last game.
pub const INACTIVE_AFTER: Duration = DAY.saturating_mul(90);

/// The number of moves for each player at which a game has full weight.
pub const WHOLE_GAME: usize = 8;

/// The weight of the shortest games.
const SHORTEST: f64 = 0.05;

/// The factor on a game's weight for each earlier win between its players that no loss has offset.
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
    /// Returns the points that members see and are ranked by. They are a cautious estimate of skill, and a newcomer has
    /// 1000.
    pub fn points(self) -> i64 {
        1000 + (40.0 * (self.skill - 3.0 * self.uncertainty)).round() as i64
    }
}

/// Returns each player's new rating, given their old ratings, their places and the game's `weight`.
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

/// Returns the weight that a game earns by its length, which is 1 for a whole game.
pub fn length(moves: usize, players: usize) -> f64 {
    (moves as f64 / players as f64 / WHOLE_GAME as f64).powi(2).clamp(SHORTEST, 1.0)
}

/// Returns the factor on a game's weight for its number of players.
///
/// Each player is rated against every other, so without this factor a race of six would be worth five duels. With it,
/// every game is worth less than two duels, and a duel is unchanged.
pub fn scale(players: usize) -> f64 {
    2.0 / players as f64
}

/// A recent rated game between two members, seen from one of them.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    /// How this member's place compares with the other's. `Less` means that this member finished ahead.
    pub place: Ordering,
    pub length: f64,
    /// Whether one of the two has erased their data since.
    pub is_erased: bool,
}

/// Returns how many recent wins one of two members has over the other, after subtracting losses.
///
/// A loss offsets a win only in proportion to its length, so throwing a short game gains nothing. The lead is the same
/// for both members: discounting only the leader's wins would overrate the other member, and reward losing on purpose.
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

/// Returns how often two members have recently shared a place. Draws matter because even a draw makes a rating more
/// certain, and so raises its points.
pub fn draws(meetings: &[Meeting]) -> f64 {
    meetings.iter().filter(|meeting| meeting.place == Ordering::Equal).count() as f64
}

/// Returns the amount to add to a [`lead`] if one of the two members has recently erased their data. Erasure resets
/// their rating to a newcomer's, which is worth more to beat.
pub fn fresh_start(meetings: &[Meeting]) -> f64 {
    if meetings.iter().any(|meeting| meeting.is_erased) { 1.0 } else { 0.0 }
}

/// Returns the weight of a game of `length`. `leads` holds the winner's [`lead`] with each player whom they beat, and
/// their [`draws`] with each player who shared the win.
pub fn weight(length: f64, leads: impl IntoIterator<Item = f64>) -> f64 {
    length * REPEAT.powf(leads.into_iter().reduce(f64::min).unwrap_or(0.0))
}
