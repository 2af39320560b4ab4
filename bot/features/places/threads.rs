//! Archives the thread of a finished game, because a server can have only 1,000 active threads.

use std::time::Duration;

use crate::base::ids::{ChannelId, ServerId};
use crate::base::time::HOUR;
use crate::handler::{Fault, NextStep, Transaction};
use crate::store::model::{Job, OutboxJob};
use crate::table::PublicTable;

/// The time that players have to talk about their game, or to start a rematch, before its thread is archived.
const ARCHIVE_AFTER: Duration = HOUR.saturating_mul(6);

/// Schedules the archiving of a table's thread once the table has closed.
pub async fn on_change(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    if table.stage.is_open() { Ok(()) } else { Box::pin(schedule_archiving(tx, table)).await }
}

/// Schedules the archiving of a closed table's thread, if the bot may have opened one for it.
async fn schedule_archiving(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    let Some(server) = table.place.server else { return Ok(()) };
    if table.tournament.is_some() || tx.db.server(server, None).await?.settings.threads {
        tx.db.put_job(Job::ArchiveThread(server, table.place.channel), 0, tx.now.wall + ARCHIVE_AFTER).await?;
    }
    Ok(())
}

/// Has the front end archive a thread, unless a game is open there. The end of that game schedules this again.
pub async fn archive(tx: &mut Transaction, server: ServerId, thread: ChannelId) -> NextStep {
    if tx.db.count_open_in(thread).await? == 0 {
        tx.add_outbox_job(OutboxJob::ArchiveThread { server, thread }).await?;
    }
    Ok(None)
}
