//! The methods by which a front end sends requests, fetches boards and reports what it has shown.

use tracing::{Instrument, field};

use super::{App, dispatch};
use crate::base::delivery::{BoardId, Shown};
use crate::base::reply::{Board, Reply, Suggestion};
use crate::base::request::Request;
use crate::base::words::{key, say};
use crate::features::play;
use crate::handler::Fault;
use crate::store;
use crate::store::model::Job;
use crate::ui::way_forward::refusal_with_help;

impl App {
    /// Answers a request. Refusals and faults come back as private replies.
    pub async fn handle(&self, request: Request) -> Reply {
        let span = tracing::error_span!(parent: None, "request", server = %request.server, channel = %request.channel, game = field::Empty);
        self.0.services.pool.note_request();

        let app = self.clone();
        let language = request.language;
        let answer = async move {
            let caller = request.caller.id;
            let place = request.place();
            let writes = dispatch::writes(&request);
            let outcome = app.supervisor().guard("request", app.run_and_commit(request, writes)).await;

            // Only a temporary fault or a panic earns a fresh turn. A damaged game cannot time out, and must not earn
            // its players fresh turns in their other games.
            if writes && outcome.as_ref().is_none_or(|outcome| outcome.as_ref().is_err_and(Fault::is_transient)) {
                app.0.failed_requests.insert(caller, place);
            }
            Some(outcome?.inspect_err(|fault| app.report_fault(fault)))
        };

        // The request runs in its own task, so that it finishes even if the caller stops waiting.
        let key = match tokio::spawn(answer.instrument(span)).await.ok().flatten() {
            Some(Ok(reply)) => return reply,
            Some(Err(Fault::Storage(_))) if self.store().health().is_corrupt() => key!("fault-corrupt"),
            Some(Err(Fault::Storage(_))) => key!("fault-storage"),
            Some(Err(_)) | None => key!("fault-bug"),
        };
        Reply::Private(refusal_with_help(say!(language, key), language))
    }

    fn report_fault(&self, fault: &Fault) {
        tracing::error!("{fault}");
        self.note_fault(fault);
    }

    /// Runs a request and commits it. The reply is drawn before the commit, so a change that cannot be shown is not
    /// made.
    async fn run_and_commit(&self, request: Request, writes: bool) -> Result<Reply, Fault> {
        if !writes {
            // Failing to note a new name is no reason to refuse a request that only reads.
            Box::pin(self.note_names(&request))
                .await
                .unwrap_or_else(|fault| tracing::warn!("a new name was not stored: {fault}"));
        }

        let (mut tx, reply) = dispatch::run_handler(self.begin(), request).await?;
        if let Reply::Board(board) = &reply {
            // The reply shows this board, so it needs no announcement.
            tx.follow_ups.changed.retain(|&changed| changed != board.id);
        }

        let scrub = tx.follow_ups.jobs.iter().copied().find(|job| matches!(job, Job::Scrub(_)));
        self.commit(tx).await?;
        if let Some(scrub) = scrub {
            // A member who is told that their data is erased must not find it on disk.
            Box::pin(self.try_step(scrub)).await;
        }
        Ok(reply)
    }

    async fn note_names(&self, request: &Request) -> Result<(), Fault> {
        if !self.reader().has_outdated_names(request).await? {
            return Ok(());
        }
        self.change(async |tx| Ok(tx.db.update_names(request).await?)).await
    }

    /// Returns autocomplete suggestions for the option `focused`. The text typed so far is among the request's options.
    pub async fn suggest(&self, request: Request, focused: &str) -> Vec<Suggestion> {
        let found = self.supervisor().guard("request", dispatch::suggest(self.begin(), request, focused)).await;
        found.and_then(|found| found.inspect_err(|fault| self.report_fault(fault)).ok()).unwrap_or_default()
    }

    /// Draws a board as it should look now. Returns `None` if its game is gone or damaged.
    pub async fn board(&self, id: BoardId) -> store::Result<Option<Board>> {
        let board = play::load_board::board(&mut self.begin(), id).await.inspect_err(|fault| self.note_fault(fault));
        Ok(Fault::log_if_permanent(board)?.flatten())
    }

    /// Stores what the front end has shown. `reports` names each board at most once.
    pub async fn shown(&self, reports: &[(BoardId, Shown)]) -> store::Result<()> {
        let ids: Vec<BoardId> = reports.iter().map(|&(id, _)| id).collect();

        let stored = self.change(async |tx| {
            for (&(id, shown), mut delivery) in reports.iter().zip(tx.db.deliveries(&ids).await?) {
                if delivery.take_report(shown, tx.now.play)
                    && let BoardId::Table(table) = id
                {
                    // The timer was waiting for this board.
                    tx.db.wake_soon(table).await?;
                }
                tx.db.save_delivery(id, delivery)?;
            }
            Ok(())
        });
        Fault::log_if_permanent(stored.await)?;
        self.0.backpressure.note_reported(&ids);
        Ok(())
    }
}
