//! What a flip, a die or a card was worth.

use crate::brain::{Brain, Scores, after, weighted};

/// What each seat gained because `mv` met the luck `met`, out of `chances`.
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
