//! The duel as a game that the computer can play.

use menagerie_rules::beast::{Animal, Chase, Duel, Move, Options, Rat, Square};
use menagerie_rules::{Chances, Game, Seat};

use super::board::{Board, Ply, RuleTables, Scouted};
use super::endgame::Solver;
use super::flaw::{self, Flaw};
use super::reason::{self, Reason};
use super::search::Evaluator;
use super::{adjudication, casual, hard, sparring};
use crate::adjudication::{Adjudicate, Verdict};
use crate::arena::{Deal, Sparring};
use crate::brain::{Brain, Level, Scores};
use crate::budget::Budget;
use crate::coach::{Coach, Line};

impl Brain for Duel {
    /// The scouted squares. Any that are no longer face down are ignored.
    type Secrets = Vec<(Square, Animal)>;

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

    fn think_distracted(&self, seed: u64) -> Option<Move> {
        casual::distracted(self, &mut fastrand::Rng::with_seed(seed))
    }

    fn winning_chances(&self, secrets: &Self::Secrets, budget: Budget) -> Scores {
        let analysed = hard::analyse(self, secrets, budget, &mut fastrand::Rng::with_seed(0));
        analysed.map_or_else(|| self.static_chances(), |(_, chances)| chances)
    }

    fn static_chances(&self) -> Scores {
        hard::chances(self, hard::static_lead(self, Evaluator::Network))
    }

    fn possible_luck(&self, secrets: &Self::Secrets, mv: Move) -> Chances<Animal> {
        let board = Board::new(self);
        let possible = Scouted::new(&board, secrets).could_be(board.hidden, Ply::of(mv).to());
        self.chances(mv).into_iter().filter(|(animal, _)| possible >> animal.index() & 1 != 0).collect()
    }
}

impl Coach for Duel {
    type Reason = Reason;
    type Flaw = Flaw;

    fn reason(&self, secrets: &Self::Secrets, mv: Move) -> Reason {
        reason::explain(self, secrets, mv)
    }

    fn flaw(&self, secrets: &Self::Secrets, played: &Line<Self>, better: &Line<Self>) -> Option<Flaw> {
        flaw::find(self, secrets, played, better)
    }
}

impl Adjudicate for Duel {
    fn verdict(&self, seat: Seat, budget: Budget) -> Verdict {
        adjudication::verdict(self, seat, budget)
    }

    fn is_stalled(&self) -> bool {
        adjudication::is_stalled(self)
    }

    fn run_out(&self) -> Option<Vec<Move>> {
        adjudication::run_out(self)
    }
}

impl Deal for Duel {
    const HAS_SPARRING: bool = true;

    fn spar(&self, player: Sparring, secrets: &Self::Secrets, budget: Budget, seed: u64) -> Option<Move> {
        sparring::choose(player, self, secrets, budget, &mut fastrand::Rng::with_seed(seed))
    }

    fn dealt_luck(&self, deal: u64, mv: Move) -> Option<Animal> {
        let Move::Flip(flipped) = mv else { return None };
        lay_out(deal).into_iter().find(|&(square, _)| square == flipped).map(|(_, animal)| animal)
    }

    fn unknown_luck(&self, deal: u64, mv: Move) -> Chances<Animal> {
        self.possible_luck(&Seat::all(2).flat_map(|seat| self.dealt_secrets(deal, seat)).collect(), mv)
    }

    fn dealt_secrets(&self, deal: u64, seat: Seat) -> Self::Secrets {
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
        let mut solver = Solver::new(RuleTables::new(options), Scouted::default());
        let fours = (0..=u16::MAX).filter(|set| set.count_ones() == 4 && !set.to_le_bytes().contains(&0));
        fours.for_each(|set| solver.prepare(set));
    }
}
