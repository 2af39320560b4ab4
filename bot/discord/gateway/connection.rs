//! One session of one shard: serenity's runner, from identifying until the session is lost.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Context, Event, GatewayIntents, Http, HttpBuilder, RawEventHandler, Shard, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, mpsc};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::watcher::{Step, Watcher};
use crate::discord::Bot;
use crate::settings::Token;

/// No intent is needed for interactions. This one tells of deleted channels and servers.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const CONNECT_WITHIN: Duration = Duration::from_secs(20);

/// What becomes of a session.
pub enum Sign {
    /// It is ready, or has resumed.
    Up,
    Resuming,
    /// Discord closed it with a code that no retry can cure.
    Fatal(&'static str),
    Lost(String),
}

/// What serenity's runner must be handed, though the bot uses neither.
#[derive(Clone)]
pub struct Props {
    http: Arc<Http>,
    manager: Arc<ShardManager>,
}

impl Props {
    /// The manager is never asked to start a shard, and has no address to fall back to.
    pub fn new(client: reqwest::Client) -> Self {
        let http = Arc::new(HttpBuilder::new("").client(client).ratelimiter_disabled(true).build());
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: http.clone(),
            intents: INTENTS,
            presence: None,
        });
        Self { http, manager }
    }
}

/// A running session. Dropping it cuts the connection.
pub struct Connection {
    signs: mpsc::UnboundedReceiver<Sign>,
    leave: CancellationToken,
    cut: CancellationToken,
}

impl Connection {
    pub fn open(bot: &Arc<Bot>, props: &Props, token: &Token, url: String, info: ShardInfo) -> Self {
        let (sender, signs) = mpsc::unbounded_channel();
        let (leave, cut) = (CancellationToken::new(), CancellationToken::new());
        let listener = Arc::new(Listener {
            bot: bot.clone(),
            signs: sender,
            url: Arc::new(Mutex::new(url)),
            _listening: bot.listeners.token(),
        });
        let session = Session {
            listener,
            props: props.clone(),
            token: token.clone(),
            info,
            leave: leave.clone(),
            cut: cut.clone(),
        };
        // A thread of its own: once a socket has ended, the runner polls it without yielding until
        // its next heartbeat, which would stall every other task.
        tokio::task::spawn_blocking(move || session.run());
        Self { signs, leave, cut }
    }

    pub async fn sign(&mut self) -> Sign {
        self.signs.recv().await.unwrap_or_else(|| Sign::Lost("it ended".into()))
    }

    /// Says goodbye, so that members see the bot go offline at once.
    pub async fn close(mut self) {
        self.leave.cancel();
        let _ = timeout(Duration::from_secs(1), async { while let Sign::Up = self.sign().await {} }).await;
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.leave.cancel();
        self.cut.cancel();
    }
}

struct Session {
    listener: Arc<Listener>,
    props: Props,
    token: Token,
    info: ShardInfo,
    leave: CancellationToken,
    cut: CancellationToken,
}

impl Session {
    fn run(self) {
        let runtime = Handle::current();
        let (signs, leave, cut) = (self.listener.signs.clone(), self.leave.clone(), self.cut.clone());
        let watcher = Watcher(move |step| {
            let sign = match step {
                Step::Close(code) => match super::fatal(code) {
                    Some(reason) => Sign::Fatal(reason),
                    // These end the session, or, in the runner's hands, the connection for good.
                    None if matches!(code, 4003 | 4007) || leave.is_cancelled() => {
                        Sign::Lost(format!("close code {code}"))
                    }
                    None => return,
                },
                Step::Resume => return drop(signs.send(Sign::Resuming)),
                Step::Restart => Sign::Lost("it could not be resumed".into()),
            };
            let _ = signs.send(sign);
            cut.cancel();
        });
        let talk = self.cut.run_until_cancelled(self.talk());
        if let Some(why) = tracing::subscriber::with_default(watcher, || runtime.block_on(talk)) {
            let _ = self.listener.signs.send(Sign::Lost(why));
        }
    }

    /// Gives the reason why it stopped.
    async fn talk(&self) -> String {
        let shard = Shard::new(self.listener.url.clone(), self.token.expose(), self.info, INTENTS, None);
        let shard = match timeout(CONNECT_WITHIN, shard).await {
            Ok(Ok(shard)) => shard,
            Ok(Err(error)) => return error.to_string(),
            Err(_) => return "connecting took too long".into(),
        };
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![self.listener.clone()],
            manager: self.props.manager.clone(),
            shard,
            http: self.props.http.clone(),
        });
        // Closing also stops a runner that no longer yields, because it fails on an ended socket.
        let (messenger, leave) = (ShardMessenger::new(&runner), self.leave.clone());
        tokio::spawn(async move {
            leave.cancelled().await;
            messenger.shutdown_clean();
        });
        runner.run().await.map_or_else(|error| error.to_string(), |()| "it was closed".into())
    }
}

struct Listener {
    bot: Arc<Bot>,
    signs: mpsc::UnboundedSender<Sign>,
    url: Arc<Mutex<String>>,
    /// serenity holds the listener for each event, so shutting down waits even for those not yet begun.
    _listening: TaskTrackerToken,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(event) = &event {
            // serenity would resume at the first address, which Discord asks bots not to do.
            self.url.lock().await.clone_from(&event.ready.resume_gateway_url);
        }
        if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            let _ = self.signs.send(Sign::Up);
        }
        self.bot.hear(event).await;
    }
}
