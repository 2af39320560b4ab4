//! The interface of a computer player, and helpers that both games' searches share.

use std::fmt::Debug;

use menagerie_rules::{Chances, Game, MOST_PLAYERS, Outcome, Seat};

use crate::adjudication::Adjudicate;
use crate::budget::Budget;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Makes a beginner's mistakes.
    Easy,
    /// Sees what is about to happen, but does not plan.
    Medium,
    /// Searches for as long as it may.
    Hard,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// Each seat's expected score: its share of the one point that a game is worth.
pub type Scores = [f32; MOST_PLAYERS];

/// Splits the point among the players who came first.
pub(crate) fn scores<Ending>(outcome: &Outcome<Ending>) -> Scores {
    let winners = outcome.places.iter().filter(|&&place| place == 1).count() as f32;
    std::array::from_fn(|seat| if outcome.places.get(seat) == Some(&1) { 1.0 / winners } else { 0.0 })
}

/// A game that the computer can play and evaluate.
pub trait Brain: Adjudicate {
    /// What only one seat knows. The default value stands for public knowledge alone.
    type Secrets: Default + Clone + Debug + Send + Sync + 'static;

    /// Chooses a move for the player to move, who knows `secrets`. Returns `None` only when the game is over.
    ///
    /// `seed` picks among moves that are nearly equal. With seed 0, `hard` gives the move that it thinks best.
    /// Under [`Budget::nodes`] the same arguments always give the same move.
    fn think(&self, secrets: &Self::Secrets, level: Level, budget: Budget, seed: u64) -> Option<Self::Move>;

    /// Chooses a move as a distracted beginner would. This is weaker than [`Level::Easy`].
    fn think_distracted(&self, seed: u64) -> Option<Self::Move>;

    /// Searches for each seat's winning chance, with a draw counting half.
    fn winning_chances(&self, secrets: &Self::Secrets, budget: Budget) -> Scores;

    /// Estimates each seat's winning chance quickly, from public knowledge and without a full search.
    fn static_chances(&self) -> Scores;

    /// The flips, rolls or cards that can follow `mv`, as far as a player who knows `secrets` can tell.
    fn possible_luck(&self, _secrets: &Self::Secrets, mv: Self::Move) -> Chances<Self::Luck> {
        self.chances(mv)
    }
}

/// Whether `seat` has won `game` alone.
pub(crate) fn has_won<G: Game>(game: &G, seat: Seat) -> bool {
    game.outcome().is_some_and(|outcome| scores(&outcome)[seat.index()] == 1.0)
}

/// The exponential function. Unlike [`f32::exp`] it gives the same bits on every platform, as reviews need.
pub(crate) fn exp(x: f32) -> f32 {
    libm::exp(x.into()) as f32
}

/// Returns `game` after a move and luck that are known to be legal.
pub(crate) fn after<G: Game>(game: &G, mv: G::Move, luck: Option<G::Luck>) -> G {
    let mut next = game.clone();
    let played = next.advance(mv, luck);
    debug_assert!(played.is_ok(), "{mv} was listed, yet refused");
    next
}

/// Pairs each outcome in `chances` with its probability. If `chances` is empty, the only outcome is `None`.
pub(crate) fn weighted<Luck: Copy>(chances: &[(Luck, u8)]) -> impl Iterator<Item = (Option<Luck>, f32)> {
    let ways: f32 = chances.iter().map(|&(_, ways)| f32::from(ways)).sum();
    let lucky = chances.iter().map(move |&(luck, its_ways)| (Some(luck), f32::from(its_ways) / ways));
    lucky.chain(chances.is_empty().then_some((None, 1.0)))
}

/// Roughly normal noise, with a mean of 0 and a standard deviation of 1.
pub(crate) fn gaussian(rng: &mut fastrand::Rng) -> f32 {
    2.0 * (rng.f32() + rng.f32() + rng.f32()) - 3.0
}

/// The moves that a distracted player sees: about a third of `moves`, and at least one.
pub(crate) fn noticed<Move: Copy>(moves: &[Move], rng: &mut fastrand::Rng) -> Vec<Move> {
    rng.choose_multiple(moves.iter().copied(), moves.len().div_ceil(3))
}

/// Returns the item with the highest `score`.
pub(crate) fn best_by<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// SplitMix64's finaliser: every bit of the result depends on every bit of `x`.
pub(crate) const fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
