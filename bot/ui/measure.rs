//! Estimates, in pixels, of how much room a message takes in Discord's Android client on a screen 360 wide.

use unicode_width::UnicodeWidthChar;

use super::text;
use super::tiles::{self, Look, Piece};
use crate::base::reply::{Button, Row, Screen};

/// The height within which a whole message is in view.
pub const SCREEN: u32 = 640;

/// The width of a line.
pub const LINE: u32 = 284;

/// The width of a name in a sentence.
pub const NAME: u32 = 110;

/// The width of the text that fits on a line of small print, measured at the normal font size.
pub const SMALL_LINE: u32 = LINE * 6 / 5;

pub const EMOJI: u32 = 22;

/// The height of the author's name above a message, plus the margins.
const FRAME: u32 = 48;
const ABOVE_HEADING: u32 = 16;
const BELOW_HEADING: u32 = 8;
/// The space between controls, and between a button's emoji and its label.
const GAP: u32 = 8;
const BUTTON_ROW: u32 = 36 + GAP;
pub const MENU_ROW: u32 = 40 + GAP;
const BUTTON_PADDING: u32 = 16;
const BUTTON_EMOJI: u32 = 20;
const NARROWEST_BUTTON: u32 = 52;
const PICTURE: u32 = 166;
/// Inline code has a font of its own, which makes its line taller.
const CODE: u32 = 2;

/// The assumed width of a mention or a timestamp, whose text only the client knows.
const TAG: u32 = 85;

/// How generously a screen is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    #[default]
    Large,
    Medium,
    Small,
    /// Like `Small`, but without anything that a tap can bring up instead.
    Bare,
}

/// Builds the screen at the largest size whose height is within `limit`.
pub fn sized(limit: u32, mut build: impl FnMut(Size) -> Screen) -> Screen {
    let mut larger = [Size::Large, Size::Medium, Size::Small].into_iter().map(&mut build);
    larger.find(|screen| is_within(limit, screen)).unwrap_or_else(|| build(Size::Bare))
}

/// Returns `build(n)` for the greatest `n`, up to `most`, for which the whole screen is visible at once.
pub fn fitted(most: usize, build: impl Fn(usize) -> Screen) -> Screen {
    (1..=most).rev().map(&build).find(|screen| is_within(SCREEN, screen)).unwrap_or_else(|| build(0))
}

fn is_within(limit: u32, screen: &Screen) -> bool {
    height(screen) <= limit && tiles::fits(&screen.text)
}

fn advance(c: char) -> u32 {
    match c {
        '*' | '`' | '\u{2068}' | '\u{2069}' => 0,
        '\u{2002}' => 7,
        // A backslash is not shown, but the markup that it escapes is.
        '\\' => 7,
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '·' => 4,
        'f' | 'r' | 't' | '(' | ')' | '-' => 6,
        'm' | 'w' | 'M' | 'W' | '@' | '…' | '→' | '\u{2003}' => 14,
        'A'..='Z' => 10,
        // These are the styled mathematical letters that some people use in their names.
        '\u{1d400}'..='\u{1d7ff}' => 18,
        '\u{20e3}' => EMOJI - 9,
        '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' | '\u{100000}'.. => EMOJI,
        '_' | '~' | '|' | '>' | '[' | ']' => 2,
        'a'..='z' | '0'..='9' | '−' | '+' => 9,
        _ => [0, 9, 15][c.width().unwrap_or(0).min(2)],
    }
}

/// Returns the width of a line of text at the normal font size.
pub fn width(text: &str) -> u32 {
    let mut parts = text.split('<');
    let words = |text: &str| text.chars().map(advance).sum::<u32>();
    let after_tag = |part: &str| match part.split_once('>') {
        Some((_, rest)) if part.starts_with(['@', '#', 't']) => TAG + words(rest),
        _ => words(part),
    };
    words(parts.next().unwrap_or_default()) + parts.map(after_tag).sum::<u32>()
}

/// Shortens an escaped name to the width `room`. It keeps a character or two however little room there is.
pub fn clipped(name: &str, room: u32) -> String {
    const LEAST: u32 = 45;
    // Many narrow or invisible characters would still use up a message's length.
    const MOST_BYTES: usize = 36;

    let room = room.max(LEAST);
    if width(name) <= room && name.len() <= MOST_BYTES {
        return name.to_owned();
    }

    let starts = name.char_indices().map(|(end, _)| &name[..end]);
    let kept = starts.take_while(|kept| width(kept) + advance('…') <= room && kept.len() < MOST_BYTES).last();
    // A trailing backslash would be visible, because the character that it escaped was cut off.
    text::cut_off(kept.unwrap_or_default().trim_end_matches(['\\', ' ']))
}

/// Returns the height of `text` in whichever look makes it taller.
pub fn text_height(text: &str) -> u32 {
    let drawn = tiles::pieces(text, Look::Drawn).map(|piece| if let Piece::Text(words) = piece { words } else { "🟦" });
    lines_height(&drawn.collect::<String>()).max(lines_height(&tiles::plain(text)))
}

fn lines_height(text: &str) -> u32 {
    let is_heading = |line: &str| ["# ", "## ", "### "].iter().any(|mark| line.starts_with(mark));
    let mut height = 0;
    let mut follows_heading = None;
    for line in text.lines() {
        let space_above = match (follows_heading, is_heading(line)) {
            (Some(_), true) => ABOVE_HEADING,
            (Some(true), false) => BELOW_HEADING,
            _ => 0,
        };
        height += space_above + line_height(line);
        follows_heading = Some(is_heading(line));
    }
    height
}

fn line_height(line: &str) -> u32 {
    let (words, room, each) = match line.split_once(' ') {
        _ if line.is_empty() => return 15,
        Some(("#", _)) => return 33,
        Some(("##", _)) => return 27,
        Some(("-#", words)) => (words, SMALL_LINE, 17),
        Some(("-" | ">", words)) => (words, LINE - 18, 22),
        Some(("###", words)) => (words, LINE - 25, 22),
        _ => (line, LINE, 22),
    };
    // A line that wraps between words does not use its full width.
    let width = width(words);
    let lines = if width <= room { 1 } else { width.div_ceil(room - 12) };
    each * lines + if words.contains('`') { CODE } else { 0 }
}

fn button_width(button: &Button) -> u32 {
    // A label's font size is 14 px, and a message's is 15 px.
    let label = width(&button.label) * 14 / 15;
    let face = match button.emoji {
        None => label,
        Some(_) if button.is_emoji_only => BUTTON_EMOJI,
        Some(_) => BUTTON_EMOJI + GAP + label,
    };
    (face + 2 * BUTTON_PADDING).max(NARROWEST_BUTTON)
}

/// Splits a row of buttons into the lines into which a phone would wrap it.
pub fn wrapped(buttons: &[Button]) -> impl Iterator<Item = &[Button]> {
    let mut rest = buttons;
    std::iter::from_fn(move || {
        let mut used = 0;
        let has_room = |button: &&Button| {
            used += button_width(button) + GAP;
            used <= LINE + GAP
        };
        let count = rest.iter().take_while(has_room).count().max(1);
        rest.split_off(..count)
    })
}

/// Returns how many lines a row of buttons takes.
pub fn button_lines(buttons: &[Button]) -> u32 {
    wrapped(buttons).count() as u32
}

fn row_height(row: &Row) -> u32 {
    match row {
        Row::Buttons(buttons) => button_lines(buttons) * BUTTON_ROW,
        Row::Menu(_) | Row::ChannelMenu(_) => MENU_ROW,
    }
}

pub fn height(screen: &Screen) -> u32 {
    let controls: u32 = screen.rows.iter().map(row_height).sum();
    FRAME + text_height(&screen.text) + controls + PICTURE * screen.files.len() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_cut_by_its_width_and_never_inside_an_escape() {
        assert_eq!(clipped("Alexandra", 90), "Alexandra");
        assert_eq!(clipped("WWWWWWWWW", 90), "WWWWW…");
        assert_eq!(clipped("兽棋兽棋兽棋兽棋", 90), "兽棋兽棋兽…");
        assert_eq!(clipped(&"\\_".repeat(32), 50), "\\_\\_\\_\\_…");
    }

    #[test]
    fn a_heading_has_space_around_it_except_at_the_ends_of_the_text() {
        assert_eq!(["# a", "# a\n# b", "a\n# b\nc"].map(text_height), [33, 82, 101]);
    }

    #[test]
    fn inline_code_makes_a_line_taller() {
        assert_eq!(["10 🥕", "`10` 🥕"].map(text_height), [22, 24]);
    }

    #[test]
    fn four_buttons_fit_a_row_with_an_emoji_or_a_label_but_not_with_both() {
        let labelled = crate::ui::actions::DISMISS.alone().button("a1".to_owned());
        let both = labelled.clone().emoji("🌿");
        let lines = |button: Button| button_lines(&vec![button; 4]);
        assert_eq!([labelled, both.clone().emoji_only(), both].map(lines), [1, 1, 2]);
    }

    #[test]
    fn a_line_that_wraps_is_taller_and_small_print_holds_more() {
        let line = "carrots ".repeat(5) + "go";
        assert_eq!([text_height("carrots"), text_height(&line), text_height(&format!("-# {line}"))], [22, 44, 17]);
    }
}
