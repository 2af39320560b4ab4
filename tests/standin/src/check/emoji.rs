//! The emoji that every client can draw, and how many.

use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::Findings;
use crate::{Rule, custom_emoji, wire};

const PER_MESSAGE: usize = 150;
const PER_LINE: usize = 10;
const NEWEST_VERSION: u32 = 12;

/// Checks the content and embeds of a message.
pub fn text(text: &str, findings: &mut Findings) {
    let mut total = 0;
    let mut in_code = false;
    for line in text.lines() {
        let mut count = 0;
        for (index, part) in line.split("```").enumerate() {
            in_code ^= index > 0;
            // Segmenting is slow, and a drawn board is mostly tags, which are ASCII.
            let graphemes = part.split('<').filter(|run| !run.is_ascii()).flat_map(|run| run.graphemes(true));
            let found =
                custom_emoji::tags(part).count() + graphemes.filter(|grapheme| is_emoji(grapheme, findings)).count();
            if in_code && found > 0 {
                findings.note(Rule::EmojiForm, format!("emoji in a code block: {line}"));
            }
            count += found;
        }
        if count > PER_LINE {
            findings.note(Rule::EmojiBudget, format!("{count} emoji in the line {line}"));
        }
        if line.chars().zip(line.chars().skip(1)).any(|(a, b)| is_letter(a) && is_letter(b)) {
            findings.note(Rule::RegionalIndicators, format!("letters merge into a flag: {line}"));
        }
        total += count;
    }
    if total > PER_MESSAGE {
        findings.note(Rule::EmojiBudget, format!("{total} emoji in one message"));
    }
}

/// Checks the `emoji` field of a button or menu option, where a bad one fails the message.
pub fn icon(emoji: &Value, findings: &mut Findings) {
    // Whether the application has an emoji is seen once the message is whole.
    if emoji.is_null() || emoji["id"].is_string() {
        return;
    }
    let name = wire::text(&emoji["name"]);
    let letter = name.chars().count() == 1 && name.starts_with(is_letter);
    if emoji["id"].is_null() && (letter || emojis::get(name).is_some()) {
        is_emoji(name, findings);
    } else {
        findings.refuse(Rule::EmojiForm, format!("{emoji} is not one standard emoji"));
    }
}

/// Whether this is drawn as an emoji, noting what is wrong with it if so.
fn is_emoji(grapheme: &str, findings: &mut Findings) -> bool {
    if grapheme.is_ascii() {
        return false;
    }
    if grapheme.starts_with(is_letter) {
        return true;
    }
    let pictorial = |c| matches!(c, '\u{1f300}'..='\u{1faff}' | '\u{fe0f}');
    // A zero-width non-joiner is a separator, but clings to the grapheme before it.
    let grapheme = grapheme.trim_end_matches('\u{200c}');
    let fault = match emojis::get(grapheme) {
        Some(emoji) if emoji.as_str() != grapheme => "is not fully qualified",
        Some(emoji) if emoji.unicode_version().major() > NEWEST_VERSION => "is newer than Emoji 12",
        Some(_) => return true,
        None if grapheme.contains(pictorial) => "is not a standard emoji",
        None => return false,
    };
    findings.note(Rule::EmojiForm, format!("{grapheme} ({}) {fault}", grapheme.escape_unicode()));
    true
}

fn is_letter(c: char) -> bool {
    ('\u{1f1e6}'..='\u{1f1ff}').contains(&c)
}
