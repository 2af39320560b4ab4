//! What a front end learns about the places where games are played.

use super::App;
use crate::features::places;
use crate::features::places::events::PlaceEvent;
use crate::handler::Fault;
use crate::store;

impl App {
    pub async fn report(&self, event: PlaceEvent) -> store::Result<()> {
        let mut db = self.reader();
        // Most events are about places with no game, and must not cost a write.
        let matters = match event {
            PlaceEvent::ServerPresent(server) => db.is_gone(server).await?,
            PlaceEvent::Locked(channel) | PlaceEvent::Unlocked(channel) => db.count_open_in(channel).await? > 0,
            PlaceEvent::ChannelGone(_)
            | PlaceEvent::ServerGone(_)
            | PlaceEvent::ServerMissing(_)
            | PlaceEvent::Thread { .. } => true,
        };
        let lost =
            if let PlaceEvent::ChannelGone(channel) = event { db.boards_behind_in(channel).await? } else { Vec::new() };
        drop(db);
        if matters {
            Fault::only_storage(
                self.change(async |tx| {
                    for board in lost {
                        places::jobs::give_up(tx, board).await?;
                    }
                    places::events::take_in(tx, event).await
                })
                .await,
            )?;
        }
        Ok(())
    }
}
