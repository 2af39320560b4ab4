//! Keeps requests within Discord's limits: 50 a second overall, the limits of each route and each token, and the ban on
//! too many bad responses.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::header::HeaderMap;
use strum::{EnumCount, VariantArray};
use tokio::sync::{AcquireError, OwnedMutexGuard, OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep};

use super::ban::InvalidRequests;
use super::error::{LimitScope, RestError, number, seconds};
use super::route::{Lane, Route};
use crate::base::ids::ChannelId;
use crate::base::sync::lock;

const PER_SECOND: usize = 50;
/// The longest that one request waits for a limit. A longer wait is returned as an error, so that the caller can decide
/// what to do.
pub const LONGEST_WAIT: Duration = Duration::from_millis(1500);

/// The time at which a route next takes a request. The task that holds the lock may send one.
type Bucket = Arc<tokio::sync::Mutex<Instant>>;

pub struct RateLimiter {
    lanes: [Semaphore; Lane::COUNT],
    overall: Arc<Semaphore>,
    /// The time at which the current [`LimitScope::Bot`] limit ends.
    bot_paused_until: Mutex<Instant>,
    /// The time at which the current [`LimitScope::Address`] limit ends.
    address_paused_until: Mutex<Instant>,
    buckets: Mutex<HashMap<(&'static str, Option<ChannelId>), Bucket>>,
    invalid_requests: Mutex<InvalidRequests>,
}

/// Permission to send one request.
pub struct Permit<'a> {
    limiter: &'a RateLimiter,
    route: Route<'a>,
    _lane: SemaphorePermit<'a>,
    /// The route's bucket, and the request's share of the overall limit. An interaction's routes have neither.
    paced: Option<(OwnedMutexGuard<Instant>, OwnedSemaphorePermit)>,
}

impl RateLimiter {
    pub fn new() -> Self {
        Self {
            lanes: std::array::from_fn(|lane| Semaphore::new(Lane::VARIANTS[lane].max_in_flight())),
            overall: Arc::new(Semaphore::new(PER_SECOND)),
            bot_paused_until: Mutex::new(Instant::now()),
            address_paused_until: Mutex::new(Instant::now()),
            buckets: Mutex::default(),
            invalid_requests: Mutex::default(),
        }
    }

    pub async fn permit<'a>(&'a self, route: Route<'a>) -> Result<Permit<'a>, RestError> {
        let lane = &self.lanes[route.lane() as usize];
        if route.is_interaction() {
            if let Some(token) = route.webhook() {
                let opens = *lock(token.opens());
                wait_for(opens.max(self.ban_hold_ends()), LimitScope::Route).await?;
            }
            let lane = lane.acquire().await.map_err(closed)?;
            self.wait_for_address().await?;
            return Ok(Permit { limiter: self, route, _lane: lane, paced: None });
        }

        let fresh = || Arc::new(Instant::now().into());
        let bucket = lock(&self.buckets).entry((route.name(), route.channel())).or_insert_with(fresh).clone();
        let opens = bucket.lock_owned().await;
        wait_for(*opens, LimitScope::Route).await?;

        // The lane is acquired first, so that only a few requests of one kind can ever queue ahead of another kind.
        let lane = lane.acquire().await.map_err(closed)?;
        let share = self.overall.clone().acquire_owned().await.map_err(closed)?;

        let paused_until = *lock(&self.bot_paused_until);
        wait_for(paused_until.max(self.ban_hold_ends()), LimitScope::Bot).await?;
        self.wait_for_address().await?;
        Ok(Permit { limiter: self, route, _lane: lane, paced: Some((opens, share)) })
    }

    async fn wait_for_address(&self) -> Result<(), RestError> {
        let paused_until = *lock(&self.address_paused_until);
        wait_for(paused_until, LimitScope::Address).await
    }

    fn ban_hold_ends(&self) -> Instant {
        let now = Instant::now();
        now + lock(&self.invalid_requests).hold(now)
    }

    pub fn is_near_ban(&self) -> bool {
        lock(&self.invalid_requests).are_many(Instant::now())
    }

    /// Forgets the buckets that are neither in use nor rate limited.
    pub fn sweep(&self) {
        let now = Instant::now();
        let closed = |bucket: &Bucket| bucket.try_lock().is_ok_and(|opens| *opens > now);
        lock(&self.buckets).retain(|_, bucket| Arc::strong_count(bucket) > 1 || closed(bucket));
    }
}

/// Makes a pause last at least `until`.
fn extend(pause: &Mutex<Instant>, until: Instant) {
    let mut ends = lock(pause);
    *ends = until.max(*ends);
}

fn closed(error: AcquireError) -> RestError {
    RestError::Unreachable(error.to_string())
}

async fn wait_for(opens: Instant, scope: LimitScope) -> Result<(), RestError> {
    let wait = opens.saturating_duration_since(Instant::now());
    if wait > LONGEST_WAIT {
        return Err(RestError::Limited { wait, scope });
    }
    if !wait.is_zero() {
        sleep(wait).await;
    }
    Ok(())
}

impl Permit<'_> {
    /// Updates the limits from the request's answer.
    pub fn end(self, headers: &HeaderMap, error: Option<&RestError>) {
        let now = Instant::now();
        if matches!(
            error,
            Some(
                RestError::Limited { .. }
                    | RestError::BlockedByCloudflare
                    | RestError::Refused { status: 401 | 403 | 429, .. }
            )
        ) {
            lock(&self.limiter.invalid_requests).count(now);
        }

        let is_spent = || number(headers, "x-ratelimit-remaining").is_some_and(|remaining| remaining < 1.0);
        let pause = match error {
            Some(&RestError::Limited { wait, scope: LimitScope::Address }) => {
                extend(&self.limiter.address_paused_until, now + wait);
                None
            }
            Some(&RestError::Limited { wait, scope: LimitScope::Bot }) => {
                extend(&self.limiter.bot_paused_until, now + wait);
                None
            }
            Some(&RestError::Limited { wait, scope: LimitScope::Route }) => Some(wait),
            // The headers describe one message's limit on edits, which does not affect the channel's other messages.
            Some(RestError::Refused { status: 429, .. }) => None,
            _ if self.route.has_true_rate_headers() && is_spent() => {
                number(headers, "x-ratelimit-reset-after").and_then(seconds)
            }
            _ => None,
        };

        if let Some((token, pause)) = self.route.webhook().zip(pause) {
            *lock(token.opens()) = now + pause;
        }
        if let Some((mut opens, share)) = self.paced {
            *opens = now + pause.unwrap_or_default();
            // The share is freed a second after the response, so that network delays cannot bunch requests together.
            tokio::spawn(async move {
                sleep(Duration::from_secs(1)).await;
                drop(share);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::super::token::{InteractionToken, ReplyHandle};
    use super::*;
    use crate::base::delivery::Posted;
    use crate::base::ids::{MessageId, RequestId};

    #[tokio::test]
    async fn a_429_from_cloudflare_holds_back_every_route() {
        let limiter = RateLimiter::new();
        let token = InteractionToken::new(1, "secret", Instant::now());
        let headers = HeaderMap::from_iter([(reqwest::header::RETRY_AFTER, 3600.into())]);
        let error = RestError::from_answer(reqwest::StatusCode::TOO_MANY_REQUESTS, &headers, b"<html></html>");
        limiter.permit(Route::Gateway).await.unwrap().end(&headers, Some(&error));

        let respond = Route::Respond { id: RequestId(1), token: &token, receipt: false };
        for route in [respond, Route::FollowUp(&token), Route::Send(ChannelId(1))] {
            let permit = limiter.permit(route).await;
            assert!(matches!(permit, Err(RestError::Limited { scope: LimitScope::Address, .. })), "{}", route.name());
        }
    }

    #[tokio::test]
    async fn however_many_requests_of_one_kind_hang_every_other_kind_goes_out_at_once() {
        let handle = ReplyHandle { token: InteractionToken::new(1, "secret", Instant::now()), follow_up: None };
        let routes = |channel| {
            let posted = Posted { channel: ChannelId(channel), message: MessageId(1) };
            [
                Route::Respond { id: RequestId(1), token: &handle.token, receipt: false },
                Route::EditReply(&handle),
                Route::DeleteReply(&handle),
                Route::Send(posted.channel),
                Route::Edit(posted),
                Route::Delete(posted),
                Route::OpenThread(posted.channel),
            ]
        };
        for slow in 0..Lane::COUNT {
            let limiter = RateLimiter::new();
            // Without `unconstrained`, tokio would make the task yield after so many permits.
            let at_once = |route| tokio::task::unconstrained(limiter.permit(route)).now_or_never();
            let hanging: Vec<_> = (1..500).filter_map(|channel| at_once(routes(channel)[slow])).collect();
            assert_eq!(hanging.len(), Lane::VARIANTS[slow].max_in_flight());
            for (kind, route) in routes(0).into_iter().enumerate() {
                assert_eq!(at_once(route).is_some(), kind != slow, "{}", route.name());
            }
        }
    }
}
