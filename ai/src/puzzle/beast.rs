//! Duel puzzles: take every enemy animal in up to five moves.

use menagerie_rules::beast::{Animal, Cell, Chase, Duel, Move, Options, Position, Rank, Side};
use menagerie_rules::{Game, Seat};

use super::goal::{Puzzle, Puzzles};
use super::random::SplitMix;

/// The most nodes for one proof. A position that needs more is passed over, which keeps later checks quick too.
const PROOF_NODES: u64 = 40_000;
/// The fewest legal first moves. With fewer, the solver could simply guess.
const FEWEST_CHOICES: usize = 5;

impl Puzzles for Duel {
    const LONGEST_PRACTICE: u8 = 5;

    fn puzzle(seed: u64) -> Puzzle<Self> {
        let mut random = SplitMix::new(seed);
        let (turns, enemies) = random.draw(&mut vec![(3, 2), (3, 2), (4, 2), (4, 2), (4, 3), (4, 3), (5, 2)]);
        loop {
            if let Some(puzzle) = draw_puzzle(&mut random, turns, enemies) {
                return puzzle;
            }
        }
    }

    fn practice_puzzle(turns: u8, seed: u64) -> Option<Puzzle<Self>> {
        let mut random = SplitMix::new(seed);
        let enemies = match turns {
            ..=2 => 1,
            4 => random.roll(2, 3),
            _ => 2,
        };
        draw_puzzle(&mut random, turns, enemies)
    }

    fn is_hopeless(&self, solver: Seat, turns: u8) -> bool {
        let Some(side) = self.side(solver).filter(|_| self.rules().chase == Chase::Draw) else { return turns == 0 };
        // An enemy can trade itself off against the solver's animal of its rank, so only the others surely cost a move.
        let ranks = self.shown().fold([0u8; 2], |mut ranks, (_, animal)| {
            ranks[usize::from(animal.side == side)] |= 1 << (animal.rank.number() - 1);
            ranks
        });
        let least = (ranks[0] & !ranks[1]).count_ones();
        least > turns.into() || turns == 0 && self.to_move() == Some(solver)
    }
}

/// Draws one position, and returns it if it makes a good puzzle.
fn draw_puzzle(random: &mut SplitMix, turns: u8, enemies: u8) -> Option<Puzzle<Duel>> {
    let start = scatter(random, enemies).filter(|duel| duel.legal().len() >= FEWEST_CHOICES)?;
    Puzzle::prove(start, turns, PROOF_NODES).filter(is_worth_solving)
}

/// A random position with Red to move and every animal face up.
fn scatter(random: &mut SplitMix, enemies: u8) -> Option<Duel> {
    let mut board = vec![".".to_owned(); 16];
    let mut squares: Vec<usize> = (0..16).collect();
    for (side, count) in [(Side::Red, random.roll(2, 4)), (Side::Blue, enemies)] {
        let mut ranks: Vec<Rank> = Rank::all().collect();
        for _ in 0..count {
            board[random.draw(&mut squares)] = Animal { side, rank: random.draw(&mut ranks) }.to_string();
        }
    }
    let position = Position { to_move: Some(Seat(0)), red: Some(Seat(0)), board, hidden: Vec::new() };
    Duel::from_position(Options::default(), &position).ok()
}

/// Whether the solution is not the obvious move.
fn is_worth_solving(puzzle: &Puzzle<Duel>) -> bool {
    let (start, Move::Step(_, to)) = (&puzzle.start, puzzle.solution) else { return false };
    if puzzle.turns == 1 {
        // The solver must choose between animals that stand next to the last enemy.
        return to.neighbours(false).filter(|&square| start.cell(square) != Cell::Empty).count() > 1;
    }
    // A first move that eats is the first thing that anybody tries.
    start.cell(to) == Cell::Empty && puzzle.main_line().len() == usize::from(puzzle.turns)
}
