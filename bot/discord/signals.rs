//! Catches the signals that ask the process to stop.

use tokio_util::sync::CancellationToken;
use tracing::info;

/// Returns a token that SIGTERM or Ctrl-C cancels.
pub fn on_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        // With SIGXFSZ caught, exceeding the limit on file size fails the write, as a full disk does, instead of
        // killing the process.
        #[cfg(any(target_os = "linux", target_os = "macos"))]
        drop(signal(SignalKind::from_raw(25))?);
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);

    let stop = CancellationToken::new();
    let stopping = stop.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        info!("finishing what is in flight, then stopping");
        stopping.cancel();
    });
    Ok(stop)
}
