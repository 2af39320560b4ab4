//! Checks that a screen's text is within what Discord accepts and its clients can draw.

use unicode_properties::UnicodeEmoji;

use super::markup::{Look, Piece, pieces};
use super::tile::BoardTile;

/// The longest text in the plain and in the drawn look. Both are a little under Discord's limits, because a front
/// end may add a link or a line.
const MOST_PLAIN: usize = 1900;
const MOST_DRAWN: usize = 3900;

/// The length of `<:name_v123:id>` without the name, for an id of 19 digits.
const AROUND_A_NAME: usize = 28;

/// The most emoji in a message. Users report that clients stop drawing them at about 199.
const MOST_EMOJI: usize = 150;

const KEYCAP: char = '\u{20e3}';

/// Returns whether `text` fits one message in both looks.
pub fn fits(text: &str) -> bool {
    fits_in(text, Look::Plain) && fits_in(text, Look::Drawn)
}

fn fits_in(text: &str, look: Look) -> bool {
    static NAME_LENGTHS: std::sync::LazyLock<Vec<usize>> =
        std::sync::LazyLock::new(|| BoardTile::all().iter().map(|tile| tile.name().len()).collect());
    let units = |words: &str| words.chars().map(char::len_utf16).sum::<usize>();

    let mut length = 0;
    let mut emoji = 0;
    for piece in pieces(text, look) {
        let (more_length, more_emoji) = match piece {
            Piece::Text(words) => (units(words), words.chars().filter(|&c| is_emoji(c)).count()),
            Piece::Tile(_, index) if look == Look::Drawn => (AROUND_A_NAME + NAME_LENGTHS[index], 1),
            Piece::Tile(tile, _) => (tile.stock().map(units).sum(), tile.stock().count()),
        };
        length += more_length;
        emoji += more_emoji;
    }

    emoji <= MOST_EMOJI && length <= if look == Look::Drawn { MOST_DRAWN } else { MOST_PLAIN }
}

fn is_emoji(c: char) -> bool {
    c == KEYCAP || !c.is_ascii() && c.is_emoji_char()
}

#[cfg(test)]
mod tests {
    use super::super::markup::by_look;
    use super::*;

    #[test]
    fn text_must_fit_in_both_looks() {
        let tiles = |count| BoardTile::Covered.to_string().repeat(count);
        assert!(fits(&tiles(114)) && !fits(&tiles(115)), "each takes 34 characters when drawn");
        assert!(fits(&"x".repeat(1900)) && !fits(&"x".repeat(1901)));
        assert!(fits(&by_look(&"x".repeat(3900), "x")) && !fits(&by_look("x", &"x".repeat(1901))));
        assert!(fits(&"🥕".repeat(150)) && !fits(&format!("{}{}", "🥕".repeat(150), tiles(1))));
    }
}
