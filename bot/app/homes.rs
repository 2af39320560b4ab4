//! Updates the servers' home channels through a front end's publisher.

use std::time::Duration;

use futures_util::future::join_all;
use tracing::Instrument;

use super::App;
use crate::base::ids::ServerId;
use crate::base::time::HOUR;
use crate::features::home::delivery::HomeUpdate;
use crate::features::home::plan::{Plan, plan};
use crate::features::home::publisher::Publisher;
use crate::features::home::queries;
use crate::handler::Fault;
use crate::store;

/// How many homes one round updates. At a round a second, most of Discord's request limit is left to the games.
const HOMES_A_ROUND: usize = 10;

impl App {
    /// Updates a few of the homes that are due. Two rounds must not run at once.
    pub async fn update_homes(&self, publisher: &dyn Publisher) -> store::Result<()> {
        if !self.clock().is_online() {
            return Ok(());
        }
        let due = queries::homes_due(&mut self.reader(), self.clock().now().wall, HOMES_A_ROUND).await?;
        let updates = due.into_iter().map(|server| self.update_or_postpone(server, publisher));
        join_all(updates).await.into_iter().collect()
    }

    /// Updates one server's home. A damaged home is tried again in an hour, so that it does not block the others.
    async fn update_or_postpone(&self, server: ServerId, publisher: &dyn Publisher) -> store::Result<()> {
        let update = self.supervisor().guard("home", Box::pin(self.update_home(server, publisher)));
        let updated = update.instrument(tracing::error_span!("home", %server)).await;
        if updated.map(Fault::log_if_permanent).transpose()?.flatten().is_none() {
            let postponed =
                self.change(async |tx| Ok(queries::postpone(&mut tx.db, server, tx.now.wall + HOUR).await?));
            Fault::log_if_permanent(postponed.await)?;
        }
        Ok(())
    }

    async fn update_home(&self, server: ServerId, publisher: &dyn Publisher) -> Result<(), Fault> {
        let mut db = self.reader();
        let now = self.clock().now().wall;
        let Some(home) = queries::home(&mut db, server).await? else { return Ok(()) };
        let mut update = HomeUpdate::new(home, publisher, now);

        // A server that has removed the bot is skipped. Its home is due again when the bot returns.
        let is_gone = db.is_gone(server).await?;
        let Some(directory) = publisher.directory(server).filter(|_| !is_gone) else {
            drop(db);
            if !is_gone {
                update.retry(Duration::ZERO);
            }
            return self.change(async |tx| Ok(update.finish(&mut tx.db, None).await?)).await;
        };
        let Plan { panel, live_post, new_post, next_at } = plan(&mut db, &update.home, &*directory, now).await?;
        drop(db);

        update.show_panel(panel.as_ref()).await;
        update.change_post(live_post.as_ref()).await;
        if let Some((claim, screen)) = new_post.filter(|_| update.is_ready_for_post()) {
            update.home.messages.claim = Some(claim);
            let home = update.home.clone();
            self.change(async |tx| Ok(queries::save_messages(&mut tx.db, &home).await?)).await?;
            update.send_post(&screen).await;
        }
        self.change(async |tx| Ok(update.finish(&mut tx.db, next_at).await?)).await
    }
}
