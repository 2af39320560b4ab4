//! What is wrong with a mistake in a duel, found by comparing the search's lines after it and after the better move.

use std::cmp::Ordering;

use menagerie_rules::beast::{Animal, Duel, Move, Square};
use menagerie_rules::{Game, Seat};

use super::tactics::{animal_on, attack, capture, eats, is_trapped, solved_for, square_of};
use crate::brain::{Brain, after, has_won};
use crate::coach::Line;

/// What is wrong with a move in a duel. No flaw is also true of the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Another move would have won at once.
    MissesWin,
    /// The move ends the duel in a draw.
    EndsInDraw,
    /// The move leaves `animal` next to `attacker`, and the best reply eats it.
    Hangs {
        /// The player's animal.
        animal: Animal,
        /// The enemy animal.
        attacker: Animal,
    },
    /// The move passes up eating `prey`.
    MissesCapture {
        /// The enemy animal.
        prey: Animal,
    },
    /// The best reply attacks `animal` and leaves it no escape.
    AllowsTrap {
        /// The player's animal.
        animal: Animal,
        /// The enemy animal.
        attacker: Animal,
    },
    /// The move trades `animal` for the enemy of the same rank.
    TradesAway {
        /// The player's animal.
        animal: Animal,
    },
    /// The best reply trades `animal` off.
    AllowsTrade {
        /// The player's animal.
        animal: Animal,
    },
    /// The flip is next to `animal`, and `bad` of the `of` animals that it could show would eat `animal`.
    FlipsBesideOwn {
        /// The player's animal.
        animal: Animal,
        /// How many of the possible animals would cost the player an animal.
        bad: u8,
        /// How many animals the flip could show.
        of: u8,
    },
    /// The flip is next to `attacker`, which would eat `bad` of the `of` animals that it could show.
    FlipsBesideEnemy {
        /// The enemy animal.
        attacker: Animal,
        /// How many of the possible animals would cost the player an animal.
        bad: u8,
        /// How many animals the flip could show.
        of: u8,
    },
    /// The endgame tables prove that the move turns a win into a draw.
    ThrowsWin,
    /// The endgame tables prove that the move loses, and that the better move does not.
    LosesByForce,
    /// The player loses `animal` later in the best line.
    LosesLater {
        /// The player's animal.
        animal: Animal,
    },
}

/// A line from the position in which the mistake was made.
struct Variation<'a> {
    /// The position before each of the line's moves, and the one after the last.
    positions: Vec<Duel>,
    line: &'a Line<Duel>,
    seat: Seat,
}

impl<'a> Variation<'a> {
    fn new(duel: &Duel, line: &'a Line<Duel>) -> Option<Self> {
        line.first()?;
        let mut positions = vec![duel.clone()];
        for &(mv, luck) in line {
            positions.push(after(positions.last()?, mv, luck));
        }
        Some(Self { positions, line, seat: duel.to_move()? })
    }

    fn first_move(&self) -> Move {
        self.line[0].0
    }

    /// The position after the first move.
    fn next(&self) -> &Duel {
        &self.positions[1]
    }

    /// The opponent's reply to the first move.
    fn reply(&self) -> Option<Move> {
        self.line.get(1).filter(|_| self.next().to_move() != Some(self.seat)).map(|&(mv, _)| mv)
    }

    /// The player's animals that are eaten before the line's first flip. Later losses depend on luck.
    fn losses(&self) -> impl Iterator<Item = Animal> {
        let side = self.positions[0].side(self.seat);
        let steps = self.line.iter().zip(&self.positions).take_while(|((_, luck), _)| luck.is_none());
        let eaten = steps.filter_map(|(&(mv, _), position)| capture(position, mv));
        eaten.map(|(_, prey)| prey).filter(move |prey| Some(prey.side) == side)
    }

    /// Whether `animal` leaves the board anywhere in the line.
    fn loses(&self, animal: Animal) -> bool {
        self.positions.last().is_some_and(|end| end.taken().any(|taken| taken == animal))
    }
}

pub(super) fn find(
    duel: &Duel,
    secrets: &Vec<(Square, Animal)>,
    played: &Line<Duel>,
    better: &Line<Duel>,
) -> Option<Flaw> {
    let (played, better) = (Variation::new(duel, played)?, Variation::new(duel, better)?);
    if has_won(better.next(), played.seat) {
        return Some(Flaw::MissesWin);
    }
    if let Some(outcome) = played.next().outcome() {
        let is_draw = outcome.places[..] == [1, 1];
        return (is_draw && better.next().to_move().is_some()).then_some(Flaw::EndsInDraw);
    }
    hanging_animal(duel, &played, &better)
        .or_else(|| missed_capture(duel, &played, &better))
        .or_else(|| allowed_trap(&played, &better))
        .or_else(|| bad_trade(duel, &played, &better))
        .or_else(|| risky_flip(duel, secrets, played.first_move(), better.first_move()))
        .or_else(|| spoilt_ending(&played, &better))
        .or_else(|| played.losses().find(|&animal| !better.loses(animal)).map(|animal| Flaw::LosesLater { animal }))
}

fn hanging_animal(duel: &Duel, played: &Variation, better: &Variation) -> Option<Flaw> {
    let (attacker, animal) = capture(played.next(), played.reply()?)?;
    // What a flip shows is luck, so both animals must have been face up before.
    square_of(duel, attacker).and(square_of(duel, animal))?;
    let is_lost_anyway = better.reply().and_then(|mv| attack(better.next(), mv)).is_some_and(|it| it.1 == animal);
    (!is_lost_anyway).then_some(Flaw::Hangs { animal, attacker })
}

fn missed_capture(duel: &Duel, played: &Variation, better: &Variation) -> Option<Flaw> {
    let (_, prey) = capture(duel, better.first_move())?;
    let is_taken_anyway = attack(duel, played.first_move()).is_some_and(|(_, target)| target == prey);
    (!is_taken_anyway).then_some(Flaw::MissesCapture { prey })
}

fn allowed_trap(played: &Variation, better: &Variation) -> Option<Flaw> {
    let (Move::Step(..), Move::Step(_, to)) = (played.first_move(), played.reply()?) else { return None };
    let trapped = &played.positions[2];
    let attacker = animal_on(trapped, to)?;
    let animal = played.losses().next()?;
    let is_the_attacker = trapped.attackers(square_of(trapped, animal)?).any(|(square, ..)| square == to);
    let is_trap = is_the_attacker && eats(trapped, attacker, animal) && is_trapped(trapped, animal);
    (is_trap && !better.loses(animal)).then_some(Flaw::AllowsTrap { animal, attacker })
}

fn bad_trade(duel: &Duel, played: &Variation, better: &Variation) -> Option<Flaw> {
    let trade = |duel: &Duel, mv: Move| {
        attack(duel, mv).filter(|&(attacker, target)| attacker.rank == target.rank && !better.loses(attacker))
    };
    if let Some((animal, _)) = trade(duel, played.first_move()) {
        return Some(Flaw::TradesAway { animal });
    }
    let (attacker, animal) = trade(played.next(), played.reply()?)?;
    square_of(duel, attacker).and(square_of(duel, animal))?;
    (!better.loses(animal)).then_some(Flaw::AllowsTrade { animal })
}

fn risky_flip(duel: &Duel, secrets: &Vec<(Square, Animal)>, played: Move, better: Move) -> Option<Flaw> {
    let (odds, flaw) = greatest_risk(duel, secrets, played)?;
    let better_odds = greatest_risk(duel, secrets, better).map_or(0.0, |(odds, _)| odds);
    (odds > better_odds).then_some(flaw)
}

/// The neighbour of a flip that is likeliest to cost the player an animal at once, with the odds of that.
fn greatest_risk(duel: &Duel, secrets: &Vec<(Square, Animal)>, mv: Move) -> Option<(f32, Flaw)> {
    let Move::Flip(square) = mv else { return None };
    let side = duel.side(duel.to_move()?)?;
    let possible = duel.possible_luck(secrets, mv);
    let of = possible.len() as u8;
    let risk = |neighbour: Animal| {
        if neighbour.side == side {
            let bad = possible.iter().filter(|&&(shown, _)| eats(duel, shown, neighbour)).count() as u8;
            (bad, Flaw::FlipsBesideOwn { animal: neighbour, bad, of })
        } else {
            let bad = possible.iter().filter(|&&(shown, _)| eats(duel, neighbour, shown)).count() as u8;
            (bad, Flaw::FlipsBesideEnemy { attacker: neighbour, bad, of })
        }
    };
    let neighbours = square.neighbours(duel.rules().diagonal).filter_map(|at| animal_on(duel, at));
    let (bad, flaw) = neighbours.map(risk).max_by_key(|&(bad, _)| bad)?;
    (bad > 0).then_some((f32::from(bad) / f32::from(of), flaw))
}

fn spoilt_ending(played: &Variation, better: &Variation) -> Option<Flaw> {
    let result = |variation: &Variation| {
        let is_step = matches!(variation.first_move(), Move::Step(..));
        solved_for(variation.next(), variation.seat).filter(|_| is_step).map(|(result, _)| result)
    };
    match (result(played)?, result(better)?) {
        (Ordering::Less, Ordering::Equal | Ordering::Greater) => Some(Flaw::LosesByForce),
        (Ordering::Equal, Ordering::Greater) => Some(Flaw::ThrowsWin),
        _ => None,
    }
}
