//! Rate limits, in fixed windows that open with their first request.

use std::{
    collections::HashMap,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use serde_json::json;

use super::{Answer, Route, route::Target};
use crate::{Config, Rate};

pub type Headers = Vec<(&'static str, String)>;

#[derive(Default)]
struct Window {
    closes: Option<Instant>,
    used: u32,
}

impl Window {
    /// Counts a request. Gives how many remain, if it was let in, and the time until the reset.
    fn admit(&mut self, rate: Rate) -> (Option<u32>, Duration) {
        let now = Instant::now();
        if self.closes.is_some_and(|closes| closes <= now) {
            *self = Self::default();
        }
        self.used = self.used.saturating_add(1);
        (rate.requests.checked_sub(self.used), *self.closes.get_or_insert(now + rate.per) - now)
    }
}

#[derive(Default)]
pub struct Pacing {
    global: Window,
    channels: HashMap<(Route, u64), Window>,
    tokens: HashMap<String, Window>,
    bad_answers: Window,
}

impl Pacing {
    /// The headers for a request that may go ahead, or its 429.
    pub(super) fn admit(&mut self, config: &Config, target: &Target) -> Result<Headers, Answer> {
        if target.route == Route::Callback || target.route.is_interaction() && config.webhook_rate.requests == u32::MAX
        {
            return Ok(Vec::new());
        }
        if target.route.is_interaction() {
            return announced(self.tokens.entry(target.token.into()).or_default(), config.webhook_rate, "webhook");
        }
        if let (None, wait) = self.global.admit(config.global_rate) {
            return Err(too_many(wait, true));
        }
        match target.route {
            // Wrong, as Discord warns that they may be.
            Route::UploadEmoji => {
                Ok(vec![("x-ratelimit-remaining", "0".into()), ("x-ratelimit-reset-after", "3600".into())])
            }
            route if route.is_channel() => announced(
                self.channels.entry((route, target.id)).or_default(),
                config.channel_rate,
                &format!("{route:?}"),
            ),
            _ => Ok(Vec::new()),
        }
    }

    /// Counts an answer toward the ban.
    pub(super) fn is_banned_by(&mut self, config: &Config, answer: &Answer) -> bool {
        matches!(answer.status, 401 | 403 | 429) && self.bad_answers.admit(config.ban_rate).0 == Some(0)
    }
}

/// Counts a request against a limit that headers describe.
fn announced(window: &mut Window, rate: Rate, bucket: &str) -> Result<Headers, Answer> {
    let (remaining, wait) = window.admit(rate);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let headers = vec![
        ("x-ratelimit-limit", rate.requests.to_string()),
        ("x-ratelimit-remaining", remaining.unwrap_or(0).to_string()),
        ("x-ratelimit-reset", seconds(now + wait).to_string()),
        ("x-ratelimit-reset-after", seconds(wait).to_string()),
        ("x-ratelimit-bucket", bucket.to_owned()),
    ];
    if remaining.is_some() {
        return Ok(headers);
    }
    let mut answer = too_many(wait, false);
    answer.headers.extend(headers);
    Err(answer)
}

pub(super) fn too_many(wait: Duration, global: bool) -> Answer {
    let mut headers = vec![
        ("retry-after", seconds(wait).ceil().to_string()),
        ("x-ratelimit-scope", if global { "global" } else { "user" }.to_owned()),
    ];
    if global {
        headers.push(("x-ratelimit-global", "true".to_owned()));
    }
    let body = json!({"message": "You are being rate limited.", "retry_after": seconds(wait), "global": global});
    Answer { status: 429, headers, body }
}

/// Rounded up to a millisecond, so that waiting this long is always enough.
fn seconds(duration: Duration) -> f64 {
    duration.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}
