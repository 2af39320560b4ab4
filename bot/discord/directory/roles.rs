//! Decides whether the bot may hand out a role. The role must grant no permission, and the admin must be able to give
//! it themselves.

use std::cmp::Reverse;

use serenity::all::Permissions;

use super::server::{Channel, Role, ServerDirectory};
use crate::base::directory::UnfitRole;
use crate::base::ids::{ChannelId, MemberId, RoleId};
use crate::discord::wire;

/// Somebody who asks the bot to hand out a role.
pub struct Giver<'a> {
    pub member: MemberId,
    pub roles: &'a [RoleId],
    pub channel: ChannelId,
    /// The member's permissions in that channel.
    pub permissions: Permissions,
}

impl ServerDirectory {
    /// Returns the reason, if there is one, why the role that a command's option names should not be handed out.
    pub fn objection(&self, role: &wire::Role, giver: &Giver<'_>) -> Option<UnfitRole> {
        self.objection_to(RoleId(role.id.into()), role.into(), giver)
    }

    /// Works like [`Self::objection`] for a button, which carries only the role's id.
    pub(super) fn objection_by_id(
        &self,
        id: RoleId,
        channel: ChannelId,
        admin: MemberId,
        roles: &[RoleId],
    ) -> Option<UnfitRole> {
        let Some(&role) = self.roles.get(&id) else { return Some(UnfitRole::OutOfReach) };
        let held = self.permissions(roles);
        // Only the owner can be an admin without a role that makes them one.
        let permissions = if roles.is_empty() && !held.manage_guild() { Permissions::all() } else { held };
        self.objection_to(id, role, &Giver { member: admin, roles, channel, permissions })
    }

    fn objection_to(&self, id: RoleId, role: Role, giver: &Giver<'_>) -> Option<UnfitRole> {
        let channels = self.channels.values().filter(|channel| !channel.has_known_overwrites).count();
        self.inherent_objection(id, role)
            .or_else(|| (!self.could_give(giver, id, role)).then_some(UnfitRole::OutOfReach))
            .or_else(|| (channels > 0).then_some(UnfitRole::Unchecked { channels }))
    }

    /// Returns whether a role still exists, and has gained no permission since it was chosen.
    pub fn is_harmless(&self, id: RoleId) -> bool {
        self.roles.get(&id).is_some_and(|&role| self.inherent_objection(id, role).is_none())
    }

    fn inherent_objection(&self, id: RoleId, role: Role) -> Option<UnfitRole> {
        let allows =
            |channel: &Channel| channel.overwrites.iter().any(|it| it.subject == id.0 && !it.allowed.is_empty());
        if id == self.everyone() || role.is_managed {
            Some(UnfitRole::Automatic)
        } else if role.permissions != Some(Permissions::empty()) || self.channels.values().any(allows) {
            Some(UnfitRole::HasPermissions)
        } else {
            None
        }
    }

    fn could_give(&self, giver: &Giver<'_>, id: RoleId, role: Role) -> bool {
        let held = self.permissions(giver.roles);
        // An overwrite can give Manage Roles for one channel, where it means only that channel's permissions.
        let is_local =
            self.may_come_from_overwrite(Permissions::MANAGE_ROLES, giver.channel, giver.member, giver.roles);
        let manages = giver.permissions.administrator() || giver.permissions.manage_roles() && !is_local;

        // Only the owner has rights that no role gives.
        let is_owner = self.owner == Some(giver.member) || giver.roles.is_empty() && manages && !held.manage_roles();

        // If two roles have the same position, the older one ranks higher.
        let is_higher = |own: &RoleId| {
            self.roles.get(own).is_some_and(|it| (it.position, Reverse(*own)) > (role.position, Reverse(id)))
        };

        is_owner || manages && giver.roles.iter().any(is_higher)
    }
}
