//! The gateway's sockets. What is said on them is decided in `sessions`.

mod sessions;

use std::{sync::Arc, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::mpsc,
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{self, Message, protocol::CloseFrame},
};

pub use sessions::Sessions;

use crate::state::Shared;

/// What a socket is told to do.
#[derive(Clone)]
pub enum Order {
    Send(String),
    Close(u16),
    /// Ends the connection with no close frame.
    Drop,
    /// Sends a close frame that has no code.
    CloseWithoutCode,
    /// Keeps the connection open, and neither sends nor answers anything more.
    FallSilent,
}

pub type Link = mpsc::UnboundedSender<Order>;

pub async fn listen(listener: TcpListener, shared: Arc<Shared>) {
    loop {
        let Ok((stream, _)) = listener.accept().await else { continue };
        if shared.lock().sessions.is_refusing() {
            shared.change(|state| state.counters.refused_connections += 1);
            continue;
        }
        let shared = shared.clone();
        tokio::spawn(async move {
            let (link, orders) = mpsc::unbounded_channel();
            let code = converse(stream, &shared, &link, orders).await.unwrap_or_default();
            shared.change(|state| state.hung_up(&link, code));
        });
    }
}

/// Serves one connection, and gives the close code if the bot sent one.
async fn converse(
    stream: TcpStream,
    shared: &Shared,
    link: &Link,
    mut orders: mpsc::UnboundedReceiver<Order>,
) -> Result<Option<u16>, Box<tungstenite::Error>> {
    let _ = stream.set_nodelay(true);
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    let heartbeat = shared.lock().config.heartbeat.as_millis() as u64;
    let hello = json!({"op": 10, "d": {"heartbeat_interval": heartbeat}});
    socket.send(Message::Text(hello.to_string())).await?;
    loop {
        tokio::select! {
            Some(order) = orders.recv() => match order {
                // A burst goes out in one write.
                Order::Send(text) if !orders.is_empty() => socket.feed(Message::Text(text)).await?,
                Order::Send(text) => socket.send(Message::Text(text)).await?,
                Order::Close(code) => return close(socket, Some(CloseFrame { code: code.into(), reason: "".into() })).await,
                Order::CloseWithoutCode => return close(socket, None).await,
                Order::FallSilent => {
                    // Below the WebSocket, which would answer a close frame.
                    let _ = tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await;
                    return Ok(None);
                }
                Order::Drop => return Ok(None),
            },
            frame = socket.next() => match frame.transpose()? {
                Some(Message::Text(text)) => shared.change(|state| state.hear(link, &text)),
                Some(Message::Close(frame)) => {
                    let _ = socket.flush().await;
                    return Ok(frame.map(|frame| frame.code.into()));
                }
                Some(_) => {}
                None => return Ok(None),
            },
        }
    }
}

async fn close(
    mut socket: WebSocketStream<TcpStream>,
    frame: Option<CloseFrame<'_>>,
) -> Result<Option<u16>, Box<tungstenite::Error>> {
    socket.close(frame).await?;
    // Leaving with input unread would reset the connection and lose the code.
    let drain = async { while let Some(Ok(_)) = socket.next().await {} };
    let _ = tokio::time::timeout(Duration::from_secs(1), drain).await;
    Ok(None)
}
