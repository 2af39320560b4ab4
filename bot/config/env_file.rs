//! Reads and writes the `.env` file. Nothing is expanded and a backslash escapes nothing, so that a Windows path stays
//! as it was typed. Lines about other programs' settings are ignored.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use strum::VariantArray;

use super::given::{Given, Name, Source};
use super::token::Token;
use crate::base::input;

const ENV_FILE: &str = ".env";

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];

/// The words that shells put before an assignment.
const PREFIXES: [&str; 3] = ["export", "set", "$env:"];

/// Returns the text of the `.env` in the working folder, which is empty if there is none.
pub(super) fn read() -> io::Result<String> {
    match input::read_file(Path::new(ENV_FILE), 1) {
        // A folder named `.env` is a Python virtual environment, and holds no settings.
        Err(error) if error.kind() == ErrorKind::NotFound || Path::new(ENV_FILE).is_dir() => Ok(String::new()),
        text => text,
    }
}

/// Writes `token` to `.env`, which only its owner can then read. Every other line is kept.
pub fn save_token(token: &Token) -> io::Result<()> {
    let text = read()?;
    if text.contains('\u{fffd}') {
        return Err(io::Error::other("it has characters that cannot be read: save it as UTF-8"));
    }
    let file = std::fs::canonicalize(ENV_FILE).or_else(|_| std::path::absolute(ENV_FILE))?;
    // A temporary file is made with mode 600.
    let mut saved = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
    saved.write_all(with_token(&text, token).as_bytes())?;
    saved.as_file().sync_all()?;
    Ok(saved.persist(file).map(drop)?)
}

/// Returns `text` with exactly one line that sets the token. That line replaces the first existing one, or is added at
/// the end.
pub(super) fn with_token(text: &str, token: &Token) -> String {
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let sets_token = |line: &String| assignment(line.trim()).is_some_and(|(name, _)| name == Name::DiscordToken);
    let mut lines = lines(text);
    let place = lines.iter().position(sets_token).unwrap_or(lines.len());
    lines.retain(|line| !sets_token(line));
    lines.insert(place, format!("DISCORD_TOKEN={}", token.expose()));
    lines.join(ending) + ending
}

fn lines(text: &str) -> Vec<String> {
    // PowerShell's `>>` appends UTF-16 to a UTF-8 file, which leaves a zero after every letter.
    let text = text.replace(['\0', '\u{feff}', '\u{200b}'], "").replace("\r\n", "\n");
    text.split_terminator(['\n', '\r']).map(str::to_owned).collect()
}

/// Parses Menagerie's settings from `text`. If two lines set the same setting, the later one wins.
pub(super) fn parse(text: &str) -> BTreeMap<Name, Given> {
    let source = Source::EnvFile;
    let mut given = BTreeMap::new();
    for (line, number) in lines(text).iter().map(|line| line.trim()).zip(1..) {
        if let Some((name, text)) = assignment(line) {
            given.insert(name, Given { source, place: format!("{name} on line {number} of .env"), text });
        } else if Token::is_shaped_like(unquoted(line)) {
            let text = Err("looks like a token on its own: put DISCORD_TOKEN= before it");
            let stray = Given { source, place: format!("line {number} of .env"), text };
            let known = given.get(&Name::DiscordToken).is_some_and(|known: &Given| known.text.as_deref() != Ok(""));
            if !known {
                given.insert(Name::DiscordToken, stray);
            }
        }
    }
    given
}

/// Finds the lines that seem to misspell a setting. Returns each line's location, with the setting that it resembles.
pub(super) fn misspellings(text: &str) -> Vec<(String, Name)> {
    let misspelling = |(line, number): (&String, usize)| {
        let written = without_shell_syntax(line.trim()).split_once(['=', ':', '＝'])?.0.trim();
        if written.starts_with(['#', ';', '/']) || assignment(line.trim()).is_some() {
            return None;
        }
        Some((format!("{written} on line {number} of .env"), Name::resembling(written)?))
    };
    lines(text).iter().zip(1..).filter_map(misspelling).collect()
}

fn without_shell_syntax(line: &str) -> &str {
    let line = PREFIXES.iter().find_map(|prefix| after(line, prefix)).unwrap_or(line).trim_start();
    // cmd's `echo "NAME=value" > .env` keeps the quotes.
    unquoted(line)
}

fn assignment(line: &str) -> Option<(Name, Result<String, &'static str>)> {
    let line = without_shell_syntax(line);
    let goes_on = |rest: &str| rest.starts_with(|next: char| next.is_alphanumeric() || next == '_');
    let named = |&name: &Name| Some((name, after(line, &name.to_string()).filter(|rest| !goes_on(rest))?));
    let (name, rest) = Name::VARIANTS.iter().find_map(named)?;
    Some(match rest.trim_start().strip_prefix(['=', ':', '＝']) {
        Some(rest) => (name, value(rest)),
        None if rest.is_empty() => (name, Ok(String::new())),
        None => (name, Err("needs an = between the name and the value")),
    })
}

fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// Parses the text after the `=`, removing its quotes and its comment.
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

/// Returns `text` without a pair of quotes around it.
pub(super) fn unquoted(text: &str) -> &str {
    QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close)).unwrap_or(text)
}
