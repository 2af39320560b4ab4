//! What a front end knows of a server's channels, and of who can see them.

use std::fmt::Debug;

use crate::ids::{ChannelId, MemberId, RoleId};

/// One server's channels. Whatever it is unsure of, it denies.
#[allow(dead_code)]
pub trait Directory: Debug + Send + Sync {
    /// Whether a member with these roles can see a channel or a thread.
    fn shows(&self, channel: ChannelId, member: MemberId, roles: &[RoleId]) -> bool;

    /// Whether everybody who can see `other` can see `channel` too.
    fn is_as_open(&self, channel: ChannelId, other: ChannelId) -> bool;

    /// Whether it is only a channel's overwrite that makes a member with these roles a moderator there.
    fn moderates_only_in(&self, channel: ChannelId, member: MemberId, roles: &[RoleId]) -> bool;

    /// The channel that a thread is in.
    fn parent(&self, thread: ChannelId) -> Option<ChannelId>;

    /// The category that a channel is in, or a thread's channel.
    fn category(&self, channel: ChannelId) -> Option<ChannelId>;
}

/// For a place that has no other channels.
#[derive(Debug)]
pub struct NoDirectory;

impl Directory for NoDirectory {
    fn shows(&self, _: ChannelId, _: MemberId, _: &[RoleId]) -> bool {
        false
    }

    fn is_as_open(&self, _: ChannelId, _: ChannelId) -> bool {
        false
    }

    fn moderates_only_in(&self, _: ChannelId, _: MemberId, _: &[RoleId]) -> bool {
        false
    }

    fn parent(&self, _: ChannelId) -> Option<ChannelId> {
        None
    }

    fn category(&self, _: ChannelId) -> Option<ChannelId> {
        None
    }
}
