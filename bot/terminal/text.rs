//! Converts Discord's markdown to plain text that is safe to print.

use jiff::tz::TimeZone;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::board;
use crate::base::ids::MemberId;
use crate::base::time::WallTime;
use crate::base::words::{Language, key, say};

/// A converter from markdown to plain text, with the language, the time and the members' names that it needs.
pub struct MarkdownConverter<'a> {
    pub language: Language,
    /// The current time, in seconds since 1970.
    pub now: i64,
    pub name_of: &'a dyn Fn(MemberId) -> Option<String>,
}

/// Returns whether `c` could move the cursor, start an escape sequence, reorder a line or hide in it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Removes the control characters from `text`, except for line breaks.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").chars().filter(|&c| c == '\n' || !is_unprintable(c)).collect()
}

/// Splits `text` where a line may break: after a space, and between the wide characters of Chinese, which has no
/// spaces. Punctuation stays with the word that it opens or closes.
fn pieces(text: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphabetic() && c.width() == Some(2);
    let mut pieces = Vec::new();
    let mut start = 0;
    for (before, (at, c)) in text.chars().zip(text.char_indices().skip(1)) {
        if before == ' ' || is_word(c) && (is_word(before) || "，。、：；！？）".contains(before)) {
            pieces.push(&text[start..at]);
            start = at;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// Breaks lines that are wider than `width`, keeping their indentation.
pub fn wrap(text: &str, width: usize) -> String {
    let mut wrapped = Vec::new();
    for line in text.split('\n') {
        let body = line.trim_start_matches([' ', '│']);
        let indent = &line[..line.len() - body.len()];
        let mut row = indent.to_owned();
        for word in pieces(body) {
            if row.len() > indent.len() && row.width() + word.trim_end().width() > width {
                wrapped.push(row.trim_end().to_owned());
                row = indent.to_owned();
            }
            row += word;
        }
        wrapped.push(row.trim_end().to_owned());
    }
    wrapped.join("\n")
}

impl MarkdownConverter<'_> {
    pub fn plain(&self, markdown: &str) -> String {
        let markdown = board::with_stock_emoji(markdown);
        let mut fenced = false;
        let lines = markdown.lines().filter_map(|line| {
            if line.starts_with("```") {
                fenced = !fenced;
                return None;
            }
            Some(if fenced { line.to_owned() } else { self.line(line) })
        });
        printable(&lines.collect::<Vec<_>>().join("\n"))
    }

    fn line(&self, line: &str) -> String {
        let (indent, line) = line.strip_prefix("> ").map_or(("", line), |quoted| ("  ", quoted));
        let mut rest = ["-# ", "# ", "## ", "### "].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line);
        let mut plain = indent.to_owned();
        let mut open = Vec::new();
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            let (text, left) = self.markup(rest, &mut open).unwrap_or_else(|| (first.to_string(), after));
            plain += &text;
            rest = left;
        }
        plain
    }

    /// If `text` starts with markup, returns its plain form and the text after it.
    fn markup<'t>(&self, text: &'t str, open: &mut Vec<&'static str>) -> Option<(String, &'t str)> {
        if let Some(rest) = text.strip_prefix('\\') {
            let (escaped, rest) = rest.split_at_checked(1).filter(|(c, _)| !c.contains(char::is_alphanumeric))?;
            return Some((escaped.to_owned(), rest));
        }
        if let Some(rest) = text.strip_prefix('`') {
            return rest.split_once('`').map(|(code, rest)| (code.to_owned(), rest));
        }
        if let Some(rest) = text.strip_prefix('<') {
            let (tag, rest) = rest.split_once('>')?;
            return Some((self.tag(tag)?, rest));
        }
        if let Some(rest) = text.strip_prefix('[') {
            let (label, rest) = rest.split_once("](").filter(|(label, _)| !label.contains('['))?;
            let (address, rest) = rest.split_once(')')?;
            let label = self.line(label);
            let address = address.trim_matches(['<', '>']);
            return Some((if address.starts_with(CHANNELS) { label } else { format!("{label} ({address})") }, rest));
        }
        if let Some(rest) = text.strip_prefix(CHANNELS) {
            let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '/');
            return Some((say!(self.language, "terminal-here"), rest));
        }

        let mark = ["**", "__", "~~", "||", "*"].into_iter().find(|mark| text.starts_with(mark))?;
        let rest = &text[mark.len()..];
        match open.iter().position(|&opened| opened == mark) {
            Some(at) => drop(open.remove(at)),
            None if rest.contains(mark) && (mark != "*" || !rest.starts_with(' ')) => open.push(mark),
            None => return None,
        }
        Some((String::new(), rest))
    }

    /// Returns the plain form of a mention, a time or a link, given the text between `<` and `>`.
    fn tag(&self, tag: &str) -> Option<String> {
        if let Some(id) = tag.strip_prefix('@') {
            let id = MemberId(id.parse::<u64>().ok()?.cast_signed());
            Some((self.name_of)(id).unwrap_or_else(|| say!(self.language, "terminal-somebody")))
        } else if let Some(id) = tag.strip_prefix('#') {
            id.parse::<u64>().ok().map(|_| say!(self.language, "terminal-here"))
        } else if let Some(time) = tag.strip_prefix("t:") {
            let (unix, style) = time.split_once(':').unwrap_or((time, ""));
            let unix = unix.parse().ok()?;
            let dated = |form: &str| WallTime(unix).zoned(&TimeZone::UTC).strftime(form).to_string();
            Some(match style {
                "d" => dated("%F"),
                "F" | "f" => dated("%F %R UTC"),
                _ => self.time(unix),
            })
        } else {
            tag.starts_with("https://").then(|| self.line(tag))
        }
    }

    /// Writes a time as its distance from now, which needs no time zone.
    fn time(&self, unix: i64) -> String {
        let seconds = unix.abs_diff(self.now);
        let (unit, length) = match seconds {
            0..90 => ("second", 1),
            90..5_400 => ("minute", 60),
            5_400..129_600 => ("hour", 3_600),
            _ => ("day", 86_400),
        };
        let span = say!(self.language, "terminal-span", unit, count = seconds.saturating_add(length / 2) / length);
        say!(self.language, if unix > self.now { key!("terminal-time-ahead") } else { key!("terminal-time-ago") }, span)
    }
}

const CHANNELS: &str = "https://discord.com/channels/";

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(markdown: &str) -> String {
        let name_of = |id| (id == MemberId(7)).then(|| "*Bob*".to_owned());
        MarkdownConverter { language: Language::default(), now: 1_000_000, name_of: &name_of }.plain(markdown)
    }

    #[test]
    fn markup_goes_and_its_text_stays() {
        assert_eq!(
            plain("### Race\n-# **bold** *thin* `a*b*`\n> 2 * 3 * 4 < 25"),
            "Race\nbold thin a*b*\n  2 * 3 * 4 < 25"
        );
        assert_eq!(plain("```\n**x**\n```\n[rules](<https://example.org>)"), "**x**\nrules (https://example.org)");
    }

    #[test]
    fn an_escaped_name_reads_as_it_was_typed() {
        assert_eq!(plain("**\\*\\*a\\_b\\`** \\<@\u{200b}7\\> \\\\"), "**a_b` <@7> \\");
    }

    #[test]
    fn mentions_times_and_links_become_words() {
        assert_eq!(plain("<@7>, <@8>: <t:1000120:R>, <t:913600:R>"), "*Bob*, somebody: in 2 minutes, 24 hours ago");
        assert_eq!(plain("<t:1800039600:F>, <t:1800039600:d>"), "2027-01-15 19:00 UTC, 2027-01-15");
        assert_eq!(plain("<#1> https://discord.com/channels/1/1/2."), "this terminal this terminal.");
    }

    #[test]
    fn nothing_steers_the_terminal() {
        assert_eq!(plain("a\x1b[2J\x07\u{9b}\u{202e}\x08b"), "a[2Jb");
    }

    #[test]
    fn chinese_breaks_between_characters_but_not_before_punctuation() {
        assert_eq!(wrap("│ 大吃小鼠，吃象。", 10), "│ 大吃小\n│ 鼠，吃\n│ 象。");
    }

    #[test]
    fn a_long_line_breaks_at_spaces_and_keeps_its_margin() {
        assert_eq!(wrap("│ one two 兽棋 four\n\na  b", 10), "│ one two\n│ 兽棋\n│ four\n\na  b");
    }
}
