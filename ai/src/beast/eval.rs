//! What a duel is worth without looking ahead: features of each side, fed to a small network. It serves `medium`,
//! and `hard` where animals step diagonally.
//!
//! No feature names a rank. An animal counts by how many living enemies eat it and how many it eats, so
//! values follow the exchanges and one set of weights serves every option.

use super::board::{Board, Laws, bits, count, spread};
use crate::network::feature_groups;

/// The value of a position that is as good as won. Values are linear in the expected score, so that they
/// can be averaged over a flip.
pub(super) const SURE: i32 = 10_000;

/// Kinds of animal by what they have to fear: no predator, one, two or three, more; and the rat while the
/// enemy elephant lives.
const KINDS: usize = 5;

feature_groups! { FEATURES = 0;
    /// By living predators, and whether its twin lives.
    PREDATORS: 8 * 2,
    /// By living prey.
    PREY: 8,
    /// The elephant while the enemy rat lives, and the rat while the enemy elephant does.
    FEUD: 2,
    /// By the side's number of animals.
    HERD: 9,
    /// By the side's number of animals that nothing can eat or trade with.
    UNTOUCHABLE: 4,
    /// Face down, by kind.
    HIDDEN: KINDS,
    /// By kind and safe squares to go to.
    EXITS: KINDS * 3,
    /// Next to a predator: by whose turn it is, kind, and whether it can get away.
    ATTACKED: 2 * KINDS * 2,
    /// Next to its twin with the move, by kind.
    MAY_TRADE: KINDS,
    /// By kind, on an edge or in the centre.
    PLACE: KINDS * 2,
    /// Next to a face-down square, by the share of predators there: by kind and whether it can get away.
    LURKING: KINDS * 2,
    /// The same, by the share of prey.
    AMBUSH: KINDS,
    /// Having the move: with nothing, an odd or an even number face down.
    TEMPO: 3,
    /// By whose turn it is and kind, with a predator over open squares: corner to corner, two in line, or three away.
    HUNTED: 2 * KINDS * 3,
    /// Next to a predator, and to a friend who could take revenge: by whose turn it is, and kind.
    GUARDED: 2 * KINDS,
    /// By the side's number of face-down animals.
    ASLEEP: 9,
    /// By how many of the side's animals have a safe square to go to, since a side with none must flip or suffer.
    FREE: 4,
}

/// The hidden units. They see what a sum cannot, such as a lead that is too small to force a win.
pub const UNITS: usize = 15;

/// A feature has a weight for each unit when it is the judged side's, one for each when it is the other side's,
/// and two that bypass the units: with a full board and with an empty one.
pub const LANES: usize = 2 * UNITS + 2;
pub const FULL: usize = 2 * UNITS;
pub const BARE: usize = FULL + 1;

/// In thousandths.
pub type Weights = [[i16; LANES]; FEATURES];

/// A feature that is simply present has this amount.
pub const WHOLE: i32 = 16;

const ELEPHANT: usize = 0;
const RAT: usize = 7;
const CENTRE: u16 = 0x0660;
const CORNERS: u16 = 0x9009;

/// Tells `add` each feature of `side`, and its amount.
#[inline]
pub(super) fn features(board: &Board, laws: &Laws, side: usize, mut add: impl FnMut(usize, i32)) {
    let [alive, hidden, shown] = [board.alive(), board.hidden, board.shown].map(u16::to_le_bytes);
    let (enemy, to_move, empty) = (1 - side, side == board.mover(), board.empty());
    let face_down = count(hidden[0]) + count(hidden[1]);
    let squares_of = |ranks: u8| bits(ranks & shown[enemy]).fold(0, |set, it| set | 1 << board.square(8 * enemy + it));
    let turn = KINDS * usize::from(to_move);
    let near = |squares: u16| spread(squares, laws.diagonal);
    let (mut untouchable, mut free) = (0, 0);

    for rank in bits(alive[side]) {
        let (predators, prey) = (laws.predators[rank] & alive[enemy], laws.prey[rank] & alive[enemy]);
        let twin = alive[enemy] & 1 << rank;
        let feud = matches!(rank, ELEPHANT | RAT) && alive[enemy] >> (RAT - rank) & 1 != 0;
        let kind = if feud && rank == RAT { 4 } else { [0, 1, 2, 2, 3, 3, 3, 3][count(predators) % 8] };
        add(PREDATORS + 2 * count(predators) + usize::from(twin != 0), WHOLE);
        add(PREY + count(prey), WHOLE);
        if feud {
            add(FEUD + usize::from(rank == RAT), WHOLE);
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
            let avenges = |hunter, friend| laws.eats(board.animal(friend), board.animal(hunter));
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
    add(HERD + count(alive[side]), WHOLE);
    add(UNTOUCHABLE + untouchable.min(3), WHOLE);
    add(ASLEEP + count(hidden[side]), WHOLE);
    add(FREE + free.min(3), WHOLE);
    if to_move {
        add(TEMPO + if face_down == 0 { 0 } else { 2 - face_down % 2 }, WHOLE);
    }
}

/// How much the full board's weights count, from 0 to 1.
pub(super) fn fullness(board: &Board) -> f32 {
    board.alive().to_le_bytes().map(count).iter().sum::<usize>() as f32 / 16.0
}

/// Maps a sum of weights to between -1 and 1. Its long tails keep a won position worth improving.
pub fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}

/// The value for the player to move, were no quiet turn played.
pub(super) fn evaluate(board: &Board, laws: &Laws, weights: &Weights) -> i32 {
    let [own, enemy] = [board.mover(), 1 - board.mover()].map(|side| {
        let mut sums = [0i16; LANES];
        features(board, laws, side, |feature, amount| {
            for (sum, &weight) in sums.iter_mut().zip(&weights[feature]) {
                // No sum comes near wrapping; saying so keeps debug builds vectorised.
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

/// A lead fades as the quiet limit nears, so the leader has to make progress.
pub(super) fn fading(board: &Board) -> f32 {
    1.0 - (f32::from(board.quiet) / 48.0).powi(2)
}
