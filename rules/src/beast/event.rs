//! What a duel reports: events, refusals and endings.

use super::{Animal, Side, Square};
use crate::{Departure, Seat};

/// One thing that happened in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An animal was turned face up.
    Flipped {
        /// The player.
        seat: Seat,
        /// The square that was flipped.
        square: Square,
        /// The animal that the flip showed.
        animal: Animal,
    },
    /// The first flip gave the player their colour.
    TookSide {
        /// The player.
        seat: Seat,
        /// The player's colour.
        side: Side,
    },
    /// An animal stepped to an empty square.
    Moved {
        /// The player.
        seat: Seat,
        /// The animal that moved.
        animal: Animal,
        /// The square on which the move starts.
        from: Square,
        /// The square on which the move ends.
        to: Square,
    },
    /// An animal ate another.
    Ate {
        /// The player.
        seat: Seat,
        /// The animal that moved.
        animal: Animal,
        /// The square on which the move starts.
        from: Square,
        /// The square on which the move ends.
        to: Square,
        /// The animal that was eaten.
        prey: Animal,
    },
    /// Two equal animals left the board.
    Traded {
        /// The player.
        seat: Seat,
        /// The animal that moved.
        animal: Animal,
        /// The square on which the move starts.
        from: Square,
        /// The square on which the move ends.
        to: Square,
        /// The enemy animal of the same rank.
        other: Animal,
    },
    /// The player had nothing to flip or move.
    Passed {
        /// The player.
        seat: Seat,
    },
    /// The player left the duel.
    Left {
        /// The player.
        seat: Seat,
        /// The reason for leaving.
        why: Departure,
    },
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The duel has ended.
    #[error("the duel is over")]
    Over,
    /// The move starts on an empty square.
    #[error("{0} is empty")]
    Empty(Square),
    /// The square to flip holds a face-up animal.
    #[error("{0} is already face up")]
    FaceUp(Square, Animal),
    /// The animal to move is face down.
    #[error("the animal on {0} is face down and cannot move")]
    FaceDown(Square),
    /// The animal to move belongs to the opponent.
    #[error("{1} on {0} belongs to the other player")]
    NotYours(Square, Animal),
    /// The two squares are not neighbours.
    #[error("{to} is not one step from {from}")]
    TooFar {
        /// The square on which the move starts.
        from: Square,
        /// The square on which the move ends.
        to: Square,
    },
    /// The destination holds a face-down animal.
    #[error("the face-down animal on {0} blocks the way")]
    Blocked(Square),
    /// The destination holds one of the player's own animals.
    #[error("{0} holds the player's own {1}")]
    OwnAnimal(Square, Animal),
    /// The attacker can neither eat the defender nor trade with it.
    #[error("{attacker} cannot eat {defender}")]
    CannotEat {
        /// The player's animal.
        attacker: Animal,
        /// The enemy animal.
        defender: Animal,
    },
    /// A flip came without the animal that it showed.
    #[error("a flip must carry what it showed, as in b2:R3")]
    LuckMissing,
    /// The move cannot show this animal.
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
