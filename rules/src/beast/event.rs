//! What a duel reports: events, refusals and endings.

use super::{Animal, Side, Square};
use crate::{Departure, Seat};

/// One thing that happened in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An animal was turned face up.
    Flipped { seat: Seat, square: Square, animal: Animal },
    /// The first flip gave the player their colour.
    TookSide { seat: Seat, side: Side },
    /// An animal stepped to an empty square.
    Moved { seat: Seat, animal: Animal, from: Square, to: Square },
    /// An animal ate another.
    Ate { seat: Seat, animal: Animal, from: Square, to: Square, prey: Animal },
    /// Two equal animals left the board.
    Traded { seat: Seat, animal: Animal, from: Square, to: Square, other: Animal },
    /// The player had nothing to flip or move.
    Passed { seat: Seat },
    /// The player left the duel.
    Left { seat: Seat, why: Departure },
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the duel is over")]
    Over,
    #[error("{0} is empty")]
    Empty(Square),
    #[error("{0} is already face up")]
    FaceUp(Square, Animal),
    #[error("the animal on {0} is face down and cannot move")]
    FaceDown(Square),
    #[error("{1} on {0} belongs to the other player")]
    NotYours(Square, Animal),
    #[error("{to} is not one step from {from}")]
    TooFar { from: Square, to: Square },
    #[error("the face-down animal on {0} blocks the way")]
    Blocked(Square),
    #[error("{0} holds the player's own {1}")]
    OwnAnimal(Square, Animal),
    #[error("{attacker} cannot eat {defender}")]
    CannotEat { attacker: Animal, defender: Animal },
    #[error("a flip must carry what it showed, as in b2:R3")]
    LuckMissing,
    #[error("it cannot show {0}: only a flip shows an animal, and only one that is still face down")]
    WrongLuck(Animal),
}

/// How a duel ended. The names are stored, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// One player has no animals left.
    AllEaten,
    /// The last two animals traded.
    LastTrade,
    /// The same position stood for the third time.
    Repetition,
    /// Forty turns passed with no flip, capture or trade.
    Quiet,
    /// A chase ended with nobody caught, and is a draw.
    ChaseDrawn,
    /// A chase ended with nobody caught, and goes to the bigger animal.
    ChaseWon,
    /// The players agreed a draw.
    Agreed,
    /// A player left.
    #[strum(to_string = "{0}")]
    Left(Departure),
    /// The duel was ended where it stood, as a draw.
    Stopped,
}
