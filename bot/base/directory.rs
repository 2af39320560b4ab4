//! What a front end knows of a server's channels, and of who can see them.

use std::fmt::Debug;

use super::ids::{ChannelId, MemberId, RoleId};

/// One server's channels and roles. A directory grants nothing that it is unsure of.
///
/// The default methods describe a place that has no other channels and no overwrites.
pub trait Directory: Debug + Send + Sync {
    /// Returns whether a member with these roles can see a channel or a thread.
    fn shows(&self, _channel: ChannelId, _member: MemberId, _roles: &[RoleId]) -> bool {
        false
    }

    /// Returns whether the directory lists a channel or a thread at all.
    fn knows(&self, _channel: ChannelId) -> bool {
        false
    }

    /// Returns whether everybody who can see `other` can also see `channel`.
    fn is_as_open(&self, _channel: ChannelId, _other: ChannelId) -> bool {
        false
    }

    /// Returns whether a member's moderator rights in `channel` may come from its overwrites rather than from `roles`.
    fn moderates_only_in(&self, _channel: ChannelId, _member: MemberId, _roles: &[RoleId]) -> bool {
        false
    }

    /// Returns why the bot should not hand out `role` for an admin who has `roles` and asks in `channel`, or `None` if
    /// it may.
    fn objection_to_role(
        &self,
        _role: RoleId,
        _channel: ChannelId,
        _admin: MemberId,
        _roles: &[RoleId],
    ) -> Option<UnfitRole> {
        Some(UnfitRole::OutOfReach)
    }

    /// Returns the channel that a thread is in.
    fn parent(&self, _thread: ChannelId) -> Option<ChannelId> {
        None
    }

    /// Returns the category of a channel. For a thread, it returns the category of the thread's channel.
    fn category(&self, _channel: ChannelId) -> Option<ChannelId> {
        None
    }
}

/// Why the bot will not hand a role out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnfitRole {
    /// The role is `@everyone`, or belongs to an integration.
    Automatic,
    HasPermissions,
    /// The caller could not assign the role themselves.
    OutOfReach,
    /// Nothing is known against the role, but it may have permissions in this many channels that the bot cannot see.
    Unchecked {
        channels: usize,
    },
}

/// The directory of a place that has no other channels.
#[derive(Debug)]
pub struct NoDirectory;

impl Directory for NoDirectory {}
