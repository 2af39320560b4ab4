//! Training games, in which `hard` plays itself or a sparring player.
//!
//! A position's target comes from TD(λ): it blends the values that the search found later in the game, with the luck
//! subtracted.

use std::error::Error;

use fastrand::Rng;
use menagerie_ai::arena::Sparring;
use menagerie_ai::training::luck;
use menagerie_ai::{Budget, Level, Scores};
use menagerie_rules::{Entry, Seat};

use crate::gradient::Learner;

/// How much of a position's target comes from later in the game.
const LAMBDA: f32 = 0.85;
/// The share of random moves, which show the network positions that good play avoids.
const RANDOM_MOVES: f32 = 0.05;
/// The share of games in which `medium` plays the opening for all seats but one. Other players open differently from
/// `hard`, and without luck self-play would never reach their positions.
const VARIED_OPENINGS: f32 = 0.6;
/// The chance that a game ends at each move whose value is exact, so that a few such positions are learnt.
const STOPPING: f32 = 0.25;

/// One game: its rules, its number of players and its entries. Each entry comes with every seat's target in the
/// position before it, in thousandths.
type Line<Rules> = (Rules, usize, Vec<(String, Vec<i16>)>);

/// Plays `game` out, and returns it as a line of JSON. A sparring `partner` plays every seat but a random one.
pub fn play<G: Learner>(
    mut game: G,
    partner: Option<Sparring>,
    budget: Budget,
    rng: &mut Rng,
) -> Result<String, Box<dyn Error>> {
    let own_seat = Seat(rng.u8(..game.players() as u8));
    let has_varied_opening = rng.f32() < VARIED_OPENINGS;
    let (mut turns, mut exact) = (Vec::new(), None);
    while let Some((best, chances)) = game.analyse(budget, rng) {
        if game.is_solved() && rng.f32() < STOPPING {
            exact = Some(chances);
            break;
        }
        let is_rival = game.to_move() != Some(own_seat);
        let other_move = match partner.filter(|_| is_rival) {
            Some(partner) => game.spar(partner, &G::Secrets::default(), budget, rng.u64(..)),
            None if is_rival && has_varied_opening && game.is_in_opening() => {
                game.think(&G::Secrets::default(), Level::Medium, budget, rng.u64(..))
            }
            None if rng.f32() < RANDOM_MOVES => rng.choice(game.legal().iter().copied()),
            None => None,
        };
        let mv = other_move.unwrap_or(best);
        let met = game.draw_luck(mv, |ways| rng.u32(..ways));
        turns.push((Entry::<G>::Move(mv, met), chances, mv != best, luck(&game, mv, &game.chances(mv), met)));
        game.advance(mv, met).map_err(|refusal| refusal.to_string())?;
    }
    let (mut later, mut entries) = (exact.unwrap_or_else(|| game.static_chances()), Vec::new());
    for (entry, chances, strayed, luck) in turns.into_iter().rev() {
        // What follows a move that `hard` did not choose says nothing about the position before that move.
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
