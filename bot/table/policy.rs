//! What a game allows. The policy is chosen when its table opens, and never changes.

use super::{Participant, Player};
use crate::base::ids::TournamentId;
use crate::base::place::Place;

/// What the players of a game may do, and how they choose their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// Whether the host may choose a pace. A game without a clock ends once it has been idle for a long time.
    pub clocks: bool,
    /// Whether the host may have the game rated.
    pub ratings: bool,
    /// Whether a player may ask for a hint or take a move back. A rated game allows neither, whatever this says.
    pub assistance: bool,
    /// Whether the players may delay the game by pausing it, going away or giving each other time.
    pub delays: bool,
    /// Whether offers, such as of a draw, can be made and answered.
    pub offers: bool,
    pub rematches: bool,
    /// Whether anybody in the channel may vote for a move. Such a game goes on although no member has a seat.
    pub voting: bool,
}

impl Policy {
    /// The policy of an ordinary game on a server.
    const ORDINARY: Self = Self {
        clocks: true,
        ratings: true,
        assistance: true,
        delays: true,
        offers: true,
        rematches: true,
        voting: false,
    };

    /// Chooses the policy for a table. It depends only on facts that are stored, so it needs no column of its own.
    pub fn choose(place: Place, tournament: Option<TournamentId>, participants: &[Participant]) -> Self {
        if participants.iter().any(|participant| participant.player == Player::Crowd) {
            Self { clocks: false, ratings: false, offers: false, voting: true, ..Self::ORDINARY }
        } else if tournament.is_some() {
            // A whole tournament round waits for each of its games.
            Self { assistance: false, delays: false, rematches: false, ..Self::ORDINARY }
        } else {
            Self::in_place(place)
        }
    }

    /// Returns the policy of a game that members start for themselves in `place`.
    pub fn in_place(place: Place) -> Self {
        // Outside its servers the bot cannot remind anybody of a deadline, and there is no leaderboard.
        let is_in_server = !place.is_direct();
        Self { clocks: is_in_server, ratings: is_in_server, ..Self::ORDINARY }
    }
}
