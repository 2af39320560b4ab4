//! Who can play in the arena.

use std::fmt;
use std::str::FromStr;

use super::deal::Deal;
use super::sparring::Sparring;
use super::uct;
use crate::brain::Level;
use crate::budget::Budget;

/// A level, a baseline, a sparring player or an outside player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Contender {
    /// `easy`, `medium` or `hard`.
    Level(Level),
    /// `random`: any legal move.
    Random,
    /// Plain UCT with random rollouts: `uct` for as long as the budget allows, or `uct:10000` for that many
    /// rollouts a move. `uct@0.5` and `uct:10000@0.5` replace the tuned exploration constant.
    Uct {
        /// The rollouts for each move, or `None` to use the time budget.
        rollouts: Option<u32>,
        /// The constant in UCB1, or `None` for the tuned one.
        exploration: Option<f32>,
    },
    /// `material`, `cautious` or `trader`, which play only duels.
    Sparring(Sparring),
    /// A player of this name, whose moves come from the caller of [`run_with`](super::run_with).
    External(&'static str),
}

/// Text that names no contender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a contender is easy, medium, hard, random, material, cautious, trader, uct (on the clock) or uct:10000 (that many \
     rollouts a move)"
)]
pub struct UnknownContender;

impl Contender {
    /// Whether this contender can play the game `G`. One that cannot forfeits every game.
    pub fn plays<G: Deal>(self) -> bool {
        G::HAS_SPARRING || !matches!(self, Self::Sparring(_))
    }

    pub(super) fn choose<G: Deal>(
        self,
        game: &G,
        secrets: &G::Secrets,
        budget: Budget,
        rng: &mut fastrand::Rng,
        ask: impl FnOnce(&str) -> Result<G::Move, String>,
    ) -> Result<G::Move, String> {
        let choice = match self {
            Self::Level(level) => game.think(secrets, level, budget, rng.u64(..)),
            Self::Random => rng.choice(game.legal().iter().copied()),
            Self::Uct { rollouts, exploration } => uct::choose(game, rollouts, exploration, budget, rng),
            Self::Sparring(player) => game.spar(player, secrets, budget, rng.u64(..)),
            Self::External(name) => return ask(name),
        };
        choice.ok_or_else(|| "it found no move".into())
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Sparring(player) => player.fmt(f),
            Self::External(name) => f.write_str(name),
            Self::Random => f.write_str("random"),
            Self::Uct { rollouts, exploration } => {
                f.write_str("uct")?;
                rollouts.iter().try_for_each(|rollouts| write!(f, ":{rollouts}"))?;
                exploration.iter().try_for_each(|exploration| write!(f, "@{exploration}"))
            }
        }
    }
}

impl FromStr for Contender {
    type Err = UnknownContender;

    fn from_str(text: &str) -> Result<Self, UnknownContender> {
        let (rest, exploration) = with_number(text, '@', |constant: &f32| (0.0..=100.0).contains(constant))?;
        match with_number(rest, ':', |&rollouts: &u32| rollouts > 0)? {
            ("uct", rollouts) => Ok(Self::Uct { rollouts, exploration }),
            _ if text == "random" => Ok(Self::Random),
            _ => text
                .parse()
                .map(Self::Level)
                .or_else(|_| text.parse().map(Self::Sparring))
                .map_err(|_| UnknownContender),
        }
    }
}

/// Splits off the number that follows `mark`, if the mark is there.
fn with_number<T: FromStr>(
    text: &str,
    mark: char,
    fits: fn(&T) -> bool,
) -> Result<(&str, Option<T>), UnknownContender> {
    let Some((rest, number)) = text.split_once(mark) else { return Ok((text, None)) };
    Ok((rest, Some(number.parse().ok().filter(fits).ok_or(UnknownContender)?)))
}
