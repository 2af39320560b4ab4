//! The REST API: every request passes faults, the token check and rate limits, then its route.

mod application;
mod channels;
mod emoji;
mod error;
mod faults;
mod interactions;
mod pacing;
mod payload;
mod roles;
mod route;

use std::{fmt, io, sync::Arc, time::Instant};

use axum::{Router, body::Body, extract, http::HeaderMap, response::Response};
use serde_json::Value;

pub use emoji::Emoji;
pub use error::Error;
pub use faults::{Fault, Faults};
pub use pacing::Pacing;
pub use payload::Payload;
pub use route::Route;
use route::Target;

use crate::{
    Rule, TOKEN,
    state::{Shared, State},
};

/// A request that the bot made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    pub route: Route,
    pub method: String,
    pub path: String,
    pub body: Value,
    pub user_agent: String,
    pub at: Instant,
    /// The answer's HTTP status, or 0 if the connection was dropped.
    pub status: u16,
    /// Discord's error code, or 0.
    pub code: u64,
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = self.body.to_string();
        write!(f, "{:?} -> {} (code {}) {body:.300}", self.route, self.status, self.code)
    }
}

/// A route's JSON answer, where null stands for 204.
type Outcome = Result<Value, Error>;

struct Answer {
    status: u16,
    headers: pacing::Headers,
    body: Value,
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        let (status, body) = match outcome {
            Ok(Value::Null) => (204, Value::Null),
            Ok(body) => (200, body),
            Err(error) => (error.status, error.json()),
        };
        Self { status, headers: Vec::new(), body }
    }
}

struct Call<'a> {
    target: Target<'a>,
    authorized: bool,
    with_response: bool,
    /// `None` if the body could not be read.
    payload: Option<Payload>,
}

pub fn router(shared: Arc<Shared>) -> Router {
    Router::new().fallback(serve).with_state(shared)
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

async fn serve(extract::State(shared): extract::State<Arc<Shared>>, request: extract::Request) -> Response {
    let (head, body) = request.into_parts();
    // A body is cut short when the bot is killed while sending it, which is no breach.
    let Ok(body) = axum::body::to_bytes(body, usize::MAX).await else { return hang_up() };
    let path = head.uri.path().replace("%40", "@");
    let mut query = head.uri.query().unwrap_or_default().split('&');
    let mut call = Call {
        target: Target::parse(head.method.as_str(), &path),
        authorized: header(&head.headers, "authorization").strip_prefix("Bot ") == Some(TOKEN),
        with_response: query.any(|pair| pair == "with_response=true"),
        payload: Payload::parse(header(&head.headers, "content-type"), &body),
    };

    let fault = shared.lock().arrive(&call.target);
    if let Some(Fault::DelayBefore(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    let answer = shared.change(|state| {
        let known = state.breaches.len();
        let answer = state.answer_despite(fault, &mut call);
        if answer.as_ref().is_some_and(|answer| state.pacing.is_banned_by(&state.config, answer)) {
            state.breach(Rule::Ban, "too many answers of 401, 403 or 429");
        }
        for breach in &mut state.breaches[known..] {
            breach.detail += &format!(" ({} {path})", head.method);
        }
        if state.config.history {
            state.requests.push(Request {
                route: call.target.route,
                method: head.method.to_string(),
                path: path.clone(),
                body: call.payload.take().unwrap_or_default().json,
                user_agent: header(&head.headers, "user-agent").to_owned(),
                at: Instant::now(),
                status: answer.as_ref().map_or(0, |answer| answer.status),
                code: answer.as_ref().and_then(|answer| answer.body["code"].as_u64()).unwrap_or(0),
            });
        }
        answer
    });
    if let Some(Fault::DelayAfter(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    answer.map_or_else(hang_up, respond)
}

fn respond(answer: Answer) -> Response {
    let mut response = Response::builder().status(answer.status);
    for (name, value) in answer.headers {
        response = response.header(name, value);
    }
    match answer.body {
        Value::Null => response.body(Body::empty()),
        Value::String(page) => response.header("content-type", "text/html").body(page.into()),
        body => response.header("content-type", "application/json").body(to_json(&body).into()),
    }
    .expect("the status is a valid one")
}

/// Faster than `Value`'s `Display`.
pub fn to_json(value: &Value) -> String {
    serde_json::to_string(value).expect("a JSON value can be written")
}

/// A body that fails at once makes the server close the connection before it has sent anything.
fn hang_up() -> Response {
    let failure: io::Result<Vec<u8>> = Err(io::ErrorKind::ConnectionAborted.into());
    Response::new(Body::from_stream(futures_util::stream::iter([failure])))
}

impl State {
    /// Counts a request, and gives the fault that awaits it.
    fn arrive(&mut self, target: &Target) -> Option<Fault> {
        *self.counters.calls.entry(target.route).or_default() += 1;
        let fault = self.faults.take(target.route)?;
        if target.route == Route::Callback
            && let Some(ticket) = self.tickets.by_id.get(&target.id)
        {
            let mut progress = ticket.progress();
            progress.is_exempt = true;
            progress.spare_callbacks += 1;
            ticket.changed.notify_waiters();
        }
        Some(fault)
    }

    /// `None` drops the connection.
    fn answer_despite(&mut self, fault: Option<Fault>, call: &mut Call) -> Option<Answer> {
        let injected = |status, code| Some(Err(Error::new(status, code, "Injected fault")).into());
        match fault {
            None | Some(Fault::DelayBefore(_) | Fault::DelayAfter(_)) => Some(self.answer(call)),
            Some(Fault::Error { status, code }) => injected(status, code),
            Some(Fault::ErrorAfter { status }) => {
                self.answer(call);
                injected(status, 0)
            }
            Some(Fault::RateLimit(wait)) => {
                self.counters.injected_rate_limits += 1;
                Some(pacing::too_many(wait, false))
            }
            Some(Fault::RateLimitWithCode { wait, code }) => {
                let mut answer = self.answer_despite(Some(Fault::RateLimit(wait)), call)?;
                answer.body["code"] = code.into();
                Some(answer)
            }
            Some(Fault::Cloudflare { status, retry_after }) => Some(Answer {
                status,
                headers: vec![("retry-after", retry_after.to_string())],
                body: "<html><title>Access denied</title></html>".into(),
            }),
            Some(Fault::InvalidField(field)) => Some(Err(Error::INVALID_BODY.at(field)).into()),
            Some(Fault::DropBefore) => None,
            Some(Fault::DropAfter) => {
                self.answer(call);
                None
            }
        }
    }

    fn answer(&mut self, call: &mut Call) -> Answer {
        let route = call.target.route;
        if !(call.authorized || route.is_interaction() || matches!(route, Route::Gateway | Route::Unknown)) {
            return Err(Error::UNAUTHORIZED).into();
        }
        match self.pacing.admit(&self.config, &call.target) {
            Ok(headers) => Answer { headers, ..self.route(call).into() },
            Err(too_many) => {
                self.counters.rate_limited += 1;
                too_many
            }
        }
    }

    fn route(&mut self, call: &mut Call) -> Outcome {
        let Some(payload) = &mut call.payload else {
            self.breach(Rule::Protocol, "the body is neither JSON nor a form of JSON and files");
            return Err(Error::INVALID_JSON);
        };
        let target = &call.target;
        match target.route {
            Route::Callback => self.callback(target, payload, call.with_response),
            route if route.is_interaction() => self.webhook(target, payload),
            route if route.is_channel() => self.channel_route(target, payload),
            Route::ListEmoji | Route::UploadEmoji | Route::DeleteEmoji => self.emoji_route(target, payload),
            Route::GiveRole | Route::TakeRole => self.role_route(target),
            _ => self.application_route(target, payload),
        }
    }
}
