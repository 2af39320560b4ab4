//! Duel puzzles: eat every enemy in three to five moves.

use menagerie_rules::beast::{Animal, Cell, Chase, Duel, Move, Options, Position, Rank, Side};
use menagerie_rules::{Game, Seat};

use super::dice::Dice;
use super::goal::{Puzzle, Puzzles};

/// A position that takes longer to prove is passed over, which keeps every later check quick too.
const PROOF_NODES: u64 = 40_000;
/// With fewer first moves a guess would do.
const FEWEST_CHOICES: usize = 5;

impl Puzzles for Duel {
    fn puzzle(seed: u64) -> Puzzle<Self> {
        let mut dice = Dice::new(seed);
        let (turns, enemies) = dice.draw(&mut vec![(3, 2), (3, 2), (4, 2), (4, 2), (4, 3), (4, 3), (5, 2)]);
        loop {
            let start = scatter(&mut dice, enemies).filter(|duel| duel.legal().len() >= FEWEST_CHOICES);
            let puzzle = start.and_then(|start| Puzzle::prove(start, turns, PROOF_NODES));
            if let Some(puzzle) = puzzle.filter(is_worth_solving) {
                return puzzle;
            }
        }
    }

    fn is_hopeless(&self, solver: Seat, turns: u8) -> bool {
        let Some(side) = self.side(solver).filter(|_| self.rules().chase == Chase::Draw) else { return turns == 0 };
        // An enemy can also leave by a trade of its own making, so those with a twin might cost no move.
        let ranks = self.shown().fold([0u8; 2], |mut ranks, (_, animal)| {
            ranks[usize::from(animal.side == side)] |= 1 << (animal.rank.number() - 1);
            ranks
        });
        let least = (ranks[0] & !ranks[1]).count_ones();
        least > turns.into() || turns == 0 && self.to_move() == Some(solver)
    }
}

/// Red to move, with every animal face up.
fn scatter(dice: &mut Dice, enemies: u8) -> Option<Duel> {
    let mut board = vec![".".to_owned(); 16];
    let mut squares: Vec<usize> = (0..16).collect();
    for (side, count) in [(Side::Red, dice.roll(2, 4)), (Side::Blue, enemies)] {
        let mut ranks: Vec<Rank> = Rank::all().collect();
        for _ in 0..count {
            board[dice.draw(&mut squares)] = Animal { side, rank: dice.draw(&mut ranks) }.to_string();
        }
    }
    let position = Position { to_move: Some(Seat(0)), red: Some(Seat(0)), board, hidden: Vec::new() };
    Duel::from_position(Options::default(), &position).ok()
}

/// A first move that eats is the first thing anybody tries.
fn is_worth_solving(puzzle: &Puzzle<Duel>) -> bool {
    matches!(puzzle.solution, Move::Step(_, to) if puzzle.start.cell(to) == Cell::Empty)
        && puzzle.main_line().len() == usize::from(puzzle.turns)
}
