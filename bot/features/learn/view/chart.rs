//! The chart of winning chances.

use crate::ui::chart::{AXIS_HEIGHT, Canvas, FRAME, GRID, LEFT, Point, RIGHT, across, label_width};
use crate::ui::tiles::{self, BoardTile};

/// The upper edge of the first plot.
const TOP: f32 = 78.0;

/// The height of the single plot that two players share.
const SHARED_HEIGHT: f32 = 466.0;
/// The height of one player's plot when there are more than two. Their lines would tangle in a shared plot, where only
/// colour could tell them apart.
const LANE_HEIGHT: f32 = 116.0;
const LANE_GAP: f32 = 38.0;

const MARKER_RADIUS: f32 = 28.0;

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
    canvas: Canvas,
    /// Each seat's chance after 0, 1, 2, … moves.
    chances: &'a [Vec<f32>],
    badges: &'a [BoardTile],
    players: usize,
    moves: usize,
    /// The lower edge of the last plot.
    bottom: f32,
}

/// Draws the chart as a PNG, with a dashed line at each of the `marked` moves. `badges` has one badge for each seat.
pub(super) fn png(chances: &[Vec<f32>], badges: &[BoardTile], marked: &[usize]) -> Option<Vec<u8>> {
    let (players, moves) = (chances.first()?.len(), chances.len() - 1);
    let bottom = Plot::of(players.checked_sub(1)?, players).y(0.0);
    let canvas = Canvas::new(bottom + AXIS_HEIGHT)?;
    let mut chart = Chart { canvas, chances, badges, players, moves, bottom };
    chart.canvas.axis(bottom, 0, moves);
    chart.marks(marked);
    if players <= 2 {
        chart.shared_plot();
    } else {
        (0..players).for_each(|seat| chart.lane(seat));
    }
    chart.canvas.into_png()
}

impl Chart<'_> {
    fn x(&self, number: usize) -> f32 {
        across(number, self.moves)
    }

    fn point(&self, seat: usize, number: usize) -> Point {
        (self.x(number), Plot::of(seat, self.players).y(self.chances[number][seat]))
    }

    fn points(&self, seat: usize) -> Vec<Point> {
        (0..=self.moves).map(|number| self.point(seat, number)).collect()
    }

    /// Draws a line across a plot at each of `percents`.
    fn grid(&mut self, plot: Plot, percents: &[u8]) {
        for &percent in percents {
            let colour = if percent % 50 == 0 { FRAME } else { GRID };
            self.canvas.grid_line(plot.y(f32::from(percent) / 100.0), &format!("{percent}%"), colour);
        }
    }

    fn shared_plot(&mut self) {
        self.grid(Plot::of(0, self.players), &[0, 25, 50, 75, 100]);
        for seat in 0..self.players {
            self.canvas.line(self.points(seat), tiles::badge_colour(self.badges[seat]), 5.0);
        }
        // The lines mirror each other, so they are labelled where they are well apart.
        let last = self.moves;
        let mut labelled = vec![last / 4, last * 5 / 8, last];
        let gap = |number: usize| (self.point(0, number).1 - self.point(self.players - 1, number).1).abs();
        labelled.retain(|&number| gap(number) > 2.4 * MARKER_RADIUS);
        for seat in 0..self.players {
            // If the lines never part, as in a game that is level throughout, each is labelled at a different move.
            let numbers = if labelled.is_empty() { &vec![last * (1 + 2 * seat) / 3] } else { &labelled };
            numbers.iter().for_each(|&number| self.marker(seat, self.point(seat, number)));
        }
    }

    fn lane(&mut self, seat: usize) {
        let (plot, colour) = (Plot::of(seat, self.players), tiles::badge_colour(self.badges[seat]));
        self.canvas.line([(LEFT, plot.y(0.5)), (RIGHT, plot.y(0.5))], GRID, 2.0);
        self.grid(plot, &[0, 100]);
        self.canvas.tinted_line(&self.points(seat), plot.y(0.0), colour);
        self.marker(seat, (LEFT / 2.0, plot.y(0.5)));
    }

    /// Draws a dashed line at each marked move, with the move's number above it. Numbers that would touch are moved
    /// apart.
    fn marks(&mut self, marked: &[usize]) {
        let mut marked = marked.to_vec();
        marked.sort_unstable();
        let room = label_width(&self.moves.to_string()) + 26.0;
        let mut least = 0.0;
        for (nth, &number) in marked.iter().enumerate() {
            let x = self.x(number);
            let label = x.min(RIGHT - room * (marked.len() - 1 - nth) as f32).max(least);
            least = label + room;
            self.canvas.dashed_line([(label, TOP - 28.0), (x, TOP - 6.0), (x, self.bottom)]);
            self.canvas.write(&number.to_string(), (label, TOP - 50.0));
        }
    }

    /// Draws a player's badge and number on their line, so that lines can be told apart without relying on colour.
    fn marker(&mut self, seat: usize, centre: Point) {
        tiles::paint_badge(self.badges[seat], &mut self.canvas.pixmap, centre, 2.0 * MARKER_RADIUS);
        self.canvas.write_outlined(&(seat + 1).to_string(), centre);
    }
}
