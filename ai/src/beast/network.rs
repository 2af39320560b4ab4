//! What a duel is worth to `hard` without looking ahead, unless animals step diagonally.
//!
//! Each animal is judged by itself, from what it eats and fears and from what stands where around it, with the
//! board turned so that it is on a1, b1 or b2. Each side's judgements are summed, and one more layer weighs the two.

use arrayvec::ArrayVec;
use menagerie_rules::Game;
use menagerie_rules::beast::Duel;

use super::board::{Board, Laws, Relation, TURNED, bits, count, spread};
use super::eval::{SURE, fading, squash};
use crate::network::{Features, Inputs, Network, ONE, WIDTH, add, dot, feature_groups, read, units};

// A group that begins with 2 tells the mover's side from the other.
feature_groups! { FEATURES = 0;
    /// By living predators, whether its twin lives, and whether it is face down.
    PREDATORS: 2 * 8 * 2 * 2,
    /// By living prey, and whether it is the elephant or the rat while the enemy has the other.
    PREY: 8 * 3,
    /// By the number face down, for an animal that is and for one that is not.
    FACE_DOWN: 2 * 17,
    /// By the number of enemies left.
    ENEMIES: 9,
    /// By its own square, then what is on another square: a [`Relation`], or a tile by its share of predators.
    AROUND: 2 * 3 * 8 * 16,
    /// Safe, attacked, or attacked but guarded; by its safe squares to go to.
    EXITS: 2 * 3 * 3,
    /// By face-down prey.
    AMBUSH: 8,
    /// For a whole side: by its animals and the enemy's,
    HERDS: 2 * 9 * 9,
    /// and by how many of its animals have a safe square to go to, and how many are face down.
    FREE: 2 * 4 * 4,
}

/// The units of the layer that weighs the sides.
pub const HEAD: usize = 16;
/// The features' rows, two for each unit of the head, and the output's.
const ROWS: usize = FEATURES + 2 * HEAD + 1;

static NETWORK: Network<ROWS> = read(include_bytes!("../../networks/duel.bin"));

/// Tells `item` the features of each animal and of each side, with 0 for the mover's side and 1 for the other.
#[inline]
fn describe(board: &Board, laws: &Laws, mut item: impl FnMut(usize, &[u16])) {
    let [alive, hidden] = [board.alive(), board.hidden].map(u16::to_le_bytes);
    let shown: ArrayVec<(usize, usize), 16> = bits(board.shown).map(|animal| (animal, board.square(animal))).collect();
    let tiles: ArrayVec<usize, 16> = bits(board.down).collect();
    let near = |squares: u16| spread(squares, false);
    let mut features = Features::new();
    for (turn, side) in [board.mover(), 1 - board.mover()].into_iter().enumerate() {
        let (enemies, mut free) = (alive[1 - side], 0);
        for rank in bits(alive[side]) {
            let (predators, prey) = (laws.predators[rank % 8] & enemies, laws.prey[rank % 8] & enemies);
            let (twin, is_down) = (usize::from(enemies >> rank & 1), usize::from(hidden[side] >> rank & 1));
            let feud = usize::from(rank == 0 && enemies >> 7 != 0) + 2 * usize::from(rank == 7 && enemies & 1 != 0);
            features.clear();
            let mut has = |feature: usize| features.push(feature as u16);
            has(PREDATORS + ((turn * 8 + count(predators)) * 2 + twin) * 2 + is_down);
            has(PREY + 3 * count(prey) + feud);
            has(FACE_DOWN + 2 * tiles.len() + is_down);
            has(ENEMIES + count(enemies));
            if is_down == 0 {
                let (animal, square) = (8 * side + rank, board.square(8 * side + rank));
                let (turned, relations) = (&TURNED[square], &laws.relations[animal % 16]);
                let around = AROUND + (turn * 3 + usize::from(turned[square].min(2))) * 8 * 16;
                let mut hunters = 0;
                for &(other, at) in &shown {
                    has(around + 16 * relations[other % 16] as usize + usize::from(turned[at % 16]));
                    hunters |= u16::from(relations[other % 16] == Relation::Predator) << (at % 16);
                }
                let lurking = count(predators & hidden[1 - side]);
                let tile = Relation::COUNT + usize::from(lurking > 0) + usize::from(4 * lurking > tiles.len());
                tiles.iter().for_each(|at| has(around + 16 * tile + usize::from(turned[at % 16])));
                has(AMBUSH + count(prey & hidden[1 - side]));

                let neighbours = near(1 << square);
                let exits = neighbours & board.empty() & !near(hunters);
                let avenges = |hunter| {
                    bits(neighbours & board.up[side]).any(|it| laws.eats(board.animal(it), board.animal(hunter)))
                };
                let peril = if neighbours & hunters == 0 {
                    0
                } else {
                    1 + usize::from(bits(neighbours & hunters).all(avenges))
                };
                has(EXITS
                    + (turn * 3 + peril) * 3
                    + usize::from(exits != 0)
                    + usize::from(exits & exits.wrapping_sub(1) != 0));
                free += usize::from(exits != 0);
            }
            item(turn, &features);
        }
        let herds = HERDS + (turn * 9 + count(alive[side])) * 9 + count(enemies);
        item(turn, &[herds, FREE + (turn * 4 + free.min(3)) * 4 + count(hidden[side]).min(3)].map(|it| it as u16));
    }
}

pub fn inputs(duel: &Duel) -> Inputs {
    let (board, mut items) = (Board::new(duel), Vec::new());
    describe(&board, &Laws::new(duel.rules()), |turn, features| items.push((turn, features.to_vec())));
    Inputs { items, given: vec![fading(&board)] }
}

/// The value for the player to move, were no quiet turn played.
pub(super) fn evaluate(board: &Board, laws: &Laws) -> i32 {
    let rows = &NETWORK.0;
    let mut sides = [[0; WIDTH]; 2];
    describe(board, laws, |turn, features| sides[turn] = add(sides[turn], &units(rows, features)));
    let head = rows[FEATURES..ROWS - 1].as_chunks::<2>().0.iter();
    let head = head.map(|weights| dot(weights.as_flattened(), sides.as_flattened()).max(0));
    let sum: i64 = head.zip(rows[ROWS - 1]).map(|(unit, weight)| i64::from(unit) * i64::from(weight)).sum();
    (squash(sum as f32 / ONE.powi(3)) * SURE as f32) as i32
}
