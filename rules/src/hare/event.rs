//! What a race reports: events, refusals and endings.

use super::{Card, Carrots, Luck, Runner, Square};
use crate::{Departure, Seat};

/// One thing that happened in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A runner went forward.
    Ran { seat: Seat, runner: Runner, from: Square, to: Square, cost: Carrots },
    /// A runner went back to a tortoise.
    WentBack { seat: Seat, runner: Runner, from: Square, to: Square, gain: Carrots },
    /// The player took 10 carrots.
    Took { seat: Seat },
    /// The player paid 10 carrots.
    Paid { seat: Seat },
    /// The player rolled the die on a hare.
    Rolled { seat: Seat, roll: u8, gain: Carrots },
    /// The player drew a card. `change` is what it did to their hand and `held` is the hand after;
    /// both can give a secret hand away.
    Drew { seat: Seat, card: Card, change: i32, held: Carrots },
    /// The player will miss their next turn.
    MustMiss { seat: Seat },
    /// The player takes another turn at once.
    GoesAgain { seat: Seat },
    /// The player missed a turn.
    Missed { seat: Seat },
    /// The player spent the turn eating a lettuce.
    Ate { seat: Seat, runner: Runner, rank: u8, gain: Carrots },
    /// A number square paid.
    Collected { seat: Seat, runner: Runner, rank: u8, gain: Carrots },
    /// The player had no action; `runner`, if any, went back to the start.
    Restarted { seat: Seat, runner: Option<Runner> },
    /// The player left the race.
    Left { seat: Seat, why: Departure },
    /// The player left the race, and their runners go on without them.
    TakenOver { seat: Seat },
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the race is over")]
    Over,
    #[error("each player has only runner a in this race")]
    OneRunner,
    #[error("runner {0} is home and never moves again")]
    Home(Runner),
    #[error("runner {0} has just eaten and must leave its lettuce")]
    MustLeaveLettuce(Runner),
    #[error("a move goes at least 1 square")]
    NoSteps,
    #[error("the finish is {left} squares away and needs an exact count")]
    PastFinish { left: u8 },
    #[error("{steps} squares cost {cost} carrots and the player has {held}")]
    TooDear { steps: u8, cost: Carrots, held: Carrots },
    #[error("square {square} is taken by seat {}", by.0)]
    Occupied { square: Square, by: Seat },
    #[error("square {0} is a lettuce and the player has none to eat")]
    NoLettuce(Square),
    #[error("square {0} is a tortoise, which can only be reached backwards")]
    TortoiseAhead(Square),
    #[error("finishing would leave {left} carrots and the most allowed is {most}")]
    TooManyCarrots { left: Carrots, most: Carrots },
    #[error("the player still has {0} lettuces and may finish only with none")]
    LettucesLeft(u8),
    #[error("there is no tortoise behind runner {0}")]
    NoTortoise(Runner),
    #[error("none of the player's runners stands on a carrot square")]
    NotOnCarrot,
    #[error("paying needs 10 carrots and the player has {held}")]
    CannotPay { held: Carrots },
    #[error("it lands on a hare, so it must carry its roll or card, as in a3:5 or a3:gift")]
    LuckMissing,
    #[error("it cannot meet the luck {0}")]
    WrongLuck(Luck),
}

/// How a race ended. The names are stored, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// A player brought every runner home.
    Home,
    /// The last round ended.
    RoundLimit,
    /// All but one player left; this is why the last of them did.
    #[strum(to_string = "{0}")]
    Left(Departure),
    /// The race was ended where it stood.
    Stopped,
}
