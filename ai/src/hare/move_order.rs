//! Move ordering: a quick estimate of each move, read from the table of turns without playing the move.

use menagerie_rules::hare::{Move, Race, Square, Tile, cost};
use menagerie_rules::{Game, Seat};

use super::eval::Evaluator;
use super::table::PlayerState;

/// About how many more turns the mover, in `seat`, needs after the legal move `mv`.
pub(super) fn turns_after(evaluator: Evaluator, race: &Race, seat: Seat, mv: Move) -> f32 {
    let (player, preset) = (race.player(seat), race.rules());
    let moving = mv.runner().map_or(0, |runner| runner as usize);
    let [from, other] = [moving, 1 - moving].map(|it| player.squares().get(it).copied().unwrap_or(Square::FINISH));
    let to = race.destination(mv).unwrap_or(from);
    if to == Square::FINISH && other == Square::FINISH {
        return -1.0;
    }
    let held = player.carrots();
    let carrots = match mv {
        Move::Forward(_, steps) => held - cost(steps),
        Move::Back(_) => held + u32::from(from.number() - to.number()) * preset.tortoise_rate(),
        Move::Take => held + 10,
        Move::Pay => held - 10,
    };
    let rank = || race.rank(to) - u8::from(from > to);
    let others_rank = || race.rank(other) + u8::from(to > other) - u8::from(from > other);
    let pay = |square: Square, rank: &dyn Fn() -> u8| match square.tile() {
        tile @ (Tile::Number(_) | Tile::Flag) if tile.pays(rank()) => 10 * u32::from(rank()),
        _ => 0,
    };
    let income = pay(to, &rank) + pay(other, &others_rank);
    let squares = [to, other].map(|square| square.number().into());
    let turns = |carrots: u32, lettuces: u8| {
        evaluator.turns(race, PlayerState { squares, lettuces: lettuces.into() }, (carrots + income) as f32)
    };
    let lettuces = player.lettuces();
    let mean = |hands: &[u32]| hands.iter().map(|&state| turns(state, lettuces)).sum::<f32>() / hands.len() as f32;
    match to.tile() {
        _ if to == from => turns(carrots, lettuces),
        Tile::Lettuce => 1.0 + turns(carrots + 10 * u32::from(rank()), lettuces - 1),
        Tile::Hare if preset.is_strategic() => 1.0 + turns(carrots, lettuces),
        Tile::Hare if preset.is_classic() => {
            let runners = (preset.runners(race.players()) * race.players()) as u8;
            let missed = if 2 * rank() <= runners { 1.0 } else { -1.0 } + f32::from(lettuces == 0);
            let hands = [
                carrots,
                carrots,
                carrots.saturating_sub(10),
                65,
                carrots + 10 * u32::from(lettuces),
                carrots / 2,
                held,
            ];
            mean(&hands) + missed / hands.len() as f32
        }
        Tile::Hare => mean(&[carrots + 15, carrots + 35, carrots + 55]),
        _ => turns(carrots, lettuces),
    }
}
