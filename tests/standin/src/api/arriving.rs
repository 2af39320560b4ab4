//! Adding the bot to a server, and how it appears there.

use serde_json::Value;

use crate::state::Presence;
use crate::{Channel, Discord, Server, wire};

impl Discord {
    /// Adds the bot to a server that has a system channel, and returns that channel.
    pub fn server_with_system_channel(&self, name: &str) -> Channel {
        let (guild, id) = self.shared.change(|state| {
            let guild = state.add_guild(name, Presence::ForeignServer);
            let channel = state.add_room(guild, None, "general");
            state.guild(guild).system_channel = Some(channel);
            state.guild(guild).presence = Presence::Joined;
            state.announce(guild, "GUILD_CREATE", &wire::guild(state, guild));
            (guild, channel)
        });
        Channel { shared: self.shared.clone(), guild, id }
    }

    /// The presence with which the bot last identified.
    pub fn presence(&self) -> Value {
        self.shared.lock().sessions.presence.clone()
    }
}

impl Server {
    /// Tells the bot that the server is available, as Discord does after an outage.
    pub fn announce_return(&self) {
        self.shared.change(|state| state.announce(self.id, "GUILD_CREATE", &wire::guild(state, self.id)));
    }
}
