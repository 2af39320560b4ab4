//! How tiles are encoded in a screen's text: each is one character of Unicode's last private-use plane.
//!
//! Every private-use character is removed from users' text on its way into a screen, so nobody can forge a tile.

use std::borrow::Cow;
use std::fmt::{self, Write};

use super::tile::BoardTile;

const DRAWN_ONLY: char = '\u{100000}';
const PLAIN_ONLY: char = '\u{100001}';
const EITHER: char = '\u{100002}';
const FIRST_TILE: u32 = 0x10_0010;

/// In UTF-8, this byte begins every character of the last private-use plane and no other character.
const LEAD_BYTE: u8 = 0xf4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Each square is one of the bot's own emoji.
    Drawn,
    /// The squares are made of stock emoji.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    /// A tile, and its index in [`BoardTile::all`].
    Tile(BoardTile, usize),
}

/// Writes the tile into a screen's text.
impl fmt::Display for BoardTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index().and_then(|index| char::from_u32(FIRST_TILE + index as u32)) {
            Some(mark) => f.write_char(mark),
            None => self.stock().try_for_each(|emoji| f.write_str(emoji)),
        }
    }
}

/// Returns text that differs between the looks. Either part may be empty or span lines, but must not contain another
/// `by_look`.
pub fn by_look(drawn: &str, plain: &str) -> String {
    format!("{DRAWN_ONLY}{drawn}{PLAIN_ONLY}{plain}{EITHER}")
}

/// Splits `text` into the words and tiles that it shows in `look`.
pub fn pieces(text: &str, look: Look) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = text;
    let mut shown = true;
    std::iter::from_fn(move || {
        loop {
            let (words, marked) = rest.split_at(rest.bytes().position(|byte| byte == LEAD_BYTE).unwrap_or(rest.len()));
            rest = marked;
            if shown && !words.is_empty() {
                return Some(Piece::Text(words));
            }
            let mark = marked.chars().next()?;
            rest = &marked[mark.len_utf8()..];
            match mark {
                DRAWN_ONLY => shown = look == Look::Drawn,
                PLAIN_ONLY => shown = look == Look::Plain,
                EITHER => shown = true,
                _ => {
                    let index = u32::from(mark).wrapping_sub(FIRST_TILE) as usize;
                    if let Some(&tile) = BoardTile::all().get(index).filter(|_| shown) {
                        return Some(Piece::Tile(tile, index));
                    }
                }
            }
        }
    })
}

/// Returns whether `text` shows any tile in the drawn look.
pub fn has_tiles(text: &str) -> bool {
    pieces(text, Look::Drawn).any(|piece| matches!(piece, Piece::Tile(..)))
}

/// Returns `text` in the plain look, with stock emoji in place of tiles.
pub fn plain(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&LEAD_BYTE) {
        return text.into();
    }
    let mut stock = String::with_capacity(text.len());
    for piece in pieces(text, Look::Plain) {
        match piece {
            Piece::Text(words) => stock.push_str(words),
            Piece::Tile(tile, _) => stock.extend(tile.stock()),
        }
    }
    stock.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_is_read_back_as_it_was_written() {
        for (index, &tile) in BoardTile::all().iter().enumerate() {
            let text = format!("a{tile}兽");
            let expected = [Piece::Text("a"), Piece::Tile(tile, index), Piece::Text("兽")];
            assert_eq!(pieces(&text, Look::Drawn).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn each_look_shows_its_own_part() {
        let text = format!("{}!", by_look(&format!("# {}", BoardTile::Covered), &format!("{} ", BoardTile::Traded)));
        assert_eq!(plain(&text), "💥 !");
        let drawn: Vec<_> = pieces(&text, Look::Drawn).collect();
        assert!(matches!(drawn[..], [Piece::Text("# "), Piece::Tile(BoardTile::Covered, _), Piece::Text("!")]));
        assert!(has_tiles(&text) && !has_tiles(&by_look("", &BoardTile::Covered.to_string())));
    }

    #[test]
    fn a_character_that_is_no_tile_shows_nothing() {
        assert_eq!(plain("a\u{100003}\u{10fffd}b"), "ab");
    }
}
