//! What can be known about the face-down tiles, and about who is in danger.

use menagerie_rules::beast::{Animal, Clash, Duel, Side, Square};
use menagerie_rules::{Game, Seat};

use super::animals::{animal_name, pieces};
use crate::base::words::{key, say};
use crate::ui::tiles::BoardTile;
use crate::ui::{Scene, text};

/// What anybody can work out from the board.
pub(super) fn for_spectators(scene: &Scene<'_, Duel>) -> String {
    let threats = threats(scene, |_| true);
    let heading = if threats.is_empty() { key!("tiles-all-safe") } else { key!("tiles-danger") };
    text::lines(face_down(scene, None).into_iter().chain([say!(scene.language, heading)]).chain(threats))
}

fn face_down(scene: &Scene<'_, Duel>, own: Option<Side>) -> Vec<String> {
    let (duel, language) = (scene.game, scene.language);
    if duel.hidden().next().is_none() {
        return vec![say!(language, "tiles-none-hidden")];
    }
    let of_side = |side: Side| {
        let animals = pieces(duel.rules(), duel.hidden().filter(|animal| animal.side == side));
        let animals = if animals.is_empty() { say!(language, "tiles-nothing") } else { animals };
        let whose = if own == Some(side) { say!(language, "tiles-yours") } else { String::new() };
        format!("{} {animals}{whose}", BoardTile::Side(side))
    };
    [say!(language, "tiles-hidden")].into_iter().chain(Side::BOTH.map(of_side)).collect()
}

pub(super) fn tiles(scene: &Scene<'_, Duel>, seat: Seat, scouted: &[(Square, Animal)]) -> String {
    let (duel, language) = (scene.game, scene.language);
    let hidden: Vec<Animal> = duel.hidden().collect();
    let known: Vec<&(Square, Animal)> = scouted.iter().filter(|(_, animal)| hidden.contains(animal)).collect();
    let own = duel.side(seat);

    let mut lines = face_down(scene, own);
    let unknown: Vec<&Animal> = hidden.iter().filter(|&animal| known.iter().all(|(_, seen)| seen != animal)).collect();
    let yours = unknown.iter().filter(|animal| own == Some(animal.side)).count();
    if own.is_none() {
        lines.push(say!(language, "tiles-first-flip"));
    } else if !unknown.is_empty() {
        let percent = (100.0 * yours as f64 / unknown.len() as f64).round();
        lines.push(say!(
            language,
            if known.is_empty() { key!("tiles-odds") } else { key!("tiles-odds-unseen") },
            yours,
            all = unknown.len(),
            percent
        ));
    }

    if !known.is_empty() {
        lines.push(say!(language, "tiles-scouted"));
        lines.extend(known.iter().map(|&&(square, animal)| format!("- {square}: {}", animal_name(scene, animal))));
    }
    let threats = threats(scene, |side| own == Some(side));
    lines.push(say!(language, if threats.is_empty() { key!("tiles-safe") } else { key!("tiles-danger") }));
    text::lines(lines.into_iter().chain(threats))
}

/// A line for each animal of these sides that can be attacked.
fn threats(scene: &Scene<'_, Duel>, of: impl Fn(Side) -> bool) -> Vec<String> {
    let (duel, language) = (scene.game, scene.language);
    let danger = |(square, animal): (Square, Animal)| {
        // Being eaten is worse than being traded, so that is the one to name.
        let (from, enemy, clash) = duel.attackers(square).min_by_key(|&(.., clash)| clash == Clash::Trade)?;
        let key = if clash == Clash::Eat { key!("tiles-can-be-eaten") } else { key!("tiles-can-be-traded") };
        let (animal, enemy) = (animal_name(scene, animal), animal_name(scene, enemy));
        Some(format!("- {}", say!(language, key, animal, square = square.to_string(), enemy, from = from.to_string())))
    };
    duel.shown().filter(|(_, animal)| of(animal.side)).filter_map(danger).collect()
}
