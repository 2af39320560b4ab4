//! The opponent's threats in a duel: what they could do if it were their turn.

use menagerie_rules::beast::{Animal, Clash, Duel, Move, Position, Square};
use menagerie_rules::{Game, Seat};

use super::tactics::{animal_on, capture, is_attacked, is_trapped, predator_of, square_of};
use crate::brain::after;

/// A threat that a move meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    /// `attacker` could eat `animal`, and the move takes `animal` to safety.
    Escaped {
        /// The player's animal.
        animal: Animal,
        /// The enemy that threatens it.
        attacker: Animal,
    },
    /// `attacker` could eat `animal`, and the move eats `attacker` or trades it off.
    Removed {
        /// The player's animal.
        animal: Animal,
        /// The enemy that threatens it.
        attacker: Animal,
    },
    /// `attacker` could eat `animal` for nothing. After the move, `attacker` would be eaten in return.
    Guarded {
        /// The player's animal.
        animal: Animal,
        /// The enemy that threatens it.
        attacker: Animal,
    },
    /// `attacker` could step next to `animal` and leave it no escape. After the move, no enemy can.
    Trap {
        /// The player's animal.
        animal: Animal,
        /// The enemy that threatens it.
        attacker: Animal,
    },
    /// The enemy of the same rank could trade with `animal`, and the move takes `animal` away from it.
    Trade {
        /// The player's animal.
        animal: Animal,
    },
}

/// The most direct threat that the legal step from `from` to `to` meets.
pub(super) fn met_by(duel: &Duel, from: Square, to: Square) -> Option<Threat> {
    let passed = after_a_pass(duel)?;
    let next = after(duel, Move::Step(from, to), None);
    next.to_move()?;
    capture_met(&passed, &next).or_else(|| trap_met(&passed, &next)).or_else(|| trade_met(duel, &next, from, to))
}

/// The same board with the opponent to move, unless they would have no move.
fn after_a_pass(duel: &Duel) -> Option<Duel> {
    let opponent = Seat(duel.to_move()?.0 ^ 1);
    Duel::from_position(duel.rules(), &Position { to_move: Some(opponent), ..duel.position() }).ok()
}

fn capture_met(passed: &Duel, next: &Duel) -> Option<Threat> {
    let met = |mv: Move| {
        let (attacker, animal) = capture(passed, mv)?;
        let square = square_of(next, animal)?;
        let threat = match square_of(next, attacker) {
            None if !is_attacked(next, animal) => Threat::Removed { animal, attacker },
            Some(_) if !is_attacked(next, animal) => Threat::Escaped { animal, attacker },
            Some(_) if is_guarded(next, square) && !is_guarded(passed, square_of(passed, animal)?) => {
                let is_still_attacking = next.attackers(square).any(|(_, enemy, _)| enemy == attacker);
                is_still_attacking.then_some(Threat::Guarded { animal, attacker })?
            }
            _ => return None,
        };
        Some((animal.rank, threat))
    };
    passed.legal().into_iter().filter_map(met).min_by_key(|&(rank, _)| rank).map(|(_, threat)| threat)
}

/// Whether every enemy that could now eat the animal on `square` would be eaten in return.
fn is_guarded(duel: &Duel, square: Square) -> bool {
    duel.attackers(square).filter(|&(_, _, clash)| clash == Clash::Eat).all(|(from, ..)| {
        let mv = Move::Step(from, square);
        duel.check(mv).is_ok() && predator_of(&after(duel, mv, None), square).is_some()
    })
}

fn trap_met(passed: &Duel, next: &Duel) -> Option<Threat> {
    let remaining = if next.to_move() == passed.to_move() { traps(next) } else { Vec::new() };
    let is_met = |&(_, animal): &(Animal, Animal)| {
        let is_safe = square_of(next, animal).is_some() && !is_attacked(next, animal);
        is_safe && remaining.iter().all(|&(_, prey)| prey != animal)
    };
    let (attacker, animal) = traps(passed).into_iter().filter(is_met).min_by_key(|(_, animal)| animal.rank)?;
    Some(Threat::Trap { animal, attacker })
}

/// Each attacker and prey such that the player to move can trap the prey with one step to an empty square.
fn traps(duel: &Duel) -> Vec<(Animal, Animal)> {
    let mut found = Vec::new();
    for mv in duel.legal() {
        let Move::Step(from, to) = mv else { continue };
        let (Some(attacker), None) = (animal_on(duel, from), animal_on(duel, to)) else { continue };
        let next = after(duel, mv, None);
        let enemies = next.shown().filter(|&(_, prey)| prey.side != attacker.side && !is_attacked(duel, prey));
        found.extend(enemies.filter(|&(_, prey)| is_trapped(&next, prey)).map(|(_, prey)| (attacker, prey)));
    }
    found
}

fn trade_met(duel: &Duel, next: &Duel, from: Square, to: Square) -> Option<Threat> {
    let animal = animal_on(next, to)?;
    let could_trade = duel.attackers(from).any(|(_, _, clash)| clash == Clash::Trade);
    (could_trade && next.attackers(to).next().is_none()).then_some(Threat::Trade { animal })
}
