//! Why a request failed. Nothing here holds a path, because a path may hold a token.

use std::error::Error as _;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_SERVER: u32 = 10004;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const TOO_MANY_EDITS: u32 = 30046;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Asking again would get the same answer.
    #[error("Discord refused with status {status}, code {code}: {message}")]
    Refused { status: u16, code: u32, message: String },
    #[error("Discord's rate limit asks for a wait of {wait:.1?}")]
    Limited { wait: Duration, global: bool },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    /// The request may or may not have taken effect.
    #[error("Discord gave no usable answer: {0}")]
    Unsure(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Explanation {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

impl Failure {
    pub(super) fn from_answer(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        let Explanation { code, message, retry_after, global } = serde_json::from_slice(body).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = retry_after.or_else(|| number(headers, "retry-after")).and_then(seconds);
            Self::Limited { wait: wait.unwrap_or(Duration::from_secs(1)), global }
        } else if status.is_server_error() {
            Self::Unsure(status.to_string())
        } else {
            Self::Refused { status: status.as_u16(), code, message }
        }
    }

    /// Discord's error code, if it refused.
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused { .. })
    }

    /// Whether an edit failed in a way that a new message gets round.
    pub fn needs_new_message(&self) -> bool {
        matches!(self.code(), Some(code::UNKNOWN_MESSAGE | code::TOO_MANY_EDITS | code::THREAD_ARCHIVED))
    }

    /// The shortest wait before another try.
    pub fn wait(&self) -> Duration {
        match self {
            Self::Limited { wait, .. } => *wait,
            _ => Duration::ZERO,
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let root = std::iter::successors(error.source(), |&cause| cause.source()).last();
        let cause = root.map_or_else(|| error.to_string(), ToString::to_string);
        if error.is_connect() { Self::Unreachable(cause) } else { Self::Unsure(cause) }
    }
}

pub(super) fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// A wait that Discord named. None of its limits lasts over a day.
pub(super) fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(Duration::from_secs(86_400)))
}
