//! One line of a game's history, and its notation.

use std::fmt;
use std::str::FromStr;

use crate::{Departure, Game, Seat};

/// Text that is not notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not {expected}")]
pub struct NotationError {
    found: String,
    expected: &'static str,
}

impl NotationError {
    /// An error that quotes the start of `found`, and says what was `expected`.
    pub fn new(found: &str, expected: &'static str) -> Self {
        Self { found: found.chars().take(40).collect(), expected }
    }
}

/// A number as notation writes it: no sign, no leading zero.
pub(crate) fn number(text: &str) -> Option<u8> {
    let plain = text == "0" || !text.starts_with(['0', '+']);
    text.parse().ok().filter(|_| plain)
}

/// One entry of a record.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry<G: Game> {
    /// A move with the luck it met: `a3:5`, `b2-b3`.
    Move(G::Move, Option<G::Luck>),
    /// A player left: `resign:0`, `timeout:1`, `removed:2`.
    Leave(Seat, Departure),
    /// A player left, and their pieces play on for no prize: `takeover:1`.
    Takeover(Seat),
    /// The players agreed a draw: `draw`.
    Draw,
    /// The game was ended where it stood: `stop`.
    Stop,
}

impl<G: Game> Copy for Entry<G> {}

impl<G: Game> Clone for Entry<G> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Why an entry cannot follow the ones before it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EntryError<Refusal> {
    /// The rules refuse the move.
    #[error(transparent)]
    Refused(Refusal),
    /// The game has ended.
    #[error("the game is already over")]
    Over,
    /// The seat does not exist, or has left.
    #[error("seat {} is not playing", .0.0)]
    NotPlaying(Seat),
    /// The game has no agreed draws.
    #[error("this game cannot be drawn by agreement")]
    NoDraws,
    /// The game has no takeovers, or fewer than two players would remain.
    #[error("a seat can be taken over only in a race that two others are still playing")]
    NoTakeover,
}

impl<G: Game> Entry<G> {
    /// Adds this entry to `game` and tells `on` what happens. A refused entry changes nothing.
    pub fn apply(self, game: &mut G, on: &mut impl FnMut(G::Event)) -> Result<(), EntryError<G::Refusal>> {
        if game.to_move().is_none() {
            return Err(EntryError::Over);
        }
        match self {
            Self::Move(mv, luck) => game.play_with(mv, luck, on).map_err(EntryError::Refused)?,
            Self::Leave(seat, why) if game.is_playing(seat) => game.leave(seat, why, on),
            Self::Takeover(seat) if game.is_playing(seat) => {
                game.take_over(seat, on).then_some(()).ok_or(EntryError::NoTakeover)?
            }
            Self::Leave(seat, _) | Self::Takeover(seat) => return Err(EntryError::NotPlaying(seat)),
            Self::Draw => game.agree_draw().then_some(()).ok_or(EntryError::NoDraws)?,
            Self::Stop => game.stop(),
        }
        Ok(())
    }
}

impl<G: Game> fmt::Display for Entry<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv, None) => write!(f, "{mv}"),
            Self::Move(mv, Some(luck)) => write!(f, "{mv}:{luck}"),
            Self::Leave(seat, why) => write!(f, "{why}:{}", seat.0),
            Self::Takeover(seat) => write!(f, "takeover:{}", seat.0),
            Self::Draw => f.write_str("draw"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl<G: Game> FromStr for Entry<G> {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let Some((head, tail)) = text.split_once(':') else {
            return Ok(match text {
                "draw" => Self::Draw,
                "stop" => Self::Stop,
                _ => Self::Move(text.parse()?, None),
            });
        };
        let seat = || number(tail).map(Seat).ok_or_else(|| NotationError::new(tail, "a seat, such as 0"));
        match head.parse() {
            Ok(why) => Ok(Self::Leave(seat()?, why)),
            Err(_) if head == "takeover" => Ok(Self::Takeover(seat()?)),
            Err(_) => Ok(Self::Move(head.parse()?, Some(tail.parse()?))),
        }
    }
}
