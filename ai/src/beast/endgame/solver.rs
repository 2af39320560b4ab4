//! The exact value of an endgame. Each [`Material`] is solved when it is first needed.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use menagerie_rules::beast::QUIET_LIMIT;

use super::material::{Lineup, MOST_ANIMALS, Material};
use super::retrograde::{Grid, Successor, TURNS, WIN, result_of};
use super::table::EndgameTable;
use super::table_cache;
use crate::beast::board::{Board, RuleTables, Scouted};
use crate::budget::Meter;

/// The most face-down tiles. Each further tile multiplies the materials to solve by about four.
const MOST_HIDDEN: u32 = 3;

/// Whether a face-up table holds `board`.
#[inline]
pub fn is_tabled(board: &Board) -> bool {
    board.down == 0 && board.shown.count_ones() as usize <= MOST_ANIMALS
}

/// Whether [`Solver`] can score `board`, given the time.
pub(super) fn is_solvable(board: &Board) -> bool {
    board.down.count_ones() <= MOST_HIDDEN && board.alive().count_ones() as usize <= MOST_ANIMALS
}

enum Solved {
    /// The result is the same wherever the animals stand. The value is Red's result.
    Decided(i16),
    FaceUp(Lineup, Arc<EndgameTable>),
    Hidden(Grid),
}

impl Successor for Rc<Solved> {
    #[inline]
    fn result(&self, places: u64, mover: usize) -> i16 {
        match &**self {
            Solved::Decided(red) => [*red, -red][mover],
            Solved::FaceUp(lineup, table) => match table.read(lineup, places, mover) {
                (result, turns) if turns <= QUIET_LIMIT.into() => WIN * result as i16,
                _ => 0,
            },
            Solved::Hidden(grid) => result_of(grid.score(places, mover)),
        }
    }
}

/// An endgame solver. It heeds the quiet limit but not repetition, and treats a scouted tile as known to both players.
pub struct Solver {
    pub(super) rules: RuleTables,
    pub(super) scouted: Scouted,
    solved: HashMap<Material, Rc<Solved>>,
}

impl Solver {
    pub fn new(rules: RuleTables, scouted: Scouted) -> Self {
        Self { rules, scouted, solved: HashMap::new() }
    }

    /// Builds the table of these face-up animals, unless it is cached. Both sides must have an animal.
    pub fn prepare(&mut self, shown: u16) {
        self.face_up(Material { shown, hidden: 0, down: 0 }, &mut Meter::endless());
    }

    /// The mover's result with perfect play (1, 0 or -1), and the turns to the next capture. Returns `None` unless a
    /// face-up table covers `board` and is cached or can be built within the budget.
    pub fn probe(&mut self, board: &Board, meter: &mut Meter) -> Option<(i32, i32)> {
        let solved = is_tabled(board).then(|| self.material(Material::of(board), meter))??;
        let left = i32::from(board.quiet_limit()) - i32::from(board.quiet);
        let (result, turns) = match &*solved {
            Solved::FaceUp(lineup, table) => table.read(lineup, board.places, board.mover()),
            _ => (0, 0),
        };
        Some(if result != 0 && turns <= left { (result, turns) } else { (board.stalled(&self.rules), left) })
    }

    /// The mover's score in a solvable position.
    pub(super) fn score(&mut self, board: &Board, meter: &mut Meter) -> Option<i16> {
        if let Some(result) = board.wiped_out() {
            return Some(result as i16 * WIN * TURNS);
        }
        let material = Material::of(board);
        // A flip or a capture resets the quiet counter, so only the root's material can begin with quiet turns played.
        if board.down != 0 && board.quiet > 0 && !self.solved.contains_key(&material) {
            let grid = self.grid(material, board.mover(), QUIET_LIMIT - board.quiet, meter)?;
            self.solved.insert(material, Rc::new(Solved::Hidden(grid)));
        }
        match &*self.material(material, meter)? {
            Solved::Hidden(grid) => Some(grid.score(board.places, board.mover())),
            _ => self.probe(board, meter).map(|(result, turns)| result as i16 * (WIN * TURNS - turns as i16)),
        }
    }

    fn material(&mut self, material: Material, meter: &mut Meter) -> Option<Rc<Solved>> {
        if let Some(solved) = self.solved.get(&material) {
            return Some(Rc::clone(solved));
        }
        let [red, blue] = (material.shown | material.hidden).to_le_bytes();
        let solved = Rc::new(if red == 0 || blue == 0 {
            Solved::Decided(WIN * (i16::from(red != 0) - i16::from(blue != 0)))
        } else if material.down != 0 {
            Solved::Hidden(self.grid(material, 0, QUIET_LIMIT + 1, meter)?)
        } else {
            self.face_up(material, meter)?
        });
        self.solved.insert(material, Rc::clone(&solved));
        Some(solved)
    }

    fn face_up(&mut self, material: Material, meter: &mut Meter) -> Option<Solved> {
        let lineup = Lineup::new(material.shown, &self.rules);
        let pattern = lineup.pattern(&self.rules);
        let table = table_cache::get(pattern).or_else(|| {
            let grid = self.grid(material, 0, QUIET_LIMIT + 1, meter)?;
            Some(table_cache::put(pattern, EndgameTable::pack(&grid, lineup.animals.len())))
        })?;
        Some(Solved::FaceUp(lineup, table))
    }

    fn grid(&mut self, material: Material, mover: usize, turns: u8, meter: &mut Meter) -> Option<Grid> {
        meter.may_build().then_some(())?;
        let (rules, scouted) = (self.rules, self.scouted);
        let grid = Grid::new(material, &rules, &scouted, meter, |next, meter| self.successor(next, meter))?;
        Some(grid.solve(&rules, mover, turns, meter))
    }

    fn successor(&mut self, material: Material, meter: &mut Meter) -> Option<Rc<Solved>> {
        let [red, blue] = material.shown.to_le_bytes();
        if !(self.rules.bigger_wins_chase && material.down == 0 && red.is_power_of_two() && blue.is_power_of_two()) {
            return self.material(material, meter);
        }
        // Whoever could eat the other wins this chase, by a capture or at its limit.
        let [red, blue] = [red, blue].map(|ranks| ranks.ilog2() as usize);
        Some(Rc::new(Solved::Decided(
            WIN * (i16::from(self.rules.eats(red, blue)) - i16::from(self.rules.eats(blue, red))),
        )))
    }
}
