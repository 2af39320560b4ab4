//! The types of leaderboards and of members' histories.

use std::collections::BTreeMap;

use menagerie_ai::{Level, Strength};

use crate::base::ids::{MemberId, ServerId};
use crate::base::kind::Kind;
use crate::table::Finish;

/// The season number of the all-time ratings, in which every rated game counts.
pub const ALL_TIME: i64 = 0;

/// The lowest rank on a season's podium.
pub const PODIUM: i64 = 3;

/// The key of a leaderboard: a server, a game and a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub server: ServerId,
    pub kind: Kind,
    pub season: i64,
}

/// A member's line on a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub member: MemberId,
    pub name: String,
    /// Whether the rating is no longer provisional. A provisional rating is listed after every established one, and
    /// takes no medal.
    pub is_established: bool,
    /// Whether the member has stopped playing. An inactive member is listed after every active one, and takes no medal.
    pub is_inactive: bool,
    pub points: i64,
    pub games: i64,
    /// The member's rank, from 1. Tied members share a rank.
    pub rank: i64,
}

impl Standing {
    /// Returns the part of the leaderboard that lists this member, as the column `ratings.tier` numbers it.
    pub fn tier(&self) -> i64 {
        i64::from(self.is_established) - 2 * i64::from(self.is_inactive)
    }

    pub fn may_take_medal(&self) -> bool {
        self.is_established && !self.is_inactive
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

/// A member's record in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    /// The member's results in games without computers, rated or not.
    pub tally: Tally,
    /// The number of those games that the member finished in each place.
    pub places: BTreeMap<u8, i64>,
    /// The result of the member's last game without computers, and how many in a row had that result.
    pub streak: Option<(Finish, usize)>,
    /// Wins in games with computers, by the strongest level at the table.
    pub computer_wins: Vec<(Level, i64)>,
    /// The matched computer's strength against this member, once they have played it.
    pub matched: Option<Strength>,
}

/// The history of a member's all-time rating in one game, over their latest rated games.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingCurve {
    pub kind: Kind,
    /// The number of rated games that the member played before those in `points`.
    pub earlier_games: usize,
    /// The member's points before the first charted game, and then after each one.
    pub points: Vec<i64>,
}
