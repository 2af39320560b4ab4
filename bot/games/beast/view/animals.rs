//! The animals' pictures and names.

use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Cell, Duel, Options, Rank, Square};

use crate::base::words::{Language, key, say};
use crate::ui::Scene;
use crate::ui::tiles::{self, BoardTile, Species};

pub(super) fn species(options: Options, rank: Rank) -> Species {
    Species::of(rank, options.order)
}

pub(super) fn species_name(species: Species, language: Language) -> String {
    say!(language, key!("beast-{}", species.name()))
}

pub(super) fn piece(options: Options, Animal { side, rank }: Animal, moved: bool) -> BoardTile {
    BoardTile::Animal { side, rank, species: species(options, rank), moved }
}

/// Draws animals of one side. The caller has just shown which side, so the stock emoji form does not repeat it.
pub(super) fn pieces(options: Options, animals: impl Iterator<Item = Animal>) -> String {
    let both = animals.map(|animal| (piece(options, animal, false).to_string(), species(options, animal.rank).icon()));
    let (drawn, plain): (String, String) = both.unzip();
    if drawn.is_empty() { drawn } else { tiles::by_look(&drawn, &plain) }
}

/// Returns an animal's picture and name.
pub(super) fn animal_name(scene: &Scene<'_, Duel>, animal: Animal) -> String {
    let options = scene.game.rules();
    format!("{} {}", piece(options, animal, false), species_name(species(options, animal.rank), scene.language))
}

/// Returns a square's name, with the animal on it if that is face up.
pub fn square_name(scene: &Scene<'_, Duel>, square: Square) -> String {
    match scene.game.cell(square) {
        Cell::Up(animal) => format!("{square} · {}", animal_name(scene, animal)),
        Cell::Empty | Cell::Down => square.to_string(),
    }
}
