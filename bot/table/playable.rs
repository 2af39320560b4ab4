//! What a table needs to know of a game, beyond its rules.

use menagerie_ai::Coach;
use menagerie_rules::{Game, Seat};

use super::{Achievement, Finish, First, Seed};
use crate::base::kind::{Ending, Kind};

pub trait Playable: Coach {
    const KIND: Kind;
    /// The default way to decide the seat order. The players may choose another way, unless this one is `Lot`.
    const FIRST: First;
    /// Whether the players can agree to a draw.
    const DRAWS: bool = false;
    /// Every way in which the game can end.
    const ENDINGS: &[Self::Ending];

    fn ending(ending: Self::Ending) -> Ending;

    /// Draws the luck for the legal move `mv`, played as entry `number`. Returns `None` if the move involves no luck.
    fn luck(&self, seed: &Seed, number: usize, mv: Self::Move) -> Option<Self::Luck> {
        self.draw_luck(mv, |ways| seed.draw(&format!("entry:{number}"), ways))
    }

    /// Returns what `seat` was shown in private at the start.
    fn secrets(_rules: Self::Rules, _seed: &Seed, _seat: Seat) -> Self::Secrets {
        Self::Secrets::default()
    }

    /// Returns the position at the next choice of `seat` if no other player moved first. A queued move is chosen in it.
    /// It is `None` if `seat` would have no legal move, or if this game has no queued moves.
    fn look_ahead(&self, _seat: Seat) -> Option<Self> {
        None
    }

    /// Returns the achievements of a finished game.
    fn achievements(story: &Story<Self>) -> Vec<(Seat, Achievement)>;
}

/// A position, with all the events that led to it.
pub struct Story<G: Game> {
    pub game: G,
    /// Each event, with the number of the entry that caused it.
    pub events: Vec<(usize, G::Event)>,
}

impl<G: Game> Story<G> {
    /// Returns the seat that has first place alone.
    pub fn winner(&self) -> Option<Seat> {
        let places = self.game.outcome()?.places;
        Seat::all(places.len()).find(|&seat| finish(&places, seat) == Finish::Win)
    }
}

pub(super) fn finish(places: &[u8], seat: Seat) -> Finish {
    match (places[seat.index()], places.iter().filter(|&&place| place == 1).count()) {
        (1, 1) => Finish::Win,
        (1, _) => Finish::Draw,
        _ => Finish::Loss,
    }
}
