//! Why a duel move is good, read from the position.

use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Cell, Clash, Duel, Move, Square};

use super::board::{Board, Laws, Scouted};
use super::endgame::Solver;
use crate::brain::{Brain, after, shares};
use crate::budget::Meter;

/// The plainest thing to be said for a move. `animal` is always the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins the duel at once.
    Wins,
    /// It eats `prey`.
    Eats { animal: Animal, prey: Animal },
    /// It trades `animal` for its twin.
    Trades { animal: Animal },
    /// `animal` is attacked, and gets away.
    Escapes { animal: Animal, attacker: Animal },
    /// It attacks `prey`, which has no safe square to go to.
    Traps { animal: Animal, prey: Animal },
    /// It attacks `prey`.
    Threatens { animal: Animal, prey: Animal },
    /// It brings `animal` nearer to `prey`.
    Hunts { animal: Animal, prey: Animal },
    /// The duel is won by force, and the next animal falls within `turns` of the player's moves.
    ForcesWin { turns: u8 },
    /// With best play the duel is drawn, and this keeps it so.
    HoldsDraw,
    /// `animal` stands safe where it goes; nothing more pressing is to be done.
    Waits { animal: Animal },
    /// The player has scouted the square and knows that it holds `hidden`, of either side.
    FlipsScouted { hidden: Animal },
    /// The flip is next to the enemy's `prey`, which `good` of the `of` animals it could show would eat.
    FlipsBesidePrey { prey: Animal, good: u8, of: u8 },
    /// The flip is next to `animal`, which would eat `good` of the `of` animals it could show.
    FlipsBesideHunter { animal: Animal, good: u8, of: u8 },
    /// Nothing that the flip shows can eat, or be eaten, at once.
    FlipsSafely,
    /// No other move risks less.
    LeastRisk,
}

pub(super) fn explain(duel: &Duel, secrets: &[(Square, Animal)], mv: Move) -> Reason {
    match mv {
        _ if duel.check(mv).is_err() => None,
        Move::Flip(square) => explain_flip(duel, secrets, square),
        Move::Step(from, to) => explain_step(duel, from, to),
    }
    .unwrap_or(Reason::LeastRisk)
}

fn explain_step(duel: &Duel, from: Square, to: Square) -> Option<Reason> {
    let (animal, next) = (animal_on(duel, from)?, after(duel, Move::Step(from, to), None));
    let seat = duel.to_move()?;
    if next.outcome().is_some_and(|outcome| shares(&outcome)[seat.index()] == 1.0) {
        return Some(Reason::Wins);
    }
    if let Some(prey) = animal_on(duel, to) {
        return Some(if eats(duel, animal, prey) { Reason::Eats { animal, prey } } else { Reason::Trades { animal } });
    }
    let is_safe = predator_of(&next, to).is_none();
    if let Some(attacker) = predator_of(duel, from).filter(|_| is_safe) {
        return Some(Reason::Escapes { animal, attacker });
    }
    let target = nearest_prey(&next, to).filter(|_| is_safe);
    if let Some((1, square)) = target {
        let prey = animal_on(&next, square)?;
        let gets_away = |&mv: &Move| matches!(mv, Move::Step(at, exit) if at == square && predator_of(&after(&next, mv, None), exit).is_none());
        let is_trapped = !next.legal().iter().any(gets_away);
        return Some(if is_trapped { Reason::Traps { animal, prey } } else { Reason::Threatens { animal, prey } });
    }
    match (
        solved(&next).map(|(result, turns)| (if next.to_move() == Some(seat) { result } else { -result }, turns)),
        target,
    ) {
        (Some((1, turns)), _) => Some(Reason::ForcesWin { turns: 1 + (turns as u8).div_ceil(2) }),
        (Some((0, _)), _) => Some(Reason::HoldsDraw),
        (_, Some((now, square))) if now < distance(duel, from, square) => {
            Some(Reason::Hunts { animal, prey: animal_on(&next, square)? })
        }
        _ => is_safe.then_some(Reason::Waits { animal }),
    }
}

fn explain_flip(duel: &Duel, secrets: &[(Square, Animal)], square: Square) -> Option<Reason> {
    let possible: Vec<Animal> = duel.expects(&secrets.to_vec(), Move::Flip(square)).iter().map(|&(it, _)| it).collect();
    if let Some(&(_, hidden)) = secrets.iter().find(|&&(at, animal)| at == square && possible == [animal]) {
        return Some(Reason::FlipsScouted { hidden });
    }
    let (side, of) = (duel.side(duel.to_move()?), possible.len() as u8);
    let count = |test: &dyn Fn(Animal) -> bool| possible.iter().filter(|&&it| test(it)).count() as u8;
    // For each neighbour: how many animals would favour the player, and how many the opponent.
    let odds = square.neighbours(duel.rules().diagonal).filter_map(|at| animal_on(duel, at)).map(|near| {
        let (wins, falls) = (count(&|it| eats(duel, near, it)), count(&|it| eats(duel, it, near)));
        if Some(near.side) == side { (near, wins, falls) } else { (near, falls, wins) }
    });
    let lively = odds.filter(|&(_, good, bad)| good + bad > 0);
    match lively.max_by_key(|&(_, good, bad)| i32::from(good) - i32::from(bad)) {
        None => Some(Reason::FlipsSafely),
        Some((_, good, bad)) if good <= bad => None,
        Some((animal, good, _)) if Some(animal.side) == side => Some(Reason::FlipsBesideHunter { animal, good, of }),
        Some((prey, good, _)) => Some(Reason::FlipsBesidePrey { prey, good, of }),
    }
}

/// What the endgame tables say for the player to move.
fn solved(duel: &Duel) -> Option<(i32, i32)> {
    duel.to_move()?;
    Solver::new(Laws::new(duel.rules()), Scouted::default()).probe(&Board::new(duel), &mut Meter::endless())
}

fn animal_on(duel: &Duel, square: Square) -> Option<Animal> {
    if let Cell::Up(animal) = duel.cell(square) { Some(animal) } else { None }
}

fn eats(duel: &Duel, attacker: Animal, target: Animal) -> bool {
    attacker.side != target.side && duel.rules().clash(attacker.rank, target.rank) == Some(Clash::Eat)
}

fn distance(duel: &Duel, from: Square, to: Square) -> usize {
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
