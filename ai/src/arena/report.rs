//! How a match came out.

use std::fmt;

use menagerie_rules::Seat;

use super::contender::Contender;
use crate::brain::Shares;

/// The standard deviations that 95% lie within.
const Z: f64 = 1.96;
const GRAIN: f64 = 1e-6;
/// Fewer games say too little of their own spread.
const FEWEST_TO_ADJUST: u32 = 10;

/// How one game came out.
pub(super) struct Played {
    /// The challenger's seat.
    pub chair: Seat,
    pub points: Shares,
    /// What flips, dice and cards gave the challenger, if there were any.
    pub luck: Option<f32>,
    pub forfeit: Option<String>,
}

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
    /// For each game that an outside player lost by a fault, a sentence that says which and how.
    pub forfeits: Vec<String>,
    points: f64,
    first_player_points: f64,
    has_luck: bool,
    /// The sums of the challenger's points less its luck, and of their squares. They count in [`GRAIN`]s, so that
    /// the order in which games end makes no difference.
    adjusted: (i64, i128),
}

impl Report {
    pub(super) fn new(challenger: Contender, opponent: Contender, players: usize) -> Self {
        Self {
            challenger,
            opponent,
            players,
            games: 0,
            wins: 0,
            draws: 0,
            forfeits: Vec::new(),
            points: 0.0,
            first_player_points: 0.0,
            has_luck: false,
            adjusted: (0, 0),
        }
    }

    pub(super) fn add(&mut self, Played { chair, points, luck, forfeit }: Played) {
        let own = points[chair.index()];
        self.games += 1;
        self.wins += u32::from(own == 1.0);
        self.draws += u32::from(forfeit.is_none() && points.iter().all(|&share| share < 1.0));
        self.forfeits.extend(forfeit);
        self.points += f64::from(own);
        self.first_player_points += f64::from(points[0]);
        self.has_luck |= luck.is_some();
        let adjusted = (f64::from(own - luck.unwrap_or(0.0)) / GRAIN).round() as i64;
        self.adjusted = (self.adjusted.0 + adjusted, self.adjusted.1 + i128::from(adjusted).pow(2));
    }

    /// The challenger's share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.a_game(self.points)
    }

    /// Wilson's 95% interval for the score. Draws and paired deals only narrow the true one.
    pub fn interval(&self) -> (f64, f64) {
        let (score, games) = (self.score(), f64::from(self.games));
        let middle = (self.points + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        ((middle - reach).max(0.0), (middle + reach).min(1.0))
    }

    /// The score less what each flip, die and card was worth to the challenger, and its 95% interval. It estimates
    /// the same as [`Report::score`], more closely. `None` if no game met any luck, or with fewer than ten games.
    pub fn luck_adjusted(&self) -> Option<(f64, (f64, f64))> {
        (self.has_luck && self.games >= FEWEST_TO_ADJUST).then_some(())?;
        let (mean, freedom) = (self.a_game(self.adjusted.0 as f64 * GRAIN), f64::from(self.games - 1));
        let variance = (self.a_game(self.adjusted.1 as f64 * GRAIN * GRAIN) - mean * mean).max(0.0);
        // Student's t, by the first terms of its series.
        let reach = (Z + 2.37 / freedom + 2.82 / freedom.powi(2)) * (variance / freedom).sqrt();
        let [score, low, high] = [mean, mean - reach, mean + reach].map(|share| share.clamp(0.0, 1.0));
        Some((score, (low, high)))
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
        let lost = games - wins - draws;
        writeln!(f, "{challenger} against {others}{opponent}: {wins} won, {draws} drawn, {lost} lost of {games}")?;
        let scores = [("score", Some((self.score(), self.interval()))), ("without luck", self.luck_adjusted())];
        for (name, (score, (low, high))) in scores.into_iter().filter_map(|(name, it)| Some((name, it?))) {
            let [score, low, high] = [score, low, high].map(|share| 100.0 * share);
            writeln!(f, "{name:14}{score:5.1}%  (95% interval {low:.1}% to {high:.1}%)")?;
        }
        if !self.forfeits.is_empty() {
            writeln!(f, "forfeits      {:5}", self.forfeits.len())?;
        }
        writeln!(f, "draws         {:5.1}%", 100.0 * self.draw_rate())?;
        write!(f, "first player  {:5.1}%", 100.0 * self.first_player_score())?;
        write!(f, "  (even is {:.1}%)", 100.0 / *players as f64)
    }
}
