//! What every game has in common.

use std::fmt::{Debug, Display};
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::NotationError;

/// The most seats that any game has.
pub const MOST_PLAYERS: usize = 6;

/// A place in the turn order. Seat 0 moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat as an index into a list of players.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seats of a game of `players`, in turn order.
    pub fn all(players: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..players as u8).map(Seat)
    }
}

/// Why a player left a running game. The names are stored, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Departure {
    /// The player resigned.
    Resign,
    /// The player's time ran out.
    Timeout,
    /// A host or a moderator removed the player.
    Removed,
}

/// How a game came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome<Ending> {
    /// Each seat's place, from 1. Tied seats share one.
    pub places: ArrayVec<u8, MOST_PLAYERS>,
    /// What ended the game.
    pub ending: Ending,
}

/// Each kind of luck that a move can meet, with the number of ways it can happen.
pub type Chances<Luck> = ArrayVec<(Luck, u8), 16>;

/// Why a game cannot start as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A list has the wrong length.
    #[error("{what} must number {expected}, not {found}")]
    Count {
        /// The name of the list.
        what: &'static str,
        /// The right length.
        expected: usize,
        /// The length that was given.
        found: usize,
    },
    /// A number is outside its range.
    #[error("{what} must be from {least} to {most}, not {found}")]
    Range {
        /// The name of the value.
        what: &'static str,
        /// The smallest value allowed.
        least: usize,
        /// The largest value allowed.
        most: usize,
        /// The value that was given.
        found: usize,
    },
    /// Two runners stand on one square.
    #[error("two runners share square {0}")]
    SharedSquare(u8),
    /// One animal is there twice.
    #[error("the animal {0} appears twice")]
    RepeatedAnimal(String),
    /// An animal is face up, but nobody is Red.
    #[error("`red` must be a seat once an animal is face up")]
    NoColours,
    /// Nothing is left to play.
    #[error("the game is already over in that position")]
    Finished,
    /// The player to move has no legal move.
    #[error("the player to move has no action in that position")]
    NoAction,
    /// Some text is not notation.
    #[error(transparent)]
    Notation(#[from] NotationError),
}

impl SetupError {
    pub(crate) fn unless_within(what: &'static str, found: usize, range: RangeInclusive<usize>) -> Result<(), Self> {
        let (least, most) = (*range.start(), *range.end());
        range.contains(&found).then_some(()).ok_or(Self::Range { what, least, most, found })
    }

    pub(crate) fn unless_count(what: &'static str, found: usize, expected: usize) -> Result<(), Self> {
        (found == expected).then_some(()).ok_or(Self::Count { what, expected, found })
    }
}

/// A game at a moment of choice, or at its end. Turns that need no choice are played at once.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in records.
    const NAME: &'static str;
    /// How many can play.
    const PLAYERS: RangeInclusive<usize>;

    /// The preset or options, as a record's `rules` holds them.
    type Rules: Copy + Debug + Default + Send + Sync + Serialize + DeserializeOwned;
    /// A position as the engine protocol writes it.
    type Position: Serialize + DeserializeOwned;
    /// A move as it is written. Whether it is legal is for [`Game::check`] to say.
    type Move: Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = NotationError>;
    /// A list of moves, on the stack.
    type Moves: Deref<Target = [Self::Move]>;
    /// What chance adds to a move.
    type Luck: Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = NotationError>;
    /// One thing that happened.
    type Event: Clone + Debug + PartialEq + Send + Sync;
    /// Why a move is not allowed, with the numbers that say so.
    type Refusal: std::error::Error + Clone + PartialEq + Send + Sync;
    /// A way for the game to end. It displays as a name that is fit to store.
    type Ending: Copy + Debug + Eq + Display;

    /// The opening position.
    fn new(rules: Self::Rules, players: usize) -> Result<Self, SetupError>;

    /// A game that starts from `position`, with a full deck and its counters at zero.
    fn from_position(rules: Self::Rules, position: &Self::Position) -> Result<Self, SetupError>;

    /// The position now.
    fn position(&self) -> Self::Position;

    /// The rules in force.
    fn rules(&self) -> Self::Rules;

    /// The number of seats, those who left included.
    fn players(&self) -> usize;

    /// Who must choose, or `None` when the game is over.
    fn to_move(&self) -> Option<Seat>;

    /// Whether `seat` is in the game and has not left it.
    fn is_playing(&self, seat: Seat) -> bool;

    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome<Self::Ending>>;

    /// Every legal move. It is empty only when the game is over.
    fn legal(&self) -> Self::Moves;

    /// Checks that `mv` is legal.
    ///
    /// # Errors
    ///
    /// The reason why the rules refuse the move.
    fn check(&self, mv: Self::Move) -> Result<(), Self::Refusal>;

    /// The luck that the legal move `mv` can meet, in a fixed order; empty if it meets none.
    fn chances(&self, mv: Self::Move) -> Chances<Self::Luck>;

    /// Plays a move and tells `on` each thing that happens. A refused move changes nothing.
    fn play_with(
        &mut self,
        mv: Self::Move,
        luck: Option<Self::Luck>,
        on: &mut impl FnMut(Self::Event),
    ) -> Result<(), Self::Refusal>;

    /// Takes `seat` out of the game, whoever's turn it is. Does nothing unless the seat is playing
    /// and the game is running.
    fn leave(&mut self, seat: Seat, why: Departure, on: &mut impl FnMut(Self::Event));

    /// Gives `seat` the place that leaving would give it, but keeps its pieces in play for somebody else to move.
    /// Returns false, and does nothing, if the game is over, the seat has left, or the game cannot go on that way.
    fn take_over(&mut self, _seat: Seat, _on: &mut impl FnMut(Self::Event)) -> bool {
        false
    }

    /// Ends a running game where it stands, placed as the game's own rules would place it.
    fn stop(&mut self);

    /// Ends a running game in an agreed draw. Returns false if the game has no agreed draws.
    fn agree_draw(&mut self) -> bool {
        false
    }

    /// Plays a move and returns what happened.
    fn play(&mut self, mv: Self::Move, luck: Option<Self::Luck>) -> Result<Vec<Self::Event>, Self::Refusal> {
        let mut events = Vec::new();
        self.play_with(mv, luck, &mut |event| events.push(event))?;
        Ok(events)
    }

    /// Plays a move without keeping the events, and so without allocating.
    fn advance(&mut self, mv: Self::Move, luck: Option<Self::Luck>) -> Result<(), Self::Refusal> {
        self.play_with(mv, luck, &mut |_| ())
    }

    /// The luck that `mv` meets when `draw(n)` picks one of its `n` equally likely ways, from 0.
    fn draw_luck(&self, mv: Self::Move, draw: impl FnOnce(u32) -> u32) -> Option<Self::Luck> {
        let chances = self.chances(mv);
        let ways: u32 = chances.iter().map(|&(_, ways)| u32::from(ways)).sum();
        if ways == 0 {
            return None;
        }
        let mut pick = draw(ways) % ways;
        for (luck, ways) in chances {
            match pick.checked_sub(ways.into()) {
                Some(rest) => pick = rest,
                None => return Some(luck),
            }
        }
        None
    }
}
