//! Chooses the transport that reaches a place.

use super::channels::ChannelTransport;
use super::chats::ChatTransport;
use super::transport::Transport;
use crate::base::place::{ChatKind, Place, PlaceKind};

pub fn transport_for(place: Place) -> &'static dyn Transport {
    match place.kind {
        PlaceKind::Channel => &ChannelTransport,
        PlaceKind::Chat(ChatKind::BotDm { by_user_install: false }) => &ChatTransport { has_channel_routes: true },
        PlaceKind::Chat(_) => &ChatTransport { has_channel_routes: false },
    }
}
