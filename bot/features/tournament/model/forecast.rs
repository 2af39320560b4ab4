//! Estimating how long a tournament will take.

use std::time::Duration;

use super::format::LARGEST_HEAT;
use super::timing::BREAK;
use super::{ENTRANTS, Format, Tournament};

/// Roughly how many turns each player takes in a game.
const USUAL_TURNS: u32 = 30;

/// The estimate uses the server's own games once it has this many.
const FEWEST_GAMES: usize = 3;

/// The estimate that a signup shows.
pub struct Forecast {
    /// The number of players that the estimate assumes.
    pub entrants: usize,
    pub rounds: usize,
    pub length: Duration,
}

impl Tournament {
    pub fn forecast(&self) -> Forecast {
        let entrants = self.entrants.len().max(*ENTRANTS.start());
        let rounds = self.format.rounds(entrants, self.plan.rounds);
        let seats = if self.format == Format::Heats { entrants.min(LARGEST_HEAT) } else { 2 };
        let games_in = |round: usize| match self.format {
            Format::Knockout => (entrants >> round).max(1),
            Format::Heats if round == rounds => 1,
            Format::Heats => entrants.div_ceil(LARGEST_HEAT),
            Format::RoundRobin | Format::Swiss => entrants / 2,
        };
        let length = (1..=rounds).map(|round| self.slowest_of(games_in(round)) * seats as u32 + BREAK).sum();
        Forecast { entrants, rounds, length }
    }

    /// Estimates how long the slowest of several games takes for each of its players. A round waits for that game.
    fn slowest_of(&self, games: usize) -> Duration {
        let lengths = &self.plan.game_lengths;
        if lengths.len() < FEWEST_GAMES {
            return self.usual_turn() * USUAL_TURNS;
        }
        // On average, the slowest of n games is slower than n in every n + 1 games.
        Duration::from_secs(lengths[lengths.len() * games / (games + 1)].into())
    }
}
