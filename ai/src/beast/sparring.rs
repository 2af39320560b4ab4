//! How the sparring players choose a move in a duel.

use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Duel, Move, Square};

use super::board::{Board, Plies, Ply, spread};
use super::hard;
use super::search::Evaluator;
use super::weights::WEIGHTS;
use crate::arena::Sparring;
use crate::budget::Budget;

/// The move that `player` chooses, or `None` if the duel is over.
pub(super) fn choose(
    player: Sparring,
    duel: &Duel,
    secrets: &[(Square, Animal)],
    budget: Budget,
    rng: &mut fastrand::Rng,
) -> Option<Move> {
    let board = Board::new(duel);
    let mut plies: Plies = duel.legal().iter().copied().map(Ply::of).collect();
    let evaluator = match player {
        Sparring::Material => Evaluator::Material,
        Sparring::Cautious => {
            drop_risky_flips(&board, duel.rules().diagonal, &mut plies);
            Evaluator::Small(&WEIGHTS)
        }
        Sparring::Trader => {
            if plies.iter().any(|&ply| is_trade(&board, ply)) {
                plies.retain(|ply| board.is_attack(*ply));
            }
            Evaluator::Small(&WEIGHTS)
        }
    };
    hard::best_among(plies, duel, secrets, evaluator, budget, rng).map(|(mv, _)| mv)
}

/// Keeps every step, and those flips that are next to the fewest of the mover's animals.
fn drop_risky_flips(board: &Board, diagonal: bool, plies: &mut Plies) {
    let exposed = |ply: Ply| (spread(1 << ply.to(), diagonal) & board.up[board.mover()]).count_ones();
    let fewest = board.flips().map(exposed).min();
    plies.retain(|ply| !ply.is_flip() || Some(exposed(*ply)) == fewest);
}

fn is_trade(board: &Board, ply: Ply) -> bool {
    board.is_attack(ply) && board.animal(ply.from()) % 8 == board.animal(ply.to()) % 8
}
