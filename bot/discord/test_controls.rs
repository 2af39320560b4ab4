//! Lets tests advance time and make jobs panic. This is not a public interface.
//!
//! The controls are on only if `MENAGERIE_TEST_CLOCK` is set and `DISCORD_API_URL` is loopback. The variable holds the
//! seconds that pass before the bot connects, and the metrics address gains the routes below.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, State};
use axum::routing::post;
use reqwest::Url;
use tokio::time::sleep;
use tracing::warn;

use super::bot::Bot;

/// Returns the time that the bot should skip at its start, or `None` if the controls are off.
pub fn head_start(api_url: Option<&Url>) -> Option<Duration> {
    let seconds: u32 = std::env::var("MENAGERIE_TEST_CLOCK").ok()?.parse().ok()?;
    is_loopback(api_url?).then_some(Duration::from_secs(seconds.into()))
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

pub fn routes() -> Router<Arc<Bot>> {
    Router::new()
        .route("/test/skip/{seconds}", post(skip))
        .route("/test/settle", post(settle))
        .route("/test/panic/{job}", post(panic))
        .route("/test/delay-deferrals/{seconds}", post(delay_deferrals))
}

/// Gives answers longer before they are deferred, so that a busy machine does not change their form.
async fn delay_deferrals(State(bot): State<Arc<Bot>>, Path(seconds): Path<u32>) {
    bot.time.delay_deferrals(Duration::from_secs(seconds.into()));
}

/// Makes the next run of a job panic.
async fn panic(State(bot): State<Arc<Bot>>, Path(job): Path<String>) {
    bot.app.supervisor().inject_panic(&job);
}

/// Advances the clocks, and responds once everything that fell due is done.
async fn skip(State(bot): State<Arc<Bot>>, Path(seconds): Path<u32>) {
    let skipped = Duration::from_secs(seconds.into());
    // Deliveries under way finish first, or they would seem to have taken the skipped time. The wait is limited because
    // a test may be holding a request back.
    tokio::time::timeout(Duration::from_secs(2), async {
        while !bot.in_flight.is_empty() {
            sleep(Duration::from_millis(1)).await;
        }
    })
    .await
    .ok();
    bot.courier.flush().await;

    bot.time.skip(skipped);
    bot.app.clock().skip(skipped);
    tick(&bot).await;
    bot.courier.retry_due();
    settle(State(bot)).await;
}

async fn tick(bot: &Bot) {
    if let Err(error) = bot.app.tick().await {
        warn!("the clocks could not be checked: {error}");
    }
}

/// Responds once no work is in flight and every report is stored.
async fn settle(State(bot): State<Arc<Bot>>) {
    // Work can cause more work, as when a report changes a board, so this waits for two idle rounds.
    let mut quiet_rounds = 0;
    while quiet_rounds < 2 {
        bot.app.settle().await;
        bot.courier.flush().await;
        // A report can make a timer due.
        tick(&bot).await;
        bot.take_changes();
        bot.homes.run_round(&bot.app).await;
        if bot.app.outbox_due().await.is_ok_and(|due| !due.is_empty()) {
            bot.courier.run_jobs();
        }

        quiet_rounds += 1;
        while !bot.in_flight.is_empty() {
            quiet_rounds = 0;
            sleep(Duration::from_millis(1)).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_counts() {
        let loopback = |url: &str| is_loopback(&url.parse().unwrap());
        assert!(["http://127.0.0.1:80", "http://[::1]:80", "http://localhost"].into_iter().all(loopback));
        assert!(!["https://discord.com", "http://127.0.0.1.example.com", "http://192.0.2.1"].into_iter().any(loopback));
    }
}
