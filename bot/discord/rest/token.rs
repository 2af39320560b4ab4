//! An interaction's token, and the handles of the messages that it can edit.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use crate::base::ids::MessageId;

/// The time for which the bot uses a token. Discord allows 15 minutes, and the last minute is left for requests in
/// flight.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// The token of one interaction. The type has no `Debug`, so that a token cannot end up in a log.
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

    pub fn is_valid_at(&self, now: Instant) -> bool {
        now < self.0.expires
    }

    pub(super) fn secret(&self) -> &str {
        &self.0.secret
    }

    pub(super) fn webhook(&self) -> String {
        format!("webhooks/{}/{}", self.0.application, self.0.secret)
    }

    /// Returns the time at which the token's webhook routes next accept a request.
    pub(super) fn opens(&self) -> &Mutex<Instant> {
        &self.0.opens
    }
}

/// A handle on a message that an interaction's token can read, edit and delete.
#[derive(Clone)]
pub struct ReplyHandle {
    pub token: InteractionToken,
    /// The id of a follow-up, or `None` for the first response or the message that it updated.
    pub follow_up: Option<MessageId>,
}
