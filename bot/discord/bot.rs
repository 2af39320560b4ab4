//! The state that every task of the running bot shares.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use super::connectivity::Connectivity;
use super::courier::Courier;
use super::directory::Directories;
use super::flood::FloodLimit;
use super::homes::HomePublisher;
use super::identity::Identity;
use super::messenger::Messenger;
use super::metrics::Metrics;
use super::redelivery::SeenInteractions;
use super::rest::Rest;
use super::time::Time;
use crate::app::App;
use crate::base::delivery::BoardId;
use crate::base::ids::MemberId;
use crate::base::sync::lock;
use crate::ui::tiles::Look;

pub struct Bot {
    pub app: App,
    pub rest: Arc<Rest>,
    pub messenger: Arc<Messenger>,
    pub courier: Arc<Courier>,
    pub homes: HomePublisher,
    pub metrics: Arc<Metrics>,
    pub time: Arc<Time>,
    pub connectivity: Connectivity,
    /// The tasks of the answers and deliveries that are in progress.
    pub in_flight: TaskTracker,
    /// The bot's application id and user id. They are set before the gateway is opened.
    pub identity: OnceLock<Identity>,
    pub directories: Arc<Directories>,
    pub seen: Mutex<SeenInteractions>,
    pub flood_limit: Mutex<FloodLimit>,
    /// A lock that is held while one server is checked for deleted channels, so that the bot does not check every
    /// server at once when it starts.
    pub deletion_check: tokio::sync::Mutex<()>,
    changes: Mutex<UnboundedReceiver<BoardId>>,
}

impl Bot {
    pub fn new(
        app: App,
        changes: UnboundedReceiver<BoardId>,
        rest: Arc<Rest>,
        metrics: Arc<Metrics>,
        look: Look,
    ) -> Arc<Self> {
        let time = Arc::<Time>::default();
        let in_flight = TaskTracker::new();
        let messenger = Arc::new(Messenger::new(rest.clone(), time.clone(), look));
        let directories = Arc::<Directories>::default();

        Arc::new(Self {
            courier: Courier::new(app.clone(), messenger.clone(), directories.clone(), time.clone(), in_flight.clone()),
            homes: HomePublisher::new(messenger.clone(), directories.clone()),
            app,
            rest,
            messenger,
            metrics,
            time,
            connectivity: Connectivity::default(),
            in_flight,
            identity: OnceLock::new(),
            directories,
            seen: Mutex::default(),
            flood_limit: Mutex::default(),
            deletion_check: tokio::sync::Mutex::default(),
            changes: Mutex::new(changes),
        })
    }

    /// Returns the bot's own user id.
    pub fn user(&self) -> MemberId {
        self.identity.get().map_or(MemberId(0), |identity| identity.user)
    }

    /// Passes each changed board, each due retry and each outbox job to the courier. Never returns.
    pub async fn deliver(&self) {
        let mut retries = tokio::time::interval(Duration::from_millis(250));
        loop {
            let changed =
                poll_fn(|cx| lock(&self.changes).poll_recv(cx).map(|id| id.map(|id| self.courier.redraw(id))));
            tokio::select! {
                Some(()) = changed => {}
                () = self.app.outbox_ready() => self.courier.run_jobs(),
                _ = retries.tick() => self.courier.retry_due(),
            }
        }
    }

    /// Passes the pending changes to the courier now, without waiting for [`Self::deliver`].
    pub fn take_changes(&self) {
        let mut changes = lock(&self.changes);
        while let Ok(id) = changes.try_recv() {
            self.courier.redraw(id);
        }
    }

    /// Frees expired tokens, rate limits and slots at intervals. Never returns.
    pub async fn sweep(&self) {
        loop {
            sleep(Duration::from_secs(15)).await;
            self.rest.sweep();
            lock(&self.flood_limit).sweep(self.time.now());
            self.courier.sweep().await;
        }
    }
}
