//! What a race reports: events, refusals and endings.

use super::{Card, Carrots, Luck, Runner, Square};
use crate::{Departure, Seat};

/// One thing that happened in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A runner went forward.
    Ran {
        /// The player.
        seat: Seat,
        /// The runner.
        runner: Runner,
        /// The square that the runner left.
        from: Square,
        /// The square that the runner reached.
        to: Square,
        /// The price of the move.
        cost: Carrots,
    },
    /// A runner went back to a tortoise.
    WentBack {
        /// The player.
        seat: Seat,
        /// The runner.
        runner: Runner,
        /// The square that the runner left.
        from: Square,
        /// The square that the runner reached.
        to: Square,
        /// The carrots earned.
        gain: Carrots,
    },
    /// The player took 10 carrots.
    Took {
        /// The player.
        seat: Seat,
    },
    /// The player paid 10 carrots.
    Paid {
        /// The player.
        seat: Seat,
    },
    /// The player rolled the die on a hare.
    Rolled {
        /// The player.
        seat: Seat,
        /// The number on the die.
        roll: u8,
        /// The carrots earned.
        gain: Carrots,
    },
    /// The player drew a card. `change` is what it did to their hand and `held` is the hand after;
    /// both can give a secret hand away.
    Drew {
        /// The player.
        seat: Seat,
        /// The card drawn.
        card: Card,
        /// The carrots gained, or lost if negative.
        change: i32,
        /// The carrots in hand afterwards.
        held: Carrots,
    },
    /// The player will miss their next turn.
    MustMiss {
        /// The player.
        seat: Seat,
    },
    /// The player takes another turn at once.
    GoesAgain {
        /// The player.
        seat: Seat,
    },
    /// The player missed a turn.
    Missed {
        /// The player.
        seat: Seat,
    },
    /// The player spent the turn eating a lettuce.
    Ate {
        /// The player.
        seat: Seat,
        /// The runner.
        runner: Runner,
        /// The runner's rank, which sets the pay.
        rank: u8,
        /// The carrots earned.
        gain: Carrots,
    },
    /// A number square paid.
    Collected {
        /// The player.
        seat: Seat,
        /// The runner.
        runner: Runner,
        /// The runner's rank, which sets the pay.
        rank: u8,
        /// The carrots earned.
        gain: Carrots,
    },
    /// The player had no action; `runner`, if any, went back to the start.
    Restarted {
        /// The player.
        seat: Seat,
        /// The runner that went back to the start, if one did.
        runner: Option<Runner>,
    },
    /// The player left the race.
    Left {
        /// The player.
        seat: Seat,
        /// The reason for leaving.
        why: Departure,
    },
    /// The player left the race, and their runners go on without them.
    TakenOver {
        /// The player.
        seat: Seat,
    },
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The race has ended.
    #[error("the race is over")]
    Over,
    /// The move is for runner `b`, in a race with one runner each.
    #[error("each player has only runner a in this race")]
    OneRunner,
    /// The runner has already finished.
    #[error("runner {0} is home and never moves again")]
    Home(Runner),
    /// This runner has just eaten, so it must be the one to move.
    #[error("runner {0} has just eaten and must leave its lettuce")]
    MustLeaveLettuce(Runner),
    /// The move goes forward by no squares.
    #[error("a move goes at least 1 square")]
    NoSteps,
    /// The move would go beyond the finish.
    #[error("the finish is {left} squares away and needs an exact count")]
    PastFinish {
        /// The squares to the finish.
        left: u8,
    },
    /// The player cannot pay for the move.
    #[error("{steps} squares cost {cost} carrots and the player has {held}")]
    TooDear {
        /// The length of the move.
        steps: u8,
        /// The price of the move.
        cost: Carrots,
        /// The carrots in hand.
        held: Carrots,
    },
    /// Another runner stands on the destination.
    #[error("square {square} is taken by seat {}", by.0)]
    Occupied {
        /// The destination.
        square: Square,
        /// The player whose runner is there.
        by: Seat,
    },
    /// The destination is a lettuce square, and the player has no lettuce.
    #[error("square {0} is a lettuce and the player has none to eat")]
    NoLettuce(Square),
    /// The classic rules allow no forward move onto a tortoise.
    #[error("square {0} is a tortoise, which can only be reached backwards")]
    TortoiseAhead(Square),
    /// The player would finish with too many carrots.
    #[error("finishing would leave {left} carrots and the most allowed is {most}")]
    TooManyCarrots {
        /// The carrots that would remain.
        left: Carrots,
        /// The most carrots allowed at the finish.
        most: Carrots,
    },
    /// The player would finish with this many lettuces uneaten.
    #[error("the player still has {0} lettuces and may finish only with none")]
    LettucesLeft(u8),
    /// No tortoise square lies behind the runner.
    #[error("there is no tortoise behind runner {0}")]
    NoTortoise(Runner),
    /// Taking or paying needs a runner on a carrot square.
    #[error("none of the player's runners stands on a carrot square")]
    NotOnCarrot,
    /// The player has fewer than 10 carrots to pay.
    #[error("paying needs 10 carrots and the player has {held}")]
    CannotPay {
        /// The carrots in hand.
        held: Carrots,
    },
    /// A move onto a hare came without its roll or card.
    #[error("it lands on a hare, so it must carry its roll or card, as in a3:5 or a3:gift")]
    LuckMissing,
    /// The move cannot meet this roll or card.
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
    /// All players but one have left. It holds the reason for the last departure.
    #[strum(to_string = "{0}")]
    Left(Departure),
    /// The race was ended where it stood.
    Stopped,
}
