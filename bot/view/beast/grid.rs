//! The 4×4 board, as text and as buttons.

use menagerie_rules::beast::{Cell, Duel, Move, Side, Square};
use menagerie_rules::{Game, Seat};

use super::animals::{piece, species};
use crate::buttons::ButtonIds;
use crate::buttons::Control;
use crate::reply::{Button, Row, Style};
use crate::view::{GameView, Scene, text};
use crate::words::{key, say};

const FACE_DOWN: &str = "🌿";
const EMPTY: &str = "▫️";

/// Every square is two emoji wide, so that the columns line up in any font. Letters that touched
/// would merge into flags.
const FILES: &str = "▫️ 🇦▫️ 🇧▫️ 🇨▫️ 🇩▫️";
const ROWS: [&str; 4] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣"];

/// The draw counter shows when this few turns are left.
const NEAR: u8 = 12;

fn board_rows() -> impl Iterator<Item = impl Iterator<Item = Square>> {
    (0..4).map(|row| Square::all().skip(4 * row).take(4))
}

pub(super) fn picture(scene: &Scene<'_, Duel>) -> String {
    let duel = scene.game;
    let cell = |square: Square| match duel.cell(square) {
        Cell::Empty => EMPTY.repeat(2),
        Cell::Down => FACE_DOWN.repeat(2),
        Cell::Up(animal) => piece(duel.rules(), animal),
    };
    let rows = ROWS
        .iter()
        .zip(board_rows())
        .map(|(mark, squares)| format!("{mark} {}", squares.map(cell).collect::<Vec<_>>().join(" ")));
    text::lines(
        [FILES.to_owned()]
            .into_iter()
            .chain(rows)
            .chain(Seat::all(2).map(|seat| player(scene, seat)))
            .chain(warnings(scene)),
    )
}

fn player(scene: &Scene<'_, Duel>, seat: Seat) -> String {
    let duel = scene.game;
    let who = format!("{} **{}**", duel.badge(seat), scene.names[seat.index()]);
    let lost: String = duel
        .taken()
        .filter(|animal| Some(animal.side) == duel.side(seat))
        .map(|animal| species(duel.rules(), animal.rank).1)
        .collect();
    if lost.is_empty() { who } else { say!(scene.language, "beast-player-lost", who, lost) }
}

fn warnings(scene: &Scene<'_, Duel>) -> Vec<String> {
    let (duel, language) = (scene.game, scene.language);
    let turns = duel.quiet_limit().saturating_sub(duel.quiet_turns());
    let counter = (turns <= NEAR).then(|| {
        say!(language, if duel.is_chase() { key!("beast-chase-counter") } else { key!("beast-draw-counter") }, turns)
    });
    let repeated = (duel.repetitions() == 2).then(|| say!(language, "beast-repeated"));
    counter.into_iter().chain(repeated).filter(|_| duel.to_move().is_some()).collect()
}

/// A button for each square. With an animal `held`, every other square is a place to put it.
pub(super) fn buttons(scene: &Scene<'_, Duel>, ids: &ButtonIds<Control>, held: Option<Square>) -> Vec<Row> {
    board_rows()
        .map(|squares| Row::Buttons(squares.map(|square| button(scene.game, ids, held, square)).collect()))
        .collect()
}

fn button(duel: &Duel, ids: &ButtonIds<Control>, held: Option<Square>, square: Square) -> Button {
    let cell = duel.cell(square);
    let (emoji, mark, style) = match cell {
        Cell::Empty => (EMPTY, "", Style::Plain),
        Cell::Down => (FACE_DOWN, "", Style::Plain),
        Cell::Up(animal) if animal.side == Side::Red => (species(duel.rules(), animal.rank).1, "●", Style::Danger),
        Cell::Up(animal) => (species(duel.rules(), animal.rank).1, "■", Style::Primary),
    };
    let is_own =
        matches!(cell, Cell::Up(animal) if duel.to_move().and_then(|seat| duel.side(seat)) == Some(animal.side));
    let (argument, mark, style) = match held {
        Some(from) if from == square => ("@".to_owned(), "×", style),
        Some(from) if duel.check(Move::Step(from, square)).is_ok() => {
            (Move::Step(from, square).to_string(), "✓", Style::Success)
        }
        Some(from) if !is_own => (Move::Step(from, square).to_string(), mark, style),
        None if cell == Cell::Down => (Move::Flip(square).to_string(), mark, style),
        _ => (format!("@{square}"), mark, style),
    };
    ids.button_for(Control(argument), format!("{square}{mark}")).emoji(emoji).style(style)
}
