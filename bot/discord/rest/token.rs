//! An interaction's token, and the messages that it reaches.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use crate::base::ids::MessageId;

/// A token works for 15 minutes. The last one is left for requests that are under way.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// It has no `Debug`, so that it cannot end up in a log.
#[derive(Clone)]
pub struct InteractionToken(Arc<Shared>);

struct Shared {
    application: u64,
    secret: Box<str>,
    expires: Instant,
    opens: Mutex<Instant>,
}

impl InteractionToken {
    pub fn new(application: u64, secret: &str, now: Instant) -> Self {
        let opens = Mutex::new(Instant::now());
        Self(Arc::new(Shared { application, secret: secret.into(), expires: now + TOKEN_LIFE, opens }))
    }

    pub fn works_at(&self, now: Instant) -> bool {
        now < self.0.expires
    }

    pub(super) fn secret(&self) -> &str {
        &self.0.secret
    }

    pub(super) fn webhook(&self) -> String {
        format!("webhooks/{}/{}", self.0.application, self.0.secret)
    }

    /// When its webhook routes next take a request.
    pub(super) fn opens(&self) -> &Mutex<Instant> {
        &self.0.opens
    }
}

/// A message that an interaction's token reaches.
#[derive(Clone)]
pub struct ReplyHandle {
    pub token: InteractionToken,
    /// `None` for the first response, or the message that it updated.
    pub follow_up: Option<MessageId>,
}
