//! One socket of one shard, from opening until it closes or falls silent.
//!
//! twilight implements the protocol. Its own reconnection is never used, because it ignores the daily limit on
//! identifies. Instead, each socket gets a new `Shard`, which is given the previous one's session.

use std::error::Error;
use std::future::poll_fn;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::http::Uri;
use futures_util::StreamExt;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until, timeout};
use tracing::warn;
use twilight_gateway::error::{ReceiveMessageError, ReceiveMessageErrorType};
use twilight_gateway::queue::Queue;
use twilight_gateway::{CloseFrame, Config, ConfigBuilder, Intents, Message, Session, Shard, ShardId, ShardState};
use twilight_model::gateway::event::GatewayEventDeserializer;
use twilight_model::gateway::payload::outgoing::update_presence::UpdatePresencePayload;
use twilight_model::gateway::presence::{Activity, ActivityType, MinimalActivity, Status};

use crate::config::Token;
use crate::discord::identity::BAD_TOKEN;

/// The intent for events about servers, channels and threads. Interactions need no intent.
const INTENTS: Intents = Intents::GUILDS;
const READY_WITHIN: Duration = Duration::from_secs(30);

/// The reason why a socket can no longer be used.
#[derive(Debug, thiserror::Error)]
pub enum Disconnect {
    /// Discord closed the socket with a code that retrying cannot fix.
    #[error("{0}")]
    Fatal(&'static str),
    #[error("{0}")]
    Lost(String),
}

/// The session data that a new socket needs to resume, and so to receive the events that were missed.
pub struct Resumable {
    session: Session,
    /// The URL for resuming, or `None` once that URL has failed and the usual one is to be tried.
    address: Option<String>,
}

/// A factory for gateway sockets that share one token.
pub struct Connector(Config<NoQueue>);

/// A queue that lets a shard identify at once. `shards` opens a socket only when its turn to identify has come.
#[derive(Clone)]
struct NoQueue;

impl Queue for NoQueue {
    fn enqueue(&self, _: u32) -> oneshot::Receiver<()> {
        let (allow, allowed) = oneshot::channel();
        let _ = allow.send(());
        allowed
    }
}

/// Returns the status under the bot's name. It cannot be translated, so its only word is the command.
fn presence() -> UpdatePresencePayload {
    const STATUS: &str = "🦁 🐇 /play";
    let custom = MinimalActivity { kind: ActivityType::Custom, name: STATUS.to_owned(), url: None };
    let activity = Activity { state: Some(STATUS.to_owned()), ..custom.into() };
    UpdatePresencePayload { activities: vec![activity], afk: false, since: None, status: Status::Online }
}

impl Connector {
    pub fn new(token: &Token) -> Self {
        Self(ConfigBuilder::new(token.expose().to_owned(), INTENTS).presence(presence()).queue(NoQueue).build())
    }

    /// Makes a socket that resumes if it can, and otherwise identifies at `address`. It connects when it is first read.
    pub fn open(&self, id: ShardId, address: &str, resume: Option<Resumable>) -> Result<Connection, Disconnect> {
        // Without an explicit address, twilight would connect to Discord's own, whatever DISCORD_API_URL says.
        let unusable = || Disconnect::Lost(format!("{address:?} is no address for a gateway"));
        let mut config =
            ConfigBuilder::from(self.0.clone()).proxy_url(normalized_address(address).ok_or_else(unusable)?);
        if let Some(Resumable { session, address }) = resume {
            config = config.session(session);
            if let Some(address) = address.as_deref().and_then(normalized_address) {
                config = config.resume_url(address);
            }
        }

        let shard = Shard::with_config(id, config.build());
        let now = Instant::now();
        Ok(Connection { shard, opened: now, heard: now, probed: None, heartbeat: None, session_ended: false })
    }

    /// Waits for Discord's Hello and then disconnects. It does not identify, because that could disturb a running bot.
    pub async fn check_reachable(&self, address: &str) -> Result<(), Disconnect> {
        self.open(ShardId::ONE, address, None)?.next_frame().await.map(drop)
    }
}

/// Returns the address in the form that twilight expects, or `None` if it does not parse, which would make twilight
/// panic.
fn normalized_address(address: &str) -> Option<String> {
    let base = address.split('?').next()?.trim_end_matches('/');
    matches!(base.parse::<Uri>().ok()?.scheme_str()?, "ws" | "wss").then(|| base.to_owned())
}

/// One socket. Dropping it cuts the connection, and leaves the session open to be resumed.
pub struct Connection {
    shard: Shard<NoQueue>,
    opened: Instant,
    heard: Instant,
    /// The time at which an extra heartbeat was sent, if nothing has been received since.
    probed: Option<Instant>,
    /// The time between heartbeats, once Discord has named it.
    heartbeat: Option<Duration>,
    session_ended: bool,
}

impl Connection {
    /// Returns whether the socket has identified or resumed, and has received all the events that it missed.
    pub fn is_ready(&self) -> bool {
        self.shard.state() == ShardState::Active
    }

    /// Returns the next frame's text. This is cancel-safe.
    pub async fn next_frame(&mut self) -> Result<String, Disconnect> {
        loop {
            let silence_deadline = self.silence_deadline();
            tokio::select! {
                biased;
                received = poll_fn(|cx| self.poll_socket(cx)) => if let Some(frame) = self.read_message(received)? {
                    return Ok(frame);
                },
                () = sleep_until(silence_deadline) => match self.probed {
                    None if self.is_ready() => self.probe(),
                    _ => return Err(Disconnect::Lost("Discord did not answer".into())),
                },
            }
        }
    }

    /// Polls for a message, and returns `None` once the socket has ended. If it ends without a close frame, twilight
    /// silently begins to open another, which shows only in the shard's state.
    fn poll_socket(&mut self, cx: &mut Context<'_>) -> Poll<Option<Result<Message, ReceiveMessageError>>> {
        let was_open = self.is_open();
        match self.shard.poll_next_unpin(cx) {
            Poll::Pending if was_open && !self.is_open() => Poll::Ready(None),
            polled => polled,
        }
    }

    fn is_open(&self) -> bool {
        !matches!(self.shard.state(), ShardState::Disconnected { .. })
    }

    /// Sends an extra heartbeat, unless an earlier one is still unanswered.
    pub fn probe(&mut self) {
        if let Some(session) = self.shard.session().filter(|_| self.probed.is_none()) {
            self.shard.send(format!(r#"{{"op":1,"d":{}}}"#, session.sequence()));
            self.probed = Some(Instant::now());
        }
    }

    /// Returns the time at which silence calls for a probe, or for giving up. The two waits together are shorter than
    /// one heartbeat interval, whereas twilight alone can take two intervals to notice.
    fn silence_deadline(&self) -> Instant {
        match (self.heartbeat.filter(|_| self.is_ready()), self.probed) {
            (None, _) => self.opened + READY_WITHIN,
            (Some(heartbeat), None) => self.heard + (heartbeat / 3).max(Duration::from_secs(1)),
            (Some(heartbeat), Some(probed)) => probed + (heartbeat / 4).max(Duration::from_secs(2)),
        }
    }

    fn read_message(
        &mut self,
        received: Option<Result<Message, ReceiveMessageError>>,
    ) -> Result<Option<String>, Disconnect> {
        let frame = match received {
            Some(Ok(Message::Text(frame))) => frame,
            Some(Ok(Message::Close(frame))) => return Err(self.closed(frame.map(|frame| frame.code))),
            None => return Err(self.closed(None)),
            Some(Err(error)) => return skip_unreadable(&error).map(|()| None),
        };
        if !self.is_open() {
            return Err(Disconnect::Lost("Discord asked for a new connection".into()));
        }

        self.heard = Instant::now();
        self.probed = None;
        self.heartbeat = self.heartbeat.or_else(|| heartbeat_in(&frame));
        Ok(Some(frame))
    }

    fn closed(&mut self, code: Option<u16>) -> Disconnect {
        self.session_ended = matches!(code, Some(4003 | 4007 | 4009));
        match code {
            Some(code) => {
                fatal_reason(code).map_or_else(|| Disconnect::Lost(format!("close code {code}")), Disconnect::Fatal)
            }
            None => Disconnect::Lost("it was closed".into()),
        }
    }

    pub fn into_resumable(self) -> Option<Resumable> {
        let session = self.shard.session().filter(|_| !self.session_ended)?.clone();
        // A resume address that did not even send Hello is not tried again.
        Some(Resumable { session, address: self.heartbeat.and(self.shard.resume_url()).map(str::to_owned) })
    }

    /// Closes the session properly, so that members see the bot go offline at once.
    pub async fn close(mut self) {
        if self.is_ready() {
            self.shard.close(CloseFrame::NORMAL);
            let goodbye = async { while let Some(Ok(Message::Text(_))) = self.shard.next().await {} };
            let _ = timeout(Duration::from_secs(1), goodbye).await;
        }
    }
}

/// Logs and skips a frame that twilight cannot read. twilight's own error would quote the whole frame.
fn skip_unreadable(error: &ReceiveMessageError) -> Result<(), Disconnect> {
    let ReceiveMessageErrorType::Deserializing { event: frame } = error.kind() else {
        let root = std::iter::successors(error.source(), |&cause| cause.source()).last();
        return Err(Disconnect::Lost(root.map_or_else(|| "it failed".into(), ToString::to_string)));
    };

    let envelope = GatewayEventDeserializer::from_json(frame);
    let event = envelope.as_ref().and_then(GatewayEventDeserializer::event_type).unwrap_or("a frame");
    let cause = error.source().map(ToString::to_string).filter(|cause| cause.starts_with("missing"));
    let cause = cause.as_deref().unwrap_or("it has an unexpected value");
    warn!("Discord sent {}, which could not be read: {cause}", event.escape_debug());
    Ok(())
}

fn heartbeat_in(hello: &str) -> Option<Duration> {
    let hello: serde_json::Value = serde_json::from_str(hello).ok()?;
    hello["d"]["heartbeat_interval"].as_u64().map(Duration::from_millis)
}

/// Explains a close code that retrying cannot fix. Returns `None` for any other code.
fn fatal_reason(code: u16) -> Option<&'static str> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_websocket_address_is_usable() {
        for address in ["ws://127.0.0.1:1", "ws://127.0.0.1:1/", "ws://127.0.0.1:1/?v=10"] {
            assert_eq!(normalized_address(address).as_deref(), Some("ws://127.0.0.1:1"));
        }
        assert!(
            ["", "127.0.0.1:1", "http://127.0.0.1:1", "ws://a b"]
                .iter()
                .all(|address| normalized_address(address).is_none())
        );
    }
}
