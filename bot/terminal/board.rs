//! Draws boards in cells of equal width. Terminals disagree on the width of keycaps and of emoji that need a variation
//! selector, so a cell has only ASCII and emoji that are wide by themselves.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use menagerie_rules::beast::Side;
use menagerie_rules::hare::Runner;
use unicode_width::UnicodeWidthStr;

use crate::ui::tiles::{self, BoardTile, GroundMark, Look, Mark, Piece};

/// The number of tiles in the shortest row of a board.
const SHORTEST_ROW: usize = 5;

const QUIET: Style = Style::new().dimmed();
const LAST_MOVE: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::Yellow))).bold();
const REACHABLE: Style = Ansi256Color(231).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(60))));
const TO_MOVE: Style = Style::new().invert().bold();

/// Replaces the tiles in `markdown` with stock emoji, except in a board's rows, which are left for [`painted`].
pub fn with_stock_emoji(markdown: &str) -> String {
    let drawn: String = tiles::pieces(markdown, Look::Drawn)
        .map(|piece| match piece {
            Piece::Text(words) => words.to_owned(),
            Piece::Tile(tile, _) => tile.to_string(),
        })
        .collect();

    let line = |line: &str| {
        let tiles = tiles::pieces(line, Look::Drawn).filter(|piece| matches!(piece, Piece::Tile(..))).count();
        let is_row = tiles >= SHORTEST_ROW && !line.contains(char::is_alphabetic) && line.matches(' ').count() <= 1;
        if is_row { line.to_owned() } else { tiles::plain(line).into_owned() }
    };
    drawn.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// Replaces each tile in `text` with a coloured cell. The output stream removes the colour where it is not wanted.
pub fn painted(text: &str) -> String {
    let paint = |piece| match piece {
        Piece::Text(words) => words.to_owned(),
        Piece::Tile(tile, _) => {
            let (face, style, mark) = cell(tile);
            format!("{style}{face}{style:#}{mark}")
        }
    };
    tiles::pieces(text, Look::Drawn).map(paint).collect()
}

/// Returns the width of `line` in columns once it is [`painted`].
pub fn painted_width(line: &str) -> usize {
    let width = |piece| match piece {
        Piece::Text(words) => UnicodeWidthStr::width(words),
        Piece::Tile(tile, _) => cell(tile).0.width() + 1,
    };
    tiles::pieces(line, Look::Drawn).map(width).sum()
}

/// Returns a runner's letter as the boards show it.
pub fn letter(runner: Runner) -> String {
    runner.to_string().to_uppercase()
}

/// Writes a number square's keycap as `#3`, which cannot be read as a distance or a column. Returns `None` for any
/// other emoji.
pub fn number_square(emoji: &str) -> Option<String> {
    emoji.strip_suffix("\u{fe0f}\u{20e3}").map(|digit| format!("#{digit}"))
}

/// Returns a tile's text, its style, and the character after it, which marks a move even without colour.
fn cell(tile: BoardTile) -> (String, Style, char) {
    let marked =
        |face: String, style: Style, moved: bool| if moved { (face, LAST_MOVE, '*') } else { (face, style, ' ') };
    let on = |colour: u8| Ansi256Color(231).on(Ansi256Color(colour)).bold();
    match tile {
        BoardTile::Ground { ground, mark } => {
            let symbol = number_square(ground.icon()).unwrap_or_else(|| ground.icon().to_owned());
            (format!("{symbol} "), if mark == GroundMark::Reachable { REACHABLE } else { QUIET }, ' ')
        }
        BoardTile::TrackColumn(column) => (format!(" {column} "), QUIET, ' '),
        BoardTile::Runner { runner, mark, .. } => {
            let face = format!("{}{}", tile.icon(), runner.map_or(" ".to_owned(), letter));
            marked(face, if mark == Mark::ToMove { TO_MOVE } else { Style::new().bold() }, mark == Mark::Moved)
        }
        BoardTile::Covered => (" 🌿  ".to_owned(), on(22), ' '),
        BoardTile::Empty { left } => ("  .  ".to_owned(), if left { LAST_MOVE } else { QUIET }, ' '),
        BoardTile::Traded => marked(" 💥  ".to_owned(), QUIET, true),
        BoardTile::Animal { side, rank, moved, .. } => {
            let face = format!("{}{}", tile.stock().collect::<String>(), rank.number());
            (face, on(if side == Side::Red { 88 } else { 18 }), if moved { '*' } else { ' ' })
        }
        BoardTile::Side(_) => (tile.icon().to_owned(), Style::new(), ' '),
        BoardTile::Column(column) => (format!("  {}  ", char::from(b'a' + column)), QUIET, ' '),
        BoardTile::Row(row) => ((row + 1).to_string(), QUIET, ' '),
        BoardTile::Corner => (" ".to_owned(), Style::new(), ' '),
    }
}

/// Returns a form of a control's emoji that is two columns wide on any terminal, or an empty string if there is none.
pub fn fixed_width(emoji: &str) -> String {
    match emoji {
        _ if !emoji.contains('\u{fe0f}') => emoji.to_owned(),
        _ if emoji.ends_with('\u{20e3}') => format!("{} ", &emoji[..1]),
        "▫️" => ". ".to_owned(),
        "⚔️" => "🍴".to_owned(),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthChar;

    use super::*;

    #[test]
    fn the_cells_of_a_board_are_equally_wide_character_by_character() {
        for &tile in BoardTile::all() {
            let columns = match tile {
                BoardTile::Ground { .. } | BoardTile::Runner { .. } | BoardTile::TrackColumn(_) => 3,
                BoardTile::Side(_) => 2,
                BoardTile::Row(_) | BoardTile::Corner => 1,
                _ => 5,
            };
            let (face, ..) = cell(tile);
            assert!(face.chars().all(|c| c.is_ascii() || c.width() == Some(2)), "{face:?}");
            assert_eq!(face.chars().filter_map(UnicodeWidthChar::width).sum::<usize>(), columns, "{face:?}");
        }
    }
}
