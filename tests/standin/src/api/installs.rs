//! Places that the bot is not in: direct messages, and servers that only a user's install reaches.

use crate::{Channel, Discord, Member, Server, state::Presence};

impl Discord {
    /// Adds a server that lacks the bot.
    pub fn foreign_server(&self, name: &str) -> Server {
        self.place(name, Presence::ForeignServer)
    }

    /// Adds a server that has the application's commands, but not its bot.
    pub fn server_with_commands_only(&self, name: &str) -> Server {
        self.place(name, Presence::CommandsOnly)
    }

    /// Adds a direct message or a group between users. [`Member::at`] brings them in.
    pub fn conversation(&self) -> Channel {
        self.place("", Presence::Conversation).channel("")
    }

    /// A user in their direct messages with the bot.
    pub fn with_the_bot(&self, user: &Member) -> Member {
        user.at(&self.place("", Presence::BotDm).channel(""))
    }

    fn place(&self, name: &str, presence: Presence) -> Server {
        Server { shared: self.shared.clone(), id: self.shared.change(|state| state.add_guild(name, presence)) }
    }
}

impl Member {
    /// Installs the application for this user. In the bot's own direct messages, that is then all that authorizes it.
    pub fn with_install(self) -> Self {
        self.channel.shared.lock().installs.insert(self.id);
        self
    }

    /// Takes away Use External Apps, so that in a server which lacks the bot all new messages for them are private.
    pub fn without_external_apps(self) -> Self {
        self.person(|person| person.permissions &= !crate::Permission::UseExternalApps.bit());
        self
    }
}
