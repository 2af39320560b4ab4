//! Measures how much winning chance a flip, a die or a card gave each player.

use crate::brain::{Brain, Scores, after, weighted};

/// The winning chance that each seat gained because `mv` had the outcome `met`, and not the average of `chances`.
///
/// The gain averages to zero, however well the positions are evaluated. So subtracting it from a result removes much of
/// the noise and adds no bias.
pub fn luck<G: Brain>(game: &G, mv: G::Move, chances: &[(G::Luck, u8)], met: Option<G::Luck>) -> Scores {
    let mut gains = Scores::default();
    for (luck, chance) in weighted(chances).filter(|_| chances.len() > 1) {
        let surprise = f32::from(luck == met) - chance;
        gains
            .iter_mut()
            .zip(after(game, mv, luck).static_chances())
            .for_each(|(gain, share)| *gain += surprise * share);
    }
    gains
}
