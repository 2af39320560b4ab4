//! Handing errands to the front end.

use std::time::Duration;

use super::App;
use crate::handler::Fault;
use crate::store;
use crate::store::model::DueErrand;

/// How many a front end runs at once.
const BATCH: u32 = 16;

impl App {
    /// Returns once there may be errands to run.
    pub async fn errands_call(&self) {
        self.0.errands.notified().await;
    }

    pub async fn errands_due(&self) -> store::Result<Vec<DueErrand>> {
        self.reader().errands_due(self.clock().now().wall, BATCH).await
    }

    /// Takes errands off the list, but for those that come with a wait before their next try.
    pub async fn settle_errands(&self, outcomes: &[(i64, Option<Duration>)]) -> store::Result<()> {
        let stored = self.change(async |tx| {
            for &(id, wait) in outcomes {
                tx.db.settle_errand(id, wait.map(|wait| tx.now.wall + wait)).await?;
            }
            Ok(())
        });
        Fault::only_storage(stored.await).map(drop)
    }
}
