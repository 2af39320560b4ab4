//! `menagerie serve`: starting, the work that goes on beside the gateway, and stopping.

use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, anyhow};
use serde::de::IgnoredAny;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::courier::Courier;
use super::identity::{Application, Identified, explain};
use super::metrics::Metrics;
use super::payload::Body;
use super::rest::{Rest, Route};
use super::test_clock::{self, Time};
use super::{Bot, gateway, lock, register, status};
use crate::app::{App, Config};

use crate::ids::MemberId;
use crate::settings::{Settings, Token};
use crate::store::Store;
use crate::table::Pace;

/// Docker waits 10 s before it kills. What is unfinished by then catches up at the next start.
const FINISH_WITHIN: Duration = Duration::from_secs(7);

/// Runs the bot until a signal, or until Discord will not have it.
pub async fn serve(settings: &Settings) -> anyhow::Result<()> {
    let token = settings.require_token()?;
    let stop = on_signal().context("Signals cannot be caught")?;
    let metrics = Arc::<Metrics>::default();
    let rest = Arc::new(Rest::new(settings.api_url.as_ref(), token, metrics.clone())?);
    let store = Store::open(&settings.database).await.map_err(|error| anyhow!("{error}"))?;
    let listener = match settings.metrics {
        Some(address) => Some(status::bind(address).await?),
        None => None,
    };
    let (app, changes) = App::start(store, Config::new(Pace::Relaxed)).await.context("The database cannot be read")?;

    let (time, work) = (Arc::<Time>::default(), TaskTracker::new());
    let bot = Arc::new(Bot {
        courier: Courier::new(app.clone(), rest.clone(), time.clone(), work.clone()),
        app,
        rest,
        metrics,
        time,
        work,
        listeners: TaskTracker::new(),
        user: std::sync::OnceLock::new(),
        changes: Mutex::new(changes),
        guard: Mutex::default(),
        shards: Mutex::default(),
    });
    let mut routes = status::routes();
    if let Some(later) = test_clock::head_start(settings.api_url.as_ref()) {
        bot.app.clock().skip(later);
        routes = routes.merge(test_clock::routes());
    }
    let mut chores = JoinSet::new();
    if let Some(listener) = listener {
        announce(&format!("Health and metrics: http://{}", listener.local_addr()?));
        let server = axum::serve(listener, routes.with_state(bot.clone()));
        chores.spawn(async { drop(server.await) });
    }

    let outcome = run(&bot, token, &stop, &mut chores).await;
    stop.cancel();
    if timeout(FINISH_WITHIN, finish(&bot, chores)).await.is_err() {
        warn!("stopping with work unfinished; the next start catches up");
    }
    let _ = timeout(Duration::from_secs(1), bot.courier.flush()).await;
    let _ = timeout(Duration::from_secs(1), bot.app.close()).await;
    outcome
}

async fn run(bot: &Arc<Bot>, token: &Token, stop: &CancellationToken, chores: &mut JoinSet<()>) -> anyhow::Result<()> {
    let Some(application) = stop.run_until_cancelled(introduce(bot)).await.transpose()? else { return Ok(()) };
    announce(&format!("Invite {} to a server: {}", application.name, application.invite()));

    let (ticking, delivering, courier) = (bot.clone(), bot.clone(), bot.courier.clone());
    let stopping = stop.clone();
    bot.listeners.spawn(async move { ticking.app.run_background(&stopping).await });
    chores.spawn(async move { delivering.deliver().await });
    chores.spawn(async move { courier.keep_books().await });
    chores.spawn(sweep(bot.clone()));

    // Registering has a tight rate limit of its own, which must not keep a restarted bot offline.
    let commands = Body::json(&register::all());
    let registered = async {
        let route = Route::Register { application: application.id.get() };
        match stop.run_until_cancelled(bot.rest.insist::<IgnoredAny>(route, Some(&commands))).await {
            Some(Err(failure)) => Err(explain("register its commands", &failure)),
            _ => Ok(()),
        }
    };
    tokio::try_join!(registered, gateway::run(bot.clone(), token.clone(), stop.clone())).map(drop)
}

/// Asks Discord whose token this is.
async fn introduce(bot: &Bot) -> anyhow::Result<Application> {
    let failed = |failure| explain("sign in", &failure);
    let application: Application = bot.rest.insist(Route::Application, None).await.map_err(failed)?;
    application.check()?;
    let user: Identified = bot.rest.insist(Route::CurrentUser, None).await.map_err(failed)?;
    bot.user.get_or_init(|| MemberId(user.id.into()));
    Ok(application)
}

async fn sweep(bot: Arc<Bot>) {
    loop {
        sleep(Duration::from_secs(15)).await;
        bot.rest.sweep();
        lock(&bot.guard).sweep(bot.time.now());
        bot.courier.sweep().await;
    }
}

async fn finish(bot: &Bot, mut chores: JoinSet<()>) {
    bot.app.clock().set_online(false);
    bot.listeners.close();
    bot.listeners.wait().await;
    bot.take_changes();
    bot.work.close();
    bot.work.wait().await;
    bot.courier.flush().await;
    chores.shutdown().await;
}

/// Prints whatever the log filter says. A closed pipe is no reason to stop the bot.
fn announce(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

/// A token that SIGTERM or Ctrl-C cancels.
fn on_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        // Once caught, a limit on file size is a failed write, like a full disk, and not a crash.
        #[cfg(any(target_os = "linux", target_os = "macos"))]
        drop(signal(SignalKind::from_raw(25))?);
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    let stop = CancellationToken::new();
    let stopping = stop.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        info!("finishing what is in flight, then stopping");
        stopping.cancel();
    });
    Ok(stop)
}
