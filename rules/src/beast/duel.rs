//! The state of a duel, and which moves it allows.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::square::bits;
use super::{Animal, Clash, Ending, Event, Move, Options, Position, Refusal, Side, Square};
use crate::{Chances, Departure, Game, Outcome, Seat, SetupError};

/// This many turns in a row with no flip, capture or trade end a duel.
pub const QUIET_LIMIT: u8 = 40;

/// The quiet turns that end a chase, in which each side has one face-up animal and nothing is face down.
pub const CHASE_LIMIT: u8 = 12;

/// A list with room for every move: a board has 42 pairs of neighbours, and 16 squares to flip.
pub type Moves = ArrayVec<Move, 58>;

/// What is on a square. A face-down animal has no identity here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing is on the square.
    Empty,
    /// A face-down animal.
    Down,
    /// A face-up animal.
    Up(Animal),
}

/// A move that has been checked.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Flip(Square),
    Walk { animal: Animal, from: Square, to: Square },
    Attack { animal: Animal, from: Square, to: Square, target: Animal, clash: Clash },
}

/// A game of Beast chess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub(super) options: Options,
    pub(super) cells: [Cell; 16],
    /// The squares of each side's face-up animals, a bit each.
    pub(super) up: [u16; 2],
    /// The face-down squares, a bit each.
    pub(super) down: u16,
    /// The face-down animals, a bit each.
    pub(super) hidden: u16,
    pub(super) red: Option<Seat>,
    pub(super) mover: Seat,
    /// The board after each turn since the last flip, capture or trade, that one included. The same
    /// animals are face up throughout, so a board is kept as four bits for each animal that tell
    /// how its square differs from the one it began on.
    pub(super) history: ArrayVec<u64, { QUIET_LIMIT as usize + 1 }>,
    /// How the duel ended, and who won.
    pub(super) end: Option<(Ending, Option<Seat>)>,
}

pub(super) const fn other(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}

impl Duel {
    /// What is on `square`.
    pub fn cell(&self, square: Square) -> Cell {
        self.cells[square.index()]
    }

    /// The colour of `seat`, once the first flip has settled it.
    pub fn side(&self, seat: Seat) -> Option<Side> {
        self.red.map(|red| if red == seat { Side::Red } else { Side::Blue })
    }

    /// The animals that are still face down.
    pub fn hidden(&self) -> impl Iterator<Item = Animal> + use<> {
        bits(self.hidden).map(Animal::at)
    }

    /// The face-up animals, with their squares.
    pub fn shown(&self) -> impl Iterator<Item = (Square, Animal)> + '_ {
        Square::all().filter_map(|square| Some((square, self.animal(square)?)))
    }

    /// The animals that have left the board.
    pub fn taken(&self) -> impl Iterator<Item = Animal> + use<> {
        let alive = self.shown().fold(self.hidden, |alive, (_, animal)| alive | animal.bit());
        bits(!alive).map(Animal::at)
    }

    /// The enemy animals that could eat or trade with the one on `square`, were it their turn.
    pub fn attackers(&self, square: Square) -> impl Iterator<Item = (Square, Animal, Clash)> + '_ {
        square.neighbours(self.options.diagonal).filter_map(move |from| {
            let (attacker, target) = (self.animal(from)?, self.animal(square)?);
            let clash = self.options.clash(attacker.rank, target.rank)?;
            (attacker.side != target.side).then_some((from, attacker, clash))
        })
    }

    /// Whether each side is down to one face-up animal, with nothing face down.
    pub fn is_chase(&self) -> bool {
        self.down == 0 && self.up.iter().all(|squares| squares.count_ones() == 1)
    }

    /// The turns since the last flip, capture or trade.
    pub fn quiet_turns(&self) -> u8 {
        self.history.len() as u8 - 1
    }

    /// The number of quiet turns at which the duel ends.
    pub fn quiet_limit(&self) -> u8 {
        if self.is_chase() { CHASE_LIMIT } else { QUIET_LIMIT }
    }

    /// How often this board has stood with this player to move, now included.
    pub fn repetitions(&self) -> u8 {
        let now = self.history.last();
        self.history.iter().rev().step_by(2).filter(|&board| Some(board) == now).count() as u8
    }

    /// The board after each turn since the last flip, capture or trade, oldest first and ending with
    /// now, for a search that must see repetitions. The four bits at `4 * animal.index()` are that
    /// animal's square then, exclusive-or its square now.
    pub fn trail(&self) -> impl Iterator<Item = u64> + '_ {
        let now = self.history.last().copied().unwrap_or_default();
        self.history.iter().map(move |board| board ^ now)
    }

    fn animal(&self, square: Square) -> Option<Animal> {
        match self.cell(square) {
            Cell::Up(animal) => Some(animal),
            Cell::Empty | Cell::Down => None,
        }
    }

    pub(super) fn set(&mut self, square: Square, cell: Cell) {
        self.cells[square.index()] = cell;
        self.up = self.up.map(|squares| squares & !square.bit());
        self.down &= !square.bit();
        match cell {
            Cell::Empty => {}
            Cell::Down => self.down |= square.bit(),
            Cell::Up(animal) => self.up[animal.side as usize] |= square.bit(),
        }
    }

    /// Whether `side` has an animal left, face up or down.
    pub(super) fn has_animals(&self, side: Side) -> bool {
        self.up[side as usize] != 0 || self.hidden >> (8 * side as usize) & 0xff != 0
    }

    pub(super) fn has_action(&self) -> bool {
        self.down != 0 || self.movers().any(|from| self.targets(from) != 0)
    }

    /// The squares of the mover's face-up animals.
    fn movers(&self) -> impl Iterator<Item = Square> + use<> {
        bits(self.side(self.mover).map_or(0, |side| self.up[side as usize])).map(Square)
    }

    /// Where the animal on `from` can go.
    fn targets(&self, from: Square) -> u16 {
        let Some(animal) = self.animal(from) else { return 0 };
        let around = from.around(self.options.diagonal);
        let empty = around & !(self.down | self.up[0] | self.up[1]);
        bits(around & self.up[!animal.side as usize])
            .map(Square)
            .filter(|&to| self.animal(to).is_some_and(|enemy| self.options.clash(animal.rank, enemy.rank).is_some()))
            .fold(empty, |targets, to| targets | to.bit())
    }

    fn checked(&self, mv: Move) -> Result<Action, Refusal> {
        let (Move::Flip(from) | Move::Step(from, _)) = mv;
        match (mv, self.cell(from)) {
            _ if self.end.is_some() => Err(Refusal::Over),
            (_, Cell::Empty) => Err(Refusal::Empty(from)),
            (Move::Flip(_), Cell::Down) => Ok(Action::Flip(from)),
            (Move::Flip(_), Cell::Up(animal)) => Err(Refusal::FaceUp(from, animal)),
            (Move::Step(..), Cell::Down) => Err(Refusal::FaceDown(from)),
            (Move::Step(_, to), Cell::Up(animal)) => self.check_step(animal, from, to),
        }
    }

    fn check_step(&self, animal: Animal, from: Square, to: Square) -> Result<Action, Refusal> {
        if self.side(self.mover) != Some(animal.side) {
            return Err(Refusal::NotYours(from, animal));
        }
        if from.around(self.options.diagonal) & to.bit() == 0 {
            return Err(Refusal::TooFar { from, to });
        }
        match self.cell(to) {
            Cell::Empty => Ok(Action::Walk { animal, from, to }),
            Cell::Down => Err(Refusal::Blocked(to)),
            Cell::Up(own) if own.side == animal.side => Err(Refusal::OwnAnimal(to, own)),
            Cell::Up(target) => match self.options.clash(animal.rank, target.rank) {
                Some(clash) => Ok(Action::Attack { animal, from, to, target, clash }),
                None => Err(Refusal::CannotEat { attacker: animal, defender: target }),
            },
        }
    }
}

impl Game for Duel {
    const NAME: &'static str = "beast";
    const PLAYERS: RangeInclusive<usize> = 2..=2;

    type Rules = Options;
    type Position = Position;
    type Move = Move;
    type Moves = Moves;
    type Luck = Animal;
    type Event = Event;
    type Refusal = Refusal;
    type Ending = Ending;

    fn new(options: Options, players: usize) -> Result<Self, SetupError> {
        SetupError::unless_count("the players", players, 2)?;
        Ok(Self {
            options,
            cells: [Cell::Down; 16],
            up: [0; 2],
            down: u16::MAX,
            hidden: u16::MAX,
            red: None,
            mover: Seat(0),
            history: ArrayVec::from_iter([0]),
            end: None,
        })
    }

    fn from_position(options: Options, position: &Position) -> Result<Self, SetupError> {
        position.set_up(options)
    }

    fn position(&self) -> Position {
        Position::of(self)
    }

    fn rules(&self) -> Options {
        self.options
    }

    fn players(&self) -> usize {
        2
    }

    fn to_move(&self) -> Option<Seat> {
        self.end.is_none().then_some(self.mover)
    }

    fn is_playing(&self, seat: Seat) -> bool {
        seat.0 < 2 && !matches!(self.end, Some((Ending::Left(_), winner)) if winner != Some(seat))
    }

    fn outcome(&self) -> Option<Outcome<Ending>> {
        let (ending, winner) = self.end?;
        let places = Seat::all(2).map(|seat| 1 + u8::from(winner == Some(other(seat))));
        Some(Outcome { places: places.collect(), ending })
    }

    fn legal(&self) -> Moves {
        let mut moves = Moves::new();
        if self.end.is_none() {
            moves.extend(bits(self.down).map(|square| Move::Flip(Square(square))));
            for from in self.movers() {
                moves.extend(bits(self.targets(from)).map(|to| Move::Step(from, Square(to))));
            }
        }
        moves
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.checked(mv).map(drop)
    }

    fn chances(&self, mv: Move) -> Chances<Animal> {
        match mv {
            Move::Flip(_) => self.hidden().map(|animal| (animal, 1)).collect(),
            Move::Step(..) => Chances::new(),
        }
    }

    fn play_with(&mut self, mv: Move, luck: Option<Animal>, on: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        match (self.checked(mv)?, luck) {
            (Action::Flip(square), Some(animal)) if self.hidden & animal.bit() != 0 => self.flip(square, animal, on),
            (_, Some(animal)) => return Err(Refusal::WrongLuck(animal)),
            (Action::Flip(_), None) => return Err(Refusal::LuckMissing),
            (Action::Walk { animal, from, to }, None) => self.walk(animal, from, to, on),
            (Action::Attack { animal, from, to, target, clash }, None) => {
                self.attack(animal, from, to, target, clash, on)
            }
        }
        self.end_turn(on);
        Ok(())
    }

    fn leave(&mut self, seat: Seat, why: Departure, on: &mut impl FnMut(Event)) {
        if self.end.is_none() && self.is_playing(seat) {
            self.end = Some((Ending::Left(why), Some(other(seat))));
            on(Event::Left { seat, why });
        }
    }

    fn stop(&mut self) {
        self.end.get_or_insert((Ending::Stopped, None));
    }

    fn agree_draw(&mut self) -> bool {
        self.end.get_or_insert((Ending::Agreed, None));
        true
    }
}
