//! Who sits at a table.

use std::fmt;

use menagerie_ai::Level;
use menagerie_rules::Seat;
use serde::Deserialize;

use super::{Stage, Tabletop};
use crate::ids::MemberId;
use crate::request::Member;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Member(MemberId),
    Computer(Level),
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

/// Something that happens once every member at the table wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Offer {
    Draw,
    Pause,
    Resume,
}

/// How a game went for one player. A shared first place is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Finish {
    Win,
    Draw,
    Loss,
}

/// A player at a table.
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
    pub place: Option<u8>,
    pub finish: Option<Finish>,
    pub feats: Vec<String>,
    /// Their all-time points before and after a rated game.
    pub points: Option<(i64, i64)>,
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
            place: None,
            finish: None,
            feats: Vec::new(),
            points: None,
        }
    }

    pub fn member(member: &Member) -> Self {
        Self::new(Player::Member(member.id), &member.name)
    }

    pub fn computer(level: Level) -> Self {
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

    pub fn level(&self) -> Option<Level> {
        match self.player {
            Player::Computer(level) => Some(level),
            Player::Member(_) | Player::Anonymous => None,
        }
    }
}

impl Tabletop {
    pub fn sitter(&self, member: MemberId) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.id() == Some(member))
    }

    pub(super) fn sitter_mut(&mut self, member: MemberId) -> Option<&mut Sitter> {
        self.sitters.iter_mut().find(|sitter| sitter.id() == Some(member))
    }

    /// Whether `member` has a part in this table now.
    pub fn seats(&self, member: MemberId) -> bool {
        self.sitter(member).is_some_and(|sitter| sitter.sitting)
    }

    /// The members who have a part in this table now.
    pub fn members(&self) -> impl Iterator<Item = MemberId> + '_ {
        self.sitters.iter().filter(|sitter| sitter.sitting).filter_map(Sitter::id)
    }

    /// The players in turn order, or in the order of joining until that is settled.
    pub fn in_turn_order(&self) -> Vec<&Sitter> {
        let mut sitters: Vec<&Sitter> = self.sitters.iter().collect();
        sitters.sort_by_key(|sitter| sitter.seat);
        sitters
    }

    pub fn mover(&self) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.seat.is_some() && sitter.seat == self.to_move)
    }

    /// Those for whom the table waits.
    pub fn awaited(&self) -> impl Iterator<Item = &Sitter> + '_ {
        self.sitters.iter().filter(|sitter| match self.stage {
            Stage::Lobby | Stage::Hands => !sitter.ready,
            Stage::Running => sitter.seat == self.to_move && !self.timer.paused,
            Stage::Over | Stage::Cancelled => false,
        })
    }

    pub fn awaits(&self, member: MemberId) -> bool {
        self.awaited().any(|sitter| sitter.id() == Some(member))
    }

    pub fn has_computer(&self) -> bool {
        self.sitters.iter().any(|sitter| sitter.level().is_some())
    }

    /// The level of the computer player whose turn it is.
    pub fn thinker(&self) -> Option<Level> {
        self.awaited().find_map(Sitter::level)
    }

    /// Records that `member` wants `offer`. If every member now does, forgets it and returns true.
    pub fn offer(&mut self, member: MemberId, offer: Offer) -> bool {
        if let Some(sitter) = self.sitter_mut(member) {
            sitter.offer = Some(offer);
        }
        let agreed = self.members().all(|member| self.sitter(member).is_some_and(|sitter| sitter.offer == Some(offer)));
        if agreed {
            self.sitters.iter_mut().for_each(|sitter| sitter.offer = None);
        }
        agreed
    }
}
