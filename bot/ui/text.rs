//! Escapes users' text, and formats and shortens the bot's own.

use std::time::Duration;

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeEmoji, UnicodeGeneralCategory};

use super::tiles::fits;
use crate::base::ids::MemberId;
use crate::base::time::{DAY, HOUR, MINUTE, WallTime};
use crate::base::words::{Language, key, say};
use crate::table::{Participant, Player, PublicTable};

const LONGEST_NAME: usize = 32;
const KEYCAP: char = '\u{20e3}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';
const START_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

fn is_emoji(c: char) -> bool {
    c == KEYCAP || !c.is_ascii() && c.is_emoji_char()
}

/// Returns whether `c` is drawn as nothing, as fillers, variation selectors and blanks are.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{2800}')
        || matches!(c, '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{fffc}' | '\u{1d159}' | '\u{e0100}'..='\u{e01ef}')
}

/// Cleans a user's text and puts it on one line of at most `longest` characters.
///
/// It removes emoji, which count towards a board's limit; invisible characters, which can reverse the text around them;
/// and private-use characters, which encode tiles.
pub fn plain(text: &str, longest: usize) -> String {
    use GeneralCategory::{Control, Format, PrivateUse, Unassigned};
    let is_visible = |&c: &char| {
        let hidden = || matches!(c.general_category(), Control | Format | PrivateUse | Unassigned);
        c.is_ascii_graphic() || c.is_whitespace() || !(hidden() || is_emoji(c) || is_blank(c))
    };
    let visible: String = text.chars().filter(is_visible).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(longest).collect()
}

/// Returns whether `c` is in one of Unicode's blocks for right-to-left scripts.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// Isolates right-to-left text, which would otherwise reorder the numbers and symbols beside it.
fn isolated(text: String) -> String {
    if text.contains(is_right_to_left) { format!("{START_ISOLATE}{text}{END_ISOLATE}") } else { text }
}

/// Appends an ellipsis to the start of a longer text, and closes any bidirectional isolate that the cut left open.
pub fn cut_off(start: &str) -> String {
    let is_open = start.rfind(START_ISOLATE) > start.rfind(END_ISOLATE);
    start.chars().chain(['…']).chain(is_open.then_some(END_ISOLATE)).collect()
}

/// Escapes a user's text, so that in a message it cannot become markdown, a mention, an emoji code or a link.
pub fn escaped(text: &str, longest: usize) -> String {
    let mut safe = String::new();
    for c in plain(text, longest).chars() {
        match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '>' | '[' | ']' => safe.extend(['\\', c]),
            '#' | '-' if safe.is_empty() => safe.extend(['\\', c]),
            '@' | '<' | ':' => safe.extend([c, ZERO_WIDTH_SPACE]),
            '/' => safe.extend([ZERO_WIDTH_SPACE, c]),
            _ => safe.push(c),
        }
    }
    isolated(safe)
}

/// Returns `shown`, the cleaned form of `name`. If that is illegible, it returns a number derived from `name`, so that
/// the player looks the same on every screen and is not mistaken for another.
fn or_numbered(shown: String, name: &str, language: Language) -> String {
    let is_legible = |c: char| {
        c.is_ascii_graphic() || !c.is_whitespace() && c.general_category_group() != GeneralCategoryGroup::Mark
    };
    if shown.chars().any(is_legible) {
        return shown;
    }
    let number = 1000 + name.chars().fold(0, |sum, c| (sum * 31 + u32::from(c)) % 8999);
    say!(language, "nameless", number = number.to_string())
}

/// Returns a member's name, for a message's text.
pub fn member_name(name: &str, language: Language) -> String {
    or_numbered(escaped(name, LONGEST_NAME), name, language)
}

/// Returns a player's name, for a message's text.
pub fn name(participant: &Participant, language: Language) -> String {
    match participant.player {
        Player::Member(_) => member_name(&participant.name, language),
        Player::Computer(_) | Player::Crowd | Player::Anonymous => label(participant, language),
    }
}

/// Returns a player's name, for a label, where there is no markdown.
pub fn label(participant: &Participant, language: Language) -> String {
    match participant.player {
        Player::Member(_) => or_numbered(isolated(plain(&participant.name, LONGEST_NAME)), &participant.name, language),
        Player::Computer(level) => say!(language, "computer-name", level = say!(language, key!("level-{level}"))),
        Player::Crowd => say!(language, "crowd-name"),
        Player::Anonymous => say!(language, "anonymous"),
    }
}

pub fn host_name(table: &PublicTable, language: Language) -> String {
    table
        .stage
        .host()
        .and_then(|host| table.participant(host))
        .map_or_else(|| say!(language, "anonymous"), |host| name(host, language))
}

pub fn mention(member: MemberId) -> String {
    format!("<@{member}>")
}

/// Returns a mention of a member, or any other player's name.
pub fn address(participant: &Participant, language: Language) -> String {
    participant.id().map_or_else(|| name(participant, language), mention)
}

/// Formats a moment so that each reader's client shows it as a countdown.
pub fn relative_time(WallTime(unix): WallTime) -> String {
    format!("<t:{unix}:R>")
}

/// Formats a moment so that each reader sees it in their own time zone.
pub fn date_and_time(WallTime(unix): WallTime) -> String {
    format!("<t:{unix}:f>")
}

/// Formats a length of time in one unit, rounded down.
pub fn span(span: Duration, language: Language) -> String {
    let units = [(DAY, key!("span-days")), (HOUR, key!("span-hours")), (MINUTE, key!("span-minutes"))];
    let unit = units.into_iter().find(|&(unit, _)| span >= 2 * unit);
    let (unit, key) = unit.unwrap_or((Duration::from_secs(1), key!("span-seconds")));
    say!(language, key, count = span.as_secs() / unit.as_secs())
}

/// Joins items with the language's list separator.
pub fn list(items: impl IntoIterator<Item = String>, language: Language) -> String {
    items.into_iter().collect::<Vec<_>>().join(&say!(language, "list-separator"))
}

/// Joins the parts that are not empty, with one on each line.
pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.reduce(|text, part| text + "\n" + &part).unwrap_or_default()
}

/// Puts each line in small print.
pub fn small(text: &str) -> String {
    lines(text.lines().map(|line| format!("-# {line}")))
}

/// Shortens `text` to `longest` UTF-16 code units, which is how Discord counts length.
pub fn shortened(text: String, longest: usize) -> String {
    if text.encode_utf16().count() <= longest {
        return text;
    }
    // Closing an isolate takes one more character.
    let mut length = usize::from(text.contains(START_ISOLATE));
    let has_room = |c: &char| {
        length += c.len_utf16();
        length < longest
    };
    cut_off(&text.chars().take_while(has_room).collect::<String>())
}

/// Returns `build(n)` for the greatest `n`, up to `most`, for which the text fits in one message.
pub fn fitted(most: usize, build: impl Fn(usize) -> String) -> String {
    (1..=most).rev().map(&build).find(|text| fits(text)).unwrap_or_else(|| build(0))
}
