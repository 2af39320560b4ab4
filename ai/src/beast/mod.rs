//! The computer at Beast chess.

mod board;
mod casual;
mod endgame;
mod eval;
#[doc(hidden)]
pub mod lab;
mod memory;
mod reason;
mod retrograde;
mod search;
mod weights;

use menagerie_rules::beast::{Animal, Chase, Duel, Move, Options, Rat, Square};
use menagerie_rules::{Chances, Game, Seat};

pub use reason::Reason;

use crate::brain::{Shares, shares};
use crate::budget::Meter;
use crate::{Brain, Budget, Level};
use board::{Board, Laws, Plies, Ply, Scouted};
use eval::{SURE, Weights};
use search::Search;
use weights::WEIGHTS;

impl Brain for Duel {
    /// The scouted squares. Any that are no longer face down are ignored.
    type Secrets = Vec<(Square, Animal)>;
    type Reason = Reason;

    fn think(&self, secrets: &Self::Secrets, level: Level, budget: Budget, seed: u64) -> Option<Move> {
        let (legal, mut rng) = (self.legal(), fastrand::Rng::with_seed(seed));
        if legal.len() < 2 {
            return legal.first().copied();
        }
        match level {
            Level::Easy => casual::easy(self, &mut rng),
            Level::Medium => casual::medium(self, secrets, budget, &mut rng),
            Level::Hard => best(self, secrets, &WEIGHTS, budget, &mut rng).map(|(mv, _)| mv),
        }
    }

    fn reason(&self, secrets: &Self::Secrets, mv: Move) -> Reason {
        reason::explain(self, secrets, mv)
    }

    fn outlook(&self, secrets: &Self::Secrets, budget: Budget) -> Shares {
        let Some(seat) = self.to_move() else { return self.outcome().as_ref().map(shares).unwrap_or_default() };
        let lead =
            best(self, secrets, &WEIGHTS, budget, &mut fastrand::Rng::with_seed(0)).map_or(0.0, |(_, lead)| lead);
        let mut chances = Shares::default();
        chances[seat.index()] = 0.5 + lead / 2.0;
        chances[1 - seat.index()] = 0.5 - lead / 2.0;
        chances
    }

    fn expects(&self, secrets: &Self::Secrets, mv: Move) -> Chances<Animal> {
        let board = Board::new(self);
        let possible = Scouted::new(&board, secrets).could_be(&board, Ply::of(mv).to());
        self.chances(mv).into_iter().filter(|(animal, _)| possible >> animal.index() & 1 != 0).collect()
    }

    fn dealt(&self, deal: u64, mv: Move) -> Option<Animal> {
        let Move::Flip(flipped) = mv else { return None };
        lay_out(deal).into_iter().find(|&(square, _)| square == flipped).map(|(_, animal)| animal)
    }

    fn shown_to(&self, deal: u64, seat: Seat) -> Self::Secrets {
        let shown = if self.rules().scout { 2 } else { 0 };
        lay_out(deal).into_iter().skip(2 * seat.index()).take(shown).collect()
    }
}

/// The best move, and the mover's expected result from -1 to 1.
fn best(
    duel: &Duel,
    secrets: &[(Square, Animal)],
    weights: &Weights,
    budget: Budget,
    rng: &mut fastrand::Rng,
) -> Option<(Move, f32)> {
    duel.to_move()?;
    let mut search = Search::new(duel, secrets, weights, budget);
    let mut plies: Plies = duel.legal().iter().copied().map(Ply::of).collect();
    rng.shuffle(&mut plies);
    // If time runs out at once, an attack is the best guess.
    plies.sort_by_key(|&ply| !search.root.is_attack(ply));
    let (ply, lead) = if search.use_tables() {
        let (ply, result) = endgame::choose(&search.root, &search.laws, &mut search.trail, &plies)?;
        (ply, result as f32)
    } else {
        let (ply, value) = search.deepen(&mut plies);
        (ply, (value as f32 / SURE as f32).clamp(-1.0, 1.0))
    };
    Some((ply.to_move()?, lead))
}

/// An arena deal: every square with its animal, in a random order.
fn lay_out(deal: u64) -> Vec<(Square, Animal)> {
    let mut rng = fastrand::Rng::with_seed(deal);
    let (mut squares, mut animals): (Vec<_>, Vec<_>) = Square::all().zip(Animal::all()).unzip();
    rng.shuffle(&mut squares);
    rng.shuffle(&mut animals);
    squares.into_iter().zip(animals).collect()
}

pub(crate) fn warm_up() {
    for choice in 0..8 {
        let mut options = Options::default();
        options.diagonal = choice & 1 != 0;
        options.rat = if choice & 2 != 0 { Rat::CatOnly } else { Rat::Any };
        options.chase = if choice & 4 != 0 { Chase::Bigger } else { Chase::Draw };
        endgame::build_within(u16::MAX, &Laws::new(options), &Meter::endless());
    }
}
