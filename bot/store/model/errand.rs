//! What a front end is to do once.

use serde::{Deserialize, Serialize};

use crate::base::ids::{MemberId, RoleId, ServerId};
use crate::base::place::Place;
use crate::base::reply::Screen;
use crate::base::time::WallTime;

/// It is stored as JSON with the change that called for it, so it is neither lost in a restart nor run for a change
/// that was undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Errand {
    /// A public message, which is not kept up to date.
    Post {
        place: Place,
        screen: Screen,
    },
    GiveRole {
        server: ServerId,
        member: MemberId,
        role: RoleId,
    },
    TakeRole {
        server: ServerId,
        member: MemberId,
        role: RoleId,
    },
}

impl Errand {
    /// Errands of one queue are run in the order in which they were added.
    pub fn queue(&self) -> i64 {
        match self {
            Self::Post { place, .. } => place.channel.0,
            Self::GiveRole { server, .. } | Self::TakeRole { server, .. } => server.0,
        }
    }
}

/// A stored errand whose time has come.
#[derive(Clone, Debug, PartialEq)]
pub struct DueErrand {
    pub id: i64,
    pub errand: Errand,
    pub added_at: WallTime,
    pub failures: u32,
}
