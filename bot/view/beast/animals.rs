//! The animals' pictures and names.

use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Cell, Duel, Options, Order, Rank, Side, Square};

use crate::view::Scene;
use crate::words::{key, say};

/// Each species' key and picture, in the default order.
const SPECIES: [(&str, &str); 8] = [
    ("elephant", "🐘"),
    ("lion", "🦁"),
    ("tiger", "🐯"),
    ("leopard", "🐆"),
    ("wolf", "🐺"),
    ("dog", "🐶"),
    ("cat", "🐱"),
    ("rat", "🐭"),
];

pub(super) fn species(options: Options, rank: Rank) -> (&'static str, &'static str) {
    match (options.order, rank.number()) {
        (Order::LeopardFirst, 3) => SPECIES[3],
        (Order::LeopardFirst, 4) => SPECIES[2],
        (_, number) => SPECIES[usize::from(number) - 1],
    }
}

/// A circle and a square, so that the sides differ in more than colour.
pub(super) fn side_emoji(side: Side) -> &'static str {
    match side {
        Side::Red => "🔴",
        Side::Blue => "🟦",
    }
}

pub(super) fn piece(options: Options, animal: Animal) -> String {
    format!("{}{}", side_emoji(animal.side), species(options, animal.rank).1)
}

/// An animal's picture and name.
pub(super) fn animal_name(scene: &Scene<'_, Duel>, animal: Animal) -> String {
    let options = scene.game.rules();
    format!("{} {}", piece(options, animal), say!(scene.language, key!("beast-{}", species(options, animal.rank).0)))
}

/// A square, with the animal that is face up on it.
pub fn square_name(scene: &Scene<'_, Duel>, square: Square) -> String {
    match scene.game.cell(square) {
        Cell::Up(animal) => format!("{square} · {}", animal_name(scene, animal)),
        Cell::Empty | Cell::Down => square.to_string(),
    }
}
