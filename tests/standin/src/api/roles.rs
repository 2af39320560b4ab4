use std::{fmt, sync::Arc};

use serde_json::json;

use crate::{
    BOT_ID, Channel, Member, Permission, Server,
    state::{RoleEntry, Shared},
    wire,
};

/// A role of a server. It displays as its mention, which is how a role option is given.
#[derive(Clone)]
pub struct Role {
    shared: Arc<Shared>,
    guild: u64,
    id: u64,
}

impl Server {
    /// Adds a role with no permissions, above all others.
    pub fn role(&self, name: &str) -> Role {
        let id = self.shared.change(|state| {
            let (id, position) = (state.new_id(), state.guild(self.id).roles.len());
            let role = RoleEntry { id, name: name.into(), position, permissions: 0, mentionable: false };
            state.announce(self.id, "GUILD_ROLE_CREATE", &wire::role_event(self.id, &role));
            state.guild(self.id).roles.insert(id, role);
            id
        });
        Role { shared: self.shared.clone(), guild: self.id, id }
    }

    pub fn everyone(&self) -> Role {
        Role { shared: self.shared.clone(), guild: self.id, id: self.id }
    }

    /// Gives the bot Manage Roles, by a role above all that exist so far.
    pub fn let_bot_manage_roles(&self) {
        let role = self.role("Menagerie");
        role.grant(Permission::ManageRoles);
        self.shared.lock().guild(self.id).people.entry(BOT_ID).and_modify(|bot| bot.roles.push(role.id));
    }
}

impl Role {
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Lets anybody ping the role, as the bot otherwise cannot.
    pub fn make_mentionable(&self) {
        self.shared.change(|state| {
            let role = state.guild(self.guild).roles.get_mut(&self.id).expect("roles are never removed");
            role.mentionable = true;
            let event = wire::role_event(self.guild, role);
            state.announce(self.guild, "GUILD_ROLE_UPDATE", &event);
        });
    }

    pub fn grant(&self, permission: Permission) {
        self.shared.change(|state| {
            let role = state.guild(self.guild).roles.get_mut(&self.id).expect("roles are never removed");
            role.permissions |= permission.bit();
            let event = wire::role_event(self.guild, role);
            state.announce(self.guild, "GUILD_ROLE_UPDATE", &event);
        });
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<@&{}>", self.id)
    }
}

/// Without a privileged intent, no bot hears of a change to a member's roles.
impl Member {
    pub fn with_role(self, role: &Role) -> Self {
        self.person(|person| person.roles.push(role.id));
        self
    }

    pub fn lose_role(&self, role: &Role) {
        self.person(|person| person.roles.retain(|&held| held != role.id));
    }

    pub fn has_role(&self, role: &Role) -> bool {
        self.person(|person| person.roles.contains(&role.id))
    }
}

/// Overwrites are only told to the bot. They change neither its own rights nor where a test's members can type.
impl Channel {
    pub fn hide_from(&self, role: &Role) {
        self.overwrite(role, 0, Permission::ViewChannel.bit());
    }

    pub fn show_to(&self, role: &Role) {
        self.overwrite(role, Permission::ViewChannel.bit(), 0);
    }

    fn overwrite(&self, role: &Role, allow: u64, deny: u64) {
        let overwrite =
            json!({"id": role.id.to_string(), "type": 0, "allow": allow.to_string(), "deny": deny.to_string()});
        self.shared.change(|state| {
            state.room(self.id).overwrites.insert(role.id, overwrite);
            let payload = wire::channel(state.room(self.id));
            state.announce(self.guild, "CHANNEL_UPDATE", &payload);
        });
    }
}
