//! What a stretch of play measured, and how that is printed.

use std::time::Duration;

#[derive(Default)]
pub struct Run {
    /// Each move's time to its first response.
    pub latencies: Vec<Duration>,
    pub elapsed: Duration,
    pub bot_cpu: Duration,
    /// The stand-in and the players, which share the machine with the bot.
    pub own_cpu: Duration,
    pub requests: u64,
    /// Those that count toward Discord's 50 a second.
    pub limited_requests: u64,
    /// Those that Discord refused for a rate limit.
    pub refused_requests: u64,
}

impl Run {
    pub fn merged(runs: Vec<Self>) -> Self {
        runs.into_iter().fold(Self::default(), |all, run| Self {
            latencies: [all.latencies, run.latencies].concat(),
            elapsed: all.elapsed + run.elapsed,
            bot_cpu: all.bot_cpu + run.bot_cpu,
            own_cpu: all.own_cpu + run.own_cpu,
            requests: all.requests + run.requests,
            limited_requests: all.limited_requests + run.limited_requests,
            refused_requests: all.refused_requests + run.refused_requests,
        })
    }

    pub fn moves(&self) -> usize {
        self.latencies.len()
    }

    pub fn rate(&self) -> f64 {
        self.moves() as f64 / self.elapsed.as_secs_f64()
    }

    pub fn throughput(&self) -> String {
        let [bot, own] = [self.bot_cpu, self.own_cpu].map(|cpu| cpu.as_micros() / self.moves() as u128);
        format!("{:.0}; CPU for each: {bot} µs in the bot, {own} µs in the stand-in", self.rate())
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        let mut sorted = self.latencies.clone();
        sorted.sort();
        sorted[(sorted.len() - 1) * percent / 100]
    }

    pub fn latency(&self) -> String {
        let [p99, median, longest] = [99, 50, 100].map(|percent| self.percentile(percent));
        format!("p99 {p99:.1?}, median {median:.1?}, longest {longest:.1?}")
    }

    pub fn calls(&self) -> String {
        let [all, limited] = [self.requests, self.limited_requests].map(|count| count as f64 / self.moves() as f64);
        format!("{all:.2}, of which {limited:.2} count toward the 50 a second")
    }
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

pub fn row(figure: &str, measured: &str) {
    println!("| {figure} | {measured} | ");
}
