//! How a match came out.

use std::fmt;

use menagerie_rules::Seat;

use super::contender::Contender;
use crate::brain::Scores;

/// The z-score of a 95% interval.
const Z: f64 = 1.96;
/// The unit in which luck-adjusted scores are summed as integers.
const GRAIN: f64 = 1e-6;
/// The fewest games from which the variance of the luck-adjusted score is estimated.
const FEWEST_TO_ADJUST: u32 = 10;

/// How one game came out.
pub(super) struct GameResult {
    /// The challenger's seat.
    pub challenger_seat: Seat,
    pub points: Scores,
    /// The winning chance that flips, dice and cards gave the challenger, or `None` if the game had none.
    pub luck: Option<f32>,
    pub forfeit: Option<String>,
}

/// A match's result, from the challenger's side. A game is worth one point, which joint winners share.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The contender in one seat.
    pub challenger: Contender,
    /// The contender in every other seat.
    pub opponent: Contender,
    /// The number of seats.
    pub players: usize,
    /// The games finished.
    pub games: u32,
    /// The games that the challenger won alone.
    pub wins: u32,
    /// The games that nobody won alone.
    pub draws: u32,
    /// For each game that an outside player lost by a fault, a sentence that says which and how.
    pub forfeits: Vec<String>,
    points: f64,
    first_player_points: f64,
    has_luck: bool,
    /// The sum of the challenger's luck-adjusted scores, and the sum of their squares. They are integers in units of
    /// [`GRAIN`], so the order in which games end makes no difference.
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

    pub(super) fn add(&mut self, GameResult { challenger_seat, points, luck, forfeit }: GameResult) {
        let own = points[challenger_seat.index()];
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
        self.per_game(self.points)
    }

    /// Wilson's 95% interval for the score. It is conservative, because draws and paired deals reduce the variance.
    pub fn interval(&self) -> (f64, f64) {
        let (score, games) = (self.score(), f64::from(self.games));
        let middle = (self.points + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        ((middle - reach).max(0.0), (middle + reach).min(1.0))
    }

    /// The challenger's score minus what each flip, die and card was worth to it, with its 95% interval.
    ///
    /// It estimates the same value as [`Report::score`], with less noise. It is `None` if no game met any luck, or with
    /// fewer than ten games.
    pub fn luck_adjusted(&self) -> Option<(f64, (f64, f64))> {
        (self.has_luck && self.games >= FEWEST_TO_ADJUST).then_some(())?;
        let (mean, freedom) = (self.per_game(self.adjusted.0 as f64 * GRAIN), f64::from(self.games - 1));
        let variance = (self.per_game(self.adjusted.1 as f64 * GRAIN * GRAIN) - mean * mean).max(0.0);
        // The quantile of Student's t is approximated by the first terms of its series.
        let reach = (Z + 2.37 / freedom + 2.82 / freedom.powi(2)) * (variance / freedom).sqrt();
        let [score, low, high] = [mean, mean - reach, mean + reach].map(|share| share.clamp(0.0, 1.0));
        Some((score, (low, high)))
    }

    /// The share of games that nobody won alone.
    pub fn draw_rate(&self) -> f64 {
        self.per_game(self.draws.into())
    }

    /// Seat 0's share of the points, whoever sat there.
    pub fn first_player_score(&self) -> f64 {
        self.per_game(self.first_player_points)
    }

    fn per_game(&self, total: f64) -> f64 {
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
