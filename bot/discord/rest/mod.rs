//! Discord's REST API, by one path whether or not `DISCORD_API_URL` is set.
//!
//! serenity's own client cannot do that: its rate limiter ignores another origin, and without the
//! limiter it loses a 429's `retry_after`.

mod failure;
mod pace;
mod route;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder, Url, redirect};
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tracing::{debug, warn};

pub use self::failure::{Failure, code};
use self::pace::Pace;
pub use self::route::{Access, KEY_LIFE, Key, Route};
use super::metrics::{Count, Metrics};
use super::payload::Body;
use super::retry::backoff;
use crate::settings::Token;

const DISCORD: &str = "https://discord.com";
/// The longest that one request waits for a rate limit.
const PATIENCE: Duration = Duration::from_millis(1500);
/// The pauses between tries, short enough for a first response.
const PAUSES: [Duration; 3] = [Duration::from_millis(50), Duration::from_millis(200), Duration::from_millis(700)];
/// Well under the usual limit of 1,024 open files.
const CONNECTIONS: usize = 200;

pub struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
    connections: Semaphore,
    pace: Pace,
    metrics: Arc<Metrics>,
}

/// The body of a successful answer.
#[derive(Default)]
pub struct Answer(Vec<u8>);

impl Answer {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_json::from_slice(&self.0).map_err(|_| Failure::Unsure("it is not the expected JSON".into()))
    }
}

impl Rest {
    pub fn new(origin: Option<&Url>, token: &Token, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        let mut client = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(redirect::Policy::none())
            .connect_timeout(Duration::from_secs(5))
            .timeout(Duration::from_secs(15));
        if let Some(origin) = origin {
            // Reading the system's certificates takes time, and plain HTTP has no use for them.
            client = client.no_proxy().tls_built_in_native_certs(origin.scheme() == "https");
        }
        let mut authorization = HeaderValue::from_str(&format!("Bot {}", token.expose()))
            .map_err(|_| anyhow!("DISCORD_TOKEN holds characters that no token has."))?;
        authorization.set_sensitive(true);
        Ok(Self {
            client: client.build().context("The HTTP client could not be set up")?,
            base: format!("{}/api/v10/", origin.map_or(DISCORD, Url::as_str).trim_end_matches('/')),
            authorization,
            connections: Semaphore::new(CONNECTIONS),
            pace: Pace::new(),
            metrics,
        })
    }

    pub fn sweep(&self) {
        self.pace.sweep();
    }

    /// Makes a request, with a few quick retries where they are safe.
    pub async fn call(&self, route: Route<'_>, body: Option<&Body<'_>>) -> Result<Answer, Failure> {
        let mut pauses = PAUSES.into_iter();
        let mut maybe_done = false;
        loop {
            let failure = match self.attempt(route, body).await {
                Ok(answer) => return Ok(answer),
                // It was this request's earlier try that answered.
                Err(failure) if maybe_done && failure.code() == Some(code::ALREADY_ANSWERED) => {
                    return Ok(Answer::default());
                }
                Err(failure) => failure,
            };
            debug!(route = route.name(), "{failure}");
            maybe_done |= matches!(failure, Failure::Unsure(_));
            let retry = match failure {
                Failure::Refused { .. } => false,
                Failure::Limited { wait, .. } => wait <= PATIENCE,
                Failure::Unreachable(_) => true,
                Failure::Unsure(_) => route.is_repeatable(),
            };
            match pauses.next() {
                Some(pause) if retry => sleep(pause.max(failure.wait())).await,
                _ => return Err(failure),
            }
        }
    }

    /// Makes a request that the bot cannot do without, for as long as Discord does not refuse it.
    pub async fn insist<T: DeserializeOwned>(&self, route: Route<'_>, body: Option<&Body<'_>>) -> Result<T, Failure> {
        let mut failures = 0;
        loop {
            match self.call(route, body).await.and_then(|answer| answer.parse()) {
                Err(failure) if !failure.is_refusal() => {
                    let wait = backoff(failures, Duration::from_secs(60)).max(failure.wait());
                    warn!(route = route.name(), "{failure}; trying again in {wait:.0?}");
                    sleep(wait).await;
                    failures += 1;
                }
                outcome => return outcome,
            }
        }
    }

    async fn attempt(&self, route: Route<'_>, body: Option<&Body<'_>>) -> Result<Answer, Failure> {
        let (method, path) = route.request();
        let mut request = self.client.request(method, format!("{}{path}", self.base));
        if let Some(body) = body {
            request = attach(request, body);
        }
        if route.is_interaction() {
            self.metrics.count(Count::InteractionRequests);
            return self.exchange(request).await.1;
        }
        let turn = self.pace.turn(route).await?;
        self.metrics.count(Count::PacedRequests);
        let (headers, outcome) = self.exchange(request.header(AUTHORIZATION, &self.authorization)).await;
        turn.end(&headers, outcome.as_ref().err());
        outcome
    }

    async fn exchange(&self, request: RequestBuilder) -> (HeaderMap, Result<Answer, Failure>) {
        let _connection = self.connections.acquire().await;
        let mut headers = HeaderMap::new();
        let outcome = async {
            let mut response = request.send().await?;
            let status = response.status();
            headers = std::mem::take(response.headers_mut());
            let body = response.bytes().await?;
            if status.is_success() {
                Ok(Answer(body.into()))
            } else {
                Err(Failure::from_answer(status, &headers, &body))
            }
        }
        .await;
        match outcome {
            Ok(_) => {}
            Err(Failure::Limited { .. }) => self.metrics.count(Count::RateLimited),
            Err(_) => self.metrics.count(Count::FailedRequests),
        }
        (headers, outcome)
    }
}

fn attach(request: RequestBuilder, body: &Body<'_>) -> RequestBuilder {
    if body.files.is_empty() {
        return request.header(CONTENT_TYPE, HeaderValue::from_static("application/json")).body(body.json.clone());
    }
    let mut form = Form::new().text("payload_json", body.json.clone());
    for (index, file) in body.files.iter().enumerate() {
        form = form.part(format!("files[{index}]"), Part::bytes(file.bytes.clone()).file_name(file.name.clone()));
    }
    request.multipart(form)
}
