//! A `.env` file, as people save it. Nothing is expanded and a backslash is itself, so that a
//! Windows path stays as it was typed. Lines about other programs' settings are ignored.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::given::{Given, Name};
use super::token::Token;

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];

/// What shells put before an assignment.
const PREFIXES: [&str; 3] = ["export", "set", "$env:"];

/// Our settings in `text`. Of two lines for one setting, the later counts.
pub(super) fn parse(text: &str) -> BTreeMap<Name, Given> {
    // PowerShell's `>>` appends UTF-16 to a UTF-8 file, which leaves a zero after every letter.
    let text = text.replace(['\0', '\u{feff}', '\u{200b}'], "").replace("\r\n", "\n");
    let mut given = BTreeMap::new();
    for (line, number) in text.split(['\n', '\r']).map(str::trim).zip(1..) {
        if let Some((name, text)) = assignment(line) {
            given.insert(name, Given { place: format!("{name} on line {number} of .env"), text });
        } else if Token::is_shaped_like(unquoted(line)) {
            let text = Err("looks like a token on its own: put DISCORD_TOKEN= before it");
            let stray = Given { place: format!("line {number} of .env"), text };
            let known = given.get(&Name::DiscordToken).is_some_and(|known: &Given| known.text.as_deref() != Ok(""));
            if !known {
                given.insert(Name::DiscordToken, stray);
            }
        }
    }
    given
}

fn assignment(line: &str) -> Option<(Name, Result<String, &'static str>)> {
    let line = PREFIXES.iter().find_map(|prefix| after(line, prefix)).unwrap_or(line).trim_start();
    // cmd's `echo "NAME=value" > .env` keeps the quotes.
    let line = unquoted(line);
    let (name, rest) = Name::VARIANTS.iter().find_map(|&name| Some((name, after(line, &name.to_string())?)))?;
    if rest.starts_with(|next: char| next.is_alphanumeric() || next == '_') {
        return None;
    }
    Some(match rest.trim_start().strip_prefix(['=', ':', '＝']) {
        Some(rest) => (name, value(rest)),
        None if rest.is_empty() => (name, Ok(String::new())),
        None => (name, Err("needs an = between the name and the value")),
    })
}

fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// What stands after the `=`, without its quotes and its comment.
pub(super) fn value(text: &str) -> Result<String, &'static str> {
    let quoted = QUOTES.iter().find_map(|&(open, close)| Some((text.trim_start().strip_prefix(open)?, close)));
    let Some((inside, close)) = quoted else {
        // As in a shell, a comment starts only after a space.
        let comment = text.match_indices('#').map(|(at, _)| at).find(|&at| text[..at].ends_with(char::is_whitespace));
        return Ok(text[..comment.unwrap_or(text.len())].trim().to_owned());
    };
    let (value, rest) = inside.split_once(close).ok_or("opens a quote and does not close it")?;
    let rest = rest.trim_start_matches([' ', '\t', ';']);
    if rest.is_empty() || rest.starts_with('#') { Ok(value.to_owned()) } else { Err("goes on after its closing quote") }
}

/// `text` without a pair of quotes around it.
pub(super) fn unquoted(text: &str) -> &str {
    QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close)).unwrap_or(text)
}
