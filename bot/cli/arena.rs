//! `menagerie arena`: a seeded match between computer players.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use menagerie_ai::Brain;
use menagerie_ai::arena::{self, Config, Contender};
use menagerie_rules::Record;
use serde_json::Value;

use super::engine;
use crate::games::{Kind, with_game};

#[derive(clap::Args)]
pub struct Arena {
    /// easy, medium, hard, random, uct, or uct:10000 for that many rollouts a move. The score is this side's
    challenger: Contender,
    /// Who takes every other seat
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
    /// Processor time for each move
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

    fn play<G: Brain>(&self) -> Result<()> {
        let mut record = Record::new(G::NAME);
        record.players = Some(self.players);
        record.rules = self.rules.as_deref().map(rules::<G>).transpose().context("--rules is not JSON")?;
        let mut config = Config::<G>::new(self.challenger, self.opponent);
        config.rules = record.start::<G>().with_context(|| format!("{} cannot be played so", G::NAME))?.rules();
        (config.players, config.games, config.millis) = (self.players, self.games, self.millis);
        (config.seed, config.threads) = (self.seed, self.threads.map(usize::from));

        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left {msg}")?;
        let bar = ProgressBar::new(self.games.into()).with_style(style);
        bar.tick();
        let report = arena::run(&config, |so_far| {
            bar.set_message(format!("· score {:.1}%", 100.0 * so_far.score()));
            bar.set_position(so_far.games.into());
        })?;
        bar.finish_and_clear();

        let (rules, Self { game, millis, seed, .. }) = (serde_json::to_string(&config.rules)?, self);
        Ok(writeln!(io::stdout(), "{game} {rules}, {millis} ms a move, seed {seed}\n{report}")?)
    }
}

/// `--rules` as a record would hold it.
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
