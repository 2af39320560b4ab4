//! The optional HTTP server for `/health` and `/metrics`.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use super::bot::Bot;

pub async fn bind(address: SocketAddr) -> anyhow::Result<std::net::TcpListener> {
    let bound = TcpListener::bind(address).await.and_then(TcpListener::into_std);
    bound.map_err(|error| anyhow!("METRICS_ADDR {address} cannot be used: {error}."))
}

/// Serves until the process ends. It clones the socket, so that it can be called again after a panic.
pub async fn serve(listener: Arc<std::net::TcpListener>, routes: Router) {
    let served = async { axum::serve(TcpListener::from_std(listener.try_clone()?)?, routes).await };
    if let Err(error) = served.await {
        tracing::error!("health and metrics are not served: {error}");
    }
}

/// Runs `menagerie health`, which asks the bot at `address` whether it is healthy and fails if it is not.
pub async fn check_health(mut address: SocketAddr) -> anyhow::Result<()> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }

    let client = reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).timeout(Duration::from_secs(5));
    let answer = client.build()?.get(format!("http://{address}/health")).send().await;
    let answer = answer.ok().with_context(|| format!("no bot answers at {address}"))?;
    ensure!(answer.status().is_success(), "the bot is not healthy: {}", answer.text().await?.trim());
    Ok(())
}

pub fn routes() -> Router<Arc<Bot>> {
    Router::new().route("/health", get(health)).route("/metrics", get(metrics))
}

async fn health(State(bot): State<Arc<Bot>>) -> (StatusCode, &'static str) {
    let (connected, shards) = bot.connectivity.counts();
    if bot.app.store().health().is_corrupt() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database is corrupt: stop the bot and restore a backup\n")
    } else if shards == 0 || connected < shards {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if let Err(error) = bot.app.open_tables().await {
        bot.app.store().health().note_error(&error);
        (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be read\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    let (connected, shards) = bot.connectivity.counts();
    let database = bot.app.store().health();
    let mut readings = vec![
        ("shards", "Shards that the bot runs.", shards as u64),
        ("shards_connected", "Shards that are connected.", connected as u64),
        ("boards_remembered", "Boards whose messages are held in memory.", bot.courier.boards_remembered() as u64),
        ("boards_behind", "Boards that are waiting for another try.", bot.courier.boards_behind() as u64),
        ("panics_total", "Jobs that a bug stopped. The log names each.", bot.app.supervisor().panics()),
        ("database_corrupt", "1 once the database has proved corrupt.", database.is_corrupt().into()),
    ];
    if let Ok(open) = bot.app.open_tables().await {
        readings.push(("open_games", "Lobbies, challenges and games in play.", open.unsigned_abs()));
    }

    let timings = [
        ("writer_turn_seconds", "How long each piece of work held the database's writer.", &database.turns),
        ("commit_seconds", "How long each commit took, with its sync to disk.", &database.commits),
        ("checkpoint_seconds", "How long each checkpoint took, mostly beside the writer.", &database.checkpoints),
        ("checkpoint_pause_seconds", "How long each checkpoint held the writer.", &database.checkpoint_pauses),
    ];
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], bot.metrics.render(&readings, &timings).unwrap_or_default())
}
