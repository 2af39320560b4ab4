//! Answering a front end.

use tracing::{Instrument, field};

use super::App;
use crate::commands::{self, Fault};
use crate::delivery::{BoardId, Delivery, Shown};
use crate::reply::{Board, Reply, Suggestion};
use crate::request::Request;
use crate::store;
use crate::view::note;
use crate::words::{key, say};

impl App {
    /// Answers a request. Refusals and faults come back as private replies.
    pub async fn handle(&self, request: Request) -> Reply {
        let span =
            tracing::info_span!("request", server = %request.server, channel = %request.channel, game = field::Empty);
        let (app, language) = (self.clone(), request.language);
        let answer = async move {
            let outcome = app.supervisor().guard("request", app.answer(request)).await?;
            Some(outcome.inspect_err(|fault| tracing::error!("{fault}")))
        };
        // In a task of its own, so that the work outlives a caller who stops waiting.
        let key = match tokio::spawn(answer.instrument(span)).await.ok().flatten() {
            Some(Ok(reply)) => return reply,
            Some(Err(Fault::Storage(_))) => key!("fault-storage"),
            Some(Err(_)) | None => key!("fault-bug"),
        };
        Reply::Private(note(say!(language, key)))
    }

    /// The reply is drawn before the commit, so a change is either made and shown, or neither.
    async fn answer(&self, request: Request) -> Result<Reply, Fault> {
        if !commands::writes(&request) {
            // Failing to note a new name is no reason to refuse a request that only reads.
            Box::pin(self.note_names(&request))
                .await
                .unwrap_or_else(|fault| tracing::warn!("a new name was not stored: {fault}"));
        }
        let (tx, reply) = commands::answer(self.begin(), request).await?;
        self.commit(tx).await?;
        Ok(reply)
    }

    async fn note_names(&self, request: &Request) -> Result<(), Fault> {
        if !self.reader().has_outdated_names(request).await? {
            return Ok(());
        }
        self.change(async |tx| Ok(tx.db.update_names(request).await?)).await
    }

    /// Ways to complete the option `focused`, whose text so far is among the request's options.
    pub async fn suggest(&self, request: Request, focused: &str) -> Vec<Suggestion> {
        let found = self.supervisor().guard("request", commands::suggest(self.begin(), request, focused)).await;
        found.and_then(|found| found.inspect_err(|fault| tracing::error!("{fault}")).ok()).unwrap_or_default()
    }

    /// A board as it should look now.
    pub async fn board(&self, id: BoardId) -> store::Result<Option<Board>> {
        Ok(Fault::only_storage(self.begin().board(id).await)?.flatten())
    }

    /// Stores what the front end has shown. `reports` names each board at most once.
    pub async fn shown(&self, reports: &[(BoardId, Shown)]) -> store::Result<()> {
        let ids: Vec<BoardId> = reports.iter().map(|&(id, _)| id).collect();
        let stored = self.change(async |tx| {
            for (&(id, shown), delivery) in reports.iter().zip(tx.db.deliveries(&ids).await?) {
                let shown = Shown { version: shown.version.max(delivery.shown.version), ..shown };
                tx.db.save_delivery(id, Delivery { shown, ..delivery })?;
            }
            Ok(())
        });
        Fault::only_storage(stored.await).map(drop)
    }
}
