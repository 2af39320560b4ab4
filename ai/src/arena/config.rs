//! What a match is to be.

use menagerie_rules::Game;

use super::contender::Contender;

/// A match. Start from [`Config::new`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config<G: Game> {
    /// Takes one seat. The report is from its side.
    pub challenger: Contender,
    /// Takes every other seat.
    pub opponent: Contender,
    pub rules: G::Rules,
    pub players: usize,
    /// Each deal is played once with the challenger in each seat, so a multiple of `players` is fairest.
    pub games: u32,
    /// Each move's budget, in the thread's processor time. With a [`Contender::External`] it is wall time, which is
    /// all that both sides can be held to.
    pub millis: u64,
    pub seed: u64,
    /// `None` uses every core.
    pub threads: Option<usize>,
}

impl<G: Game> Config<G> {
    /// 100 two-player games under the default rules, at 100 ms a move.
    pub fn new(challenger: Contender, opponent: Contender) -> Self {
        let rules = G::Rules::default();
        Self { challenger, opponent, rules, players: 2, games: 100, millis: 100, seed: 1, threads: None }
    }
}
