//! A player at a table.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use menagerie_ai::Strength;
use menagerie_rules::{Departure, Seat};
use serde::Deserialize;

use super::Difficulty;
use crate::base::ids::MemberId;
use crate::base::request::Member;
use crate::base::time::PlayTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Member(MemberId),
    Computer(Difficulty),
    /// A whole channel, which votes for its moves.
    Crowd,
    /// A member who asked to be forgotten.
    Anonymous,
}

/// Writes the player as the `seats` field of a game record names them.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Member(id) => id.fmt(f),
            Self::Computer(level) => write!(f, "computer:{level}"),
            Self::Crowd => f.write_str("crowd"),
            Self::Anonymous => f.write_str("anonymous"),
        }
    }
}

impl FromStr for Player {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("computer:") {
            Some(level) => level.parse().map(Self::Computer).map_err(drop),
            None if text == "crowd" => Ok(Self::Crowd),
            None if text == "anonymous" => Ok(Self::Anonymous),
            None => text.parse().map(Self::Member).map_err(drop),
        }
    }
}

/// Something that happens once the members at the table agree to it. The names and their order are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::EnumString, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Offer {
    Draw,
    Pause,
    Resume,
    /// A request to take back one's last move.
    Undo,
    /// Consent to another player's [`Offer::Undo`].
    AllowUndo,
    /// A computer's offer to resign.
    Resign,
}

/// A set of kinds of offer, with one bit for each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Offers(pub u8);

impl Offers {
    pub fn contains(self, offer: Offer) -> bool {
        self.0 >> offer as u8 & 1 != 0
    }

    /// Adds `offer` to the set, and returns whether it was absent before.
    pub fn insert(&mut self, offer: Offer) -> bool {
        let is_new = !self.contains(offer);
        self.0 |= 1 << offer as u8;
        is_new
    }
}

/// How a game went for one player. A shared first place is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::EnumString, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Finish {
    Win,
    Draw,
    Loss,
}

/// An achievement. The names are stored.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Achievement {
    GiantKiller,
    GreatLeap,
    LastCarrot,
    LastOneStanding,
    Rout,
    SecondWind,
}

/// One player's result in a finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub place: u8,
    pub finish: Finish,
    pub achievements: Vec<Achievement>,
    /// The player's all-time rating points before and after the game, if it was rated.
    pub points: Option<(i64, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub player: Player,
    /// A member's display name, as last seen and not escaped.
    pub name: String,
    pub wants_notifications: bool,
    /// Whether the player is asked to confirm each move before it is played.
    pub confirms_moves: bool,
    /// The end of the player's latest absence, which may be in the past.
    pub away_until: Option<PlayTime>,
    /// Whether the player has agreed to play (in a lobby), or has shown their hand (in rock-paper-scissors).
    pub ready: bool,
    /// Whether the player currently takes part in an open table. A player who is only invited does not.
    pub is_seated: bool,
    pub seat: Option<Seat>,
    /// The time by which the player may still overrun their turns.
    pub reserve: Duration,
    /// Whether the player's next turn lasts at least a day, because a pause ended without their consent.
    pub has_long_turn: bool,
    pub offer: Option<Offer>,
    /// For a member, the offers that they have made since the last move. For a computer, all of its offers that were
    /// declined.
    pub asked: Offers,
    /// Whether a computer would agree a draw.
    pub would_draw: bool,
    /// The reason why the player left, if a computer has taken over their seat.
    pub handed_over: Option<Departure>,
    /// The player's wins in the earlier games of this series of rematches.
    pub series: u32,
    /// For a matched computer, its strength, which is set at the start. For a member who has finished a game against
    /// one, the strength that the result moved them to.
    pub strength: Option<Strength>,
    /// The player's result, once the game is over.
    pub placing: Option<Placing>,
}

impl Participant {
    pub fn new(player: Player, name: &str) -> Self {
        Self {
            player,
            name: name.to_owned(),
            wants_notifications: true,
            confirms_moves: false,
            away_until: None,
            ready: true,
            is_seated: true,
            seat: None,
            reserve: Duration::ZERO,
            has_long_turn: false,
            offer: None,
            asked: Offers::default(),
            would_draw: false,
            handed_over: None,
            series: 0,
            strength: None,
            placing: None,
        }
    }

    pub fn member(member: &Member) -> Self {
        Self::new(Player::Member(member.id), &member.name)
    }

    pub fn computer(level: Difficulty) -> Self {
        Self::new(Player::Computer(level), "")
    }

    /// Returns this player as one who is invited and has not yet accepted.
    pub fn invited(self) -> Self {
        Self { ready: false, is_seated: false, ..self }
    }

    pub fn id(&self) -> Option<MemberId> {
        match self.player {
            Player::Member(id) => Some(id),
            Player::Computer(_) | Player::Crowd | Player::Anonymous => None,
        }
    }

    pub fn is_matched(&self) -> bool {
        self.player == Player::Computer(Difficulty::Matched)
    }

    pub fn place(&self) -> Option<u8> {
        self.placing.as_ref().map(|placing| placing.place)
    }

    pub fn points(&self) -> Option<(i64, i64)> {
        self.placing.as_ref()?.points
    }

    pub fn has_won(&self) -> bool {
        self.placing.as_ref().is_some_and(|placing| placing.finish == Finish::Win)
    }

    pub fn level(&self) -> Option<Difficulty> {
        match self.player {
            Player::Computer(level) => Some(level),
            Player::Member(_) | Player::Crowd | Player::Anonymous => None,
        }
    }
}
