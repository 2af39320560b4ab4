//! Keeps every shard connected, within Discord's limits on identifying.

mod connection;
mod identifies;
mod watcher;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, bail};
use serenity::all::{BotGateway, ShardId, ShardInfo};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, error_span, info, warn};

use self::connection::{Connection, Props, Sign};
use super::identity::{BAD_TOKEN, explain};
use super::rest::Route;
use super::{Bot, backoff, lock};
use crate::settings::Token;

/// Discord takes one identify from each bucket in this time.
const IDENTIFY_GAP: Duration = Duration::from_secs(5);
const READY_WITHIN: Duration = Duration::from_secs(45);
/// A connection that has held this long has left its troubles behind.
const STEADY: Duration = Duration::from_secs(60);
/// serenity resumes at once, every time. After this many in quick succession the shard backs off.
const MOST_RESUMES: u32 = 20;

/// Why Discord will not have the bot, for the close codes that say so.
fn fatal(code: u16) -> Option<&'static str> {
    Some(match code {
        4004 => BAD_TOKEN,
        4010 => "Discord rejected the bot's shard number (close code 4010): start the bot again to get a new one.",
        4011 => "Discord wants more shards (close code 4011): start the bot again and it will use them.",
        4012 => "Discord no longer speaks this version of its gateway (close code 4012): update Menagerie.",
        4013 => "Discord does not know the intent that the bot asks for (close code 4013): update Menagerie.",
        4014 => "Discord does not allow the intent that the bot asks for (close code 4014): update Menagerie.",
        _ => return None,
    })
}

struct Gateway {
    bot: Arc<Bot>,
    token: Token,
    props: Props,
    stop: CancellationToken,
    shards: u32,
    /// When each bucket may next identify. Holding the lock is the turn to do so.
    buckets: Vec<Mutex<Instant>>,
    /// The answer that gave the number of shards, for the first of them to use.
    advice: std::sync::Mutex<Option<BotGateway>>,
}

/// Runs until `stop`, or until Discord will not have the bot.
pub async fn run(bot: Arc<Bot>, token: Token, stop: CancellationToken) -> anyhow::Result<()> {
    let Some(advice) = stop.run_until_cancelled(ask(&bot)).await.transpose()? else { return Ok(()) };
    let shards = advice.shards.max(1);
    let buckets = advice.session_start_limit.max_concurrency.clamp(1, shards.into());
    bot.expect_shards(shards);
    let gateway = Arc::new(Gateway {
        props: Props::new(bot.rest.client().clone()),
        bot,
        token,
        stop,
        shards,
        buckets: (0..buckets).map(|_| Mutex::new(Instant::now())).collect(),
        advice: Some(advice).into(),
    });
    let mut running = JoinSet::new();
    for shard in 0..shards {
        running.spawn(gateway.clone().keep(shard).instrument(error_span!("shard", shard)));
    }
    while let Some(ended) = running.join_next().await {
        ended.map_err(|error| anyhow!("A shard failed: {error}."))??;
    }
    Ok(())
}

async fn ask(bot: &Bot) -> anyhow::Result<BotGateway> {
    bot.rest.insist(Route::Gateway, None).await.map_err(|failure| explain("find the gateway", &failure))
}

impl Gateway {
    async fn keep(self: Arc<Self>, shard: u32) -> anyhow::Result<()> {
        let mut failures = 0;
        loop {
            let Some(opened) = self.stop.run_until_cancelled(self.identify(shard)).await else { return Ok(()) };
            let (mut connection, first) = opened?;
            let started = Instant::now();
            let why = self.stop.run_until_cancelled(self.follow(shard, &mut connection, first)).await;
            self.bot.set_connected(shard, false);
            let Some(why) = why.transpose()? else {
                connection.close().await;
                return Ok(());
            };
            drop(connection);
            if started.elapsed() > STEADY {
                failures = 0;
            }
            let wait = backoff(failures, Duration::from_secs(60));
            failures += 1;
            warn!("no connection to Discord's gateway ({why}); trying again in {wait:.0?}");
            self.stop.run_until_cancelled(sleep(wait)).await;
        }
    }

    /// Opens a session when the limits allow, and gives the first sign of it.
    async fn identify(&self, shard: u32) -> anyhow::Result<(Connection, Sign)> {
        let mut turn = self.buckets[shard as usize % self.buckets.len()].lock().await;
        sleep_until(*turn).await;
        let unused = lock(&self.advice).take();
        let advice = match unused {
            Some(advice) => advice,
            None => ask(&self.bot).await?,
        };
        let wait = identifies::wait(&advice.session_start_limit);
        if !wait.is_zero() {
            let left = advice.session_start_limit.remaining;
            warn!("only {left} of the day's identifies are left, so the bot waits {wait:.0?} before connecting");
            sleep(wait).await;
        }
        let info = ShardInfo { id: ShardId(shard), total: self.shards };
        let mut connection = Connection::open(&self.bot, &self.props, &self.token, advice.url, info);
        let first = promptly(&mut connection).await;
        // Counted from the answer, so that a slow connection cannot bring two identifies together.
        *turn = Instant::now() + IDENTIFY_GAP;
        Ok((connection, first))
    }

    /// Follows a session until it is lost, and says why.
    async fn follow(&self, shard: u32, connection: &mut Connection, mut sign: Sign) -> anyhow::Result<String> {
        let mut resumes = 0;
        loop {
            self.bot.set_connected(shard, matches!(sign, Sign::Up));
            sign = match sign {
                Sign::Up => {
                    info!("connected to Discord");
                    let since = Instant::now();
                    let next = connection.sign().await;
                    if since.elapsed() > STEADY {
                        resumes = 0;
                    }
                    next
                }
                Sign::Resuming if resumes == MOST_RESUMES => return Ok("it keeps dropping".into()),
                Sign::Resuming => {
                    info!("the connection dropped; resuming");
                    resumes += 1;
                    promptly(connection).await
                }
                Sign::Lost(why) => return Ok(why),
                Sign::Fatal(reason) => bail!(reason),
            };
        }
    }
}

async fn promptly(connection: &mut Connection) -> Sign {
    timeout(READY_WITHIN, connection.sign()).await.unwrap_or_else(|_| Sign::Lost("Discord did not answer".into()))
}
