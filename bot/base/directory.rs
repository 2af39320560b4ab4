//! What a front end knows of a server's channels, and of who can see them.

use std::fmt::Debug;

use super::ids::{ChannelId, MemberId, RoleId};

/// One server's channels. Whatever it is unsure of, it denies, and each method's default is that of knowing nothing.
pub trait Directory: Debug + Send + Sync {
    /// Whether a member with these roles can see a channel or a thread.
    fn shows(&self, _channel: ChannelId, _member: MemberId, _roles: &[RoleId]) -> bool {
        false
    }

    /// Whether it has been told of a channel or a thread at all.
    fn knows(&self, _channel: ChannelId) -> bool {
        false
    }

    /// Whether everybody who can see the other channel can see this one too.
    fn is_as_open(&self, _channel: ChannelId, _other: ChannelId) -> bool {
        false
    }

    /// Whether it is only a channel's overwrite that makes a member with these roles a moderator there.
    fn moderates_only_in(&self, _channel: ChannelId, _member: MemberId, _roles: &[RoleId]) -> bool {
        false
    }

    /// The channel that a thread is in.
    fn parent(&self, _thread: ChannelId) -> Option<ChannelId> {
        None
    }

    /// The category that a channel is in, or a thread's channel.
    fn category(&self, _channel: ChannelId) -> Option<ChannelId> {
        None
    }
}

/// For a place that has no other channels.
#[derive(Debug)]
pub struct NoDirectory;

impl Directory for NoDirectory {}
