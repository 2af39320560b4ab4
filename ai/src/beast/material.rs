//! A static evaluation that only counts material. A sparring player uses it.

use super::board::{Board, bits};
use super::eval::{SURE, squash};

/// What each rank is worth, from the elephant to the rat.
const RANK_VALUES: [i32; 8] = [12, 10, 7, 5, 4, 3, 2, 4];
/// The lead in [`RANK_VALUES`] that counts as a winning chance of about 85%.
const CLEAR_LEAD: f32 = 16.0;

/// The static value for the player to move, from the ranks of the living animals alone.
pub(super) fn evaluate(board: &Board) -> i32 {
    let totals = board.alive().to_le_bytes().map(|ranks| bits(ranks).map(|rank| RANK_VALUES[rank]).sum::<i32>());
    let lead = totals[board.mover()] - totals[1 - board.mover()];
    (squash(lead as f32 / CLEAR_LEAD) * SURE as f32) as i32
}
