//! The cached data of one server: ids and permissions, but no names and no list of members.

use std::collections::HashMap;

use serenity::all::{ChannelType, Permissions};

use crate::base::ids::{ChannelId, MemberId, RoleId, ServerId};
use crate::discord::wire::{self, Overwrites};

#[derive(Clone, Debug)]
pub struct ServerDirectory {
    pub(super) id: ServerId,
    bot: MemberId,
    pub(super) owner: Option<MemberId>,
    pub(super) roles: HashMap<RoleId, Role>,
    pub(super) channels: HashMap<ChannelId, Channel>,
    /// The threads that are not archived.
    pub(super) threads: HashMap<ChannelId, Thread>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Role {
    /// The role's permissions, or `None` if they could not be read.
    pub permissions: Option<Permissions>,
    pub position: i32,
    pub is_managed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Channel {
    pub category: Option<ChannelId>,
    /// The overwrites that allow something, or that hide the channel.
    pub overwrites: Box<[Overwrite]>,
    /// Whether the overwrites are known. If the channel is hidden from the bot, or an overwrite could not be read, this
    /// is false and `overwrites` is empty.
    pub has_known_overwrites: bool,
    /// Whether reading the channel takes more than permissions: an age check, or a voice connection.
    pub is_restricted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Overwrite {
    /// The id of a role or of a member. Ids are unique across Discord, except that `@everyone` has its server's id.
    pub subject: i64,
    pub allowed: Permissions,
    pub hides: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Thread {
    pub parent: ChannelId,
    pub is_public: bool,
    pub is_opened_by_bot: bool,
}

impl From<&wire::Role> for Role {
    fn from(role: &wire::Role) -> Self {
        Self { permissions: role.permissions, position: role.position, is_managed: role.managed }
    }
}

impl ServerDirectory {
    /// Returns a directory that has no roles and no channels, and so grants nothing.
    pub fn empty(id: ServerId, bot: MemberId) -> Self {
        Self { id, bot, owner: None, roles: HashMap::new(), channels: HashMap::new(), threads: HashMap::new() }
    }

    pub fn new(server: &wire::Server, bot: MemberId) -> Self {
        let mut directory = Self::empty(ServerId(server.id.into()), bot);
        directory.set_server(server);
        server.channels.iter().flatten().for_each(|channel| directory.set_channel(channel));
        server.threads.iter().flatten().for_each(|thread| directory.set_thread(thread));
        directory
    }

    /// Updates the server's owner and roles.
    pub fn set_server(&mut self, server: &wire::Server) {
        self.owner = server.owner_id.map(|owner| MemberId(owner.into()));
        if let Some(roles) = &server.roles {
            self.roles = roles.iter().map(|role| (RoleId(role.id.into()), role.into())).collect();
        }
    }

    pub fn set_role(&mut self, role: &wire::Role) {
        self.roles.insert(RoleId(role.id.into()), role.into());
    }

    pub fn remove_role(&mut self, role: RoleId) {
        self.roles.remove(&role);
    }

    pub fn set_channel(&mut self, channel: &wire::Channel) {
        let read = |overwrite: &wire::Overwrite| {
            Some(Overwrite {
                subject: overwrite.id.into(),
                allowed: overwrite.allow?,
                hides: overwrite.deny?.view_channel(),
            })
        };

        let id = ChannelId(channel.id.into());
        let all: Option<Vec<Overwrite>> = match (&channel.permission_overwrites, self.channels.get(&id)) {
            _ if channel.is_obfuscated() => None,
            (Overwrites::Listed(all), _) => all.iter().map(read).collect(),
            (Overwrites::Unreadable, _) => None,
            (Overwrites::Omitted, None) => Some(Vec::new()),
            (Overwrites::Omitted, Some(known)) => known.has_known_overwrites.then(|| known.overwrites.to_vec()),
        };

        let has_known_overwrites = all.is_some();
        let is_restricted = channel.nsfw || matches!(channel.kind, Some(ChannelType::Voice | ChannelType::Stage));
        let overwrites = all.into_iter().flatten().filter(|it| it.hides || !it.allowed.is_empty()).collect();
        let category = channel.parent_id.map(|id| ChannelId(id.into()));
        self.channels.insert(id, Channel { category, overwrites, has_known_overwrites, is_restricted });
    }

    pub fn set_thread(&mut self, thread: &wire::Channel) {
        let id = ChannelId(thread.id.into());
        let parent = thread.parent_id.map(|id| ChannelId(id.into()));
        let is_public = matches!(thread.kind, Some(ChannelType::PublicThread | ChannelType::NewsThread));
        let is_opened_by_bot = thread.owner_id.is_some_and(|owner| MemberId(owner.into()) == self.bot);
        match parent.filter(|_| !thread.thread_metadata.archived) {
            Some(parent) => self.threads.insert(id, Thread { parent, is_public, is_opened_by_bot }),
            None => self.threads.remove(&id),
        };
    }

    pub fn add_public_thread(&mut self, thread: ChannelId, parent: ChannelId) {
        self.threads.insert(thread, Thread { parent, is_public: true, is_opened_by_bot: false });
    }

    /// Returns the threads of `channel` that are not archived.
    pub fn threads_in(&self, channel: ChannelId) -> Vec<ChannelId> {
        self.threads.iter().filter(|(_, thread)| thread.parent == channel).map(|(&id, _)| id).collect()
    }

    /// Returns whether the bot opened `thread`, and it is not archived.
    pub fn is_own_active_thread(&self, thread: ChannelId) -> bool {
        self.threads.get(&thread).is_some_and(|thread| thread.is_opened_by_bot)
    }

    /// Removes a thread, or a channel with its threads, which get no event of their own.
    pub fn remove_channel(&mut self, channel: ChannelId) {
        self.channels.remove(&channel);
        self.threads.retain(|&id, thread| id != channel && thread.parent != channel);
    }

    pub(super) fn everyone(&self) -> RoleId {
        RoleId(self.id.0)
    }

    /// Returns the permissions of these roles and of `@everyone`, before any overwrite.
    pub(super) fn permissions(&self, roles: &[RoleId]) -> Permissions {
        roles.iter().chain([&self.everyone()]).filter_map(|role| self.roles.get(role)?.permissions).collect()
    }

    /// Returns whether a permission that a member has in `place` may come from an overwrite there, and not from the
    /// server's roles.
    pub(super) fn may_come_from_overwrite(
        &self,
        permission: Permissions,
        place: ChannelId,
        member: MemberId,
        roles: &[RoleId],
    ) -> bool {
        let is_theirs = |subject| [member.0, self.everyone().0].contains(&subject) || roles.contains(&RoleId(subject));
        let grants = |it: &Overwrite| is_theirs(it.subject) && it.allowed.contains(permission);
        let may_grant = |channel: &Channel| !channel.has_known_overwrites || channel.overwrites.iter().any(grants);
        self.owner != Some(member)
            && !self.permissions(roles).intersects(permission | Permissions::ADMINISTRATOR)
            && self.enclosing(place).is_none_or(may_grant)
    }

    /// Returns the channel `place`, or its parent channel if `place` is a thread.
    pub(super) fn enclosing(&self, place: ChannelId) -> Option<&Channel> {
        self.channels.get(&self.threads.get(&place).map_or(place, |thread| thread.parent))
    }
}
