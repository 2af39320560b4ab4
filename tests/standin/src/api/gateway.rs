use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{Server, gateway::Order, state::Shared};

/// Disturbs the gateway connections of all shards.
///
/// After a disturbance the bot counts as disconnected until it resumes or identifies. Interactions
/// in flight or sent meanwhile may go unanswered; a resume replays them.
#[derive(Clone)]
pub struct Gateway {
    pub(super) shared: Arc<Shared>,
}

impl Gateway {
    /// Whether every shard has identified or resumed.
    pub fn is_connected(&self) -> bool {
        self.shared.lock().sessions.all_connected()
    }

    pub async fn wait_connected(&self) {
        let probe = || self.is_connected().then_some(());
        self.shared.wait(&self.shared.changed, "every shard to connect", None, probe).await;
    }

    /// Sends op 7, which asks the bot to reconnect and resume.
    pub fn request_reconnect(&self) {
        self.interrupt(Order::Send(json!({"op": 7, "d": null}).to_string()), true);
    }

    /// Sends op 9.
    pub fn invalidate_session(&self, resumable: bool) {
        self.interrupt(Order::Send(json!({"op": 9, "d": resumable}).to_string()), resumable);
    }

    /// Closes with a code. The sessions end too if the code says so.
    pub fn close(&self, code: u16) {
        self.interrupt(Order::Close(code), !matches!(code, 4003 | 4004 | 4007 | 4009..=4014));
    }

    /// Cuts the connections with no close frame.
    pub fn drop_connections(&self) {
        self.interrupt(Order::Drop, true);
    }

    /// Closes with a frame that has no code.
    pub fn close_without_code(&self) {
        self.interrupt(Order::CloseWithoutCode, true);
    }

    /// Leaves the connections open, but nothing more comes down them, as when a route is lost.
    pub fn fall_silent(&self) {
        self.interrupt(Order::FallSilent, true);
    }

    /// Sends an event to a server's shard exactly as given.
    pub fn dispatch(&self, server: &Server, event: &str, payload: &Value) {
        self.shared.change(|state| state.announce(server.id, event, payload));
    }

    /// Turns new connections away for this long, or until [`Gateway::accept`].
    pub fn refuse_for(&self, duration: Duration) {
        self.shared.lock().sessions.refusing_until = Some(Instant::now() + duration);
    }

    pub fn accept(&self) {
        self.shared.lock().sessions.refusing_until = None;
    }

    fn interrupt(&self, order: Order, resumable: bool) {
        self.shared.change(|state| state.interrupt(&order, resumable));
    }
}
