//! Works out who can see a channel, in the order that Discord's documentation on permissions gives.

use serenity::all::Permissions;

use super::server::{Channel, Overwrite, ServerDirectory};
use crate::base::directory::{Directory, UnfitRole};
use crate::base::ids::{ChannelId, MemberId, RoleId};

impl ServerDirectory {
    /// Returns the channel whose overwrites decide who sees `place`, or `None` if the bot cannot know. Discord does not
    /// tell a bot who is in a private thread.
    fn deciding_channel(&self, place: ChannelId) -> Option<&Channel> {
        let is_private = self.threads.get(&place).is_some_and(|thread| !thread.is_public);
        self.enclosing(place).filter(|channel| channel.has_known_overwrites && !channel.is_restricted && !is_private)
    }
}

impl Channel {
    /// Returns whether the overwrites of the matching subjects show or hide the channel, or `None` if they do neither.
    /// Allowing outweighs denying.
    fn allows_view(&self, is_subject: impl Fn(i64) -> bool) -> Option<bool> {
        self.view_overwrites().filter(|it| is_subject(it.subject)).map(|it| it.allowed.view_channel()).max()
    }

    fn view_overwrites(&self) -> impl Iterator<Item = &Overwrite> {
        self.overwrites.iter().filter(|it| it.hides || it.allowed.view_channel())
    }
}

impl Directory for ServerDirectory {
    fn shows(&self, channel: ChannelId, member: MemberId, roles: &[RoleId]) -> bool {
        let Some(deciding_channel) = self.deciding_channel(channel) else { return false };
        let held = self.permissions(roles);
        let everyone = self.everyone();
        let is_held = |role: RoleId| role != everyone && roles.contains(&role) && self.roles.contains_key(&role);
        let is_denied = |subject| {
            roles.contains(&RoleId(subject)) && deciding_channel.allows_view(|it| it == subject) == Some(false)
        };

        let allows_view = deciding_channel
            .allows_view(|subject| subject == member.0)
            // A role that is not known may have been deleted, so it can hide a channel but not show one.
            .or_else(|| deciding_channel.allows_view(|subject| is_held(RoleId(subject)) || is_denied(subject)))
            .or_else(|| deciding_channel.allows_view(|subject| subject == everyone.0));

        self.owner == Some(member) || held.administrator() || allows_view.unwrap_or(held.view_channel())
    }

    fn knows(&self, channel: ChannelId) -> bool {
        self.enclosing(channel).is_some()
    }

    fn is_as_open(&self, channel: ChannelId, other: ChannelId) -> bool {
        let Some(deciding_channel) = self.deciding_channel(channel) else { return false };
        let by_default = deciding_channel.allows_view(|subject| subject == self.everyone().0);
        let is_open_to_all = by_default.unwrap_or(self.permissions(&[]).view_channel())
            && deciding_channel.overwrites.iter().all(|it| !it.hides);
        let is_gated_alike = |other: &Channel| {
            other.has_known_overwrites && deciding_channel.view_overwrites().eq(other.view_overwrites())
        };
        is_open_to_all || self.enclosing(other).is_some_and(is_gated_alike)
    }

    fn moderates_only_in(&self, channel: ChannelId, member: MemberId, roles: &[RoleId]) -> bool {
        self.may_come_from_overwrite(Permissions::MANAGE_MESSAGES, channel, member, roles)
    }

    fn objection_to_role(
        &self,
        role: RoleId,
        channel: ChannelId,
        admin: MemberId,
        roles: &[RoleId],
    ) -> Option<UnfitRole> {
        self.objection_by_id(role, channel, admin, roles)
    }

    fn parent(&self, thread: ChannelId) -> Option<ChannelId> {
        Some(self.threads.get(&thread)?.parent)
    }

    fn category(&self, channel: ChannelId) -> Option<ChannelId> {
        self.enclosing(channel)?.category
    }
}
