//! What one player can know about the face-down tiles, and about their own danger.

use menagerie_rules::beast::{Animal, Clash, Duel, Side, Square};
use menagerie_rules::{Game, Seat};

use super::animals::{animal_name, side_emoji, species};
use crate::view::{Scene, text};
use crate::words::{key, say};

pub(super) fn tiles(scene: &Scene<'_, Duel>, seat: Seat, scouted: &[(Square, Animal)]) -> String {
    let (duel, language) = (scene.game, scene.language);
    let hidden: Vec<Animal> = duel.hidden().collect();
    let known: Vec<&(Square, Animal)> = scouted.iter().filter(|(_, animal)| hidden.contains(animal)).collect();
    let own = duel.side(seat);

    let mut lines =
        vec![say!(language, if hidden.is_empty() { key!("tiles-none-hidden") } else { key!("tiles-hidden") })];
    for side in Side::BOTH.into_iter().filter(|_| !hidden.is_empty()) {
        let animals: String = hidden
            .iter()
            .filter(|animal| animal.side == side)
            .map(|animal| species(duel.rules(), animal.rank).1)
            .collect();
        let animals = if animals.is_empty() { say!(language, "tiles-nothing") } else { animals };
        lines.push(format!(
            "{} {animals}{}",
            side_emoji(side),
            if own == Some(side) { say!(language, "tiles-yours") } else { String::new() }
        ));
    }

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
    lines.extend(dangers(scene, own));
    text::lines(lines)
}

fn dangers(scene: &Scene<'_, Duel>, own: Option<Side>) -> Vec<String> {
    let (duel, language) = (scene.game, scene.language);
    let danger = |(square, animal): (Square, Animal)| {
        // Being eaten is worse than being traded, so that is the one to name.
        let (from, enemy, clash) = duel.attackers(square).min_by_key(|&(.., clash)| clash == Clash::Trade)?;
        let key = if clash == Clash::Eat { key!("tiles-can-be-eaten") } else { key!("tiles-can-be-traded") };
        let (animal, enemy) = (animal_name(scene, animal), animal_name(scene, enemy));
        Some(format!("- {}", say!(language, key, animal, square = square.to_string(), enemy, from = from.to_string())))
    };
    let mut lines: Vec<String> =
        duel.shown().filter(|(_, animal)| own == Some(animal.side)).filter_map(danger).collect();
    lines.insert(0, say!(language, if lines.is_empty() { key!("tiles-safe") } else { key!("tiles-danger") }));
    lines
}
