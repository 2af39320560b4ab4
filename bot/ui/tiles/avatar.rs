//! The bot's picture on Discord.

use tiny_skia::{Color, Pixmap, Transform};

use super::art::drawing;
use super::tile::{BoardTile, Ground, GroundMark};

const SIZE: f32 = 512.0;

/// The track's hare square as a PNG. It is small enough to stay whole when Discord crops the picture to a circle.
pub fn avatar() -> Option<Vec<u8>> {
    let mut canvas = Pixmap::new(SIZE as u32, SIZE as u32)?;
    canvas.fill(Color::from_rgba8(0x2f, 0x6b, 0x45, 0xff));
    let hare = drawing(BoardTile::Ground { ground: Ground::Hare, mark: GroundMark::None }).foreground();
    hare.placed(SIZE * 0.8, (SIZE / 2.0, SIZE / 2.0)).paint(&mut canvas, Transform::identity());
    canvas.encode_png().ok()
}
