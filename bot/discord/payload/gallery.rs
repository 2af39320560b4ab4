//! Screens as they would be sent, in both looks, for a test to check and for a person to look at.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

use super::message::{Envelope, Form, message};
use super::text::{CommandIds, Text};
use crate::app::registry;
use crate::base::reply::Screen;
use crate::discord::emoji::{EmojiSet, data_url};
use crate::ui::tiles::{self, BoardTile};

/// A made-up id that has as many digits as Discord's ids.
const FIRST_ID: u64 = 1_400_000_000_000_000_000;

/// Checks that each screen fits in both looks.
///
/// If `GALLERY` names a folder, this also writes `NAME.json` there: `screens` holds each message, and `emoji` each
/// emoji's picture as a data URL, by its id.
#[track_caller]
pub fn check<'a>(name: &str, screens: impl IntoIterator<Item = (&'a str, &'a Screen)>) {
    let emoji = EmojiSet::with_ids(|index| Some(FIRST_ID + index as u64));
    let commands = CommandIds(registry::all().iter().map(|command| (command.path.clone(), FIRST_ID)).collect());
    let mut messages = BTreeMap::new();
    for (nth, (title, screen)) in screens.into_iter().enumerate() {
        let drawn = Text::drawn(&screen.text, &emoji, &commands).filter(|_| tiles::fits(&screen.text));
        let drawn = drawn.unwrap_or_else(|| panic!("{title} does not fit:\n{}", tiles::plain(&screen.text)));
        let drawn = (tiles::has_tiles(&screen.text) && screen.files.is_empty()).then_some(("drawn", drawn));
        for (look, text) in drawn.into_iter().chain([("plain", Text::plain(&screen.text, &commands))]) {
            let sent: Value = serde_json::from_str(&message(screen, &text, Form::Public, Envelope::None).json).unwrap();
            messages.insert(format!("{nth:02} {title}, {look}"), sent);
        }
    }
    if let Some(folder) = std::env::var_os("GALLERY") {
        let pictures: BTreeMap<_, _> = (FIRST_ID..).zip(BoardTile::all().iter().copied().map(data_url)).collect();
        let gallery = json!({"screens": messages, "emoji": pictures});
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(Path::new(&folder).join(format!("{name}.json")), gallery.to_string()).unwrap();
    }
}

#[test]
fn every_tile_can_be_sent() {
    let page = |tiles: &[BoardTile]| {
        let rows = tiles.chunks(5).map(|row| row.iter().map(BoardTile::to_string).collect::<Vec<_>>().join(" "));
        Screen { text: rows.collect::<Vec<_>>().join("\n"), ..Screen::default() }
    };
    let pages: Vec<_> = BoardTile::all().chunks(45).map(page).collect();
    check("tiles", pages.iter().map(|page| ("tiles", page)));
}
