//! The large network: the static evaluation that `hard` uses.
//!
//! A first layer sees each animal by itself: its prey, its predators and the squares around it, with the board mirrored
//! so that the animal is on a1, b1 or b2. Each side's outputs are summed, and a second layer compares the two sums.

use arrayvec::ArrayVec;
use menagerie_rules::Game;
use menagerie_rules::beast::Duel;

use super::board::{Board, Relation, RuleTables, SYMMETRY, bits, count, spread};
use super::eval::{SURE, fading, squash};
use crate::network::{Inputs, Network, ONE, Row, WIDTH, add, dot, feature_groups, read, relu};

// Each comment says what a group of features describes, and by what its features differ. Where a size begins with
// `2 *`, the mover's side and the other side have separate features.
feature_groups! { FEATURES = 0;
    /// An animal, by its number of living predators, whether the enemy of its rank lives, and whether it is face down.
    PREDATORS: 2 * 8 * 2 * 2,
    /// An animal, by its number of living prey, and whether it is the elephant or the rat while the enemy has the
    /// other.
    PREY: 8 * 3,
    /// An animal, by the number of face-down squares and whether it is on one.
    FACE_DOWN: 2 * 17,
    /// An animal, by the number of enemies left.
    ENEMIES: 9,
    /// An animal, by its square and by what is on one other square: a [`Relation`], or a face-down tile graded by the
    /// odds of a predator.
    AROUND: 2 * 3 * 8 * 16,
    /// An animal that is safe, attacked, or attacked but guarded, by its number of safe squares to go to.
    EXITS: 2 * 3 * 3,
    /// An animal, by its number of face-down prey.
    AMBUSH: 8,
    /// A side, by its own number of animals and the enemy's.
    ANIMALS: 2 * 9 * 9,
    /// A side, by how many of its animals have a safe square to go to, and how many are face down.
    FREE: 2 * 4 * 4,
}

/// The number of units in the second layer.
pub const HEAD: usize = 16;
/// The rows of weights: one for each feature, two for each unit of the second layer, and one for the output.
const ROWS: usize = FEATURES + 2 * HEAD + 1;

/// The weights for duels without diagonal steps, and the weights for duels with them.
static NETWORKS: [Network<ROWS>; 2] =
    [read(include_bytes!("../../networks/duel.bin")), read(include_bytes!("../../networks/diagonal.bin"))];

/// Describes each animal and each side. `collect` adds one feature to a description, and `item` receives each finished
/// description with its side. The mover's side is 0, and the other is 1.
#[inline]
fn describe<Description: Default>(
    board: &Board,
    rules: &RuleTables,
    collect: impl Fn(&mut Description, usize),
    mut item: impl FnMut(usize, Description),
) {
    let [alive, hidden] = [board.alive(), board.hidden].map(u16::to_le_bytes);
    let shown: ArrayVec<(usize, usize), 16> = bits(board.shown).map(|animal| (animal, board.square(animal))).collect();
    let tiles: ArrayVec<usize, 16> = bits(board.down).collect();
    let near = |squares: u16| spread(squares, rules.diagonal);
    for (turn, side) in [board.mover(), 1 - board.mover()].into_iter().enumerate() {
        let (enemies, mut free) = (alive[1 - side], 0);
        for rank in bits(alive[side]) {
            let (predators, prey) = (rules.predators[rank % 8] & enemies, rules.prey[rank % 8] & enemies);
            let (twin, is_down) = (usize::from(enemies >> rank & 1), usize::from(hidden[side] >> rank & 1));
            let feud = usize::from(rank == 0 && enemies >> 7 != 0) + 2 * usize::from(rank == 7 && enemies & 1 != 0);
            let mut description = Description::default();
            let mut has = |feature: usize| collect(&mut description, feature);
            has(PREDATORS + ((turn * 8 + count(predators)) * 2 + twin) * 2 + is_down);
            has(PREY + 3 * count(prey) + feud);
            has(FACE_DOWN + 2 * tiles.len() + is_down);
            has(ENEMIES + count(enemies));
            if is_down == 0 {
                let (animal, square) = (8 * side + rank, board.square(8 * side + rank));
                let (turned, relations) = (&SYMMETRY[square], &rules.relations[animal % 16]);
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
                    bits(neighbours & board.up[side]).any(|it| rules.eats(board.animal(it), board.animal(hunter)))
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
            item(turn, description);
        }
        let mut description = Description::default();
        collect(&mut description, ANIMALS + (turn * 9 + count(alive[side])) * 9 + count(enemies));
        collect(&mut description, FREE + (turn * 4 + free.min(3)) * 4 + count(hidden[side]).min(3));
        item(turn, description);
    }
}

pub fn inputs(duel: &Duel) -> Inputs {
    let (board, mut items) = (Board::new(duel), Vec::new());
    let collect = |features: &mut Vec<u16>, feature: usize| features.push(feature as u16);
    describe(&board, &RuleTables::new(duel.rules()), collect, |turn, features| items.push((turn, features)));
    Inputs { items, given: vec![fading(&board)] }
}

/// The static value for the player to move, before [`fading`].
pub(super) fn evaluate(board: &Board, rules: &RuleTables) -> i32 {
    let rows = &NETWORKS[usize::from(rules.diagonal)].0;
    let mut sides = [[0; WIDTH]; 2];
    let collect = |sum: &mut Row, feature: usize| *sum = add(*sum, &rows[feature]);
    describe(board, rules, collect, |turn, sum| sides[turn] = add(sides[turn], &relu(sum)));
    let head = rows[FEATURES..ROWS - 1].as_chunks::<2>().0.iter();
    let head = head.map(|weights| dot(weights.as_flattened(), sides.as_flattened()).max(0));
    let sum: i64 = head.zip(rows[ROWS - 1]).map(|(unit, weight)| i64::from(unit) * i64::from(weight)).sum();
    (squash(sum as f32 / ONE.powi(3)) * SURE as f32) as i32
}
