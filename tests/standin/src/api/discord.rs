use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::serve::ListenerExt;
use serde_json::Value;
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::{Builder, Runtime},
};

use crate::{
    Breach, Config, Counters, Emoji, Fault, Gateway, Request, Route, Server, gateway, proxy,
    rest::{self, Faults},
    state::{Presence, Shared},
};

const SWEEP_EVERY: Duration = Duration::from_millis(50);

/// The running stand-in. Dropping it stops it, and fails the test if the bot broke a limit.
pub struct Discord {
    pub(super) shared: Arc<Shared>,
    api_url: String,
    proxy_url: String,
    certificate: String,
    /// A thread of its own, so that a test that blocks does not stall Discord.
    runtime: Option<Runtime>,
}

impl Discord {
    /// Starts with Discord's own limits.
    pub fn start() -> Self {
        Self::with(Config::default())
    }

    pub fn with(config: Config) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.expect("the stand-in's thread starts");
        let entered = runtime.enter();
        let [(api, api_at), (sockets, sockets_at), (tunnels, tunnels_at)] =
            [(); 3].map(|()| bind().expect("a loopback port is free"));
        let (tls, certificate) = proxy::identity().expect("a test certificate can be made");
        let shared = Shared::new(config, format!("ws://{sockets_at}"));

        let api = api.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(api, rest::router(shared.clone())).into_future());
        tokio::spawn(gateway::listen(sockets, shared.clone()));
        tokio::spawn(proxy::listen(tunnels, tls, shared.clone()));
        let swept = shared.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(SWEEP_EVERY).await;
                swept.change(|state| state.sweep());
            }
        });
        drop(entered);
        Self {
            shared,
            api_url: format!("http://{api_at}"),
            proxy_url: format!("http://{tunnels_at}"),
            certificate,
            runtime: Some(runtime),
        }
    }

    /// The value for `DISCORD_API_URL`.
    pub fn api_url(&self) -> &str {
        &self.api_url
    }

    /// The value for `HTTPS_PROXY`, which leads `discord.com` to the stand-in.
    pub fn proxy_url(&self) -> &str {
        &self.proxy_url
    }

    /// The PEM that a client of the proxy must trust.
    pub fn certificate(&self) -> &str {
        &self.certificate
    }

    /// Adds a server that the bot is in. Successive servers go to successive shards.
    pub fn server(&self, name: &str) -> Server {
        Server { shared: self.shared.clone(), id: self.shared.change(|state| state.add_guild(name, Presence::Joined)) }
    }

    pub fn gateway(&self) -> Gateway {
        Gateway { shared: self.shared.clone() }
    }

    /// Changes limits while running.
    pub fn configure(&self, change: impl FnOnce(&mut Config)) {
        change(&mut self.shared.lock().config);
    }

    /// The commands that the bot registered, as JSON.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone()
    }

    /// The application's emoji, oldest first.
    pub fn emoji(&self) -> Vec<Emoji> {
        self.shared.lock().emoji.values().cloned().collect()
    }

    /// Adds an emoji to the application, as its owner might.
    pub fn add_emoji(&self, name: &str) -> Emoji {
        self.shared.change(|state| state.add_emoji(name, ""))
    }

    /// Deletes one of the application's emoji. No event tells of it.
    pub fn delete_emoji(&self, emoji: &Emoji) {
        self.shared.change(|state| state.delete_emoji(emoji.id));
    }

    /// Turns Activities on, which adds a Launch command that no overwrite may leave out.
    pub fn enable_activities(&self) {
        self.shared.lock().add_launch_command();
    }

    /// Every request so far, oldest first.
    pub fn requests(&self) -> Vec<Request> {
        self.shared.lock().requests.clone()
    }

    pub fn counters(&self) -> Counters {
        self.shared.lock().counters.clone()
    }

    /// Makes the next `times` requests to a route fail, after any faults already lined up for it.
    ///
    /// An interaction whose callback meets a fault may go unanswered or be retried.
    pub fn inject(&self, route: Route, fault: Fault, times: usize) {
        self.shared.lock().faults.add(route, fault, times);
    }

    /// Whether every injected fault has met a request.
    pub fn faults_spent(&self) -> bool {
        self.shared.lock().faults.is_empty()
    }

    pub fn clear_faults(&self) {
        self.shared.lock().faults = Faults::default();
    }

    /// Expires the token of every interaction so far, as 15 minutes would.
    pub fn expire_tokens(&self) {
        self.shared.change(|state| state.tickets.expired_below = state.new_id());
    }

    /// Waits until `condition` holds, trying it after every request and gateway frame.
    pub async fn wait_until(&self, what: &str, mut condition: impl FnMut() -> bool) {
        let shared = &self.shared;
        shared.wait(&shared.changed, what, None, || condition().then_some(())).await;
    }

    /// Waits for a request, past or future, that `wanted` accepts.
    pub async fn wait_for_request(&self, mut wanted: impl FnMut(&Request) -> bool) -> Request {
        let mut seen = 0;
        let probe = || {
            let fresh = self.shared.lock().requests[seen..].to_vec();
            seen += fresh.len();
            fresh.into_iter().find(&mut wanted)
        };
        self.shared.wait(&self.shared.changed, "a request", None, probe).await
    }

    /// Removes and returns the breaches so far, for a test that expects some.
    pub fn take_breaches(&self) -> Vec<Breach> {
        self.shared.change(|state| {
            state.sweep();
            std::mem::take(&mut state.breaches)
        })
    }

    /// Lets interactions in flight be answered or lapse, then fails the test on any breach.
    pub async fn finish(&self) {
        self.wait_until("the last responses", || !self.shared.lock().tickets.any_owed()).await;
        self.assert_no_breach();
    }

    fn assert_no_breach(&self) {
        let breaches: Vec<_> = self.take_breaches().iter().map(Breach::to_string).collect();
        assert!(breaches.is_empty(), "the bot broke Discord's limits:\n{}", breaches.join("\n"));
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
        if std::thread::panicking() {
            self.take_breaches().iter().for_each(|breach| eprintln!("breach: {breach}"));
        } else {
            self.assert_no_breach();
        }
    }
}

fn bind() -> std::io::Result<(TcpListener, SocketAddr)> {
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let address = socket.local_addr()?;
    // A burst of interactions opens a burst of connections, and an overflow costs a second each.
    Ok((socket.listen(4096)?, address))
}
