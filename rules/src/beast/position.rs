//! A duel as the engine protocol writes it.

use serde::{Deserialize, Serialize};

use super::{Animal, Cell, Duel, Options, Side, Square};
use crate::{Game, Seat, SetupError};

/// A duel at a moment of choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The seat to move, or `None` when the duel is over.
    // Without this a forgotten key would read as `None`, and be refused as a finished game.
    #[serde(deserialize_with = "Option::deserialize")]
    pub to_move: Option<Seat>,
    /// Red's seat; `None` before the first flip.
    pub red: Option<Seat>,
    /// The 16 squares in reading order: `.` empty, `?` face down, or an animal such as `R3`.
    pub board: Vec<String>,
    /// The animals that are face down. Their order says nothing about their squares.
    #[serde(default)]
    pub hidden: Vec<String>,
}

impl Position {
    pub(super) fn of(duel: &Duel) -> Self {
        let describe = |cell: Cell| match cell {
            Cell::Empty => ".".to_owned(),
            Cell::Down => "?".to_owned(),
            Cell::Up(animal) => animal.to_string(),
        };
        let mut hidden: Vec<String> = duel.hidden().map(|animal| animal.to_string()).collect();
        hidden.sort();
        Self { to_move: duel.to_move(), red: duel.red, board: duel.cells.map(describe).into(), hidden }
    }

    pub(super) fn set_up(&self, options: Options) -> Result<Duel, SetupError> {
        let mut duel = Duel::new(options, 2)?;
        (duel.mover, duel.red) = (self.to_move.ok_or(SetupError::Finished)?, self.red);
        SetupError::unless_within("`to_move`", duel.mover.index(), 0..=1)?;
        SetupError::unless_within("`red`", self.red.unwrap_or_default().index(), 0..=1)?;
        SetupError::unless_count("the squares of `board`", self.board.len(), 16)?;

        let mut seen = 0;
        let mut read = |text: &str| {
            let animal: Animal = text.parse()?;
            if seen & animal.bit() != 0 {
                return Err(SetupError::RepeatedAnimal(animal.to_string()));
            }
            seen |= animal.bit();
            Ok(animal)
        };
        for (square, text) in Square::all().zip(&self.board) {
            let cell = match text.as_str() {
                "." => Cell::Empty,
                "?" => Cell::Down,
                animal => Cell::Up(read(animal)?),
            };
            duel.set(square, cell);
        }
        duel.hidden = self.hidden.iter().try_fold(0, |hidden, text| read(text).map(|animal| hidden | animal.bit()))?;
        SetupError::unless_count("the animals in `hidden`", self.hidden.len(), duel.down.count_ones() as usize)?;

        if duel.red.is_none() && duel.up != [0, 0] {
            Err(SetupError::NoColours)
        } else if !Side::BOTH.into_iter().all(|side| duel.has_animals(side)) {
            Err(SetupError::Finished)
        } else if !duel.has_action() {
            Err(SetupError::NoAction)
        } else {
            Ok(duel)
        }
    }
}
