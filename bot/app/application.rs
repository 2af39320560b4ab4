//! Which Discord application the games belong to.

use super::lifecycle::App;
use crate::base::ids::ServerId;
use crate::handler::Fault;
use crate::store;

impl App {
    pub async fn application(&self) -> store::Result<Option<u64>> {
        self.reader().application().await
    }

    /// Assigns an unowned database to `application`, which is a member of `servers`.
    ///
    /// A database that already has games is assigned only to an application that is in one of its servers, so that a
    /// wrong token cannot take it over.
    pub async fn claim_for(&self, application: u64, servers: &[ServerId]) -> store::Result<()> {
        if self.application().await?.is_none() && self.reader().is_new_or_knows(servers).await? {
            Fault::log_if_permanent(self.change(async |tx| Ok(tx.db.set_application(application).await?)).await)?;
        }
        Ok(())
    }
}
