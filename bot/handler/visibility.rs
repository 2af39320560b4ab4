//! Which channels may be named to the caller, and which may hold games.

use super::{Cx, Outcome, refusal};
use crate::base::ids::{ChannelId, TableId};
use crate::store::model::ServerSettings;
use crate::ui::text;
use crate::ui::way_forward::Way;

impl Cx {
    pub fn sees(&self, channel: ChannelId) -> bool {
        channel == self.request.channel || self.request.directory.shows(channel, self.caller(), &self.request.roles)
    }

    /// Returns whether the server lets games start in a channel.
    pub fn allows(&self, settings: &ServerSettings, channel: ChannelId) -> bool {
        let here = Some(&self.request).filter(|it| it.channel == channel);
        let directory = &self.request.directory;
        let parent = here.and_then(|here| here.parent).or(directory.parent(channel));
        let within = [Some(channel), parent, here.and_then(|here| here.category).or(directory.category(channel))];
        settings.allows_every_channel() || settings.channels.iter().any(|&allowed| within.contains(&Some(allowed)))
    }

    /// Refuses the request unless games may start here. The refusal lists the allowed channels for which `may_name` is
    /// true.
    pub fn require_allowed(&self, settings: &ServerSettings, may_name: impl Fn(ChannelId) -> bool) -> Outcome<()> {
        if self.allows(settings, self.request.channel) {
            return Ok(());
        }
        let named = settings.channels.iter().filter(|&&channel| may_name(channel));
        let refusal = match text::list(named.map(|channel| format!("<#{channel}>")), self.language()) {
            _ if settings.lost_last_channel => refusal!(self, "allowed-channel-deleted"),
            channels if channels.is_empty() => refusal!(self, "wrong-channel-none-seen"),
            channels => refusal!(self, "wrong-channel", channels),
        };
        Err(refusal.offering(self, [Way::ServerSettings, Way::Help(None)]))
    }

    /// Returns the tables that the caller may be sent to, which are those in an allowed channel that the caller can
    /// see.
    pub async fn within_reach(
        &mut self,
        tables: impl IntoIterator<Item = (TableId, ChannelId)>,
    ) -> Outcome<Vec<TableId>> {
        let settings = self.server().await?.settings;
        let reached = tables.into_iter().filter(|&(_, channel)| self.sees(channel) && self.allows(&settings, channel));
        Ok(reached.map(|(id, _)| id).collect())
    }
}
