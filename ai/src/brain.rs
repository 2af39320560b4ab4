//! What a game must offer for the computer to play it.

use menagerie_rules::{Chances, Game, MOST_PLAYERS, Outcome, Seat};

use crate::budget::Budget;
use crate::verdict::Verdict;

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

/// Each seat's share of the one point that a game is worth.
pub type Shares = [f32; MOST_PLAYERS];

/// Splits the point among those who came first.
pub(crate) fn shares<Ending>(outcome: &Outcome<Ending>) -> Shares {
    let winners = outcome.places.iter().filter(|&&place| place == 1).count() as f32;
    std::array::from_fn(|seat| if outcome.places.get(seat) == Some(&1) { 1.0 / winners } else { 0.0 })
}

/// A game that the computer can play.
pub trait Brain: Game {
    /// What only one seat knows.
    type Secrets: Default + Clone + Send + Sync + 'static;
    /// Why a move is good, as facts for somebody else to word.
    type Reason: Send;

    /// A move for the player to move, who knows `secrets`; `None` only when the game is over. Under
    /// [`Budget::nodes`] the same arguments always give the same move.
    ///
    /// `seed` picks among moves that are nearly equal. With 0, `hard` gives the one that it thinks best, as advice
    /// should.
    fn think(&self, secrets: &Self::Secrets, level: Level, budget: Budget, seed: u64) -> Option<Self::Move>;

    /// The plainest thing to be said for the legal move `mv`.
    fn reason(&self, secrets: &Self::Secrets, mv: Self::Move) -> Self::Reason;

    /// The move of a beginner whose mind is elsewhere: weaker than [`Level::Easy`].
    #[doc(hidden)]
    fn think_distracted(&self, seed: u64) -> Option<Self::Move> {
        self.think(&Self::Secrets::default(), Level::Easy, Budget::nodes(0), seed)
    }

    /// Each seat's calibrated winning chance, a draw counting half.
    #[doc(hidden)]
    fn outlook(&self, secrets: &Self::Secrets, budget: Budget) -> Shares;

    /// A rough and quick [`Brain::outlook`], from what is public, that is the same every time.
    #[doc(hidden)]
    fn glance(&self) -> Shares {
        self.outlook(&Self::Secrets::default(), Budget::nodes(0))
    }

    /// How the game stands for `seat`, from what is public.
    #[doc(hidden)]
    fn verdict(&self, _seat: Seat, _budget: Budget) -> Verdict {
        Verdict::PlayOn
    }

    /// Whether nothing has happened for so long that the players may well want a draw.
    #[doc(hidden)]
    fn is_stalled(&self) -> bool {
        false
    }

    /// Where only a count-down is left that no good move can change: sound moves that lead to its end.
    #[doc(hidden)]
    fn run_out(&self) -> Option<Vec<Self::Move>> {
        None
    }

    /// The luck that `mv` can meet, as far as somebody who knows `secrets` can tell.
    #[doc(hidden)]
    fn expects(&self, _secrets: &Self::Secrets, mv: Self::Move) -> Chances<Self::Luck> {
        self.chances(mv)
    }

    /// The luck that `mv` meets in the arena's deal number `deal`, whoever sits where.
    #[doc(hidden)]
    fn dealt(&self, deal: u64, mv: Self::Move) -> Option<Self::Luck>;

    /// The luck that `mv` can meet in that deal, as far as all the seats together can tell.
    #[doc(hidden)]
    fn unforeseen(&self, _deal: u64, mv: Self::Move) -> Chances<Self::Luck> {
        self.chances(mv)
    }

    /// What that deal shows to `seat` alone.
    #[doc(hidden)]
    fn shown_to(&self, _deal: u64, _seat: Seat) -> Self::Secrets {
        Self::Secrets::default()
    }
}

/// `game` after a move and luck that the rules themselves have listed.
pub(crate) fn after<G: Game>(game: &G, mv: G::Move, luck: Option<G::Luck>) -> G {
    let mut next = game.clone();
    let played = next.advance(mv, luck);
    debug_assert!(played.is_ok(), "{mv} was listed, yet refused");
    next
}

/// Each luck in `chances` with its probability, or no luck for certain.
pub(crate) fn weighted<Luck: Copy>(chances: &[(Luck, u8)]) -> impl Iterator<Item = (Option<Luck>, f32)> {
    let ways: f32 = chances.iter().map(|&(_, ways)| f32::from(ways)).sum();
    let lucky = chances.iter().map(move |&(luck, its_ways)| (Some(luck), f32::from(its_ways) / ways));
    lucky.chain(chances.is_empty().then_some((None, 1.0)))
}

/// A bell-shaped error of judgement, with a standard deviation of 1.
pub(crate) fn blur(rng: &mut fastrand::Rng) -> f32 {
    2.0 * (rng.f32() + rng.f32() + rng.f32()) - 3.0
}

/// About a third of `moves`, and at least one: those that a distracted player sees.
pub(crate) fn noticed<Move: Copy>(moves: &[Move], rng: &mut fastrand::Rng) -> Vec<Move> {
    rng.choose_multiple(moves.iter().copied(), moves.len().div_ceil(3))
}

/// The item that `score` puts highest.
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
