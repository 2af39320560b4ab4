//! The private view: the board with what a scout knows, the animals in danger, and those still face down.

use menagerie_rules::beast::{Animal, Cell, Clash, Duel, Side, Square};
use menagerie_rules::{Game, Seat};

use super::animals::{animal_name, piece, pieces};
use super::grid;
use crate::base::reply::Screen;
use crate::base::words::{key, say};
use crate::ui::measure::Size;
use crate::ui::tiles::BoardTile;
use crate::ui::{Scene, note, text};

/// The most threats that are shown with their attackers. A longer list names only the threatened animals.
const MOST_EXPLAINED: usize = 2;

/// The number of animals that fit on a line in stock emoji.
const ANIMALS_IN_A_LINE: usize = 4;

/// Returns the scouted animals that have not been flipped.
pub(super) fn still_hidden(duel: &Duel, scouted: &[(Square, Animal)]) -> Vec<(Square, Animal)> {
    scouted.iter().copied().filter(|&(square, _)| duel.cell(square) == Cell::Down).collect()
}

/// Draws the private view of a player. A spectator has no `seat` and has scouted nothing.
pub(super) fn view(scene: &Scene<'_, Duel>, seat: Option<Seat>, scouted: &[(Square, Animal)]) -> Screen {
    let (duel, language) = (scene.game, scene.language);
    let known = still_hidden(duel, scouted);
    let own = seat.and_then(|seat| duel.side(seat));
    let title = match (seat, own) {
        (None, _) => key!("view-title-spectator"),
        (Some(_), None) => key!("view-title"),
        (Some(_), Some(Side::Red)) => key!("view-title-red"),
        (Some(_), Some(Side::Blue)) => key!("view-title-blue"),
    };
    let text = text::lines([
        say!(language, title),
        grid::revealing(scene, &known, Size::Small),
        secrets(scene, &known),
        danger(scene, own),
        face_down(scene),
        text::small(&seat.and_then(|_| odds(scene, own, &known)).unwrap_or_default()),
    ]);
    Screen { is_live: true, ..note(text) }
}

fn secrets(scene: &Scene<'_, Duel>, known: &[(Square, Animal)]) -> String {
    let line = |&(square, animal): &(Square, Animal)| {
        say!(scene.language, "view-secret", square = square.to_string(), animal = animal_name(scene, animal))
    };
    let heading = (!known.is_empty()).then(|| say!(scene.language, "view-secrets"));
    text::lines(heading.into_iter().chain(known.iter().map(line)))
}

/// Lists the animals that can be attacked next turn: those of the side `own`, or those of both sides for `None`.
fn danger(scene: &Scene<'_, Duel>, own: Option<Side>) -> String {
    let (duel, language) = (scene.game, scene.language);
    let is_threatened = |&(square, animal): &(Square, Animal)| {
        own.is_none_or(|own| own == animal.side) && duel.attackers(square).next().is_some()
    };
    let threatened: Vec<(Square, Animal)> = duel.shown().filter(is_threatened).collect();
    let explained = |&(square, animal): &(Square, Animal)| {
        // Being eaten is worse than being traded, so that is the threat to name.
        let (from, enemy, clash) = duel.attackers(square).min_by_key(|&(.., clash)| clash == Clash::Trade)?;
        let key = if clash == Clash::Eat { key!("view-can-be-eaten") } else { key!("view-can-be-traded") };
        let [animal, enemy] = [animal, enemy].map(|animal| piece(duel.rules(), animal, false).to_string());
        Some(say!(language, key, animal, square = square.to_string(), enemy, from = from.to_string()))
    };
    let listed = |line: &[(Square, Animal)]| {
        let entry = |&(square, animal): &(Square, Animal)| format!("{} {square}", piece(duel.rules(), animal, false));
        line.iter().map(entry).collect::<Vec<_>>().join(" ")
    };
    let lines = match threatened.len() {
        0 if duel.shown().next().is_none() => return String::new(),
        0 => return say!(language, if own.is_some() { key!("view-safe") } else { key!("view-all-safe") }),
        1..=MOST_EXPLAINED => text::lines(threatened.iter().filter_map(explained)),
        _ => text::lines(threatened.chunks(ANIMALS_IN_A_LINE).map(listed)),
    };
    text::lines([say!(language, "view-danger"), lines])
}

fn face_down(scene: &Scene<'_, Duel>) -> String {
    let duel = scene.game;
    if duel.hidden().next().is_none() {
        return String::new();
    }
    let of_side = |side: Side| {
        let animals = pieces(duel.rules(), duel.hidden().filter(|animal| animal.side == side));
        (!animals.is_empty()).then(|| format!("{} {animals}", BoardTile::Side(side)))
    };
    text::lines([say!(scene.language, "view-face-down")].into_iter().chain(Side::BOTH.into_iter().filter_map(of_side)))
}

/// Gives the chance that flipping an unknown tile turns up one of the player's own animals.
fn odds(scene: &Scene<'_, Duel>, own: Option<Side>, known: &[(Square, Animal)]) -> Option<String> {
    let Some(own) = own else { return Some(say!(scene.language, "view-first-flip")) };
    let is_unknown = |animal: &Animal| known.iter().all(|(_, seen)| seen != animal);
    let unknown: Vec<Animal> = scene.game.hidden().filter(is_unknown).collect();
    let yours = unknown.iter().filter(|animal| animal.side == own).count();
    (!unknown.is_empty()).then(|| say!(scene.language, "view-odds", yours, all = unknown.len()))
}
