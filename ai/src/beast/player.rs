//! The duel as a game that the computer can play.

use menagerie_rules::beast::{Animal, Chase, Duel, Move, Options, Rat, Square};
use menagerie_rules::{Chances, Game, Seat};

use super::board::{Board, Laws, Ply, Scouted};
use super::endgame::Solver;
use super::reason::{self, Reason};
use super::search::Judge;
use super::{casual, dead_ends, hard};
use crate::brain::{Brain, Level, Shares};
use crate::budget::Budget;
use crate::verdict::Verdict;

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
            Level::Hard => hard::analyse(self, secrets, budget, &mut rng).map(|(mv, _)| mv),
        }
    }

    fn reason(&self, secrets: &Self::Secrets, mv: Move) -> Reason {
        reason::explain(self, secrets, mv)
    }

    fn think_distracted(&self, seed: u64) -> Option<Move> {
        casual::distracted(self, &mut fastrand::Rng::with_seed(seed))
    }

    fn outlook(&self, secrets: &Self::Secrets, budget: Budget) -> Shares {
        let analysed = hard::analyse(self, secrets, budget, &mut fastrand::Rng::with_seed(0));
        analysed.map_or_else(|| self.glance(), |(_, chances)| chances)
    }

    fn glance(&self) -> Shares {
        hard::chances(self, hard::glance(self, Judge::Network))
    }

    fn verdict(&self, seat: Seat, budget: Budget) -> Verdict {
        dead_ends::verdict(self, seat, budget)
    }

    fn is_stalled(&self) -> bool {
        dead_ends::is_stalled(self)
    }

    fn run_out(&self) -> Option<Vec<Move>> {
        dead_ends::run_out(self)
    }

    fn expects(&self, secrets: &Self::Secrets, mv: Move) -> Chances<Animal> {
        let board = Board::new(self);
        let possible = Scouted::new(&board, secrets).could_be(board.hidden, Ply::of(mv).to());
        self.chances(mv).into_iter().filter(|(animal, _)| possible >> animal.index() & 1 != 0).collect()
    }

    fn dealt(&self, deal: u64, mv: Move) -> Option<Animal> {
        let Move::Flip(flipped) = mv else { return None };
        lay_out(deal).into_iter().find(|&(square, _)| square == flipped).map(|(_, animal)| animal)
    }

    fn unforeseen(&self, deal: u64, mv: Move) -> Chances<Animal> {
        self.expects(&Seat::all(2).flat_map(|seat| self.shown_to(deal, seat)).collect(), mv)
    }

    fn shown_to(&self, deal: u64, seat: Seat) -> Self::Secrets {
        let shown = if self.rules().scout { 2 } else { 0 };
        lay_out(deal).into_iter().skip(2 * seat.index()).take(shown).collect()
    }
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
        let mut solver = Solver::new(Laws::new(options), Scouted::default());
        let fours = (0..=u16::MAX).filter(|set| set.count_ones() == 4 && !set.to_le_bytes().contains(&0));
        fours.for_each(|set| solver.prepare(set));
    }
}
