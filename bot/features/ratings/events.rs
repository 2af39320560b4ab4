//! How ratings react to a table's events.

use crate::base::ids::ServerId;
use crate::base::kind::Kind;
use crate::handler::{Fault, Transaction};
use crate::store::model::Job;
use crate::table::Tabletop;

impl Transaction {
    /// Has the ratings worked out again without a void game, if the game was in them.
    pub async fn take_out_of_ratings(&mut self, table: &Tabletop) -> Result<(), Fault> {
        if let Some(server) = table.place.server
            && let Some(cursor) = self.db.unrate(table.id, server, table.terms.kind).await?
        {
            self.add_job(Job::Rerate(server, table.terms.kind), cursor).await?;
        }
        Ok(())
    }

    /// Makes one step of a pending re-rating, which is often the only one. Returns whether the ratings are now up to date.
    pub async fn rerate_now(&mut self, server: ServerId, kind: Kind) -> Result<bool, Fault> {
        let job = Job::Rerate(server, kind);
        let Some(cursor) = self.db.job_cursor(job).await? else { return Ok(true) };
        let next = Box::pin(self.db.rerate(server, kind, cursor)).await?;
        self.finish_step(job, next).await?;
        Ok(next.is_none())
    }
}
