//! The chart of a member's ratings over time, with a plot for each game.

use crate::base::reply::File;
use crate::base::words::{Language, key, say};
use crate::features::ratings::model::RatingCurve;
use crate::ui::chart::{AXIS_HEIGHT, Canvas, FRAME, GRID, Point, across, round_step};
use crate::ui::{text, title};

const HEIGHT: f32 = 620.0;
const TOP_MARGIN: f32 = 40.0;
const COLOURS: [u32; 2] = [0xf0b232, 0x5ab0ff];

/// A rendered chart, with the caption that says what it shows.
pub struct Chart {
    pub file: File,
    pub caption: String,
}

/// Draws one or two curves.
pub fn chart(curves: &[RatingCurve], language: Language) -> Option<Chart> {
    let game = |curve: &RatingCurve| title(curve.kind, language);
    let caption = match curves {
        [only] => say!(language, "profile-chart-one", game = game(only)),
        [upper, lower] => say!(language, "profile-chart-two", upper = game(upper), lower = game(lower)),
        _ => return None,
    };
    let mut canvas = Canvas::new(HEIGHT)?;
    let room = HEIGHT / curves.len() as f32;
    for (nth, (curve, colour)) in curves.iter().zip(COLOURS).enumerate() {
        let top = room * nth as f32;
        plot(&mut canvas, curve, top + TOP_MARGIN, top + room - AXIS_HEIGHT, colour)?;
    }
    let description = Some(text::lines(curves.iter().filter_map(|curve| alt_text(curve, language))));
    Some(Chart { file: File { name: "ratings.png".to_owned(), description, bytes: canvas.into_png()? }, caption })
}

fn plot(canvas: &mut Canvas, curve: &RatingCurve, top: f32, bottom: f32, colour: u32) -> Option<()> {
    let (least, most) = (*curve.points.iter().min()?, *curve.points.iter().max()?);
    let step = round_step((most - least) as usize, 2) as i64;
    let low = least.div_euclid(step) * step;
    let high = (most.div_euclid(step) + 1) * step;
    let y = |points: i64| bottom - (bottom - top) * (points - low) as f32 / (high - low) as f32;
    for level in (low..=high).step_by(step as usize) {
        canvas.grid_line(y(level), &level.to_string(), if level == low { FRAME } else { GRID });
    }

    let games = curve.points.len() - 1;
    canvas.axis(bottom, curve.earlier_games, curve.earlier_games + games);
    let line: Vec<Point> =
        curve.points.iter().enumerate().map(|(nth, &points)| (across(nth, games), y(points))).collect();
    canvas.tinted_line(&line, bottom, colour);
    Some(())
}

fn alt_text(RatingCurve { kind, points, .. }: &RatingCurve, language: Language) -> Option<String> {
    let (first, last, best) = (*points.first()?, *points.last()?, *points.iter().max()?);
    let game = say!(language, key!("{kind}-name"));
    Some(say!(language, "profile-chart-alt", game, first, last, best, games = points.len() - 1))
}
