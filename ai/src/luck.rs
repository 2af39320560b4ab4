//! What a flip, a die or a card was worth.

use crate::brain::{Brain, Shares, after, weighted};

/// What each seat gained when `mv` met `met` out of `chances`. That is nothing on average, however well the
/// positions are judged, so taking it off a result removes much of the noise and adds no bias.
pub fn luck<G: Brain>(game: &G, mv: G::Move, chances: &[(G::Luck, u8)], met: Option<G::Luck>) -> Shares {
    let mut gains = Shares::default();
    for (luck, chance) in weighted(chances).filter(|_| chances.len() > 1) {
        let surprise = f32::from(luck == met) - chance;
        gains.iter_mut().zip(after(game, mv, luck).glance()).for_each(|(gain, share)| *gain += surprise * share);
    }
    gains
}
