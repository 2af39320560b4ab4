//! Makes one request, and retries it where that is safe.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, HeaderMap, HeaderValue};
use reqwest::{Client, Method, RequestBuilder, Url, redirect};
use serde::de::DeserializeOwned;
use tokio::time::sleep;
use tracing::{debug, warn};

use super::body::Body;
use super::error::{RestError, code};
use super::limiter::{LONGEST_WAIT, RateLimiter};
use super::route::Route;
use crate::config::Token;
use crate::discord::metrics::{Count, Metrics};
use crate::discord::retry::backoff;

/// The user agent, which Discord requires to start with `DiscordBot`.
const USER_AGENT: &str = concat!("DiscordBot (Menagerie, ", env!("CARGO_PKG_VERSION"), ")");
const DISCORD: &str = "https://discord.com";
/// The pauses between tries, short enough for a first response.
const PAUSES: [Duration; 3] = [Duration::from_millis(50), Duration::from_millis(200), Duration::from_millis(700)];
/// The longest rate limit that a first response waits out. It cannot be retried later, and must arrive within 3
/// seconds.
const LONGEST_FIRST_RESPONSE_WAIT: Duration = Duration::from_millis(2800);

pub struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
    limiter: RateLimiter,
    metrics: Arc<Metrics>,
}

/// The body of a successful answer.
#[derive(Default)]
pub struct ResponseBody(Vec<u8>);

impl ResponseBody {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, RestError> {
        serde_json::from_slice(&self.0).map_err(|_| RestError::OutcomeUnknown("it is not the expected JSON".into()))
    }
}

impl Rest {
    pub fn new(origin: Option<&Url>, token: &Token, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        let mut client = Client::builder()
            .user_agent(USER_AGENT)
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
            limiter: RateLimiter::new(),
            metrics,
        })
    }

    pub fn sweep(&self) {
        self.limiter.sweep();
    }

    /// Returns whether Discord has refused so many requests lately that any which are likely to be refused should wait.
    pub fn is_near_ban(&self) -> bool {
        self.limiter.is_near_ban()
    }

    /// Makes a request, with a few quick retries where they are safe.
    pub async fn call(&self, route: Route<'_>, body: Option<&Body<'_>>) -> Result<ResponseBody, RestError> {
        let mut pauses = PAUSES.into_iter();
        let mut maybe_done = false;
        loop {
            let error = match self.attempt(route, body).await {
                Ok(answer) => return Ok(answer),
                // An earlier attempt at this same request must have delivered the response.
                Err(error) if maybe_done && error.code() == Some(code::ALREADY_ANSWERED) => {
                    return Ok(ResponseBody::default());
                }
                Err(error) => error,
            };

            debug!(route = route.name(), "{error}");
            let retry = match error {
                RestError::Refused { .. } | RestError::StuckInComponents | RestError::NoToken => false,
                // Quick retries would count toward a ban. The caller tries again after a back-off.
                RestError::BlockedByCloudflare => false,
                RestError::Limited { wait, .. } if matches!(route, Route::Respond { .. }) => {
                    wait <= LONGEST_FIRST_RESPONSE_WAIT
                }
                RestError::Limited { wait, .. } => wait <= LONGEST_WAIT,
                RestError::Unreachable(_) => true,
                RestError::OutcomeUnknown(_) => route.is_repeatable(),
                // A 500 is retried only once, which leaves the caller time to try another body.
                RestError::Internal => route.is_repeatable() && !maybe_done,
            };

            maybe_done |= error.may_have_worked();
            match pauses.next() {
                Some(pause) if retry => sleep(pause.max(error.wait())).await,
                _ => return Err(error),
            }
        }
    }

    /// Makes a request that the bot cannot do without, and retries until it succeeds or Discord refuses it.
    pub async fn call_until_answered<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        body: Option<&Body<'_>>,
    ) -> Result<T, RestError> {
        let mut failures = 0;
        loop {
            match self.call(route, body).await.and_then(|answer| answer.parse()) {
                Err(error) if !error.is_refusal() => {
                    let wait = backoff(failures, Duration::from_secs(60)).max(error.wait());
                    warn!(route = route.name(), "{error}; trying again in {wait:.0?}");
                    sleep(wait).await;
                    failures += 1;
                }
                outcome => return outcome,
            }
        }
    }

    async fn attempt(&self, route: Route<'_>, body: Option<&Body<'_>>) -> Result<ResponseBody, RestError> {
        let permit = self.limiter.permit(route).await?;

        let (method, path) = route.request();
        let request = self.client.request(method.clone(), format!("{}{path}", self.base));
        let mut request = match body {
            Some(body) => body.attach_to(request),
            // A PUT without a length is refused with 411.
            None if method == Method::PUT => request.header(CONTENT_LENGTH, 0),
            None => request,
        };

        if route.is_interaction() {
            self.metrics.count(Count::InteractionRequests);
        } else {
            self.metrics.count(Count::PacedRequests);
            request = request.header(AUTHORIZATION, &self.authorization);
        }

        let mut headers = HeaderMap::new();
        let outcome = send(request, &mut headers).await;
        permit.end(&headers, outcome.as_ref().err());

        match outcome {
            Ok(_) => {}
            Err(RestError::Limited { .. } | RestError::Refused { status: 429, .. }) => {
                self.metrics.count(Count::RateLimited)
            }
            Err(_) => self.metrics.count(Count::FailedRequests),
        }
        outcome
    }
}

async fn send(request: RequestBuilder, headers: &mut HeaderMap) -> Result<ResponseBody, RestError> {
    let mut response = request.send().await?;
    let status = response.status();
    *headers = std::mem::take(response.headers_mut());
    let body = response.bytes().await?;
    if status.is_success() {
        Ok(ResponseBody(body.into()))
    } else {
        Err(RestError::from_answer(status, headers, &body))
    }
}
