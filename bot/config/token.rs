//! The bot's token, and the detection of other values that people paste by mistake.

use std::fmt;

/// A bot token. It never shows in debug output.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

fn is_base64(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_')
}

impl Token {
    /// Returns the token itself, without a `Bot ` prefix.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Reads a token that stands alone, in a file or at a prompt. It may be quoted, or come with its line from a `.env`.
    pub fn pasted(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let text = text.strip_prefix("DISCORD_TOKEN=").unwrap_or(text).trim_matches(['"', '\'', '“', '”', '`', ' ']);
        if text.is_empty() { Err("is empty, and should be the bot's token".to_owned()) } else { Self::parse(text) }
    }

    /// Parses a token, and refuses only text that is certainly not one. Discord does not promise a format, so anything
    /// else is left for Discord to check.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let text = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim_start(),
            _ => text,
        };
        let mistake = match text.len() {
            17..=20 if text.bytes().all(|byte| byte.is_ascii_digit()) => "looks like the application id",
            32 if is_base64(text) => "looks like the client secret from the OAuth2 page",
            64 if text.bytes().all(|byte| byte.is_ascii_hexdigit()) => "looks like the application's public key",
            _ if text.contains(char::is_control) => "has a line break or a control character in it",
            _ => return Ok(Self(text.to_owned())),
        };
        Err(format!(
            "{mistake}: the bot's token comes from Reset Token on the Bot page at https://discord.com/developers/applications"
        ))
    }

    /// Returns whether `text` has the usual shape of a token: three parts, with dots between.
    pub(super) fn is_shaped_like(text: &str) -> bool {
        text.len() >= 50 && text.split('.').count() == 3 && text.split('.').all(is_base64)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(redacted)")
    }
}
