//! The README's picture: a race and a duel, in the middle of play.
//!
//! `cargo test --lib draw_the_readme_picture -- --ignored` draws it.

use menagerie_rules::Seat;
use menagerie_rules::beast::{Animal, Order};
use menagerie_rules::hare::{Runner, Square};
use tiny_skia::{Color, Pixmap, Transform};

use super::art::drawing;
use super::drawing::SIZE;
use super::tile::{BoardTile, Mark, Species};

const MARGIN: f32 = 40.0;
/// Both boards are this high, with seven rows and with five.
const HEIGHT: f32 = 560.0;

/// Each runner's square, seat, letter and mark.
const RUNNERS: [(u8, u8, Runner, Mark); 12] = [
    (34, 0, Runner::A, Mark::Moved),
    (14, 0, Runner::B, Mark::None),
    (39, 1, Runner::A, Mark::ToMove),
    (27, 1, Runner::B, Mark::ToMove),
    (46, 2, Runner::A, Mark::None),
    (8, 2, Runner::B, Mark::None),
    (42, 3, Runner::A, Mark::None),
    (16, 3, Runner::B, Mark::None),
    (22, 4, Runner::A, Mark::None),
    (10, 4, Runner::B, Mark::None),
    (52, 5, Runner::A, Mark::None),
    (31, 5, Runner::B, Mark::None),
];
const LEFT: u8 = 28;

/// In a record's notation. `?` is face down, `.` is empty, and `*` marks the ends of the last move.
const DUEL: [&str; 4] = ["? R3 R7 B1", "R4 R2 . ?", "B8 .* B6* ?", "R1 ? B5 R5"];

fn track() -> Vec<Vec<BoardTile>> {
    let tile = |square: Square| match RUNNERS.iter().find(|runner| runner.0 == square.number()) {
        Some(&(_, seat, runner, mark)) => BoardTile::Runner { seat: Seat(seat), runner: Some(runner), mark },
        None => BoardTile::Ground { ground: square.tile().into(), left: square.number() == LEFT },
    };
    Square::all().map(tile).collect::<Vec<_>>().chunks(10).map(<[_]>::to_vec).collect()
}

fn grid() -> Vec<Vec<BoardTile>> {
    let tile = |word: &str| match (word.trim_end_matches('*'), word.ends_with('*')) {
        ("?", _) => BoardTile::Covered,
        (".", left) => BoardTile::Empty { left },
        (animal, moved) => {
            let Animal { side, rank } = animal.parse().unwrap();
            BoardTile::Animal { side, rank, species: Species::of(rank, Order::default()), moved }
        }
    };
    let letters = [BoardTile::Corner].into_iter().chain((0..4).map(BoardTile::Column)).collect();
    let rows = (0..)
        .zip(DUEL)
        .map(|(row, words)| [BoardTile::Row(row)].into_iter().chain(words.split(' ').map(tile)).collect());
    [letters].into_iter().chain(rows).collect()
}

#[test]
#[ignore = "it writes docs/boards.png"]
fn draw_the_readme_picture() {
    let boards = [track(), grid()];
    let side = |rows: &[Vec<BoardTile>]| HEIGHT / rows.len() as f32;
    let width = |rows: &Vec<Vec<BoardTile>>| side(rows) * rows[0].len() as f32;
    let whole = boards.iter().map(width).sum::<f32>() + 2.0 * MARGIN;
    let mut canvas = Pixmap::new(whole as u32, (HEIGHT + 2.0 * MARGIN) as u32).unwrap();
    canvas.fill(Color::from_rgba8(0x2b, 0x2d, 0x31, 0xff));
    let mut left = MARGIN;
    for rows in &boards {
        let scale = Transform::from_scale(side(rows) / SIZE, side(rows) / SIZE);
        for (row, tiles) in rows.iter().enumerate() {
            for (column, &tile) in tiles.iter().enumerate() {
                let place = scale.post_translate(left + side(rows) * column as f32, MARGIN + side(rows) * row as f32);
                drawing(tile).paint(&mut canvas, place);
            }
        }
        left += width(rows);
    }
    canvas.save_png(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/boards.png")).unwrap();
}
