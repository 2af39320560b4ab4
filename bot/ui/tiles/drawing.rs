//! A picture as a list of shapes, so that two pictures can be compared without painting them.

use sha2::{Digest, Sha256};
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

/// A tile's width and height in pixels, which is the size that Discord keeps.
pub const SIZE: f32 = 128.0;

/// A colour, with one byte each for red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Returns this colour, moved `percent` of the way to `other`.
    pub fn towards(self, other: Self, percent: u32) -> Self {
        let from = self.0.to_be_bytes();
        let to = other.0.to_be_bytes();
        let mixed = |at: usize| ((u32::from(from[at]) * (100 - percent) + u32::from(to[at]) * percent) / 100) as u8;
        Self(u32::from_be_bytes(std::array::from_fn(mixed)))
    }
}

#[derive(Clone)]
struct Shape {
    path: Path,
    colour: Colour,
    /// The width of the line along the path, or `None` to fill it.
    line: Option<f32>,
}

/// A picture, as a list of shapes from the back to the front.
#[derive(Clone, Default)]
pub struct Drawing(Vec<Shape>);

impl Drawing {
    pub fn filled(path: Option<Path>, colour: Colour) -> Self {
        Self(path.map(|path| Shape { path, colour, line: None }).into_iter().collect())
    }

    pub fn disc((x, y): (f32, f32), radius: f32, colour: Colour) -> Self {
        Self::filled(PathBuilder::from_circle(x, y, radius), colour)
    }

    /// Returns the shape inside an SVG path.
    pub fn shape(outline: &str, colour: Colour) -> Self {
        Self::filled(path(outline), colour)
    }

    /// Returns this drawing with `front` over it.
    pub fn under(mut self, front: Self) -> Self {
        self.0.extend(front.0);
        self
    }

    pub fn recoloured(mut self, colour: impl Fn(Colour) -> Colour) -> Self {
        self.0.iter_mut().for_each(|shape| shape.colour = colour(shape.colour));
        self
    }

    /// Returns this drawing with a border of `width` around it, like a sticker.
    pub fn outlined(self, width: f32, colour: Colour) -> Self {
        let border = |shape: &Shape| Shape {
            path: shape.path.clone(),
            colour,
            line: Some(2.0 * width + shape.line.unwrap_or(0.0)),
        };
        Self(self.0.iter().map(border).collect()).under(self)
    }

    /// Returns this drawing without its rearmost shape.
    pub fn foreground(self) -> Self {
        Self(self.0.into_iter().skip(1).collect())
    }

    /// Returns this drawing, scaled until its longer side is `size`, and centred on a point.
    pub fn placed(self, size: f32, (x, y): (f32, f32)) -> Self {
        let bounds = self.0.iter().filter_map(|shape| shape.path.compute_tight_bounds()).reduce(|one, other| {
            let left = one.left().min(other.left());
            let top = one.top().min(other.top());
            Rect::from_ltrb(left, top, one.right().max(other.right()), one.bottom().max(other.bottom())).unwrap_or(one)
        });
        let Some(bounds) = bounds else { return self };

        let scale = size / bounds.width().max(bounds.height());
        let place =
            Transform::from_translate(-bounds.left() - bounds.width() / 2.0, -bounds.top() - bounds.height() / 2.0)
                .post_scale(scale, scale)
                .post_translate(x, y);
        let moved = |Shape { path, colour, line }| {
            Some(Shape { path: path.transform(place)?, colour, line: line.map(|line| line * scale) })
        };
        Self(self.0.into_iter().filter_map(moved).collect())
    }

    /// Returns a hash that changes whenever the drawing looks different.
    pub fn fingerprint(&self) -> u16 {
        // Lengths are rounded to quarter pixels, so that floating-point differences between machines rarely matter.
        let rounded = |length: f32| ((length * 4.0).round() as i32).to_be_bytes();
        let mut digest = Sha256::new();
        for Shape { path, colour, line } in &self.0 {
            digest.update(colour.0.to_be_bytes());
            digest.update(rounded(line.unwrap_or(0.0)));
            path.points().iter().for_each(|point| digest.update([rounded(point.x), rounded(point.y)].as_flattened()));
        }
        let digest = digest.finalize();
        u16::from_be_bytes([digest[0], digest[1]])
    }

    pub fn paint(&self, canvas: &mut Pixmap, place: Transform) {
        for Shape { path, colour, line } in &self.0 {
            let [red, green, blue, opacity] = colour.0.to_be_bytes();
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, opacity);
            match *line {
                None => canvas.fill_path(path, &paint, FillRule::Winding, place, None),
                Some(width) => {
                    let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
                    canvas.stroke_path(path, &paint, &stroke, place, None);
                }
            }
        }
    }
}

/// Parses an SVG path. Returns `None` if the path is invalid or empty.
pub fn path(outline: &str) -> Option<Path> {
    use svgtypes::SimplePathSegment::{ClosePath, CurveTo, LineTo, MoveTo, Quadratic};
    let mut path = PathBuilder::new();
    for segment in svgtypes::SimplifyingPathParser::from(outline) {
        match segment.ok()? {
            MoveTo { x, y } => path.move_to(x as f32, y as f32),
            LineTo { x, y } => path.line_to(x as f32, y as f32),
            Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            ClosePath => path.close(),
        }
    }
    path.finish()
}
