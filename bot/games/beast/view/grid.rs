//! The 4×4 board, as text and as buttons.

use std::cmp::Reverse;

use menagerie_rules::beast::{Animal, Cell, Duel, Event, Move, Options, Rank, Side, Square};
use menagerie_rules::{Game, Seat};

use super::animals::{piece, pieces, species};
use crate::base::reply::{Button, Row, Style};
use crate::base::words::{key, say};
use crate::table::Playable;
use crate::ui::buttons::{ButtonIds, Control};
use crate::ui::measure::{self, EMOJI, LINE, Size};
use crate::ui::tiles::{self, BoardTile};
use crate::ui::{GameView, Scene, text};

/// The space between squares in the plain look. It also keeps letter emoji from merging into flags.
const GAP: char = '\u{2002}';

/// The number of turns left at which the board starts to show the draw counter.
const NEAR: u8 = 12;

fn board_rows() -> impl Iterator<Item = impl Iterator<Item = Square>> {
    (0..4).map(|row| Square::all().skip(4 * row).take(4))
}

/// Lists the animals in order of rank, each as a picture with its number.
pub(super) fn rank_legend(options: Options) -> String {
    Rank::all().map(|rank| format!("{}{}", species(options, rank).icon(), rank.number())).collect::<Vec<_>>().join(" ")
}

/// Draws the grid and then the players. The player who has taken more animals comes first.
pub(super) fn picture(scene: &Scene<'_, Duel>) -> String {
    let duel = scene.game;
    let taken_by = |seat: Seat| duel.taken().filter(move |animal| Some(animal.side) != duel.side(seat));
    let player = |seat: Seat, room: u32| format!("{} **{}**", duel.badge(seat), scene.short_name(seat, room * 9 / 10));
    let with_captures = |seat: Seat| match taken_by(seat).count() as u32 {
        0 => player(seat, LINE - EMOJI - 4),
        count => {
            let word = say!(scene.language, "beast-captures");
            let room = LINE.saturating_sub(EMOJI * (count + 1) + 12 + measure::width(&word));
            format!("{} {word} {}", player(seat, room), pieces(duel.rules(), taken_by(seat)))
        }
    };
    let mut seats = [Seat(0), Seat(1)];
    seats.sort_by_key(|&seat| Reverse(taken_by(seat).count()));
    let players = match duel.taken().next() {
        // Nobody has a side yet, and the line that says who starts already names the players.
        None if duel.side(Seat(0)).is_none() && duel.to_move().is_some() => String::new(),
        // After the first flip, the introduction may need the room.
        None if scene.size != Size::Large && duel.shown().count() == 1 => String::new(),
        None => seats.map(|seat| player(seat, LINE / 2 - EMOJI - 10)).join(" · "),
        Some(_) => text::lines(seats.map(with_captures)),
    };
    text::lines([grid(scene), players, text::small(&warning(scene).unwrap_or_default())])
}

/// Draws the final position, and reveals the animals that were never flipped.
pub(super) fn final_picture(scene: &Scene<'_, Duel>) -> String {
    let (duel, seed) = (scene.game, scene.revealed_seed());
    let face_down = Square::all().filter(|&square| duel.cell(square) == Cell::Down);
    let animal_on = |square| Some((square, duel.luck(seed.as_ref()?, 0, Move::Flip(square))?));
    let unflipped: Vec<(Square, Animal)> = face_down.filter_map(animal_on).collect();
    if unflipped.is_empty() {
        return grid(scene);
    }
    let squares = text::list(unflipped.iter().map(|(square, _)| square.to_string()), scene.language);
    let caption = tiles::by_look(
        &say!(scene.language, "beast-unflipped-marked"),
        &say!(scene.language, "beast-unflipped", squares),
    );
    text::lines([revealing(scene, &unflipped, scene.size), text::small(&caption)])
}

fn grid(scene: &Scene<'_, Duel>) -> String {
    revealing(scene, &[], scene.size)
}

/// Draws the grid with the `revealed` face-down animals shown. If there are any, the gold marks highlight them instead
/// of the last move.
pub(super) fn revealing(scene: &Scene<'_, Duel>, revealed: &[(Square, Animal)], size: Size) -> String {
    let duel = scene.game;
    let last = scene.recent.iter().rev().find_map(|event| match *event {
        Event::Flipped { square, .. } => Some((square, square)),
        Event::Moved { from, to, .. } | Event::Ate { from, to, .. } | Event::Traded { from, to, .. } => {
            Some((from, to))
        }
        _ => None,
    });
    let (from, to) = last.filter(|_| revealed.is_empty()).unzip();
    let tile = |square: Square| match duel.cell(square) {
        Cell::Empty if to == Some(square) => BoardTile::Traded,
        Cell::Empty => BoardTile::Empty { left: from == Some(square) },
        Cell::Down => match revealed.iter().find(|&&(known, _)| known == square) {
            Some(&(_, animal)) => piece(duel.rules(), animal, true),
            None => BoardTile::Covered,
        },
        Cell::Up(animal) => piece(duel.rules(), animal, to == Some(square)),
    };
    // The text around the board is shortened first, so that the board keeps its size from turn to turn.
    let heading = match size {
        Size::Large | Size::Medium => "# ",
        Size::Small => "## ",
        Size::Bare => "",
    };
    let (mut drawn, mut plain) = (Vec::new(), Vec::new());
    let mut add = |edge: BoardTile, tiles: Vec<BoardTile>, arrival: Option<Square>| {
        drawn.push(format!("{heading}{edge}{}", tiles.iter().map(BoardTile::to_string).collect::<String>()));
        // Every square is two stock emoji wide, as an animal is, so that the columns line up in any font.
        let wide = |tile: &BoardTile| match tile {
            BoardTile::Animal { .. } => format!("{GAP}{tile}"),
            _ => format!("{GAP}{}{tile}", BoardTile::Corner),
        };
        let mark = arrival.map(|square| format!(" ‹ {square}")).unwrap_or_default();
        plain.push(format!("{edge}{}{mark}", tiles.iter().map(wide).collect::<String>()));
    };
    add(BoardTile::Corner, (0..4).map(BoardTile::Column).collect(), None);
    for (row, squares) in (0..).zip(board_rows()) {
        add(BoardTile::Row(row), squares.map(tile).collect(), to.filter(|to| to.index() / 4 == usize::from(row)));
    }
    // A stock emoji does not show an animal's number, so the plain look lists the ranks.
    plain.push(text::small(&rank_legend(duel.rules())));
    tiles::by_look(&drawn.join("\n"), &plain.join("\n"))
}

/// Warns that the duel is about to end by repetition or by the turn limit, whichever is nearer.
fn warning(scene: &Scene<'_, Duel>) -> Option<String> {
    let (duel, language) = (scene.game, scene.language);
    let turns = duel.quiet_limit().saturating_sub(duel.quiet_turns());
    duel.to_move()?;
    if duel.repetitions() == 2 && turns > 4 {
        return Some(say!(language, "beast-repeated"));
    }
    let key = if duel.is_chase() { key!("beast-chase-counter") } else { key!("beast-draw-counter") };
    (turns <= NEAR).then(|| say!(language, key, turns))
}

/// Says how to move an animal, while the mover could move one but has only flipped so far.
pub(super) fn how_to_move(scene: &Scene<'_, Duel>) -> Option<String> {
    let is_step = |mv: Move| matches!(mv, Move::Step(..));
    let is_needed = || scene.is_new_to_mover(is_step) && scene.game.legal().iter().copied().any(is_step);
    (scene.size == Size::Large && is_needed()).then(|| say!(scene.language, "beast-how-to-move"))
}

/// Returns a button for each square. While an animal is `held`, tapping another square moves it there.
pub(super) fn buttons(scene: &Scene<'_, Duel>, ids: &ButtonIds<Control>, held: Option<Square>) -> Vec<Row> {
    board_rows()
        .map(|squares| Row::Buttons(squares.map(|square| button(scene.game, ids, held, square)).collect()))
        .collect()
}

/// Returns the emoji of a square to which the animal on `from` can move: a step, a trade or a capture.
fn target_emoji(duel: &Duel, from: Square, to: Square) -> &'static str {
    match (duel.cell(from), duel.cell(to)) {
        (Cell::Up(own), Cell::Up(other)) if own.rank == other.rank => "💥",
        (_, Cell::Up(_)) => "⚔️",
        _ => "⚪",
    }
}

/// Returns a square's button. It shows only a colour and a picture, because four buttons with labels do not fit across
/// a phone.
fn button(duel: &Duel, ids: &ButtonIds<Control>, held: Option<Square>, square: Square) -> Button {
    let cell = duel.cell(square);
    let (emoji, style) = match cell {
        Cell::Empty => (BoardTile::Empty { left: false }.icon(), Style::Plain),
        Cell::Down => (BoardTile::Covered.icon(), Style::Plain),
        Cell::Up(animal) => (
            species(duel.rules(), animal.rank).icon(),
            if animal.side == Side::Red { Style::Danger } else { Style::Primary },
        ),
    };
    let is_own =
        matches!(cell, Cell::Up(animal) if duel.to_move().and_then(|seat| duel.side(seat)) == Some(animal.side));
    let (argument, emoji, style) = match held {
        None if cell == Cell::Down => (Move::Flip(square).to_string(), emoji, style),
        _ if held == Some(square) => ("@".to_owned(), "✋", style),
        // A target gets its own emoji, because not everybody can tell a green button from a red one.
        Some(from) if duel.check(Move::Step(from, square)).is_ok() => {
            (Move::Step(from, square).to_string(), target_emoji(duel, from, square), Style::Success)
        }
        Some(from) if !is_own => (Move::Step(from, square).to_string(), emoji, style),
        _ => (format!("@{square}"), emoji, style),
    };
    ids.button_for(Control(argument), square.to_string()).emoji(emoji).emoji_only().style(style)
}
