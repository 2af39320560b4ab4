//! What is kept of one server. It holds no name and no member.

use std::collections::HashMap;

use serenity::all::{ChannelType, Permissions};

use crate::base::ids::{ChannelId, MemberId, RoleId, ServerId};
use crate::discord::wire::{self, Overwrites};

#[derive(Clone, Debug)]
pub struct ServerDirectory {
    pub(super) id: ServerId,
    pub(super) owner: Option<MemberId>,
    pub(super) roles: HashMap<RoleId, Role>,
    pub(super) channels: HashMap<ChannelId, Channel>,
    /// Those that are not archived.
    pub(super) threads: HashMap<ChannelId, Thread>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Role {
    /// `None` if they could not be read.
    pub permissions: Option<Permissions>,
    pub position: i32,
    pub is_managed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Channel {
    pub category: Option<ChannelId>,
    /// Only those that allow something, or that hide the channel.
    pub overwrites: Box<[Overwrite]>,
    /// Whether these alone say who can read it. They do not if one was unreadable, or if it takes an age or a connection.
    pub is_sure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Overwrite {
    /// A role or a member. No two things on Discord share an id, but for a server and its `@everyone`.
    pub subject: i64,
    pub allowed: Permissions,
    pub hides: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Thread {
    pub parent: ChannelId,
    pub is_public: bool,
}

impl From<&wire::Role> for Role {
    fn from(role: &wire::Role) -> Self {
        Self { permissions: role.permissions, position: role.position, is_managed: role.managed }
    }
}

impl ServerDirectory {
    pub fn new(server: &wire::Server) -> Self {
        let (roles, channels, threads) = Default::default();
        let mut directory = Self { id: ServerId(server.id.into()), owner: None, roles, channels, threads };
        directory.set_server(server);
        server.channels.iter().flatten().for_each(|channel| directory.set_channel(channel));
        server.threads.iter().flatten().for_each(|thread| directory.set_thread(thread));
        directory
    }

    /// Takes in its owner and its roles.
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
            (Overwrites::Listed(all), _) => all.iter().map(read).collect(),
            (Overwrites::Unreadable, _) => None,
            (Overwrites::Omitted, None) => Some(Vec::new()),
            (Overwrites::Omitted, Some(known)) => known.is_sure.then(|| known.overwrites.to_vec()),
        };
        let is_sure =
            all.is_some() && !channel.nsfw && !matches!(channel.kind, Some(ChannelType::Voice | ChannelType::Stage));
        let overwrites = all.into_iter().flatten().filter(|it| it.hides || !it.allowed.is_empty()).collect();
        let category = channel.parent_id.map(|id| ChannelId(id.into()));
        self.channels.insert(id, Channel { category, overwrites, is_sure });
    }

    pub fn set_thread(&mut self, thread: &wire::Channel) {
        let (id, parent) = (ChannelId(thread.id.into()), thread.parent_id.map(|id| ChannelId(id.into())));
        let is_public = matches!(thread.kind, Some(ChannelType::PublicThread | ChannelType::NewsThread));
        match parent.filter(|_| !thread.thread_metadata.archived) {
            Some(parent) => self.threads.insert(id, Thread { parent, is_public }),
            None => self.threads.remove(&id),
        };
    }

    pub fn add_public_thread(&mut self, thread: ChannelId, parent: ChannelId) {
        self.threads.insert(thread, Thread { parent, is_public: true });
    }

    /// Removes a thread, or a channel with its threads, which get no event of their own.
    pub fn remove_channel(&mut self, channel: ChannelId) {
        self.channels.remove(&channel);
        self.threads.retain(|&id, thread| id != channel && thread.parent != channel);
    }

    pub(super) fn everyone(&self) -> RoleId {
        RoleId(self.id.0)
    }

    /// What these roles and `@everyone` may do, before any overwrite.
    pub(super) fn permissions(&self, roles: &[RoleId]) -> Permissions {
        roles.iter().chain([&self.everyone()]).filter_map(|role| self.roles.get(role)?.permissions).collect()
    }

    /// Whether a member has a permission from an overwrite of this place, and not on the whole server.
    pub(super) fn is_local(
        &self,
        permission: Permissions,
        place: ChannelId,
        member: MemberId,
        roles: &[RoleId],
    ) -> bool {
        let is_theirs = |subject| [member.0, self.everyone().0].contains(&subject) || roles.contains(&RoleId(subject));
        let overwrites = self.enclosing(place).map_or(&[][..], |channel| &channel.overwrites);
        self.owner != Some(member)
            && !self.permissions(roles).intersects(permission | Permissions::ADMINISTRATOR)
            && overwrites.iter().any(|it| is_theirs(it.subject) && it.allowed.contains(permission))
    }

    /// A channel, or the one that a thread is in.
    pub(super) fn enclosing(&self, place: ChannelId) -> Option<&Channel> {
        self.channels.get(&self.threads.get(&place).map_or(place, |thread| thread.parent))
    }
}
