//! The bot's counters, and their rendering in the Prometheus text format.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use strum::{EnumCount, VariantArray};

use crate::base::histogram::Histogram;

#[derive(Clone, Copy, EnumCount, VariantArray)]
pub enum Count {
    Commands,
    Taps,
    Suggestions,
    Deferred,
    Redelivered,
    Flooded,
    UnreadableEvents,
    FailedBackups,
    InteractionRequests,
    PacedRequests,
    RateLimited,
    FailedRequests,
}

impl Count {
    fn name_and_help(self) -> (&'static str, &'static str) {
        match self {
            Self::Commands => ("commands_total", "Slash commands received."),
            Self::Taps => ("taps_total", "Taps on buttons and menus received."),
            Self::Suggestions => ("autocompletes_total", "Requests for suggestions received."),
            Self::Deferred => ("deferred_total", "Interactions whose answer was not ready in 2 seconds."),
            Self::Redelivered => ("redelivered_total", "Interactions dropped as repeats."),
            Self::Flooded => ("flooded_total", "Interactions refused by the flood limit."),
            Self::UnreadableEvents => ("unreadable_events_total", "Events that were not as Discord documents them."),
            Self::FailedBackups => ("failed_backups_total", "Scheduled backups that failed."),
            Self::InteractionRequests => ("interaction_requests_total", "Requests made with an interaction's token."),
            Self::PacedRequests => ("paced_requests_total", "Requests that count toward Discord's 50 a second."),
            Self::RateLimited => ("rate_limited_total", "Requests answered with 429."),
            Self::FailedRequests => ("failed_requests_total", "Requests that failed in any other way."),
        }
    }
}

#[derive(Default)]
pub struct Metrics {
    counts: [AtomicU64; Count::COUNT],
    responses: Histogram,
}

/// The name, help text and value of a metric that is kept elsewhere. A counter's name ends in `_total`.
pub type Reading = (&'static str, &'static str, u64);

/// The name, help text and data of a histogram that is kept elsewhere.
pub type Timing<'a> = (&'static str, &'static str, &'a Histogram);

impl Metrics {
    pub fn count(&self, count: Count) {
        self.counts[count as usize].fetch_add(1, Relaxed);
    }

    pub fn responded(&self, after: Duration) {
        self.responses.record(after);
    }

    pub fn render(&self, readings: &[Reading], timings: &[Timing]) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        let head = |name, help, kind| format!("# HELP menagerie_{name} {help}\n# TYPE menagerie_{name} {kind}\n");

        for &(name, help, value) in readings {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            writeln!(text, "{}menagerie_{name} {value}", head(name, help, kind))?;
        }

        for (count, value) in Count::VARIANTS.iter().zip(&self.counts) {
            let (name, help) = count.name_and_help();
            writeln!(text, "{}menagerie_{name} {}", head(name, help, "counter"), value.load(Relaxed))?;
        }

        let help = "From receiving an interaction until Discord took its first response.";
        for &(name, help, histogram) in [("first_response_seconds", help, &self.responses)].iter().chain(timings) {
            text += &head(name, help, "histogram");
            let mut total = 0;
            for (bound, count) in histogram.buckets() {
                writeln!(text, "menagerie_{name}_bucket{{le=\"{bound}\"}} {count}")?;
                total = count;
            }
            writeln!(text, "menagerie_{name}_sum {}", histogram.sum().as_secs_f64())?;
            writeln!(text, "menagerie_{name}_count {total}")?;
        }
        Ok(text)
    }
}
