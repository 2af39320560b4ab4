//! Where a game is played.

use super::ids::{ChannelId, MessageId, ServerId};

/// A channel, a thread or a chat. Jobs store a place as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Place {
    /// The server that the place's games are stored under. Each chat counts as a server of its own.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    #[serde(rename = "outside", default)]
    pub kind: PlaceKind,
}

/// How the bot can speak in a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(from = "Option<ChatKind>", into = "Option<ChatKind>")]
pub enum PlaceKind {
    /// A channel or a thread of one of the bot's servers, where the bot can post at any time.
    #[default]
    Channel,
    /// A chat outside the bot's servers, where a new message needs the token of a recent interaction.
    Chat(ChatKind),
}

impl From<Option<ChatKind>> for PlaceKind {
    fn from(outside: Option<ChatKind>) -> Self {
        outside.map_or(Self::Channel, Self::Chat)
    }
}

impl From<PlaceKind> for Option<ChatKind> {
    fn from(kind: PlaceKind) -> Self {
        match kind {
            PlaceKind::Channel => None,
            PlaceKind::Chat(outside) => Some(outside),
        }
    }
}

/// The kinds of chat that are outside the bot's servers. The kind is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChatKind {
    /// A user's direct messages with the bot. The user has either installed the bot or shares a server with it.
    BotDm { by_user_install: bool },
    /// A direct message or a group between users.
    Conversation,
    /// A channel of a server that has not installed the bot.
    Server(ServerId),
}

impl ServerId {
    /// Returns the synthetic server id that a chat is stored under. It cannot clash with a real id, because Discord's
    /// ids are never negative.
    pub fn for_chat(channel: ChannelId) -> Self {
        Self(channel.0.wrapping_neg())
    }
}

impl Place {
    pub fn in_server(server: ServerId, channel: ChannelId) -> Self {
        Self { server: Some(server), channel, kind: PlaceKind::Channel }
    }

    /// Returns whether the place is a chat outside the bot's servers.
    pub fn is_direct(self) -> bool {
        matches!(self.kind, PlaceKind::Chat(_))
    }

    /// Returns the place's server on Discord. A direct message has none.
    pub fn real_server(self) -> Option<ServerId> {
        match self.kind {
            PlaceKind::Channel => self.server,
            PlaceKind::Chat(ChatKind::Server(server)) => Some(server),
            PlaceKind::Chat(ChatKind::BotDm { .. } | ChatKind::Conversation) => None,
        }
    }

    /// Returns the URL of a message in this place.
    pub fn link(self, message: MessageId) -> String {
        let server = self.real_server().map_or_else(|| "@me".to_owned(), |server| server.to_string());
        format!("https://discord.com/channels/{server}/{}/{message}", self.channel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_stored_as_released_versions_stored_it() {
        let stored = |outside| format!(r#"{{"server":1,"channel":2,"outside":{outside}}}"#);
        for (json, kind) in [
            (stored("null"), PlaceKind::Channel),
            (stored(r#""conversation""#), PlaceKind::Chat(ChatKind::Conversation)),
            (stored(r#"{"server":4}"#), PlaceKind::Chat(ChatKind::Server(ServerId(4)))),
            (
                stored(r#"{"bot-dm":{"by_user_install":true}}"#),
                PlaceKind::Chat(ChatKind::BotDm { by_user_install: true }),
            ),
        ] {
            let place = Place { server: Some(ServerId(1)), channel: ChannelId(2), kind };
            assert_eq!(serde_json::from_str::<Place>(&json).unwrap(), place);
            assert_eq!(serde_json::to_string(&place).unwrap(), json);
        }
        let before_chats: Place = serde_json::from_str(r#"{"server":1,"channel":2}"#).unwrap();
        assert_eq!(before_chats.kind, PlaceKind::Channel);
    }

    #[test]
    fn a_link_names_only_a_real_server() {
        let place = Place::in_server(ServerId(1), ChannelId(2));
        assert_eq!(place.link(MessageId(3)), "https://discord.com/channels/1/2/3");
        let link = |outside| Place { kind: PlaceKind::Chat(outside), ..place }.link(MessageId(3));
        assert_eq!(link(ChatKind::Conversation), "https://discord.com/channels/@me/2/3");
        assert_eq!(link(ChatKind::Server(ServerId(4))), "https://discord.com/channels/4/2/3");
    }
}
