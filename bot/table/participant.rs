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

/// As a record's `seats` names them.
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
    /// To take one's last move back.
    Undo,
    /// Consent to another's [`Offer::Undo`].
    AllowUndo,
    /// A computer's offer to give up.
    Resign,
}

/// Kinds of offer, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Offers(pub u8);

impl Offers {
    pub fn contains(self, offer: Offer) -> bool {
        self.0 >> offer as u8 & 1 != 0
    }

    /// Returns whether it is new.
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

/// What a finished game came to for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub place: u8,
    pub finish: Finish,
    pub achievements: Vec<Achievement>,
    /// Their all-time points before and after a rated game.
    pub points: Option<(i64, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub player: Player,
    /// A member's display name, as last seen and not escaped.
    pub name: String,
    pub wants_notifications: bool,
    /// Whether each of their moves is shown to them before it is played.
    pub confirms_moves: bool,
    /// The end of their latest absence, which may be past.
    pub away_until: Option<PlayTime>,
    /// In a lobby, whether they have agreed to play; at rock-paper-scissors, whether their hand is in.
    pub ready: bool,
    /// Whether the table is open and they have a part in it. An invitation gives none.
    pub sitting: bool,
    pub seat: Option<Seat>,
    /// The time by which they may still overrun their turns.
    pub reserve: Duration,
    /// Whether their next turn lasts at least a day, because a pause ended without their consent.
    pub has_long_turn: bool,
    pub offer: Option<Offer>,
    /// A member's offers since the last move, or all of a computer's that were declined.
    pub asked: Offers,
    /// Whether a computer would agree a draw.
    pub would_draw: bool,
    /// Why they left, where a computer has taken the seat over.
    pub handed_over: Option<Departure>,
    /// Their wins in the games that this is a rematch of.
    pub series: u32,
    /// A matched computer's, from the start; or the one that a finished game against it took a member to.
    pub strength: Option<Strength>,
    /// Once the game is over.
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
            sitting: true,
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

    /// The same player, asked to play but yet to agree.
    pub fn invited(self) -> Self {
        Self { ready: false, sitting: false, ..self }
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
