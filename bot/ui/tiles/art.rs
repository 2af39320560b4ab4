//! How each tile is drawn.
//!
//! A square of the track is shown at 22 px, and a square of the duel at 33 px. Backgrounds are translucent, so that
//! they are unobtrusive on both dark and light themes. The pieces are opaque, and differ in shape and lightness as well
//! as hue.

use menagerie_rules::beast::{Rank, Side};
use menagerie_rules::hare::Runner;
use menagerie_rules::{MOST_PLAYERS, Seat};
use tiny_skia::{Pixmap, Transform};

use super::drawing::{Colour, Drawing, SIZE};
use super::tile::{BoardTile, Ground, GroundMark, Mark, Species};
use super::twemoji;

const MIDDLE: (f32, f32) = (SIZE / 2.0, SIZE / 2.0);

const WHITE: Colour = Colour(0xffffffff);
const INK: Colour = Colour(0x16181dff);
/// A grey that is legible on both themes.
const GREY: Colour = Colour(0x878d96ff);
const TURF: Colour = Colour(0x7f94872e);
/// The background of a square that the mover can reach.
const LIT: Colour = Colour(0x7d8a86e6);
const SAND: Colour = Colour(0xb0a0803d);
const THICKET: Colour = Colour(0x3f9a6070);
const LEAF: Colour = Colour(0x4f9e68ff);
/// The highlight that marks a move.
const GLOW: Colour = Colour(0xffbe1aff);
const RED: Colour = Colour(0xe8383dff);
const BLUE: Colour = Colour(0x2b7bf3ff);

const SQUARE: &str = "M16 0H84A16 16 0 0 1 100 16V84A16 16 0 0 1 84 100H16A16 16 0 0 1 0 84V16A16 16 0 0 1 16 0Z";
const CIRCLE: &str = "M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50Z";

/// A seat's piece.
struct Token {
    outline: &'static str,
    colour: Colour,
    /// The piece's width. It varies by shape, so that all pieces look equally large.
    size: f32,
    letter: Colour,
    /// The letter's height, and the distance from the tile's top to the letter's centre.
    letter_at: (f32, f32),
}

const TOKENS: [Token; MOST_PLAYERS] = [
    Token { outline: CIRCLE, colour: RED, size: 116.0, letter: WHITE, letter_at: (66.0, 63.0) },
    Token { outline: SQUARE, colour: BLUE, size: 106.0, letter: WHITE, letter_at: (66.0, 64.0) },
    Token {
        outline: "M44 3Q50 -3 56 3L97 44Q103 50 97 56L56 97Q50 103 44 97L3 56Q-3 50 3 44Z",
        colour: Colour(0xffd21fff),
        size: 120.0,
        letter: INK,
        letter_at: (58.0, 62.0),
    },
    Token {
        outline: "M42 6Q50 -6 58 6L100 86Q106 100 90 100H10Q-6 100 0 86Z",
        colour: Colour(0x2fdc9bff),
        size: 120.0,
        letter: INK,
        letter_at: (56.0, 84.0),
    },
    Token {
        outline: "M50 14C68 -10 104 2 100 38C98 62 72 82 50 98C28 82 2 62 0 38C-4 2 32 -10 50 14Z",
        colour: Colour(0xb95cf4ff),
        size: 120.0,
        letter: WHITE,
        letter_at: (58.0, 62.0),
    },
    Token {
        outline: "M10 0H90Q96 0 96 6V56L50 104L4 56V6Q4 0 10 0Z",
        colour: Colour(0xf4f1eaff),
        size: 116.0,
        letter: INK,
        letter_at: (60.0, 52.0),
    },
];

/// Returns the name of a tile's emoji. It ends in a number that changes with the drawing, so a new drawing is uploaded
/// afresh.
pub fn emoji_name(tile: BoardTile) -> String {
    format!("{}_v{:03}", tile.name(), drawing(tile).fingerprint() % 1000)
}

pub fn png(tile: BoardTile) -> Option<Vec<u8>> {
    let mut canvas = Pixmap::new(SIZE as u32, SIZE as u32)?;
    drawing(tile).paint(&mut canvas, Transform::identity());
    canvas.encode_png().ok()
}

/// Paints a player's badge on another picture, `size` across.
pub fn paint_badge(badge: BoardTile, canvas: &mut Pixmap, centre: (f32, f32), size: f32) {
    drawing(badge).placed(size, centre).paint(canvas, Transform::identity());
}

/// Returns the red, green and blue of a player's badge.
pub fn badge_colour(badge: BoardTile) -> u32 {
    let Colour(colour) = match badge {
        BoardTile::Runner { seat, .. } => TOKENS[seat.index() % MOST_PLAYERS].colour,
        BoardTile::Side(Side::Red) => RED,
        BoardTile::Side(Side::Blue) => BLUE,
        _ => GREY,
    };
    colour >> 8
}

pub(super) fn drawing(tile: BoardTile) -> Drawing {
    let coordinate = |glyph: Drawing, at| glyph.recoloured(|_| GREY).placed(48.0, at);
    match tile {
        BoardTile::Ground { ground, mark: GroundMark::Reachable } => plate(LIT).under(lit_print(ground)),
        BoardTile::Ground { ground, mark } => plate(TURF).under(print(ground)).under(trace(mark == GroundMark::Left)),
        BoardTile::TrackColumn(column) => twemoji::digit(column).recoloured(|_| GREY).placed(60.0, (MIDDLE.0, 84.0)),
        BoardTile::Runner { seat, runner, mark } => marked(token(seat, runner), mark),
        BoardTile::Covered => {
            plate(THICKET).under(twemoji::herb().recoloured(|colour| colour.towards(LEAF, 35)).placed(72.0, MIDDLE))
        }
        BoardTile::Empty { left } => plate(SAND).under(trace(left)),
        BoardTile::Traded => plate(SAND).under(twemoji::collision().placed(80.0, MIDDLE)).under(trace(true)),
        BoardTile::Animal { side, rank, species, moved } => animal(side, rank, species, moved),
        BoardTile::Side(side) => disc_or_square(side, 104.0),
        BoardTile::Column(line) => coordinate(twemoji::letter(line), (MIDDLE.0, 88.0)),
        BoardTile::Row(line) => coordinate(twemoji::digit(line + 1), (84.0, MIDDLE.1)),
        // Discord might refuse or trim a fully transparent picture.
        BoardTile::Corner => plate(Colour(0x80808001)),
    }
}

/// Draws a square's background, with a gap to its neighbours.
fn plate(colour: Colour) -> Drawing {
    Drawing::shape(SQUARE, colour).placed(122.0, MIDDLE)
}

/// Draws corner brackets around the square on which a move began, or nothing if `left` is false.
fn trace(left: bool) -> Drawing {
    const BRACKETS: &str = "M0 30V16A16 16 0 0 1 16 0H30V8H16A8 8 0 0 0 8 16V30Z\
        M70 0H84A16 16 0 0 1 100 16V30H92V16A8 8 0 0 0 84 8H70Z\
        M100 70V84A16 16 0 0 1 84 100H70V92H84A8 8 0 0 0 92 84V70Z\
        M30 100H16A16 16 0 0 1 0 84V70H8V84A8 8 0 0 0 16 92H30Z";
    if left { Drawing::shape(BRACKETS, GLOW).placed(122.0, MIDDLE) } else { Drawing::default() }
}

fn print(ground: Ground) -> Drawing {
    let picture = twemoji::ground(ground);
    match ground {
        Ground::Two | Ground::Three | Ground::Four => picture.recoloured(|_| GREY).placed(62.0, MIDDLE),
        // The squares that a race is planned around keep their colour.
        Ground::Lettuce | Ground::Finish => picture.placed(92.0, MIDDLE),
        _ => picture.recoloured(|colour| colour.towards(GREY, 30)).placed(80.0, MIDDLE),
    }
}

/// Draws a square's symbol in full colour, for a highlighted background.
fn lit_print(ground: Ground) -> Drawing {
    let picture = twemoji::ground(ground);
    match ground {
        Ground::Two | Ground::Three | Ground::Four => picture.recoloured(|_| WHITE).placed(66.0, MIDDLE),
        _ => picture.placed(92.0, MIDDLE),
    }
}

fn token(seat: Seat, runner: Option<Runner>) -> Drawing {
    let Token { outline, colour, size, letter, letter_at: (height, down) } = TOKENS[seat.index() % MOST_PLAYERS];
    let body = Drawing::shape(outline, colour).placed(size, MIDDLE).outlined(4.0, INK);
    let glyph = runner.map(|runner| twemoji::letter(u8::from(runner == Runner::B))).unwrap_or_default();
    body.under(glyph.recoloured(|_| letter).placed(height, (MIDDLE.0, down)).outlined(1.5, letter))
}

fn marked(token: Drawing, mark: Mark) -> Drawing {
    match mark {
        Mark::None => token,
        Mark::Moved => token.under(Drawing::disc((104.0, 24.0), 18.0, GLOW).outlined(5.0, INK)),
        Mark::ToMove => {
            let frame = Drawing::shape(SQUARE, WHITE).placed(106.0, MIDDLE).outlined(11.0, GLOW);
            frame.under(token.placed(102.0, MIDDLE))
        }
    }
}

fn disc_or_square(side: Side, size: f32) -> Drawing {
    match side {
        Side::Red => Drawing::shape(CIRCLE, RED).placed(size, MIDDLE),
        Side::Blue => Drawing::shape(SQUARE, BLUE).placed(size * 0.94, MIDDLE),
    }
}

fn animal(side: Side, rank: Rank, species: Species, moved: bool) -> Drawing {
    const BADGE: (f32, f32) = (25.0, 25.0);
    let (ground, size) =
        if moved { (Drawing::shape(SQUARE, GLOW).placed(SIZE, MIDDLE), 112.0) } else { (Drawing::default(), 122.0) };
    let face = twemoji::species(species).placed(size * 0.59, (66.0, 68.0)).outlined(3.0, WHITE);
    let number = twemoji::digit(rank.number()).recoloured(|_| INK).placed(32.0, BADGE).outlined(1.0, INK);
    ground
        .under(disc_or_square(side, size))
        .under(face)
        .under(Drawing::disc(BADGE, 21.5, WHITE).outlined(3.0, INK))
        .under(number)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_tile_has_a_name_of_its_own_that_discord_takes() {
        let names: HashSet<_> = BoardTile::all().iter().map(|tile| tile.name()).collect();
        assert_eq!(names.len(), BoardTile::all().len());
        for name in BoardTile::all().iter().map(|&tile| emoji_name(tile)) {
            assert!(name.len() <= 32 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'), "{name}");
        }
    }

    #[test]
    fn no_two_tiles_look_the_same() {
        let pictures: HashSet<_> = BoardTile::all().iter().map(|&tile| png(tile).unwrap()).collect();
        assert_eq!(pictures.len(), BoardTile::all().len());
    }

    #[test]
    fn a_changed_drawing_has_another_fingerprint() {
        let before = drawing(BoardTile::Covered);
        assert_eq!(before.fingerprint(), drawing(BoardTile::Covered).fingerprint());
        assert_ne!(before.fingerprint(), before.clone().placed(120.0, MIDDLE).fingerprint());
        assert_ne!(before.fingerprint(), before.clone().recoloured(|colour| colour.towards(INK, 2)).fingerprint());
    }
}
