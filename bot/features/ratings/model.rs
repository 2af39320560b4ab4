//! Leaderboards and members' histories.

use std::collections::BTreeMap;

use menagerie_ai::{Level, Strength};

use crate::base::ids::{MemberId, ServerId};
use crate::base::kind::Kind;
use crate::table::Finish;

/// The season that every rated game counts in.
pub const ALL_TIME: i64 = 0;

/// The lowest rank on a season's podium.
pub const PODIUM: i64 = 3;

/// One leaderboard.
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
    /// A provisional rating is listed after every established one, and takes no medal.
    pub is_established: bool,
    /// A member who has stopped playing is listed after every active one, and takes no medal.
    pub is_inactive: bool,
    pub points: i64,
    pub games: i64,
    /// Members who are level share a rank.
    pub rank: i64,
}

impl Standing {
    /// The part of the leaderboard that lists this member, as the column `ratings.tier` numbers it.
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
    /// Their results in games among members, rated or not.
    pub tally: Tally,
    /// How many of those games they ended in each place.
    pub places: BTreeMap<u8, i64>,
    /// How their last such game went, and how many in a row went the same way.
    pub streak: Option<(Finish, usize)>,
    /// Wins in games with computers, by the strongest level at the table.
    pub computer_wins: Vec<(Level, i64)>,
    /// What the matched computer plays at against them, once they have played it.
    pub matched: Option<Strength>,
}

/// How a member's all-time rating in one game has changed over their latest rated games.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingCurve {
    pub kind: Kind,
    /// How many rated games they had played before these.
    pub earlier_games: usize,
    /// Their points before the first of these games, and then after each.
    pub points: Vec<i64>,
}
