//! Waking the tournaments that are due.

use super::App;
use crate::commands::Fault;
use crate::tournament::Phase;

impl App {
    pub(super) async fn wake_tournaments(&self) -> Result<(), Fault> {
        let heard = self.clock().last_heard().play;
        let expired = self.reader().tournaments_expired(heard).await?;
        for id in expired {
            let called_off = self.change(async |tx| match tx.db.tournament(id).await? {
                Some(mut signup) if signup.expires_at.is_some_and(|at| at <= heard) => {
                    tx.call_off(&mut signup, Phase::Expired).await
                }
                _ => Ok(()),
            });
            Fault::only_storage(called_off.await)?;
        }
        Ok(())
    }
}
