//! Choosing one of a server's channels.

use serde::{Deserialize, Serialize};

/// Which of a server's channels an option or a menu offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChannelKinds {
    /// Every channel in which a game can be played, and every channel or category that contains such channels.
    Any,
    /// Text and announcement channels.
    Text,
}

/// A menu that the front end fills with channels. The choice is a channel's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChannelMenu {
    pub id: String,
    pub prompt: String,
    pub kinds: ChannelKinds,
}
