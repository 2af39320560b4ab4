//! The settings of a match.

use menagerie_rules::Game;

use super::contender::Contender;

/// A match. Start from [`Config::new`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config<G: Game> {
    /// The contender in one seat. The report is from its side.
    pub challenger: Contender,
    /// The contender in every other seat.
    pub opponent: Contender,
    /// The rules of every game.
    pub rules: G::Rules,
    /// The number of seats.
    pub players: usize,
    /// The number of games. Each deal is played once with the challenger in each seat, so a multiple of `players` is
    /// fairest.
    pub games: u32,
    /// The milliseconds of processor time for each move. With a [`Contender::External`] they are wall-clock time,
    /// because another program's processor time cannot be measured.
    pub millis: u64,
    /// The seed of the deals and of the players' random choices.
    pub seed: u64,
    /// How many games are played at once. `None` uses every core.
    pub threads: Option<usize>,
}

impl<G: Game> Config<G> {
    /// 100 two-player games under the default rules, at 100 ms a move.
    pub fn new(challenger: Contender, opponent: Contender) -> Self {
        let rules = G::Rules::default();
        Self { challenger, opponent, rules, players: 2, games: 100, millis: 100, seed: 1, threads: None }
    }
}
