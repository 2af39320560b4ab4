//! The small network: a static evaluation from features of each side. `medium` uses it.
//!
//! No feature names a rank. An animal counts by how many living enemies eat it and how many it eats, so
//! values follow the exchanges and one set of weights serves every option.

use super::board::{Board, RuleTables, bits, count, spread};
use crate::network::feature_groups;

/// The value of a position that is as good as won. Values are linear in the expected score, so that they
/// can be averaged over a flip.
pub(super) const SURE: i32 = 10_000;

/// The number of kinds of animal. Four kinds have no living predator, one, two or three, and more. The fifth is the rat
/// while the enemy elephant lives.
const KINDS: usize = 5;

// Each comment says what a group of features describes, and by what its features differ.
feature_groups! { FEATURES = 0;
    /// An animal, by its number of living predators and by whether the enemy of its rank lives.
    PREDATORS: 8 * 2,
    /// An animal, by its number of living prey.
    PREY: 8,
    /// The elephant while the enemy rat lives, and the rat while the enemy elephant does.
    RAT_AND_ELEPHANT: 2,
    /// A side, by its number of animals.
    ANIMALS: 9,
    /// A side, by its number of animals that nothing can eat or trade with.
    UNTOUCHABLE: 4,
    /// A face-down animal, by kind.
    HIDDEN: KINDS,
    /// An animal, by kind and by its number of safe squares to go to.
    EXITS: KINDS * 3,
    /// An animal next to a predator: by whose turn it is, kind, and whether it can get away.
    ATTACKED: 2 * KINDS * 2,
    /// An animal of the mover's that could trade, by kind.
    MAY_TRADE: KINDS,
    /// An animal on an edge or in the centre, by kind.
    PLACE: KINDS * 2,
    /// An animal next to a face-down square, by kind and whether it can get away. The amount is the share of its
    /// predators among the face-down animals.
    LURKING: KINDS * 2,
    /// An animal next to a face-down square, by kind. The amount is the share of its prey among the face-down animals.
    AMBUSH: KINDS,
    /// The side to move, by whether the face-down animals are none, an odd number or an even number.
    TEMPO: 3,
    /// An animal that a predator can approach over empty squares: by whose turn it is, kind, and whether the predator
    /// is diagonally next to it, two squares away in line, or three away.
    HUNTED: 2 * KINDS * 3,
    /// An animal next to a predator and to a friend who could recapture: by whose turn it is, and kind.
    GUARDED: 2 * KINDS,
    /// A side, by its number of face-down animals.
    FACE_DOWN: 9,
    /// A side, by how many of its animals have a safe square to go to. A side with none must flip or lose an animal.
    FREE: 4,
}

/// The number of hidden units. They capture what a linear sum cannot, such as a lead that is too small to force a win.
pub const UNITS: usize = 15;

/// The weights of one feature. There is one for each unit when the feature is the evaluated side's, and one for each
/// unit when it is the other side's. The last two bypass the units.
pub const LANES: usize = 2 * UNITS + 2;
/// The index of the direct weight that applies on a full board.
pub const FULL: usize = 2 * UNITS;
/// The index of the direct weight that applies on an empty board.
pub const BARE: usize = FULL + 1;

/// The weights of every feature, in thousandths.
pub type Weights = [[i16; LANES]; FEATURES];

/// The amount of a feature that is simply present.
pub const WHOLE: i32 = 16;

const ELEPHANT: usize = 0;
const RAT: usize = 7;
const CENTRE: u16 = 0x0660;
const CORNERS: u16 = 0x9009;

/// Calls `add` with each feature of `side` and its amount.
#[inline]
pub(super) fn features(board: &Board, rules: &RuleTables, side: usize, mut add: impl FnMut(usize, i32)) {
    let [alive, hidden, shown] = [board.alive(), board.hidden, board.shown].map(u16::to_le_bytes);
    let (enemy, to_move, empty) = (1 - side, side == board.mover(), board.empty());
    let face_down = count(hidden[0]) + count(hidden[1]);
    let squares_of = |ranks: u8| bits(ranks & shown[enemy]).fold(0, |set, it| set | 1 << board.square(8 * enemy + it));
    let turn = KINDS * usize::from(to_move);
    let near = |squares: u16| spread(squares, rules.diagonal);
    let (mut untouchable, mut free) = (0, 0);

    for rank in bits(alive[side]) {
        let (predators, prey) = (rules.predators[rank] & alive[enemy], rules.prey[rank] & alive[enemy]);
        let twin = alive[enemy] & 1 << rank;
        let feud = matches!(rank, ELEPHANT | RAT) && alive[enemy] >> (RAT - rank) & 1 != 0;
        let kind = if feud && rank == RAT { 4 } else { [0, 1, 2, 2, 3, 3, 3, 3][count(predators) % 8] };
        add(PREDATORS + 2 * count(predators) + usize::from(twin != 0), WHOLE);
        add(PREY + count(prey), WHOLE);
        if feud {
            add(RAT_AND_ELEPHANT + usize::from(rank == RAT), WHOLE);
        }
        untouchable += usize::from(predators | twin == 0);
        if hidden[side] >> rank & 1 != 0 {
            add(HIDDEN + kind, WHOLE);
            continue;
        }

        let here = 1 << board.square(8 * side + rank);
        let hunters = squares_of(predators);
        let danger = near(hunters);
        let exits = near(here) & empty & !danger;
        free += usize::from(exits != 0);
        add(EXITS + 3 * kind + usize::from(exits != 0) + usize::from(exits & exits.wrapping_sub(1) != 0), WHOLE);
        if danger & here != 0 {
            add(ATTACKED + 2 * (turn + kind) + usize::from(exits != 0), WHOLE);
            let avenges = |hunter, friend| rules.eats(board.animal(friend), board.animal(hunter));
            let friends = bits(near(here) & board.up[side]);
            if bits(near(here) & hunters).all(|hunter| friends.clone().any(|friend| avenges(hunter, friend))) {
                add(GUARDED + turn + kind, WHOLE);
            }
        } else if near(danger & empty) & here != 0 {
            add(HUNTED + 3 * (turn + kind) + usize::from(spread(here, true) & hunters == 0), WHOLE);
        } else if near(near(danger & empty) & empty) & here != 0 {
            add(HUNTED + 3 * (turn + kind) + 2, WHOLE);
        }
        if to_move && squares_of(twin) & near(here) != 0 {
            add(MAY_TRADE + kind, WHOLE);
        }
        if here & CORNERS == 0 {
            add(PLACE + 2 * kind + usize::from(here & CENTRE != 0), WHOLE);
        }
        if near(here) & board.down != 0 {
            let share = |ranks: u8| (2 * WHOLE * count(ranks & hidden[enemy]) as i32) / face_down as i32;
            add(LURKING + 2 * kind + usize::from(exits != 0), share(predators));
            add(AMBUSH + kind, share(prey));
        }
    }
    add(ANIMALS + count(alive[side]), WHOLE);
    add(UNTOUCHABLE + untouchable.min(3), WHOLE);
    add(FACE_DOWN + count(hidden[side]), WHOLE);
    add(FREE + free.min(3), WHOLE);
    if to_move {
        add(TEMPO + if face_down == 0 { 0 } else { 2 - face_down % 2 }, WHOLE);
    }
}

/// The share of the animals that are alive. It blends the weights [`FULL`] and [`BARE`].
pub(super) fn fullness(board: &Board) -> f32 {
    board.alive().to_le_bytes().map(count).iter().sum::<usize>() as f32 / 16.0
}

/// Maps a sum of weights to between -1 and 1. Its long tails keep a won position worth improving.
pub fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}

/// The static value for the player to move, before [`fading`].
pub(super) fn evaluate(board: &Board, rules: &RuleTables, weights: &Weights) -> i32 {
    let [own, enemy] = [board.mover(), 1 - board.mover()].map(|side| {
        let mut sums = [0i16; LANES];
        features(board, rules, side, |feature, amount| {
            for (sum, &weight) in sums.iter_mut().zip(&weights[feature]) {
                // No sum can overflow. The addition wraps so that it vectorises in debug builds too.
                *sum = sum.wrapping_add((i32::from(weight).wrapping_mul(amount) >> WHOLE.ilog2()) as i16);
            }
        });
        sums
    });
    let fullness = fullness(board);
    let worth = |side: &[i16; LANES], other: &[i16; LANES]| {
        let units = (0..UNITS).map(|unit| i32::from(side[unit].wrapping_add(other[UNITS + unit]).max(0)));
        units.sum::<i32>() as f32 + f32::from(side[FULL]) * fullness + f32::from(side[BARE]) * (1.0 - fullness)
    };
    let sum = (worth(&own, &enemy) - worth(&enemy, &own)) / 1000.0;
    (squash(sum) * SURE as f32) as i32
}

/// The factor by which a lead fades as the quiet limit nears, so that the leader has to make progress.
pub(super) fn fading(board: &Board) -> f32 {
    1.0 - (f32::from(board.quiet) / 48.0).powi(2)
}
