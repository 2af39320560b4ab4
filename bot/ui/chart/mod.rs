//! The drawing tools that all charts share. A chart has its own dark background, so that it looks the same on any
//! theme. Everything on it is large, because a phone shows it at about a third of its size.

mod glyphs;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

pub type Point = (f32, f32);

const WIDTH: f32 = 1000.0;
/// The left and right edges of the plots.
pub const LEFT: f32 = 124.0;
pub const RIGHT: f32 = 956.0;
/// The room that the numbers under a plot take.
pub const AXIS_HEIGHT: f32 = 76.0;

pub const PAPER: u32 = 0x232428;
pub const FRAME: u32 = 0x70757e;
pub const GRID: u32 = 0x3c3f45;
const INK: u32 = 0xdbdee1;

const OPAQUE: u8 = 255;
const TINT: u8 = 70;

const DIGIT_HEIGHT: f32 = 23.0;
const MOST_TICKS: usize = 8;

/// Returns the smallest of 1, 2, 5, 10, 20 and so on that divides `span` into no more than `parts` whole parts.
pub fn round_step(span: usize, parts: usize) -> usize {
    let mut steps = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps.find(|step| span / step <= parts).unwrap_or(span)
}

/// Returns the x coordinate of the `nth` of `count` even steps across a plot.
pub fn across(nth: usize, count: usize) -> f32 {
    LEFT + (RIGHT - LEFT) * nth as f32 / count.max(1) as f32
}

/// Returns the width of a number that [`Canvas::write`] draws.
pub fn label_width(number: &str) -> f32 {
    glyphs::width(number, DIGIT_HEIGHT)
}

fn polyline(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    let mut points = points.into_iter();
    let (x, y) = points.next()?;
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    path.finish()
}

fn paint(rgb: u32, opacity: u8) -> Paint<'static> {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

pub struct Canvas {
    pub pixmap: Pixmap,
}

impl Canvas {
    /// Creates an empty chart of this height.
    pub fn new(height: f32) -> Option<Self> {
        let mut canvas = Self { pixmap: Pixmap::new(WIDTH as u32, height as u32)? };
        let edge = [(0.0, 0.0), (WIDTH, 0.0), (WIDTH, height), (0.0, height), (0.0, 0.0)];
        canvas.fill(edge, PAPER, OPAQUE);
        // On a dark theme, nothing else would show where the picture ends.
        canvas.line(edge, GRID, 6.0);
        Some(canvas)
    }

    pub fn into_png(self) -> Option<Vec<u8>> {
        self.pixmap.encode_png().ok()
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, rgb: u32, width: f32) {
        self.stroke(polyline(points), rgb, width);
    }

    pub fn dashed_line(&mut self, points: impl IntoIterator<Item = Point>) {
        let dashed = Stroke { width: 3.0, dash: StrokeDash::new(vec![10.0, 9.0], 0.0), ..Stroke::default() };
        if let Some(path) = polyline(points) {
            self.pixmap.stroke_path(&path, &paint(INK, OPAQUE), &dashed, Transform::identity(), None);
        }
    }

    /// Draws a line across a plot, and tints the area from it down to `bottom`.
    pub fn tinted_line(&mut self, points: &[Point], bottom: f32, rgb: u32) {
        self.fill(points.iter().copied().chain([(RIGHT, bottom), (LEFT, bottom)]), rgb, TINT);
        self.line(points.iter().copied(), rgb, 5.0);
    }

    pub fn write(&mut self, number: &str, centre: Point) {
        self.stroke(glyphs::path(number, DIGIT_HEIGHT, centre), INK, 3.2);
    }

    /// Writes a small number with an outline, so that it can be read on any colour.
    pub fn write_outlined(&mut self, number: &str, centre: Point) {
        for (colour, width) in [(PAPER, 9.0), (0xffffff, 3.6)] {
            self.stroke(glyphs::path(number, 19.0, centre), colour, width);
        }
    }

    /// Draws a horizontal line across a plot, with a label at its left.
    pub fn grid_line(&mut self, y: f32, label: &str, rgb: u32) {
        self.line([(LEFT, y), (RIGHT, y)], rgb, 2.0);
        self.write(label, (LEFT - 30.0 - label_width(label) / 2.0, y));
    }

    /// Draws ticks at the round numbers from `first` to `last`, under a plot whose lower edge is `bottom`.
    pub fn axis(&mut self, bottom: f32, first: usize, last: usize) {
        let step = round_step(last - first, MOST_TICKS);
        for number in (first.next_multiple_of(step)..=last).step_by(step) {
            let x = across(number - first, last - first);
            self.line([(x, bottom), (x, bottom + 12.0)], FRAME, 2.0);
            self.write(&number.to_string(), (x, bottom + 46.0));
        }
    }

    fn stroke(&mut self, path: Option<Path>, rgb: u32, width: f32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(rgb, OPAQUE), &stroke, Transform::identity(), None);
        }
    }

    fn fill(&mut self, outline: impl IntoIterator<Item = Point>, rgb: u32, opacity: u8) {
        if let Some(path) = polyline(outline) {
            self.pixmap.fill_path(&path, &paint(rgb, opacity), FillRule::Winding, Transform::identity(), None);
        }
    }
}
