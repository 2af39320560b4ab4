//! Simple questions about a duel position, for explanations and for the lower levels.

use std::cmp::Ordering;

use menagerie_rules::beast::{Animal, Cell, Clash, Duel, Move, Square};
use menagerie_rules::{Game, Seat};

use super::board::{Board, RuleTables, Scouted};
use super::endgame::Solver;
use crate::brain::after;
use crate::budget::Meter;

/// What the endgame tables say for `seat`: whether it wins, draws or loses, and the turns to the next capture.
pub(super) fn solved_for(duel: &Duel, seat: Seat) -> Option<(Ordering, u8)> {
    let mover = duel.to_move()?;
    let mut solver = Solver::new(RuleTables::new(duel.rules()), Scouted::default());
    let (result, turns) = solver.probe(&Board::new(duel), &mut Meter::endless())?;
    let own_result = if mover == seat { result } else { -result };
    Some((own_result.cmp(&0), turns as u8))
}

/// The face-up animal on `square`.
pub(super) fn animal_on(duel: &Duel, square: Square) -> Option<Animal> {
    if let Cell::Up(animal) = duel.cell(square) { Some(animal) } else { None }
}

/// Whether `attacker` could eat `target` if they were neighbours.
pub(super) fn eats(duel: &Duel, attacker: Animal, target: Animal) -> bool {
    attacker.side != target.side && duel.rules().clash(attacker.rank, target.rank) == Some(Clash::Eat)
}

/// The steps between two squares on an empty board.
pub(super) fn distance(duel: &Duel, from: Square, to: Square) -> usize {
    let (across, down) = ((from.index() % 4).abs_diff(to.index() % 4), (from.index() / 4).abs_diff(to.index() / 4));
    if duel.rules().diagonal { across.max(down) } else { across + down }
}

/// An enemy that could eat the animal on `square`.
pub(super) fn predator_of(duel: &Duel, square: Square) -> Option<Animal> {
    duel.attackers(square).find(|&(_, _, clash)| clash == Clash::Eat).map(|(_, animal, _)| animal)
}

/// How far away the nearest prey of the animal on `square` is, and where. The biggest wins a tie.
pub(super) fn nearest_prey(duel: &Duel, square: Square) -> Option<(usize, Square)> {
    let hunter = animal_on(duel, square)?;
    let prey = duel.shown().filter(|&(_, animal)| eats(duel, hunter, animal));
    prey.map(|(at, animal)| (distance(duel, square, at), animal.rank, at)).min().map(|(far, _, at)| (far, at))
}

/// The square of a face-up animal.
pub(super) fn square_of(duel: &Duel, animal: Animal) -> Option<Square> {
    duel.shown().find(|&(_, shown)| shown == animal).map(|(square, _)| square)
}

/// Whether `animal` is face up and next to an enemy that could eat it.
pub(super) fn is_attacked(duel: &Duel, animal: Animal) -> bool {
    square_of(duel, animal).is_some_and(|square| predator_of(duel, square).is_some())
}

/// Whether `animal`, whose owner is to move, stays under attack whatever the owner plays.
pub(super) fn is_trapped(duel: &Duel, animal: Animal) -> bool {
    let saves = |&mv: &Move| matches!(mv, Move::Step(..)) && !is_attacked(&after(duel, mv, None), animal);
    duel.to_move().is_some() && is_attacked(duel, animal) && !duel.legal().iter().any(saves)
}

/// The attacker and the target, if the legal move `mv` eats or trades.
pub(super) fn attack(duel: &Duel, mv: Move) -> Option<(Animal, Animal)> {
    let Move::Step(from, to) = mv else { return None };
    animal_on(duel, from).zip(animal_on(duel, to))
}

/// The attacker and its prey, if the legal move `mv` eats.
pub(super) fn capture(duel: &Duel, mv: Move) -> Option<(Animal, Animal)> {
    attack(duel, mv).filter(|&(attacker, target)| eats(duel, attacker, target))
}
