//! The task that backs up the database and deletes old copies while the bot runs.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use tokio::time::sleep;
use tracing::warn;

use super::bot::Bot;
use super::metrics::Count;
use crate::base::time::{HOUR, MINUTE};
use crate::config::Settings;
use crate::store::{OpenError, expire_old_copies};

const RETRY_AFTER: Duration = MINUTE.saturating_mul(10);

/// Makes each backup as it falls due, and deletes expired copies. It stops once the database proves corrupt, since the
/// operator then needs every copy that there is.
pub async fn run_backups(bot: Arc<Bot>, settings: Settings) {
    let store = bot.app.store();
    store.check_if_large().await;

    let mut backup_due = Timestamp::MIN;
    let mut expiry_due = Timestamp::MIN;
    loop {
        let now = Timestamp::from_second(bot.app.clock().now().wall.0).unwrap_or_default();

        if let Some(schedule) = settings.backups.as_ref().filter(|_| now >= backup_due && !store.health().is_corrupt())
        {
            backup_due = schedule.run_if_due(now).await.unwrap_or_else(|error| {
                bot.metrics.count(Count::FailedBackups);
                warn!("the scheduled backup failed: {error:#}");
                if let Some(finding) = error.downcast_ref().and_then(OpenError::corruption) {
                    store.health().note_corruption(finding);
                }
                now + schedule.every.min(RETRY_AFTER)
            });
        }

        if now >= expiry_due && !store.health().is_corrupt() {
            let cutoff = SystemTime::try_from(now).ok().and_then(|now| now.checked_sub(settings.copies_last));
            if let Err(error) = expire_old_copies(&settings.database, cutoff.unwrap_or(SystemTime::UNIX_EPOCH)) {
                warn!("an expired copy of the database could not be deleted: {error}");
            }
            expiry_due = now + HOUR;
        }

        // The loop sleeps in short steps because the wall clock may jump, or run on while the machine sleeps.
        sleep(Duration::from_secs(1)).await;
    }
}
