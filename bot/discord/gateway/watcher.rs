//! Learns from serenity's tracing spans what its shard runner tells nobody.
//!
//! The runner swallows close codes 4010 to 4012, and reconnects with no back-off and no regard for
//! the day's identifies. Its socket cannot be read from outside, so its spans are the only witness.
//! As the runner's subscriber, this also keeps serenity's and tungstenite's logs, which hold tokens,
//! out of ours. The gateway tests fail if a new serenity renames one of the spans.

use std::fmt::Debug;

use tracing::field::{Field, Visit};
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

/// What the runner is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Deal with a close frame that has this code.
    Close(u16),
    Resume,
    /// Give up the session.
    Restart,
}

pub struct Watcher<F>(pub F);

impl<F: Fn(Step) + Send + Sync + 'static> Subscriber for Watcher<F> {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_span()
            && metadata.target().starts_with("serenity::gateway")
            && matches!(metadata.name(), "handle_gateway_closed" | "resume" | "request_restart")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        match span.metadata().name() {
            "handle_gateway_closed" => {
                let mut code = CloseCode(0);
                span.record(&mut code);
                self.0(Step::Close(code.0));
            }
            "resume" => self.0(Step::Resume),
            "request_restart" => self.0(Step::Restart),
            _ => {}
        }
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

/// Reads `Some(CloseFrame { code: Library(4011), .. })`. The standard codes have names, and stay 0.
struct CloseCode(u16);

impl Visit for CloseCode {
    fn record_debug(&mut self, _: &Field, frame: &dyn Debug) {
        let frame = format!("{frame:?}");
        let digits = frame.strip_prefix("Some(CloseFrame { code: Library(").and_then(|rest| rest.split_once(')'));
        self.0 = digits.and_then(|(digits, _)| digits.parse().ok()).unwrap_or(0);
    }
}
