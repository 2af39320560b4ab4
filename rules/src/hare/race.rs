//! The state of a race, and what can be read from it.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::card::Deck;
use super::{Carrots, Ending, Event, Luck, Move, Position, Preset, Refusal, Runner, Square, Tile};
use crate::{Chances, Departure, Game, MOST_PLAYERS, Outcome, Seat, SetupError};

/// A race still running when this round ends is placed as it stands.
pub const ROUND_LIMIT: u16 = 200;

/// A list with room for each runner's 64 forward moves and one move back, and for take and pay.
pub type Moves = ArrayVec<Move, 132>;

/// What a player must do on their next turn, because of their last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Duty {
    /// The turn is missed.
    Miss,
    /// The turn is spent eating with this runner.
    Eat(Runner),
    /// This runner has eaten and must move.
    Leave(Runner),
}

/// One player's runners and hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Player {
    pub(super) squares: [Square; 2],
    /// How many of `squares` are on the track: none once the player has left, unless they were taken over.
    pub(super) runners: u8,
    pub(super) carrots: Carrots,
    pub(super) lettuces: u8,
    pub(super) duty: Option<Duty>,
    /// The place that they took by leaving.
    pub(super) left_in: Option<u8>,
}

impl Player {
    /// Where their runners stand, `a` first. Empty once the player has left, unless they were taken over.
    pub fn squares(&self) -> &[Square] {
        &self.squares[..usize::from(self.runners)]
    }

    /// Each runner with its square.
    pub fn runners(&self) -> impl Iterator<Item = (Runner, Square)> + '_ {
        Runner::BOTH.into_iter().zip(self.squares().iter().copied())
    }

    /// Where `runner` stands, if the player has it.
    pub fn square(&self, runner: Runner) -> Option<Square> {
        self.squares().get(runner as usize).copied()
    }

    /// The carrots in hand.
    pub fn carrots(&self) -> Carrots {
        self.carrots
    }

    /// The lettuces in hand.
    pub fn lettuces(&self) -> u8 {
        self.lettuces
    }

    /// What the player must do on their next turn, or on the current one if they are to move.
    pub fn duty(&self) -> Option<Duty> {
        self.duty
    }

    pub(super) fn is_home(&self) -> bool {
        self.runners > 0 && self.squares().iter().all(|&square| square == Square::FINISH)
    }

    fn progress(&self) -> u8 {
        self.squares().iter().map(|square| square.0).sum()
    }
}

/// A game of Hare and Tortoise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub(super) preset: Preset,
    pub(super) players: [Player; MOST_PLAYERS],
    pub(super) seats: u8,
    pub(super) mover: Seat,
    pub(super) round: u16,
    pub(super) deck: Deck,
    /// The squares between start and finish that hold a runner, a bit each.
    pub(super) taken: u64,
    /// How many runners are at the finish.
    pub(super) home: u8,
    pub(super) ending: Option<Ending>,
}

impl Race {
    /// The player in `seat`.
    ///
    /// # Panics
    /// If the race has no such seat.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.seated()[seat.index()]
    }

    /// The round under way, from 1.
    pub fn round(&self) -> u16 {
        self.round
    }

    /// The rank of a runner on `square`: 1 plus the runners ahead of it.
    pub fn rank(&self, square: Square) -> u8 {
        if square == Square::FINISH {
            return 1;
        }
        1 + self.home + (self.taken >> square.0 >> 1).count_ones() as u8
    }

    /// Whose runner holds `square`. Nobody holds the start or the finish.
    pub fn holder(&self, square: Square) -> Option<(Seat, Runner)> {
        if self.taken & square.bit() == 0 {
            return None;
        }
        Seat::all(self.players()).find_map(|seat| {
            let (runner, _) = self.player(seat).runners().find(|&(_, at)| at == square)?;
            Some((seat, runner))
        })
    }

    /// The place that `seat` would take if the race ended now.
    pub fn place(&self, seat: Seat) -> u8 {
        let player = self.player(seat);
        let ahead =
            self.seated().iter().filter(|other| other.left_in.is_none() && other.progress() > player.progress());
        player.left_in.unwrap_or_else(|| 1 + ahead.count() as u8)
    }

    /// The square on which `mv` would put a runner of the player to move.
    pub fn destination(&self, mv: Move) -> Option<Square> {
        let from = self.current().square(mv.runner()?)?;
        match mv {
            Move::Forward(_, steps) => Square::new(from.0.checked_add(steps)?),
            _ => from.tortoise_behind(),
        }
    }

    pub(super) fn seated(&self) -> &[Player] {
        &self.players[..usize::from(self.seats)]
    }

    /// How many players have not left.
    pub(super) fn playing(&self) -> u8 {
        self.seated().iter().filter(|player| player.left_in.is_none()).count() as u8
    }

    pub(super) fn current(&self) -> &Player {
        &self.players[self.mover.index()]
    }

    pub(super) fn current_mut(&mut self) -> &mut Player {
        &mut self.players[self.mover.index()]
    }

    /// Recomputes `taken` and `home` from the runners' squares.
    pub(super) fn recount_squares(&mut self) {
        let squares = || self.seated().iter().flat_map(Player::squares);
        let home = squares().filter(|&&square| square == Square::FINISH).count() as u8;
        self.taken = squares().fold(0, |taken, square| taken | square.bit());
        self.home = home;
    }
}

impl Game for Race {
    const NAME: &'static str = "hare";
    const PLAYERS: RangeInclusive<usize> = 2..=MOST_PLAYERS;

    type Rules = Preset;
    type Position = Position;
    type Move = Move;
    type Moves = Moves;
    type Luck = Luck;
    type Event = Event;
    type Refusal = Refusal;
    type Ending = Ending;

    fn new(preset: Preset, players: usize) -> Result<Self, SetupError> {
        SetupError::unless_within("the number of players", players, Self::PLAYERS)?;
        let player = Player {
            runners: preset.runners(players) as u8,
            carrots: preset.carrots(players),
            lettuces: preset.lettuces(players),
            ..Player::default()
        };
        Ok(Self {
            preset,
            players: [player; MOST_PLAYERS],
            seats: players as u8,
            mover: Seat(0),
            round: 1,
            deck: Deck::FULL,
            taken: 0,
            home: 0,
            ending: None,
        })
    }

    fn from_position(preset: Preset, position: &Position) -> Result<Self, SetupError> {
        position.set_up(preset)
    }

    fn position(&self) -> Position {
        Position::of(self)
    }

    fn rules(&self) -> Preset {
        self.preset
    }

    fn players(&self) -> usize {
        self.seats.into()
    }

    fn to_move(&self) -> Option<Seat> {
        self.ending.is_none().then_some(self.mover)
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.seated().get(seat.index()).is_some_and(|player| player.left_in.is_none())
    }

    fn outcome(&self) -> Option<Outcome<Ending>> {
        let ending = self.ending?;
        Some(Outcome { places: Seat::all(self.players()).map(|seat| self.place(seat)).collect(), ending })
    }

    fn legal(&self) -> Moves {
        self.list_moves()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.checked(mv).map(drop)
    }

    fn chances(&self, mv: Move) -> Chances<Luck> {
        if self.preset.is_strategic() || self.destination(mv).is_none_or(|to| to.tile() != Tile::Hare) {
            Chances::new()
        } else if self.preset.is_classic() {
            self.deck.cards().map(|(card, copies)| (Luck::Card(card), copies)).collect()
        } else {
            (1..=6).map(|roll| (Luck::Roll(roll), 1)).collect()
        }
    }

    fn play_with(&mut self, mv: Move, luck: Option<Luck>, on: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        let action = self.checked(mv)?;
        self.check_luck(action, luck)?;
        self.act(action, luck, on);
        Ok(())
    }

    fn leave(&mut self, seat: Seat, why: Departure, on: &mut impl FnMut(Event)) {
        if self.ending.is_none() && self.is_playing(seat) {
            self.withdraw(seat, why, on);
        }
    }

    fn take_over(&mut self, seat: Seat, on: &mut impl FnMut(Event)) -> bool {
        let playing = self.playing();
        let is_possible = self.ending.is_none() && self.is_playing(seat) && playing > 2;
        if is_possible {
            self.players[seat.index()].left_in = Some(playing);
            on(Event::TakenOver { seat });
        }
        is_possible
    }

    fn stop(&mut self) {
        self.ending.get_or_insert(Ending::Stopped);
    }
}
