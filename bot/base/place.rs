//! Where a game is played.

use super::ids::{ChannelId, MessageId, ServerId};

/// A channel or a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Place {
    /// The server whose data its games are. Outside the bot's servers, each channel counts as one.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub outside: Option<Outside>,
}

/// A place that is in none of the bot's servers. It is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outside {
    /// A user's direct messages with the bot, which they reach by their own install or through a shared server.
    BotDm { by_user_install: bool },
    /// A direct message or a group between users.
    Conversation,
    /// A channel of this server, which lacks the bot.
    Server(ServerId),
}

impl ServerId {
    /// The made-up server of a channel that is [`Outside`]. No id of Discord's is negative.
    pub fn standing_for(channel: ChannelId) -> Self {
        Self(channel.0.wrapping_neg())
    }
}

impl Place {
    pub fn in_server(server: ServerId, channel: ChannelId) -> Self {
        Self { server: Some(server), channel, outside: None }
    }

    /// Whether it is outside the bot's servers, where the bot speaks only when it is spoken to.
    pub fn is_direct(self) -> bool {
        self.outside.is_some()
    }

    /// Whether the bot can edit and remove its messages there without an interaction.
    pub fn lets_bot_in(self) -> bool {
        matches!(self.outside, None | Some(Outside::BotDm { by_user_install: false }))
    }

    /// Its server on Discord. A direct message has none.
    pub fn real_server(self) -> Option<ServerId> {
        match self.outside {
            None => self.server,
            Some(Outside::Server(server)) => Some(server),
            Some(Outside::BotDm { .. } | Outside::Conversation) => None,
        }
    }

    /// The address that opens one of its messages.
    pub fn link(self, message: MessageId) -> String {
        let server = self.real_server().map_or_else(|| "@me".to_owned(), |server| server.to_string());
        format!("https://discord.com/channels/{server}/{}/{message}", self.channel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_names_only_a_real_server() {
        let place = Place::in_server(ServerId(1), ChannelId(2));
        assert_eq!(place.link(MessageId(3)), "https://discord.com/channels/1/2/3");
        let link = |outside| Place { outside: Some(outside), ..place }.link(MessageId(3));
        assert_eq!(link(Outside::Conversation), "https://discord.com/channels/@me/2/3");
        assert_eq!(link(Outside::Server(ServerId(4))), "https://discord.com/channels/4/2/3");
    }
}
