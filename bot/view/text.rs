//! Making users' text safe, and making ours fit.

use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};

use crate::ids::MemberId;
use crate::table::{Player, Sitter};
use crate::time::WallTime;
use crate::words::{Language, key, say};

/// Discord's limit on a message's text, less room for a link that a front end may add.
const MOST_CHARACTERS: usize = 1900;

/// Clients stop drawing at about 199.
const MOST_EMOJI: usize = 150;

const LONGEST_NAME: usize = 32;
const KEYCAP: char = '\u{20e3}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

fn is_emoji(c: char) -> bool {
    c == KEYCAP || !c.is_ascii() && c.is_emoji_char()
}

/// Users' text on one line, without emoji, which would spend the board's budget, and without
/// invisible characters, which can turn the text around them back to front.
pub fn plain(text: &str, longest: usize) -> String {
    let is_visible = |&c: &char| {
        let hidden = matches!(
            c.general_category(),
            GeneralCategory::Control | GeneralCategory::Format | GeneralCategory::Unassigned
        );
        c.is_whitespace() || !(hidden || is_emoji(c) || ('\u{fe00}'..='\u{fe0f}').contains(&c))
    };
    let visible: String = text.chars().filter(is_visible).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(longest).collect()
}

/// The same for a message's text, where it can then be no markdown, mention, emoji code or link.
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
    safe
}

fn or_nameless(name: String, language: Language) -> String {
    if name.is_empty() { say!(language, "nameless") } else { name }
}

/// A member's name, for a message's text.
pub fn member_name(name: &str, language: Language) -> String {
    or_nameless(escaped(name, LONGEST_NAME), language)
}

/// A player's name, for a message's text.
pub fn name(sitter: &Sitter, language: Language) -> String {
    match sitter.player {
        Player::Member(_) => member_name(&sitter.name, language),
        Player::Computer(_) | Player::Anonymous => label(sitter, language),
    }
}

/// A player's name, for a label, where there is no markdown.
pub fn label(sitter: &Sitter, language: Language) -> String {
    match sitter.player {
        Player::Member(_) => or_nameless(plain(&sitter.name, LONGEST_NAME), language),
        Player::Computer(level) => say!(language, "computer-name", level = say!(language, key!("level-{level}"))),
        Player::Anonymous => say!(language, "anonymous"),
    }
}

pub fn mention(member: MemberId) -> String {
    format!("<@{member}>")
}

/// A mention of a member, or any other player's name.
pub fn address(sitter: &Sitter, language: Language) -> String {
    sitter.id().map_or_else(|| name(sitter, language), mention)
}

/// A moment that counts down in each reader's client.
pub fn relative_time(WallTime(unix): WallTime) -> String {
    format!("<t:{unix}:R>")
}

/// Names or things in a row, as the language lists them.
pub fn list(items: impl IntoIterator<Item = String>, language: Language) -> String {
    items.into_iter().collect::<Vec<_>>().join(&say!(language, "list-separator"))
}

/// The parts that are not empty, a line each.
pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Each line in small print.
pub fn small(text: &str) -> String {
    lines(text.lines().map(|line| format!("-# {line}")))
}

/// `text`, cut to `longest` characters as Discord counts them, which is some of them twice.
pub fn shortened(text: String, longest: usize) -> String {
    if text.encode_utf16().count() <= longest {
        return text;
    }
    let mut length = 0;
    let has_room = |c: &char| {
        length += c.len_utf16();
        length < longest
    };
    text.chars().take_while(has_room).chain(['…']).collect()
}

/// Whether `text` is within what Discord accepts and clients draw.
pub fn fits(text: &str) -> bool {
    text.encode_utf16().count() <= MOST_CHARACTERS && text.chars().filter(|&c| is_emoji(c)).count() <= MOST_EMOJI
}

/// `build(n)` for the greatest `n` up to `most` at which it fits.
pub fn fitted(most: usize, build: impl Fn(usize) -> String) -> String {
    (1..=most).rev().map(&build).find(|text| fits(text)).unwrap_or_else(|| build(0))
}
