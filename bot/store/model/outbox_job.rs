//! Work that a front end is to do once.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::ids::{ChannelId, MemberId, MessageId, RoleId, ServerId, TableId};
use crate::base::place::Place;
use crate::base::reply::Screen;
use crate::base::time::{DAY, HOUR};

/// A request to Discord other than a board's update. It is stored as JSON with the change that called for it, so it is
/// neither lost in a restart nor sent for a change that was undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OutboxJob {
    /// Posts a public message, which is not kept up to date.
    Post {
        place: Place,
        screen: Screen,
    },
    /// Posts an alert, and reports its message so that it can be deleted with the offer.
    Alert {
        table: TableId,
        channel: ChannelId,
        screen: Screen,
    },
    /// Removes a message's buttons, and keeps its text.
    RemoveButtons {
        channel: ChannelId,
        message: MessageId,
    },
    Delete {
        channel: ChannelId,
        message: MessageId,
    },
    /// Archives a thread, if it is one that the bot opened.
    ArchiveThread {
        server: ServerId,
        thread: ChannelId,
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

impl OutboxJob {
    /// Returns the key of the job's queue. The jobs of one queue run in the order in which they were added.
    pub fn queue(&self) -> String {
        match self {
            Self::Post { place, .. } => place.channel.0.to_string(),
            Self::Alert { channel, .. } | Self::Delete { channel, .. } => channel.0.to_string(),
            // Tidying old messages must not delay the channel's announcements.
            Self::RemoveButtons { channel, .. } => format!("{channel}-buttons"),
            Self::ArchiveThread { thread, .. } => thread.0.to_string(),
            // Each role has its own queue, so that a role that the bot may not manage does not block the others.
            Self::GiveRole { role, .. } | Self::TakeRole { role, .. } => role.0.to_string(),
        }
    }

    /// Returns how long the job stays worth doing. After that, it expires.
    pub fn lifetime(&self) -> Duration {
        match self {
            Self::Post { .. } => HOUR * 6,
            Self::Alert { .. } => HOUR,
            Self::RemoveButtons { .. } | Self::Delete { .. } => DAY,
            Self::ArchiveThread { .. } => DAY * 7,
            Self::GiveRole { .. } | Self::TakeRole { .. } => DAY * 30,
        }
    }
}
