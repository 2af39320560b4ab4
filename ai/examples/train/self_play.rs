//! Games of `hard` against itself, with TD(λ) targets: what the search went on to find, luck aside.

use std::error::Error;

use fastrand::Rng;
use menagerie_ai::training::luck;
use menagerie_ai::{Budget, Scores};
use menagerie_rules::Entry;

use crate::gradient::Learner;

/// How much of a position's target comes from later in the game.
const LAMBDA: f32 = 0.85;
/// The share of random moves, which show the network positions that good play avoids.
const STRAYING: f32 = 0.05;
/// The chance that a game ends at each move whose value is exact, so that a few such positions are learnt.
const STOPPING: f32 = 0.25;

/// A game's rules and players, then each entry with every seat's target, in thousandths, before it.
type Line<Rules> = (Rules, usize, Vec<(String, Vec<i16>)>);

/// Plays `game` out, and returns it as a line of JSON.
pub fn play<G: Learner>(mut game: G, budget: Budget, rng: &mut Rng) -> Result<String, Box<dyn Error>> {
    let (mut turns, mut exact) = (Vec::new(), None);
    while let Some((best, chances)) = game.analyse(budget, rng) {
        if game.is_solved() && rng.f32() < STOPPING {
            exact = Some(chances);
            break;
        }
        let mv = if rng.f32() < STRAYING { rng.choice(game.legal().iter().copied()).unwrap_or(best) } else { best };
        let met = game.draw_luck(mv, |ways| rng.u32(..ways));
        turns.push((Entry::<G>::Move(mv, met), chances, mv != best, luck(&game, mv, &game.chances(mv), met)));
        game.advance(mv, met).map_err(|refusal| refusal.to_string())?;
    }
    let (mut later, mut entries) = (exact.unwrap_or_else(|| game.static_chances()), Vec::new());
    for (entry, chances, strayed, luck) in turns.into_iter().rev() {
        // What follows a random move says nothing of the position before it.
        let lambda = if strayed { 0.0 } else { LAMBDA };
        later = std::array::from_fn(|seat| chances[seat] + lambda * (later[seat] - luck[seat] - chances[seat]));
        entries.push((entry.to_string(), later[..game.players()].iter().map(|it| (1e3 * it).round() as i16).collect()));
    }
    entries.reverse();
    Ok(serde_json::to_string::<Line<G::Rules>>(&(game.rules(), game.players(), entries))?)
}

/// Calls `visit` with each position of a line that [`play`] wrote, and its target.
pub fn replay<G: Learner>(line: &str, mut visit: impl FnMut(&G, Scores)) -> Result<(), Box<dyn Error>> {
    let (rules, players, entries): Line<G::Rules> = serde_json::from_str(line)?;
    for view in G::VIEWS {
        let mut game = G::new(rules, players)?;
        for (entry, target) in &entries {
            visit(&game, std::array::from_fn(|seat| target.get(seat).map_or(0.0, |&it| f32::from(it) / 1e3)));
            let Entry::<G>::Move(mv, luck) = entry.parse()? else { return Err(format!("{entry} is no move").into()) };
            game.advance(view(mv), luck).map_err(|refusal| refusal.to_string())?;
        }
    }
    Ok(())
}
