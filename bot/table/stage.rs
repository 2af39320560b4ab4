//! The stages of a table, from its lobby to its end.

use menagerie_rules::Seat;

use super::{Opening, StopReasons, Timer};
use crate::base::ids::MemberId;
use crate::base::kind::Ending;

/// The stage that a table has reached. It displays as the name under which it is stored.
#[derive(Clone, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    /// The table is gathering players. It is either open to anybody or waiting for those who were invited.
    Lobby {
        host: MemberId,
        timer: Timer,
    },
    /// The players are playing rock-paper-scissors for the first move.
    Hands {
        opening: Opening,
        timer: Timer,
    },
    Running {
        opening: Opening,
        to_move: Seat,
        timer: Timer,
    },
    /// The game has ended. A `void` result does not count.
    Over {
        opening: Opening,
        ending: Ending,
        void: bool,
    },
    /// The table was closed before its game began.
    Cancelled {
        why: Cancellation,
        void: bool,
    },
}

/// Why a table closed before it began. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cancellation {
    Cancelled,
    Declined,
    Withdrawn,
    Expired,
    Deserted,
}

impl Stage {
    /// Returns whether the table is neither over nor cancelled.
    pub fn is_open(&self) -> bool {
        self.timer().is_some()
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self, Self::Lobby { .. })
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Over { .. })
    }

    pub fn is_void(&self) -> bool {
        matches!(self, Self::Over { void: true, .. } | Self::Cancelled { void: true, .. })
    }

    /// Returns the reasons for which the table's clock is stopped.
    pub fn stop_reasons(&self) -> StopReasons {
        self.timer().map(Timer::stop_reasons).unwrap_or_default()
    }

    /// Returns whether the players have agreed to pause the game.
    pub fn is_paused(&self) -> bool {
        self.stop_reasons().paused_until.is_some()
    }

    /// Returns whether the clock is stopped because the table's channel is unreachable, as a locked thread is.
    pub fn is_locked(&self) -> bool {
        self.stop_reasons().locked
    }

    /// Returns the stored name of the game's ending, or of the reason why the table was cancelled.
    pub fn ending_name(&self) -> Option<String> {
        match self {
            Self::Over { ending, .. } => Some(ending.to_string()),
            Self::Cancelled { why, .. } => Some(why.to_string()),
            Self::Lobby { .. } | Self::Hands { .. } | Self::Running { .. } => None,
        }
    }

    pub fn host(&self) -> Option<MemberId> {
        if let Self::Lobby { host, .. } = *self { Some(host) } else { None }
    }

    pub fn to_move(&self) -> Option<Seat> {
        if let Self::Running { to_move, .. } = *self { Some(to_move) } else { None }
    }

    pub fn opening(&self) -> Option<&Opening> {
        match self {
            Self::Hands { opening, .. } | Self::Running { opening, .. } | Self::Over { opening, .. } => Some(opening),
            Self::Lobby { .. } | Self::Cancelled { .. } => None,
        }
    }

    pub fn timer(&self) -> Option<&Timer> {
        match self {
            Self::Lobby { timer, .. } | Self::Hands { timer, .. } | Self::Running { timer, .. } => Some(timer),
            Self::Over { .. } | Self::Cancelled { .. } => None,
        }
    }

    pub fn timer_mut(&mut self) -> Option<&mut Timer> {
        match self {
            Self::Lobby { timer, .. } | Self::Hands { timer, .. } | Self::Running { timer, .. } => Some(timer),
            Self::Over { .. } | Self::Cancelled { .. } => None,
        }
    }
}
