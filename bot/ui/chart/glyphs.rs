//! Digits as pen strokes, so that a chart needs no font.

use tiny_skia::{Path, PathBuilder, Transform};

/// Each glyph is drawn in a box of this size, with y running down.
const WIDTH: f32 = 6.0;
const HEIGHT: f32 = 10.0;
const GAP: f32 = 2.6;

/// Returns a glyph's strokes in the style of an SVG path: `M` moves, `L` draws a line and `C` draws a cubic curve.
fn strokes(glyph: char) -> &'static str {
    match glyph {
        '0' => "M 3 0 C -1 0 -1 10 3 10 C 7 10 7 0 3 0",
        '1' => "M 1 2 L 3.6 0 L 3.6 10",
        '2' => "M 0.3 2.2 C 1 -1 6 -0.7 5.6 3 C 5.4 5 2 7.5 0.2 10 L 6 10",
        '3' => "M 0.4 1.4 C 2 -0.9 5.6 0 5.4 2.4 C 5.3 4 4 4.7 2.4 4.7 C 7 4.7 7 10 2.8 10 C 1.6 10 0.6 9.5 0.1 8.6",
        '4' => "M 4.6 10 L 4.6 0 L 0 7 L 6.2 7",
        '5' => "M 5.4 0 L 1 0 L 0.6 4.4 C 7 2 7.4 10 2.8 10 C 1.6 10 0.7 9.5 0.2 8.7",
        '6' => "M 5 0.3 C 1.5 -0.7 0.1 2.5 0.1 6.4 C 0.1 11.2 5.9 11.2 5.9 6.8 C 5.9 3 1 3 0.1 6.4",
        '7' => "M 0 0 L 6 0 L 2 10",
        '8' => "M 3 4.6 C -0.4 4.4 -0.4 0 3 0 C 6.4 0 6.4 4.4 3 4.6 C -1 4.8 -1 10 3 10 C 7 10 7 4.8 3 4.6",
        '9' => "M 1 9.7 C 4.5 10.7 5.9 7.5 5.9 3.6 C 5.9 -1.2 0.1 -1.2 0.1 3.2 C 0.1 7 5 7 5.9 3.6",
        '-' => "M 1 5.5 L 5 5.5",
        '%' => {
            "M 6.4 0 L 0.6 10 M 1 0.4 C -0.9 0.4 -0.9 3.6 1 3.6 C 2.9 3.6 2.9 0.4 1 0.4 \
                M 6 6.4 C 4.1 6.4 4.1 9.6 6 9.6 C 7.9 9.6 7.9 6.4 6 6.4"
        }
        _ => "",
    }
}

/// Returns the width of `text` when it is drawn at `height`.
pub(super) fn width(text: &str, height: f32) -> f32 {
    (text.len() as f32 * (WIDTH + GAP) - GAP) * height / HEIGHT
}

/// Returns the strokes of `text`, drawn at `height` and centred on a point.
pub(super) fn path(text: &str, height: f32, (x, y): (f32, f32)) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (nth, glyph) in text.chars().enumerate() {
        let left = nth as f32 * (WIDTH + GAP);
        let mut words = strokes(glyph).split_whitespace();
        while let Some(verb) = words.next() {
            let mut point = || Some((left + words.next()?.parse::<f32>().ok()?, words.next()?.parse().ok()?));
            let first = point()?;
            match verb {
                "M" => path.move_to(first.0, first.1),
                "L" => path.line_to(first.0, first.1),
                _ => {
                    let second = point()?;
                    let end = point()?;
                    path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
                }
            }
        }
    }

    let scale = height / HEIGHT;
    let place = Transform::from_scale(scale, scale).post_translate(x - width(text, height) / 2.0, y - height / 2.0);
    path.finish()?.transform(place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_is_drawn_and_as_tall_as_asked() {
        for glyph in "0123456789%".chars() {
            let bounds = path(&glyph.to_string(), 20.0, (0.0, 0.0)).unwrap().bounds();
            assert!((20.0..26.0).contains(&bounds.height()), "{glyph}: {bounds:?}");
        }
    }
}
