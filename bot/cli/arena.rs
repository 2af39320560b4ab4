//! `menagerie arena`: a seeded match between computer players.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use menagerie_ai::Brain;
use menagerie_ai::arena::{self, Config, Contender, Deal};
use menagerie_rules::Record;
use serde_json::Value;

use super::engine;
use super::external_engine::ExternalEngine;
use crate::base::kind::{Kind, with_game};

const ENGINE: &str = "engine:";
/// How many forfeits are printed. A broken program fails in every game, and mostly in the same way.
const MOST_FORFEITS_TOLD: usize = 10;

#[derive(clap::Args)]
pub struct Arena {
    /// easy, medium, hard, random, uct, uct:10000 for that many rollouts a move, or engine:PATH for a program that
    /// speaks the engine protocol; in a duel also material, cautious or trader. The score is this side's
    #[arg(value_parser = contender)]
    challenger: Contender,
    /// Who takes every other seat
    #[arg(value_parser = contender)]
    opponent: Contender,
    /// hare or beast
    #[arg(long, default_value = "beast", value_parser = engine::kind)]
    game: Kind,
    /// A race's preset, such as classic; or a duel's options, such as diagonal,rat=cat-only; or either as JSON
    #[arg(long)]
    rules: Option<String>,
    /// The number of seats
    #[arg(long, default_value_t = 2)]
    players: usize,
    /// Each deal is played from every seat, so a multiple of --players is fairest
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Processor time for each move; wall time in a match with an engine
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(engine::MILLIS))]
    millis: u64,
    /// Fixes the deals and the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games played at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Arena {
    pub fn run(&self) -> Result<()> {
        with_game!(self.game, G => self.play::<G>())
    }

    fn play<G: Deal>(&self) -> Result<()> {
        for contender in [self.challenger, self.opponent] {
            ensure!(contender.plays::<G>(), "{contender} plays only duels: use --game beast, or another contender");
        }
        let mut record = Record::new(G::NAME);
        record.players = Some(self.players);
        record.rules = self.rules.as_deref().map(rules::<G>).transpose().context("--rules is not JSON")?;
        let mut config = Config::<G>::new(self.challenger, self.opponent);
        config.rules = record.start::<G>().with_context(|| format!("{} cannot be played so", G::NAME))?.rules();
        config.players = self.players;
        config.games = self.games;
        config.millis = self.millis;
        config.seed = self.seed;
        config.threads = self.threads.map(usize::from);

        record.rules = Some(serde_json::to_value(config.rules)?);
        let mut engines = BTreeMap::new();
        for contender in [self.challenger, self.opponent] {
            if let Contender::External(name) = contender {
                engines.insert(name, ExternalEngine::start(&name[ENGINE.len()..], record.clone(), self.millis)?);
            }
        }

        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left {msg}")?;
        let bar = ProgressBar::new(self.games.into()).with_style(style);
        bar.tick();
        let mut told = 0;
        let ask = |name: &str, entries: &[_]| engines[name].ask::<G>(entries);
        let report = arena::run_with(&config, ask, |so_far| {
            for forfeit in so_far.forfeits.iter().take(MOST_FORFEITS_TOLD).skip(told) {
                bar.suspend(|| writeln!(io::stderr(), "{forfeit}")).ok();
            }
            told = so_far.forfeits.len();
            bar.set_message(format!("· score {:.1}%", 100.0 * so_far.score()));
            bar.set_position(so_far.games.into());
        })?;
        bar.finish_and_clear();

        let rules = serde_json::to_string(&config.rules)?;
        let Self { game, millis, seed, .. } = self;
        writeln!(io::stdout(), "{game} {rules}, {millis} ms a move, seed {seed}\n{report}")?;
        for (name, millis) in engines.iter().filter_map(|(name, engine)| Some((name, engine.mean_millis()?))) {
            writeln!(io::stdout(), "{name} took {millis:.1} ms a move")?;
        }
        Ok(())
    }
}

fn contender(text: &str) -> Result<Contender, String> {
    match text.strip_prefix(ENGINE) {
        Some("") => Err("name the program after the colon, as in engine:./my-program".into()),
        // Leaking is harmless, because the argument is needed for as long as the process runs.
        Some(_) => Ok(Contender::External(text.to_owned().leak())),
        None => text.parse().map_err(|known| format!("{known}, or engine:PATH (a program)")),
    }
}

/// Converts `--rules` to the JSON that a game record would hold.
fn rules<G: Brain>(text: &str) -> serde_json::Result<Value> {
    let option = |option: &str| {
        let (name, value) = option.split_once(['=', ':']).unwrap_or((option, "true"));
        (name.trim().to_owned(), value.trim().parse().map_or_else(|_| value.trim().into(), Value::Bool))
    };
    if text.trim_start().starts_with(['{', '"']) {
        serde_json::from_str(text)
    } else if serde_json::to_value(G::Rules::default())?.is_object() {
        Ok(Value::Object(text.split(',').map(option).collect()))
    } else {
        Ok(text.into())
    }
}
