//! The errors of REST requests. None of them holds a URL path, because a path may hold a token.

use std::error::Error as _;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serde_json::Value;

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_SERVER: u32 = 10004;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const TOO_MANY_EDITS: u32 = 30046;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const TOO_MANY_FOLLOW_UPS: u32 = 40094;
    pub const NO_ACCESS: u32 = 50001;
    pub const NO_PERMISSION: u32 = 50013;
    pub const TOKEN_EXPIRED: u32 = 50027;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
    /// A server's AutoMod blocked a message, a thread's title, or a link.
    pub const AUTOMOD: [u32; 3] = [200_000, 200_001, 240_000];
}

/// The most bad fields that an error lists, so that a message with a fault in every control does not fill the log.
const MOST_FIELDS: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    /// Discord refused the request, and a retry would get the same answer. Each of `fields` is a field's path and what
    /// is wrong with it.
    #[error("Discord refused with status {status}, code {code}: {message}{}", bracketed(fields))]
    Refused { status: u16, code: u32, message: String, fields: Vec<String> },
    #[error("Discord's rate limit asks for a wait of {wait:.1?}")]
    Limited { wait: Duration, scope: LimitScope },
    /// Cloudflare answered 403 with a page of its own, so the request never reached Discord.
    #[error("Cloudflare turned the request away with status 403")]
    BlockedByCloudflare,
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    /// The request may or may not have taken effect.
    #[error("Discord gave no usable answer: {0}")]
    OutcomeUnknown(String),
    /// Discord answered 500. The request may have taken effect, and may itself be the cause.
    #[error("Discord failed with status 500")]
    Internal,
    /// The edit was not sent, since no message can go back from Components V2 to ordinary content.
    #[error("the message cannot take the plain form")]
    StuckInComponents,
    /// The request was not made, since it needs an interaction's token and none is left.
    #[error("no interaction's token reaches that place")]
    NoToken,
}

/// The set of requests that a rate limit holds back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitScope {
    Route,
    /// Every request that is made with the bot's token.
    Bot,
    /// Every request from this address, answers to interactions included. Cloudflare sets such a limit.
    Address,
}

fn bracketed(fields: &[String]) -> String {
    fields.iter().map(|field| format!(" [{field}]")).collect()
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    errors: Value,
    retry_after: Option<f64>,
    global: bool,
}

impl RestError {
    pub(super) fn from_answer(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        let explanation: Option<ErrorBody> = serde_json::from_slice(body).ok();
        // Discord explains every error in JSON, and Cloudflare does not.
        let is_from_cloudflare = explanation.is_none();
        let ErrorBody { code, message, errors, retry_after, global } = explanation.unwrap_or_default();

        // The limit on edits of an old message lasts up to an hour. It is treated as a refusal, so that a new message
        // is sent instead.
        if status == StatusCode::TOO_MANY_REQUESTS && code != code::TOO_MANY_EDITS {
            let wait = retry_after.or_else(|| number(headers, "retry-after")).and_then(seconds);
            let (scope, usual_wait) = match (is_from_cloudflare, global) {
                (true, _) => (LimitScope::Address, Duration::from_secs(30)),
                (false, true) => (LimitScope::Bot, Duration::from_secs(1)),
                (false, false) => (LimitScope::Route, Duration::from_secs(1)),
            };
            Self::Limited { wait: wait.unwrap_or(usual_wait), scope }
        } else if status == StatusCode::FORBIDDEN && is_from_cloudflare {
            Self::BlockedByCloudflare
        } else if status == StatusCode::INTERNAL_SERVER_ERROR {
            Self::Internal
        } else if status.is_server_error() {
            Self::OutcomeUnknown(status.to_string())
        } else {
            let mut fields = Vec::new();
            list_fields("", &errors, &mut fields);
            Self::Refused { status: status.as_u16(), code, message: one_line(&message), fields }
        }
    }

    /// Returns Discord's error code, if it refused the request.
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// Returns whether retrying the request is useless.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused { .. } | Self::StuckInComponents | Self::NoToken)
    }

    pub fn may_have_worked(&self) -> bool {
        matches!(self, Self::OutcomeUnknown(_) | Self::Internal)
    }

    /// Returns whether Discord refused the request's content, rather than where or when it was made.
    pub fn is_invalid_body(&self) -> bool {
        use code::{
            ALREADY_ANSWERED, THREAD_ARCHIVED, THREAD_LOCKED, TOKEN_EXPIRED, TOO_MANY_EDITS, TOO_MANY_FOLLOW_UPS,
        };
        let others =
            [ALREADY_ANSWERED, THREAD_ARCHIVED, THREAD_LOCKED, TOKEN_EXPIRED, TOO_MANY_EDITS, TOO_MANY_FOLLOW_UPS];
        matches!(self, Self::Refused { status: 400 | 413, code, .. } if !others.contains(code)) && !self.is_automod()
    }

    /// Returns whether a server's AutoMod rules blocked the request. That says nothing about any other server.
    pub fn is_automod(&self) -> bool {
        self.code().is_some_and(|code| code::AUTOMOD.contains(&code))
    }

    /// Returns whether Discord rejected a field with this name.
    pub fn names_field(&self, name: &str) -> bool {
        matches!(self, Self::Refused { fields, .. } if fields.iter().any(|field| field.contains(name)))
    }

    /// Returns whether an edit failed in a way that sending a new message avoids.
    pub fn needs_new_message(&self) -> bool {
        matches!(self, Self::StuckInComponents | Self::NoToken)
            || matches!(self.code(), Some(code::UNKNOWN_MESSAGE | code::TOO_MANY_EDITS | code::THREAD_ARCHIVED))
    }

    /// Returns the shortest wait before a retry.
    pub fn wait(&self) -> Duration {
        match self {
            Self::Limited { wait, .. } => *wait,
            _ => Duration::ZERO,
        }
    }
}

/// Flattens `errors`, which mirrors the request down to a list named `_errors` at each bad field.
fn list_fields(path: &str, errors: &Value, fields: &mut Vec<String>) {
    for (name, inner) in errors.as_object().into_iter().flatten() {
        if name != "_errors" {
            list_fields(format!("{path}.{name}").trim_start_matches('.'), inner, fields);
            continue;
        }
        let room = MOST_FIELDS.saturating_sub(fields.len());
        for error in inner.as_array().into_iter().flatten().take(room) {
            let [code, message] = ["code", "message"].map(|part| error[part].as_str().unwrap_or_default());
            fields.push(one_line(&format!("{}: {message} ({code})", if path.is_empty() { "body" } else { path })));
        }
    }
}

/// Cuts a text from Discord down to one short line for the log, since it may quote a user's text.
fn one_line(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(300).collect()
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let root = std::iter::successors(error.source(), |&cause| cause.source()).last();
        let cause = root.map_or_else(|| error.to_string(), ToString::to_string);
        if error.is_connect() { Self::Unreachable(cause) } else { Self::OutcomeUnknown(cause) }
    }
}

pub(super) fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Converts a wait that Discord named. It is capped at a day, since none of Discord's limits lasts longer.
pub(super) fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(Duration::from_secs(86_400)))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn answered(status: StatusCode, body: &Value) -> RestError {
        RestError::from_answer(status, &HeaderMap::new(), body.to_string().as_bytes())
    }

    #[test]
    fn an_invalid_body_names_each_field() {
        let bad = |code, message| json!({"_errors": [{"code": code, "message": message}]});
        let mut errors = bad("TOO_BIG", "Too\nbig");
        errors["components"] = json!({"0": {"label": bad("MAX_LENGTH", "Too long")}});
        let error = answered(StatusCode::BAD_REQUEST, &json!({"code": 50035, "message": "Invalid", "errors": errors}));
        assert!(
            error.to_string().ends_with("Invalid [body: Toobig (TOO_BIG)] [components.0.label: Too long (MAX_LENGTH)]")
        );
    }

    #[test]
    fn only_one_code_turns_a_429_into_a_refusal() {
        let limited = |code| answered(StatusCode::TOO_MANY_REQUESTS, &json!({"code": code, "retry_after": 900.0}));
        assert!(limited(code::TOO_MANY_EDITS).needs_new_message());
        assert_eq!(limited(20016).wait(), Duration::from_secs(900));
    }
}
