//! A player at a table.

use std::fmt;
use std::str::FromStr;

use menagerie_ai::Strength;
use menagerie_rules::Seat;
use serde::Deserialize;

use super::Difficulty;
use crate::ids::MemberId;
use crate::request::Member;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Member(MemberId),
    Computer(Difficulty),
    /// A member who asked to be forgotten.
    Anonymous,
}

/// As a record's `seats` names them.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Member(id) => id.fmt(f),
            Self::Computer(level) => write!(f, "computer:{level}"),
            Self::Anonymous => f.write_str("anonymous"),
        }
    }
}

impl FromStr for Player {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("computer:") {
            Some(level) => level.parse().map(Self::Computer).map_err(drop),
            None if text == "anonymous" => Ok(Self::Anonymous),
            None => text.parse().map(Self::Member).map_err(drop),
        }
    }
}

/// Something that happens once every member at the table wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::EnumString, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Offer {
    Draw,
    Pause,
    Resume,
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
pub enum Feat {
    GiantKiller,
    GreatLeap,
    LastCarrot,
    LastOneStanding,
    Rout,
    SecondWind,
}

/// What a finished game came to for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub place: u8,
    pub finish: Finish,
    pub feats: Vec<Feat>,
    /// Their all-time points before and after a rated game.
    pub points: Option<(i64, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sitter {
    pub player: Player,
    /// A member's display name, as last seen and not escaped.
    pub name: String,
    pub wants_notifications: bool,
    /// In a lobby, whether they have agreed to play; at rock-paper-scissors, whether their hand is in.
    pub ready: bool,
    /// Whether the table is open and they have a part in it. An invitation gives none.
    pub sitting: bool,
    pub seat: Option<Seat>,
    pub offer: Option<Offer>,
    /// Their wins in the games that this is a rematch of.
    pub series: u32,
    /// A matched computer's, from the start; or the one that a finished game against it took a member to.
    pub strength: Option<Strength>,
    /// Once the game is over.
    pub placing: Option<Placing>,
}

impl Sitter {
    pub fn new(player: Player, name: &str) -> Self {
        Self {
            player,
            name: name.to_owned(),
            wants_notifications: true,
            ready: true,
            sitting: true,
            seat: None,
            offer: None,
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

    /// The same player, asked to play but yet to agree.
    pub fn invited(self) -> Self {
        Self { ready: false, sitting: false, ..self }
    }

    pub fn id(&self) -> Option<MemberId> {
        match self.player {
            Player::Member(id) => Some(id),
            Player::Computer(_) | Player::Anonymous => None,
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
            Player::Member(_) | Player::Anonymous => None,
        }
    }
}
