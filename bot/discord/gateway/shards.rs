//! Keeps every shard connected, within Discord's limits on identifying.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, bail};
use serenity::all::BotGateway;
use tokio::sync::{Mutex, MutexGuard};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, error_span, info, warn};
use twilight_gateway::ShardId;

use super::connection::{Connection, Connector, Disconnect};
use super::identifies;
use crate::base::sync::lock;
use crate::config::Token;
use crate::discord::bot::Bot;
use crate::discord::events;
use crate::discord::identity::explain;
use crate::discord::rest::Route;
use crate::discord::retry::backoff;

/// The shortest time that Discord allows between two identifies from one bucket.
const IDENTIFY_GAP: Duration = Duration::from_secs(5);
/// The time for which a connection must last before the count of failures is reset.
const STABLE_AFTER: Duration = Duration::from_secs(60);
/// The most times in quick succession that a working connection is resumed without a back-off.
const QUICK_RESUMES: u32 = 20;
const LONGEST_BACKOFF: Duration = Duration::from_secs(60);

struct Shards {
    bot: Arc<Bot>,
    connector: Connector,
    stop: CancellationToken,
    /// The time at which each bucket may next identify.
    buckets: Vec<Mutex<Instant>>,
    /// The answer of `GET /gateway/bot` that gave the number of shards. The first shard to identify reuses it.
    gateway: std::sync::Mutex<Option<BotGateway>>,
}

/// A shard's turn to identify. The gap is counted from its end, so that a slow connection cannot
/// bring two identifies together.
struct IdentifyTurn<'a>(MutexGuard<'a, Instant>);

impl Drop for IdentifyTurn<'_> {
    fn drop(&mut self) {
        *self.0 = Instant::now() + IDENTIFY_GAP;
    }
}

/// Runs every shard until `stop` is cancelled, or until Discord rejects the bot for good.
pub async fn run(bot: Arc<Bot>, token: &Token, stop: CancellationToken) -> anyhow::Result<()> {
    let Some(gateway) = stop.run_until_cancelled(fetch_gateway(&bot)).await.transpose()? else { return Ok(()) };
    let total = gateway.shards.max(1);
    let buckets = gateway.session_start_limit.max_concurrency.clamp(1, total.into());
    bot.connectivity.expect_shards(total);

    let shards = Arc::new(Shards {
        bot,
        connector: Connector::new(token),
        stop,
        buckets: (0..buckets).map(|_| Mutex::new(Instant::now())).collect(),
        gateway: Some(gateway).into(),
    });

    let mut running = JoinSet::new();
    for shard in 0..total {
        running.spawn(shards.clone().keep(ShardId::new(shard, total)).instrument(error_span!("shard", shard)));
    }
    while let Some(ended) = running.join_next().await {
        ended.map_err(|error| anyhow!("A shard failed: {error}."))??;
    }
    Ok(())
}

async fn fetch_gateway(bot: &Bot) -> anyhow::Result<BotGateway> {
    bot.rest.call_until_answered(Route::Gateway, None).await.map_err(|failure| explain("find the gateway", &failure))
}

impl Shards {
    async fn keep(self: Arc<Self>, id: ShardId) -> anyhow::Result<()> {
        let mut current = None;
        let outcome = self.stop.run_until_cancelled(self.reconnect_for_ever(id, &mut current)).await;
        self.bot.connectivity.lost(id.number(), self.bot.app.clock());
        if let Some(connection) = current {
            connection.close().await;
        }
        outcome.unwrap_or(Ok(()))
    }

    /// Keeps one shard connected. The socket is kept in `current`, so that the caller can close it after cancelling
    /// this.
    async fn reconnect_for_ever(&self, id: ShardId, current: &mut Option<Connection>) -> anyhow::Result<()> {
        let mut address = String::new();
        let mut resumable = None;
        let mut failures = 0;
        let mut quick_resumes = 0;
        loop {
            let mut turn = None;
            if resumable.is_none() {
                let (waited, url) = self.wait_to_identify(id).await?;
                turn = Some(waited);
                address = url;
            }

            let disconnect = match self.connector.open(id, &address, resumable.take()) {
                Ok(connection) => {
                    let listening = self.listen(id, current.insert(connection), turn.take());
                    let disconnect = self.bot.app.supervisor().guard("shard", listening).await;
                    disconnect.unwrap_or_else(|| Disconnect::Lost("a bug stopped it".into()))
                }
                Err(disconnect) => disconnect,
            };
            drop(turn);

            let held = self.bot.connectivity.lost(id.number(), self.bot.app.clock());
            resumable = current.take().and_then(Connection::into_resumable);
            if let Disconnect::Fatal(reason) = disconnect {
                bail!(reason);
            }

            if held.is_some_and(|held| held > STABLE_AFTER) {
                failures = 0;
                quick_resumes = 0;
            }
            if held.is_some() && resumable.is_some() && quick_resumes < QUICK_RESUMES {
                info!("the connection dropped ({disconnect}); resuming");
                failures = 0;
                quick_resumes += 1;
                continue;
            }

            let wait = backoff(failures, LONGEST_BACKOFF);
            failures += 1;
            warn!("no connection to Discord's gateway ({disconnect}); trying again in {wait:.0?}");
            sleep(wait).await;
        }
    }

    /// Waits until the limits allow a new session, and returns the gateway's URL.
    async fn wait_to_identify(&self, id: ShardId) -> anyhow::Result<(IdentifyTurn<'_>, String)> {
        let bucket = self.buckets[id.number() as usize % self.buckets.len()].lock().await;
        sleep_until(*bucket).await;

        let unused = lock(&self.gateway).take();
        let gateway = match unused {
            Some(gateway) => gateway,
            None => fetch_gateway(&self.bot).await?,
        };

        let wait = identifies::wait(&gateway.session_start_limit);
        if !wait.is_zero() {
            let left = gateway.session_start_limit.remaining;
            warn!("only {left} of the day's identifies are left, so the bot waits {wait:.0?} before connecting");
            sleep(wait).await;
        }
        Ok((IdentifyTurn(bucket), gateway.url))
    }

    /// Dispatches a socket's frames until it disconnects.
    async fn listen(&self, id: ShardId, connection: &mut Connection, mut turn: Option<IdentifyTurn<'_>>) -> Disconnect {
        let clock = self.bot.app.clock();
        loop {
            let frame = tokio::select! {
                biased;
                frame = connection.next_frame() => frame,
                () = clock.heartbeat_requested() => {
                    connection.probe();
                    continue;
                }
            };
            match frame {
                Ok(frame) => events::dispatch(&self.bot, id, &frame).await,
                Err(disconnect) => return disconnect,
            }

            if connection.is_ready() && self.bot.connectivity.heard(id.number(), clock) {
                info!("connected to Discord");
                drop(turn.take());
            }
        }
    }
}
