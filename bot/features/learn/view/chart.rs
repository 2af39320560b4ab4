//! The chart of winning chances. It brings its own dark background, so that it reads the same on any theme,
//! and everything on it is large, because a phone shows it at about a third of its size.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::glyphs;
use crate::ui::tiles::{self, BoardTile};

type Point = (f32, f32);

const WIDTH: f32 = 1000.0;
/// The edges of the plots.
const LEFT: f32 = 124.0;
const RIGHT: f32 = 956.0;
const TOP: f32 = 78.0;
const BOTTOM_MARGIN: f32 = 76.0;

/// Two lines share one plot of this height.
const SHARED_HEIGHT: f32 = 466.0;
/// More would be a tangle that only colour could sort out, so then each has a lane.
const LANE_HEIGHT: f32 = 116.0;
const LANE_GAP: f32 = 38.0;

const PAPER: u32 = 0x232428;
const FRAME: u32 = 0x70757e;
const GRID: u32 = 0x3c3f45;
const INK: u32 = 0xdbdee1;

const OPAQUE: u8 = 255;
const TINT: u8 = 70;

const DIGIT_HEIGHT: f32 = 23.0;
const MARKER_RADIUS: f32 = 28.0;

fn polyline(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let (mut path, mut points) = (PathBuilder::new(), points.into_iter());
    let (x, y) = points.next()?;
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    path.finish()
}

fn paint(rgb: u32, opacity: u8) -> Paint<'static> {
    let ([_, red, green, blue], mut paint) = (rgb.to_be_bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

/// A band of the picture that runs from 100% down to 0%.
#[derive(Clone, Copy)]
struct Plot {
    top: f32,
    height: f32,
}

impl Plot {
    fn of(seat: usize, players: usize) -> Self {
        match players {
            ..=2 => Self { top: TOP, height: SHARED_HEIGHT },
            _ => Self { top: TOP + seat as f32 * (LANE_HEIGHT + LANE_GAP), height: LANE_HEIGHT },
        }
    }

    fn y(self, chance: f32) -> f32 {
        self.top + self.height * (1.0 - chance.clamp(0.0, 1.0))
    }
}

struct Chart<'a> {
    pixmap: Pixmap,
    /// Each seat's chance after 0, 1, 2, … moves.
    chances: &'a [Vec<f32>],
    badges: &'a [BoardTile],
    players: usize,
    moves: usize,
    /// The lower edge of the last plot.
    bottom: f32,
}

/// The chart as a PNG, with a dashed line at each of the `marked` moves. Each seat has one of the `badges`.
pub(super) fn png(chances: &[Vec<f32>], badges: &[BoardTile], marked: &[usize]) -> Option<Vec<u8>> {
    let (players, moves) = (chances.first()?.len(), chances.len() - 1);
    let bottom = Plot::of(players.checked_sub(1)?, players).y(0.0);
    let pixmap = Pixmap::new(WIDTH as u32, (bottom + BOTTOM_MARGIN) as u32)?;
    let mut chart = Chart { pixmap, chances, badges, players, moves, bottom };
    chart.paper();
    chart.marks(marked);
    if players <= 2 {
        chart.shared_plot();
    } else {
        (0..players).for_each(|seat| chart.lane(seat));
    }
    chart.pixmap.encode_png().ok()
}

impl Chart<'_> {
    fn x(&self, number: usize) -> f32 {
        LEFT + (RIGHT - LEFT) * number as f32 / self.moves.max(1) as f32
    }

    fn point(&self, seat: usize, number: usize) -> Point {
        (self.x(number), Plot::of(seat, self.players).y(self.chances[number][seat]))
    }

    fn points(&self, seat: usize) -> impl Iterator<Item = Point> {
        (0..=self.moves).map(move |number| self.point(seat, number))
    }

    fn stroke(&mut self, path: Option<Path>, rgb: u32, width: f32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(rgb, OPAQUE), &stroke, Transform::identity(), None);
        }
    }

    fn fill(&mut self, path: Option<Path>, rgb: u32, opacity: u8) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(rgb, opacity), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn write(&mut self, text: &str, centre: Point) {
        self.stroke(glyphs::path(text, DIGIT_HEIGHT, centre), INK, 3.2);
    }

    /// The background, and the moves along its foot.
    fn paper(&mut self) {
        let (bottom, height) = (self.bottom, self.bottom + BOTTOM_MARGIN);
        let edge = polyline([(0.0, 0.0), (WIDTH, 0.0), (WIDTH, height), (0.0, height), (0.0, 0.0)]);
        self.fill(edge.clone(), PAPER, OPAQUE);
        // On a dark theme, nothing else would show where the picture ends.
        self.stroke(edge, GRID, 6.0);
        let round_steps = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        let step = round_steps.filter(|step| self.moves / step <= 8).min().unwrap_or(1);
        for number in (0..=self.moves).step_by(step) {
            let x = self.x(number);
            self.stroke(polyline([(x, bottom), (x, bottom + 12.0)]), FRAME, 2.0);
            self.write(&number.to_string(), (x, bottom + 46.0));
        }
    }

    /// A line across a plot at each of `percents`.
    fn grid(&mut self, plot: Plot, percents: &[u8]) {
        for &percent in percents {
            let (y, label) = (plot.y(f32::from(percent) / 100.0), format!("{percent}%"));
            self.stroke(polyline([(LEFT, y), (RIGHT, y)]), if percent % 50 == 0 { FRAME } else { GRID }, 2.0);
            self.write(&label, (LEFT - 30.0 - glyphs::width(&label, DIGIT_HEIGHT) / 2.0, y));
        }
    }

    fn shared_plot(&mut self) {
        self.grid(Plot::of(0, self.players), &[0, 25, 50, 75, 100]);
        for seat in 0..self.players {
            self.stroke(polyline(self.points(seat)), tiles::badge_colour(self.badges[seat]), 5.0);
        }
        // The lines mirror each other, so they are labelled where they are well apart.
        let last = self.moves;
        let mut labelled = vec![last / 4, last * 5 / 8, last];
        let gap = |number: usize| (self.point(0, number).1 - self.point(self.players - 1, number).1).abs();
        labelled.retain(|&number| gap(number) > 2.4 * MARKER_RADIUS);
        for seat in 0..self.players {
            // Where they never part, as in a game that is drawn all along, they take turns.
            let numbers = if labelled.is_empty() { &vec![last * (1 + 2 * seat) / 3] } else { &labelled };
            numbers.iter().for_each(|&number| self.marker(seat, self.point(seat, number)));
        }
    }

    fn lane(&mut self, seat: usize) {
        let (plot, colour) = (Plot::of(seat, self.players), tiles::badge_colour(self.badges[seat]));
        self.stroke(polyline([(LEFT, plot.y(0.5)), (RIGHT, plot.y(0.5))]), GRID, 2.0);
        self.grid(plot, &[0, 100]);
        self.fill(polyline(self.points(seat).chain([(RIGHT, plot.y(0.0)), (LEFT, plot.y(0.0))])), colour, TINT);
        self.stroke(polyline(self.points(seat)), colour, 5.0);
        self.marker(seat, (LEFT / 2.0, plot.y(0.5)));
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
            if let Some(line) = polyline([(label, TOP - 28.0), (x, TOP - 6.0), (x, self.bottom)]) {
                self.pixmap.stroke_path(&line, &paint(INK, OPAQUE), &dashed, Transform::identity(), None);
            }
            self.write(&number.to_string(), (label, TOP - 50.0));
        }
    }

    /// A line is told from the others by its player's shape and number, and only then by colour.
    fn marker(&mut self, seat: usize, centre: Point) {
        tiles::paint_badge(self.badges[seat], &mut self.pixmap, centre, 2.0 * MARKER_RADIUS);
        for (colour, width) in [(PAPER, 9.0), (0xffffff, 3.6)] {
            self.stroke(glyphs::path(&(seat + 1).to_string(), 19.0, centre), colour, width);
        }
    }
}
