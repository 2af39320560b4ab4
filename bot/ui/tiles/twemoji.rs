//! The pictures, digits and letters on the tiles. Like Discord's stock emoji, they come from Twemoji, under CC BY 4.0.

use roxmltree::{Document, Node};
use tiny_skia::PathBuilder;
use twemoji_assets::svg::{SvgTwemojiAsset as Asset, codes};

use super::drawing::{Colour, Drawing, path};
use super::tile::{Ground, Species};

pub fn ground(ground: Ground) -> Drawing {
    match ground {
        Ground::Start => read(&codes::U_1F6A6),
        Ground::Finish => read(&codes::U_1F3C1),
        Ground::Hare => read(&codes::U_1F407),
        Ground::Carrot => read(&codes::U_1F955),
        Ground::Lettuce => read(&codes::U_1F96C),
        Ground::Tortoise => read(&codes::U_1F422),
        Ground::Flag => read(&codes::U_1F6A9),
        Ground::Two => digit(2),
        Ground::Three => digit(3),
        Ground::Four => digit(4),
    }
}

pub fn species(species: Species) -> Drawing {
    read(match species {
        Species::Elephant => &codes::U_1F418,
        Species::Lion => &codes::U_1F981,
        Species::Tiger => &codes::U_1F42F,
        Species::Leopard => &codes::U_1F406,
        Species::Wolf => &codes::U_1F43A,
        Species::Dog => &codes::U_1F436,
        Species::Cat => &codes::U_1F431,
        Species::Rat => &codes::U_1F42D,
    })
}

pub fn herb() -> Drawing {
    read(&codes::U_1F33F)
}

pub fn collision() -> Drawing {
    read(&codes::U_1F4A5)
}

/// Returns a digit, without its keycap.
pub fn digit(digit: u8) -> Drawing {
    const KEYCAPS: [Asset; 10] = [
        codes::U_30_20E3,
        codes::U_31_20E3,
        codes::U_32_20E3,
        codes::U_33_20E3,
        codes::U_34_20E3,
        codes::U_35_20E3,
        codes::U_36_20E3,
        codes::U_37_20E3,
        codes::U_38_20E3,
        codes::U_39_20E3,
    ];
    read(&KEYCAPS[usize::from(digit) % KEYCAPS.len()]).foreground()
}

/// Returns the letter A, B, C or D for `nth` from 0 to 3, without its background.
pub fn letter(nth: u8) -> Drawing {
    const PLATES: [Asset; 4] = [codes::U_1F1E6, codes::U_1F1E7, codes::U_1F1E8, codes::U_1F1E9];
    read(&PLATES[usize::from(nth) % PLATES.len()]).foreground()
}

/// Converts a Twemoji picture to a drawing.
///
/// The pictures in use have only filled paths and circles, and no transforms, so they need no SVG renderer.
fn read(asset: &Asset) -> Drawing {
    let Ok(svg) = Document::parse(asset.data.0) else { return Drawing::default() };
    svg.descendants().filter_map(shape).fold(Drawing::default(), Drawing::under)
}

fn shape(node: Node<'_, '_>) -> Option<Drawing> {
    let number = |name| node.attribute(name)?.parse::<f32>().ok();
    let outline = match node.tag_name().name() {
        "path" => path(node.attribute("d")?),
        "circle" => PathBuilder::from_circle(number("cx")?, number("cy")?, number("r")?),
        _ => return None,
    };
    let fill: svgtypes::Color =
        node.ancestors().find_map(|node| node.attribute("fill")).unwrap_or("black").parse().ok()?;
    Some(Drawing::filled(outline, Colour(u32::from_be_bytes([fill.red, fill.green, fill.blue, fill.alpha]))))
}
