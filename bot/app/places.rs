//! Handles what a front end reports about the servers and channels in which games are played.

use super::App;
use crate::base::ids::{ChannelId, ServerId};
use crate::features::places::events::PlaceEvent;
use crate::features::{home, places};
use crate::handler::Fault;
use crate::store;

impl App {
    /// Returns the channels and threads whose deletion would matter to a server.
    pub async fn channels_in_use(&self, server: ServerId) -> store::Result<Vec<ChannelId>> {
        places::queries::channels_in_use(&mut self.reader(), server).await
    }

    pub async fn report(&self, event: PlaceEvent) -> store::Result<()> {
        let mut db = self.reader();
        // Most events are about places with no game, and must not cost a write.
        let matters = match event {
            PlaceEvent::ServerPresent(server) => db.is_gone(server).await?,
            PlaceEvent::Locked(channel) | PlaceEvent::Unlocked(channel) => db.count_open_in(channel).await? > 0,
            PlaceEvent::PermissionsChanged(server) => home::queries::has_listings(&mut db, server).await?,
            PlaceEvent::ChannelGone(_)
            | PlaceEvent::ServerJoined { .. }
            | PlaceEvent::ServerGone(_)
            | PlaceEvent::ServerMissing(_)
            | PlaceEvent::Thread { .. } => true,
        };

        let mut lost = Vec::new();
        let mut allowed = None;
        if let PlaceEvent::ChannelGone(channel) = event {
            lost = db.boards_behind_in(channel).await?;
            allowed = places::queries::server_that_allows(&mut db, channel).await?.map(|server| (server, channel));
        }
        drop(db);

        if matters {
            Fault::log_if_permanent(
                self.change(async |tx| {
                    for board in lost {
                        places::jobs::give_up(tx, board).await?;
                    }
                    if let Some((server, channel)) = allowed {
                        places::events::disallow_deleted(tx, server, channel).await?;
                    }
                    places::events::handle_event(tx, event).await
                })
                .await,
            )?;
        }
        Ok(())
    }
}
