//! Where a game is played.

use crate::ids::{ChannelId, MessageId, ServerId};

/// A channel or a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Place {
    /// A direct message has none.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

impl Place {
    pub fn in_server(server: ServerId, channel: ChannelId) -> Self {
        Self { server: Some(server), channel }
    }

    /// The address that opens one of its messages.
    pub fn link(self, message: MessageId) -> String {
        let server = self.server.map_or_else(|| "@me".to_owned(), |server| server.to_string());
        format!("https://discord.com/channels/{server}/{}/{message}", self.channel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_needs_no_server() {
        let place = Place::in_server(ServerId(1), ChannelId(2));
        assert_eq!(place.link(MessageId(3)), "https://discord.com/channels/1/2/3");
        assert_eq!(Place { server: None, ..place }.link(MessageId(3)), "https://discord.com/channels/@me/2/3");
    }
}
