//! Logs go to standard error, and never hold a token or a payload.

use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing::{Subscriber, warn};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::{self, MakeWriter};
use tracing_subscriber::prelude::*;

/// Starts logging with the `wanted` filter, or with `default` if that is absent or faulty.
pub fn start(wanted: Option<&str>, default: &str) {
    let parsed = EnvFilter::try_new(wanted.unwrap_or(default));
    let fault = parsed.as_ref().err().map(ToString::to_string);
    let colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    // This fails only if a logger is already set, and that logger then stays in use.
    let _ = subscriber(parsed.unwrap_or_else(|_| EnvFilter::new(default)), io::stderr, colour).try_init();
    if let Some(fault) = fault {
        warn!("RUST_LOG is no log filter ({fault}), so {default} is used");
    }
}

/// Returns the most verbose level that each crate may log at, whatever the filter asks for. Below warnings, the network
/// crates print headers and frames, which hold tokens.
fn ceiling() -> Targets {
    Targets::new().with_default(LevelFilter::WARN).with_target("menagerie", LevelFilter::TRACE)
}

fn subscriber<W>(filter: EnvFilter, writer: W, colour: bool) -> impl Subscriber + Send + Sync
where
    W: for<'a> MakeWriter<'a> + Send + Sync + 'static,
{
    // Reporting a failed write would panic once standard error is closed.
    let lines = fmt::layer().with_writer(writer).with_ansi(colour).log_internal_errors(false);
    tracing_subscriber::registry().with(lines).with(filter).with(ceiling())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn no_filter_lets_a_dependency_log_its_traffic() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let filter = EnvFilter::new("trace,twilight_gateway=trace,hyper=trace");
        tracing::subscriber::with_default(subscriber(filter, Arc::new(file.reopen().unwrap()), false), || {
            let _span = tracing::info_span!(target: "reqwest::connect", "request", token = "secret").entered();
            tracing::info!(target: "twilight_gateway::shard", "secret");
            tracing::debug!(target: "hyper::proto", "secret");
            tracing::info!(target: "sqlx::query", "secret");
            tracing::trace!("ours");
        });
        let logged = std::fs::read_to_string(file).unwrap();
        assert!(logged.contains("ours") && !logged.contains("secret"), "{logged}");
    }
}
