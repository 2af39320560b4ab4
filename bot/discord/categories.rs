//! The category of each channel. An interaction in a thread names the thread's channel, and no more.

use std::collections::HashMap;

use crate::ids::{ChannelId, ServerId};

#[derive(Default)]
pub struct Categories(HashMap<ServerId, HashMap<ChannelId, ChannelId>>);

impl Categories {
    pub fn of(&self, server: ServerId, channel: ChannelId) -> Option<ChannelId> {
        self.0.get(&server)?.get(&channel).copied()
    }

    pub fn set(&mut self, server: ServerId, channel: ChannelId, category: Option<ChannelId>) {
        match category {
            Some(category) => self.0.entry(server).or_default().insert(channel, category),
            None => self.0.get_mut(&server).and_then(|channels| channels.remove(&channel)),
        };
    }

    pub fn forget(&mut self, server: ServerId) {
        self.0.remove(&server);
    }
}
