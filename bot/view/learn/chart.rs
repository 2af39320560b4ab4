//! The chart of winning chances. It brings its own background, so that it reads the same on any theme,
//! and everything on it is large, because a phone shows it at about a third of its size.

use menagerie_rules::MOST_PLAYERS;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::glyphs;

type Point = (f32, f32);

const SIZE: (u32, u32) = (1000, 620);
/// The edges of the plot.
const LEFT: f32 = 124.0;
const RIGHT: f32 = 956.0;
const TOP: f32 = 78.0;
const BOTTOM: f32 = 544.0;

const PAPER: u32 = 0xffffff;
const FRAME: u32 = 0x8a8f98;
const GRID: u32 = 0xd9dce1;
const INK: u32 = 0x40444b;

const DIGIT_HEIGHT: f32 = 23.0;
const MARKER_RADIUS: f32 = 21.0;

/// How one seat's line is told from the others: by shape and number, and only then by colour.
pub(super) struct Marker {
    /// The shape as a character, for the key in the message.
    pub symbol: char,
    /// Its corners around the origin, in radii; none for a circle.
    corners: &'static [Point],
    colour: u32,
}

/// Okabe and Ito's colours for the colour-blind, darkened to carry a white digit. Red and blue come
/// last, so that a duel's lines are not taken for its sides.
const MARKERS: [Marker; MOST_PLAYERS] = [
    Marker { symbol: '●', corners: &[], colour: 0x1b1b1b },
    Marker { symbol: '■', corners: &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)], colour: 0xc98200 },
    Marker { symbol: '▲', corners: &[(0.0, -1.5), (1.3, 0.8), (-1.3, 0.8)], colour: 0x008a64 },
    Marker { symbol: '◆', corners: &[(0.0, -1.25), (1.25, 0.0), (0.0, 1.25), (-1.25, 0.0)], colour: 0xb85c92 },
    Marker { symbol: '▼', corners: &[(0.0, 1.5), (1.3, -0.8), (-1.3, -0.8)], colour: 0x0062a3 },
    Marker { symbol: '✚', corners: &CROSS, colour: 0xb83c00 },
];

#[rustfmt::skip]
const CROSS: [Point; 12] = [
    (-0.5, -1.15), (0.5, -1.15), (0.5, -0.5), (1.15, -0.5), (1.15, 0.5), (0.5, 0.5),
    (0.5, 1.15), (-0.5, 1.15), (-0.5, 0.5), (-1.15, 0.5), (-1.15, -0.5), (-0.5, -0.5),
];

impl Marker {
    pub fn of(seat: usize) -> &'static Self {
        &MARKERS[seat % MOST_PLAYERS]
    }

    fn outline(&self, (x, y): Point) -> Option<Path> {
        let Some(&first) = self.corners.first() else { return PathBuilder::from_circle(x, y, MARKER_RADIUS) };
        let corners = self.corners.iter().copied().chain([first]);
        polyline(corners.map(|(across, down)| (x + across * MARKER_RADIUS, y + down * MARKER_RADIUS)))
    }
}

fn polyline(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let (mut path, mut points) = (PathBuilder::new(), points.into_iter());
    let (x, y) = points.next()?;
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    path.finish()
}

fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(rgb: u32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

struct Chart<'a> {
    pixmap: Pixmap,
    /// Each seat's chance after 0, 1, 2, … moves.
    chances: &'a [Vec<f32>],
    moves: usize,
}

/// The chart as a PNG, with a dashed line at each of the `marked` moves.
pub(super) fn png(chances: &[Vec<f32>], marked: &[usize]) -> Option<Vec<u8>> {
    let (players, moves) = (chances.first()?.len(), chances.len() - 1);
    let mut chart = Chart { pixmap: Pixmap::new(SIZE.0, SIZE.1)?, chances, moves };
    chart.axes();
    chart.marks(marked);
    for seat in 0..players {
        let line = polyline((0..=moves).map(|number| chart.point(seat, number)));
        chart.stroke(line, Marker::of(seat).colour, 5.0);
    }
    chart.markers(players);
    chart.pixmap.encode_png().ok()
}

impl Chart<'_> {
    fn x(&self, number: usize) -> f32 {
        LEFT + (RIGHT - LEFT) * number as f32 / self.moves.max(1) as f32
    }

    fn y(chance: f32) -> f32 {
        BOTTOM - (BOTTOM - TOP) * chance.clamp(0.0, 1.0)
    }

    fn point(&self, seat: usize, number: usize) -> Point {
        (self.x(number), Self::y(self.chances[number][seat]))
    }

    fn stroke(&mut self, path: Option<Path>, rgb: u32, width: f32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(rgb), &stroke, Transform::identity(), None);
        }
    }

    fn write(&mut self, text: &str, centre: Point) {
        self.stroke(glyphs::path(text, DIGIT_HEIGHT, centre), INK, 3.2);
    }

    fn axes(&mut self) {
        self.pixmap.fill(colour(PAPER));
        // On a light theme, nothing else would show where the picture ends.
        let (width, height) = (SIZE.0 as f32, SIZE.1 as f32);
        self.stroke(polyline([(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)]), GRID, 6.0);
        for percent in [0u8, 25, 50, 75, 100] {
            let (y, label) = (Self::y(f32::from(percent) / 100.0), format!("{percent}%"));
            self.stroke(polyline([(LEFT, y), (RIGHT, y)]), if percent % 50 == 0 { FRAME } else { GRID }, 2.0);
            self.write(&label, (LEFT - 30.0 - glyphs::width(&label, DIGIT_HEIGHT) / 2.0, y));
        }
        let round_steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        let step = round_steps.take(24).find(|step| self.moves / step <= 8).unwrap_or(1);
        for number in (0..=self.moves).step_by(step) {
            let x = self.x(number);
            self.stroke(polyline([(x, BOTTOM), (x, BOTTOM + 12.0)]), FRAME, 2.0);
            self.write(&number.to_string(), (x, BOTTOM + 46.0));
        }
    }

    /// A dashed line with its move's number above. Numbers that would touch are moved apart.
    fn marks(&mut self, marked: &[usize]) {
        let mut marked = marked.to_vec();
        marked.sort_unstable();
        let room = glyphs::width(&self.moves.to_string(), DIGIT_HEIGHT) + 26.0;
        let dashed = Stroke { width: 3.0, dash: StrokeDash::new(vec![10.0, 9.0], 0.0), ..Stroke::default() };
        let mut least = 0.0;
        for (nth, &number) in marked.iter().enumerate() {
            let x = self.x(number);
            let label = x.min(RIGHT - room * (marked.len() - 1 - nth) as f32).max(least);
            least = label + room;
            if let Some(line) = polyline([(label, TOP - 28.0), (x, TOP - 6.0), (x, BOTTOM)]) {
                self.pixmap.stroke_path(&line, &paint(INK), &dashed, Transform::identity(), None);
            }
            self.write(&number.to_string(), (label, TOP - 50.0));
        }
    }

    /// Labels each line once in each third of the game, where it is farthest from all else.
    fn markers(&mut self, players: usize) {
        let mut placed: Vec<Point> = Vec::new();
        for (third, seat) in (0..3).flat_map(|third| (0..players).map(move |seat| (third, seat))) {
            let clearance = |&number: &usize| {
                let (x, y) = self.point(seat, number);
                let others = (0..players).filter(|&other| other != seat).map(|other| self.point(other, number));
                let to_lines = others.map(|other| (other.1 - y).abs()).fold(2.0 * MARKER_RADIUS, f32::min);
                let to_markers = placed.iter().map(|other| (other.0 - x).hypot(other.1 - y)).fold(f32::MAX, f32::min);
                let off_centre = (x - LEFT - (RIGHT - LEFT) * (third as f32 + 0.5) / 3.0).abs();
                (to_markers >= 2.6 * MARKER_RADIUS).then_some(to_lines - off_centre / 20.0)
            };
            let numbers = self.moves * third / 3..=self.moves * (third + 1) / 3;
            let best =
                numbers.filter_map(|number| Some((clearance(&number)?, number))).max_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, number)) = best {
                placed.push(self.point(seat, number));
                self.marker(seat, self.point(seat, number));
            }
        }
    }

    fn marker(&mut self, seat: usize, centre: Point) {
        let marker = Marker::of(seat);
        self.stroke(marker.outline(centre), PAPER, 6.0);
        if let Some(outline) = marker.outline(centre) {
            self.pixmap.fill_path(&outline, &paint(marker.colour), FillRule::Winding, Transform::identity(), None);
        }
        self.stroke(glyphs::path(&(seat + 1).to_string(), 19.0, centre), PAPER, 3.6);
    }
}
