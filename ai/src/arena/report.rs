//! How a match came out.

use std::fmt;

use super::contender::Contender;

/// A match's result, from the challenger's side. A game is worth one point, which joint winners share.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    pub challenger: Contender,
    pub opponent: Contender,
    pub players: usize,
    /// The games finished.
    pub games: u32,
    /// Those that the challenger won alone.
    pub wins: u32,
    /// Those that nobody won alone.
    pub draws: u32,
    points: f64,
    first_player_points: f64,
}

impl Report {
    pub(super) fn new(challenger: Contender, opponent: Contender, players: usize) -> Self {
        Self { challenger, opponent, players, games: 0, wins: 0, draws: 0, points: 0.0, first_player_points: 0.0 }
    }

    pub(super) fn add(&mut self, points: f32, first_player_points: f32, drawn: bool) {
        self.games += 1;
        self.wins += u32::from(points == 1.0);
        self.draws += u32::from(drawn);
        self.points += f64::from(points);
        self.first_player_points += f64::from(first_player_points);
    }

    /// The challenger's share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.a_game(self.points)
    }

    /// Wilson's 95% interval for the score. Draws and paired deals only narrow the true one.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (score, games) = (self.score(), f64::from(self.games));
        let middle = (self.points + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        ((middle - reach).max(0.0), (middle + reach).min(1.0))
    }

    /// The share of games that nobody won alone.
    pub fn draw_rate(&self) -> f64 {
        self.a_game(self.draws.into())
    }

    /// Seat 0's share of the points, whoever sat there.
    pub fn first_player_score(&self) -> f64 {
        self.a_game(self.first_player_points)
    }

    fn a_game(&self, total: f64) -> f64 {
        total / f64::from(self.games.max(1))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { challenger, opponent, players, games, wins, draws, .. } = self;
        let others = if *players > 2 { format!("{} × ", players - 1) } else { String::new() };
        let (low, high) = self.interval();
        let lost = games - wins - draws;
        writeln!(f, "{challenger} against {others}{opponent}: {wins} won, {draws} drawn, {lost} lost of {games}")?;
        write!(f, "score         {:5.1}%", 100.0 * self.score())?;
        writeln!(f, "  (95% interval {:.1}% to {:.1}%)", 100.0 * low, 100.0 * high)?;
        writeln!(f, "draws         {:5.1}%", 100.0 * self.draw_rate())?;
        write!(f, "first player  {:5.1}%", 100.0 * self.first_player_score())?;
        write!(f, "  (even is {:.1}%)", 100.0 / *players as f64)
    }
}
