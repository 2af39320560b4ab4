//! Playing at any strength from below `easy` up to `hard`.
//!
//! A strength lies between two styles of play. Each move is made in the stronger style with a probability that grows
//! with the strength. So every mistake is something overlooked, and no move is picked at random.

use crate::brain::{Brain, Level, mix};
use crate::budget::Budget;

/// How well the computer plays, on a scale of 1,000 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u16);

#[derive(Clone, Copy)]
enum Style {
    Distracted,
    Level(Level),
    /// Searches as `hard` does, but only this many positions.
    ShortSearch(u64),
}

const TOP: u16 = 1_000;
const EASY: u16 = 200;
const MEDIUM: u16 = 450;

/// The styles and their strengths, spaced so that a point is worth about as much everywhere on the scale.
const RUNGS: [(u16, Style); 6] = [
    (0, Style::Distracted),
    (EASY, Style::Level(Level::Easy)),
    (MEDIUM, Style::Level(Level::Medium)),
    (700, Style::ShortSearch(100)),
    (875, Style::ShortSearch(3_000)),
    (TOP, Style::Level(Level::Hard)),
];

impl Strength {
    /// The highest [`Strength::step`].
    pub const STEPS: u8 = 20;

    /// Makes a strength from `points`, from 0 to 1,000. A larger number counts as 1,000.
    pub fn from_points(points: u16) -> Self {
        Self(points.min(TOP))
    }

    /// The strength in points, from 0 to 1,000. The scale is fixed, so points can be stored.
    pub fn points(self) -> u16 {
        self.0
    }

    /// The step that players are shown, from 1 to [`Strength::STEPS`].
    ///
    /// `easy` is on step 4, `medium` on 9 and `hard` on 20.
    pub fn step(self) -> u8 {
        self.0.div_ceil(TOP / u16::from(Self::STEPS)).max(1) as u8
    }

    /// The mean of `strengths`, or `None` if there are none.
    pub fn mean(strengths: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (sum, count) = strengths.into_iter().fold((0, 0), |(sum, count), it| (sum + u64::from(it.0), count + 1));
        (sum + count / 2).checked_div(count).map(|mean| Self(mean as u16))
    }

    /// Like [`Brain::think`], at this strength. Each move of a game needs a `seed` of its own.
    pub fn think<G: Brain>(self, game: &G, secrets: &G::Secrets, budget: Budget, seed: u64) -> Option<G::Move> {
        match self.style(seed) {
            Style::Distracted => game.think_distracted(seed),
            Style::Level(level) => game.think(secrets, level, budget, seed),
            Style::ShortSearch(nodes) => game.think(secrets, Level::Hard, budget.capped_at(nodes), seed),
        }
    }

    fn style(self, seed: u64) -> Style {
        let below = RUNGS.iter().rposition(|&(points, _)| points <= self.0).unwrap_or(0);
        let (low, lesser) = RUNGS[below];
        match RUNGS.get(below + 1) {
            Some(&(high, greater)) if mix(!seed) % u64::from(high - low) < u64::from(self.0 - low) => greater,
            _ => lesser,
        }
    }
}

impl From<Level> for Strength {
    /// The strength that plays just as `level` does.
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Easy => EASY,
            Level::Medium => MEDIUM,
            Level::Hard => TOP,
        })
    }
}
