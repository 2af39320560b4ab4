//! The `menagerie serve` command, which starts the bot, runs its background tasks and shuts it down.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::application::check_owner;
use super::backups::run_backups;
use super::bot::Bot;
use super::identity::{Application, Identified, Identity, explain};
use super::metrics::Metrics;
use super::registration::register;
use super::rest::{Rest, Route};
use super::signals::on_signal;
use super::{gateway, status, test_controls};
use crate::app::App;
use crate::base::ids::MemberId;
use crate::config::Settings;
use crate::runtime::options::AppOptions;
use crate::store::Store;
use crate::table::Pace;

/// The time allowed for shutting down, since Docker kills the process after 10 s. Unfinished work resumes at the next
/// start.
const FINISH_WITHIN: Duration = Duration::from_secs(7);

/// The long-lived tasks beside the gateway.
#[derive(Default)]
struct Tasks {
    /// The app's own tasks, which end by themselves once they are told to stop.
    core: JoinSet<()>,
    /// The tasks that run until they are aborted.
    endless: JoinSet<()>,
}

impl Tasks {
    /// Runs a task that is started again whenever it panics.
    fn supervise<F>(&mut self, bot: &Arc<Bot>, job: &'static str, start: impl Fn(Arc<Bot>) -> F + Send + Sync + 'static)
    where
        F: Future<Output = ()> + Send,
    {
        let bot = bot.clone();
        self.endless.spawn(async move { bot.app.supervisor().restart_on_panic(job, || start(bot.clone())).await });
    }
}

/// Runs the bot until it gets a signal to stop, or until Discord rejects it for good.
pub async fn serve(settings: &Settings) -> anyhow::Result<()> {
    let token = settings.require_token()?;
    info!("Menagerie {} is starting", env!("CARGO_PKG_VERSION"));
    let stop = on_signal().context("Signals cannot be caught")?;

    let metrics = Arc::<Metrics>::default();
    let rest = Arc::new(Rest::new(settings.api_url.as_ref(), token, metrics.clone())?);
    let store = Store::open(&settings.database).await.map_err(|error| anyhow!("{error}"))?;
    let listener = match settings.metrics {
        Some(address) => Some(Arc::new(status::bind(address).await?)),
        None => None,
    };

    let (app, changes) =
        App::start(store, AppOptions::new(Pace::Relaxed)).await.context("The database cannot be read")?;
    let bot = Bot::new(app, changes, rest, metrics, settings.look);

    let mut routes = status::routes();
    if let Some(later) = test_controls::head_start(settings.api_url.as_ref()) {
        bot.app.clock().skip(later);
        routes = routes.merge(test_controls::routes());
    }

    let mut tasks = Tasks::default();
    if let Some(listener) = listener {
        print_line(&format!("Health and metrics: http://{}", listener.local_addr()?));
        tasks.supervise(&bot, "status", move |bot| status::serve(listener.clone(), routes.clone().with_state(bot)));
    }

    let outcome = run(&bot, settings, &stop, &mut tasks).await;

    stop.cancel();
    if timeout(FINISH_WITHIN, shut_down(&bot, tasks)).await.is_err() {
        warn!("stopping with work unfinished; the next start catches up");
    }
    let _ = timeout(Duration::from_secs(1), bot.courier.flush()).await;
    let _ = timeout(Duration::from_secs(1), bot.app.close()).await;
    outcome
}

async fn run(bot: &Arc<Bot>, settings: &Settings, stop: &CancellationToken, tasks: &mut Tasks) -> anyhow::Result<()> {
    let Some(application) = stop.run_until_cancelled(sign_in(bot, settings)).await.transpose()? else {
        return Ok(());
    };
    print_line(&format!("Invite {} to a server: {}", application.name, application.invite()));
    print_line(&application.user_install_line());

    let app = bot.app.clone();
    let stopping = stop.clone();
    tasks.core.spawn(async move { app.run_background(&stopping).await });
    tasks.supervise(bot, "changes", |bot| async move { bot.deliver().await });
    tasks.supervise(bot, "homes", |bot| async move { bot.homes.keep_current(&bot.app, &bot.in_flight).await });
    tasks.supervise(bot, "reports", |bot| async move { bot.courier.save_reports().await });
    let id = application.id.get();
    tasks.supervise(bot, "emoji", move |bot| async move { bot.courier.keep_emoji(id).await });
    tasks.supervise(bot, "sweep", |bot| async move { bot.sweep().await });
    let copied = settings.clone();
    tasks.supervise(bot, "backups", move |bot| run_backups(bot, copied.clone()));

    // Registration runs beside the gateway, so that its tight rate limit cannot keep a restarted bot offline.
    let registered = async {
        if let Some(ids) = stop.run_until_cancelled(register(&bot.rest, &application)).await {
            bot.messenger.commands_registered(&ids?);
        }
        Ok(())
    };
    tokio::try_join!(registered, gateway::run(bot.clone(), settings.require_token()?, stop.clone())).map(drop)
}

/// Fetches the token's application and user, checks that the application owns the database, and stores the bot's
/// identity.
async fn sign_in(bot: &Bot, settings: &Settings) -> anyhow::Result<Application> {
    let failed = |failure| explain("sign in", &failure);
    let application: Application = bot.rest.call_until_answered(Route::Application, None).await.map_err(failed)?;
    application.check()?;

    let owner = bot.app.application().await.context("The database cannot be read")?;
    check_owner(&settings.database, owner, &application)?;

    let user: Identified = bot.rest.call_until_answered(Route::CurrentUser, None).await.map_err(failed)?;
    bot.identity.get_or_init(|| Identity { application: application.id.get(), user: MemberId(user.id.into()) });
    Ok(application)
}

async fn shut_down(bot: &Bot, mut tasks: Tasks) {
    bot.app.clock().set_online(false);
    while tasks.core.join_next().await.is_some() {}
    bot.take_changes();
    bot.in_flight.close();
    bot.in_flight.wait().await;
    bot.courier.flush().await;
    tasks.endless.shutdown().await;
}

/// Prints a line regardless of the log filter. Write errors are ignored, so that a closed pipe does not stop the bot.
fn print_line(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
