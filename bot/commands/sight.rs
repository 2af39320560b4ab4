//! Which channels may be named to the caller, and which may hold games.

use super::{Cx, Outcome};
use crate::ids::{ChannelId, TableId};
use crate::model::ServerSettings;

impl Cx {
    pub(super) fn sees(&self, channel: ChannelId) -> bool {
        channel == self.request.channel || self.request.directory.shows(channel, self.caller(), &self.request.roles)
    }

    /// Whether the server lets games start in a channel.
    pub(super) fn allows(&self, settings: &ServerSettings, channel: ChannelId) -> bool {
        let (request, directory) = (&self.request, &self.request.directory);
        let within = match channel == request.channel {
            true => [Some(channel), request.parent, request.category],
            false => [Some(channel), directory.parent(channel), directory.category(channel)],
        };
        settings.channels.is_empty() || settings.channels.iter().any(|&allowed| within.contains(&Some(allowed)))
    }

    /// Those of some tables to which the caller may be sent: in an allowed channel that they can see.
    pub(super) async fn within_reach(
        &mut self,
        tables: impl IntoIterator<Item = (TableId, ChannelId)>,
    ) -> Outcome<Vec<TableId>> {
        let settings = self.server().await?.settings;
        let reached = tables.into_iter().filter(|&(_, channel)| self.sees(channel) && self.allows(&settings, channel));
        Ok(reached.map(|(id, _)| id).collect())
    }
}
