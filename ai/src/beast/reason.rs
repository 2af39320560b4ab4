//! Why a duel move is good, read from the position.

use std::cmp::Ordering;

use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Duel, Move, Square};

use super::tactics::{animal_on, distance, eats, is_trapped, nearest_prey, predator_of, solved_for};
use super::threat::{self, Threat};
use crate::brain::{Brain, after, has_won};

/// Why a move in a duel is good. Both parts are `None` if it has no simple point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    /// The opponent's threat that the move meets.
    pub threat: Option<Threat>,
    /// What else the move achieves.
    pub merit: Option<Merit>,
}

/// What a move in a duel achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The move wins the duel at once.
    Wins,
    /// The move eats `prey`.
    Eats {
        /// The player's animal.
        animal: Animal,
        /// The enemy animal.
        prey: Animal,
    },
    /// The move trades `animal` for the enemy of the same rank.
    Trades {
        /// The player's animal.
        animal: Animal,
    },
    /// The move attacks `prey`, which has no safe square to go to.
    Traps {
        /// The player's animal.
        animal: Animal,
        /// The enemy animal.
        prey: Animal,
    },
    /// The move attacks `prey`.
    Threatens {
        /// The player's animal.
        animal: Animal,
        /// The enemy animal.
        prey: Animal,
    },
    /// The move brings `animal` nearer to `prey`.
    Hunts {
        /// The player's animal.
        animal: Animal,
        /// The enemy animal.
        prey: Animal,
    },
    /// The duel is won by force, and the next animal falls within `turns` of the player's moves.
    ForcesWin {
        /// The most moves, this one included, before the next animal falls.
        turns: u8,
    },
    /// With best play the duel is drawn, and the move keeps the draw.
    HoldsDraw,
    /// The move is a waiting move that leaves `animal` safe.
    Waits {
        /// The player's animal.
        animal: Animal,
    },
    /// The player has scouted the square and knows that it holds `hidden`, of either side.
    FlipsScouted {
        /// The animal on the square, of either side.
        hidden: Animal,
    },
    /// The flip is next to the enemy's `prey`, which `good` of the `of` animals it could show would eat.
    FlipsBesidePrey {
        /// The enemy animal.
        prey: Animal,
        /// How many of the possible animals favour the player.
        good: u8,
        /// How many animals the flip could show.
        of: u8,
    },
    /// The flip is next to `animal`, which would eat `good` of the `of` animals it could show.
    FlipsBesideHunter {
        /// The player's animal.
        animal: Animal,
        /// How many of the possible animals favour the player.
        good: u8,
        /// How many animals the flip could show.
        of: u8,
    },
    /// Nothing that the flip shows can eat, or be eaten, at once.
    FlipsSafely,
}

pub(super) fn explain(duel: &Duel, secrets: &[(Square, Animal)], mv: Move) -> Reason {
    if duel.check(mv).is_err() {
        return Reason::default();
    }
    let (from, to) = match mv {
        Move::Flip(square) => return Reason { threat: None, merit: explain_flip(duel, secrets, square) },
        Move::Step(from, to) => (from, to),
    };
    match (threat::met_by(duel, from, to), explain_step(duel, from, to)) {
        (_, merit @ Some(Merit::Wins)) => Reason { threat: None, merit },
        // The threat already names the animal that the move eats.
        (threat @ Some(Threat::Removed { .. }), Some(Merit::Eats { .. })) => Reason { threat, merit: None },
        // A move that meets a threat is no waiting move.
        (threat @ Some(_), Some(Merit::Waits { .. })) => Reason { threat, merit: None },
        (threat, merit) => Reason { threat, merit },
    }
}

fn explain_step(duel: &Duel, from: Square, to: Square) -> Option<Merit> {
    let (seat, animal) = (duel.to_move()?, animal_on(duel, from)?);
    let next = after(duel, Move::Step(from, to), None);
    if has_won(&next, seat) {
        return Some(Merit::Wins);
    }
    if let Some(prey) = animal_on(duel, to) {
        return Some(if eats(duel, animal, prey) { Merit::Eats { animal, prey } } else { Merit::Trades { animal } });
    }
    if next.to_move().is_none() {
        return next.outcome().filter(|outcome| outcome.places[seat.index()] == 1).map(|_| Merit::HoldsDraw);
    }

    let is_safe = predator_of(&next, to).is_none();
    let target = nearest_prey(&next, to).filter(|_| is_safe);
    if let Some((1, square)) = target {
        let prey = animal_on(&next, square)?;
        let has_no_escape = next.to_move() == Some(seat) || is_trapped(&next, prey);
        return Some(if has_no_escape { Merit::Traps { animal, prey } } else { Merit::Threatens { animal, prey } });
    }
    match (solved_for(&next, seat), target) {
        (Some((Ordering::Greater, turns)), _) => Some(Merit::ForcesWin { turns: 1 + turns.div_ceil(2) }),
        (Some((Ordering::Equal, _)), _) => Some(Merit::HoldsDraw),
        (_, Some((now, square))) if now < distance(duel, from, square) => {
            Some(Merit::Hunts { animal, prey: animal_on(&next, square)? })
        }
        _ => is_safe.then_some(Merit::Waits { animal }),
    }
}

fn explain_flip(duel: &Duel, secrets: &[(Square, Animal)], square: Square) -> Option<Merit> {
    let possible: Vec<Animal> =
        duel.possible_luck(&secrets.to_vec(), Move::Flip(square)).iter().map(|&(it, _)| it).collect();
    if let Some(&(_, hidden)) = secrets.iter().find(|&&(at, animal)| at == square && possible == [animal]) {
        return Some(Merit::FlipsScouted { hidden });
    }
    let (side, of) = (duel.side(duel.to_move()?), possible.len() as u8);
    let count = |test: &dyn Fn(Animal) -> bool| possible.iter().filter(|&&it| test(it)).count() as u8;
    // For each neighbour, count the possible animals that favour the player and those that favour the opponent.
    let odds = square.neighbours(duel.rules().diagonal).filter_map(|at| animal_on(duel, at)).map(|near| {
        let (wins, falls) = (count(&|it| eats(duel, near, it)), count(&|it| eats(duel, it, near)));
        if Some(near.side) == side { (near, wins, falls) } else { (near, falls, wins) }
    });
    let lively = odds.filter(|&(_, good, bad)| good + bad > 0);
    match lively.max_by_key(|&(_, good, bad)| i32::from(good) - i32::from(bad)) {
        None => Some(Merit::FlipsSafely),
        Some((_, good, bad)) if good <= bad => None,
        Some((animal, good, _)) if Some(animal.side) == side => Some(Merit::FlipsBesideHunter { animal, good, of }),
        Some((prey, good, _)) => Some(Merit::FlipsBesidePrey { prey, good, of }),
    }
}
