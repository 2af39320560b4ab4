//! The optional address that serves `/health` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::anyhow;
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

/// Serves until the process ends. Each call takes its own handle on the socket, so it can be made again.
pub async fn serve(listener: Arc<std::net::TcpListener>, routes: Router) {
    let served = async { axum::serve(TcpListener::from_std(listener.try_clone()?)?, routes).await };
    if let Err(error) = served.await {
        tracing::error!("health and metrics are not served: {error}");
    }
}

pub fn routes() -> Router<Arc<Bot>> {
    Router::new().route("/health", get(health)).route("/metrics", get(metrics))
}

async fn health(State(bot): State<Arc<Bot>>) -> (StatusCode, &'static str) {
    let (connected, shards) = bot.connectivity.counts();
    if shards == 0 || connected < shards {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    } else if bot.app.open_tables().await.is_err() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be read\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    let (connected, shards) = bot.connectivity.counts();
    let mut readings = vec![
        ("shards", "Shards that the bot runs.", shards as u64),
        ("shards_connected", "Shards that are connected.", connected as u64),
        ("boards_remembered", "Boards whose messages are held in memory.", bot.courier.remembered() as u64),
        ("boards_behind", "Boards that are waiting for another try.", bot.courier.behind() as u64),
        ("panics_total", "Jobs that a bug stopped. The log names each.", bot.app.supervisor().panics()),
    ];
    if let Ok(open) = bot.app.open_tables().await {
        readings.push(("open_games", "Lobbies, challenges and games in play.", open.unsigned_abs()));
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], bot.metrics.render(&readings).unwrap_or_default())
}
