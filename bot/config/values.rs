//! Parsers for the settings' values. An error is the rest of a sentence that starts with the setting's name. It never
//! quotes the value, which may hold a password.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use jiff::{Span, SpanRelativeTo};
use reqwest::Url;

use crate::ui::tiles::Look;

pub(super) fn look(text: &str) -> Result<Look, String> {
    match text.to_lowercase().as_str() {
        "drawn" => Ok(Look::Drawn),
        "plain" => Ok(Look::Plain),
        _ => Err("must be drawn, for the bot's own emoji, or plain, for stock ones".into()),
    }
}

/// Parses a bare path, `sqlite:PATH` or `sqlite://PATH`.
pub(super) fn database(text: &str) -> Result<PathBuf, String> {
    // A single letter before the colon is a Windows drive.
    let is_scheme = |name: &str| name.len() > 1 && name.chars().all(|c| c.is_ascii_alphanumeric() || "+-".contains(c));
    let path = match text.split_once(':').filter(|(scheme, _)| is_scheme(scheme)) {
        None => text.to_owned(),
        Some((scheme, rest)) if ["sqlite", "sqlite3"].contains(&scheme.to_lowercase().as_str()) => {
            let rest = rest.strip_prefix("//").unwrap_or(rest);
            let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
            let path = match path.as_bytes() {
                _ if query.contains("mode=memory") => ":memory:",
                [b'/', drive, b':', b'/' | b'\\', ..] if drive.is_ascii_alphabetic() => &path[1..],
                _ => path,
            };
            percent_encoding::percent_decode_str(path).decode_utf8().map_or_else(|_| path.to_owned(), Into::into)
        }
        Some((scheme, _)) => {
            return Err(format!(
                "starts with {scheme}:, but Menagerie keeps its games in SQLite: give a path, or sqlite://menagerie.db"
            ));
        }
    };

    if path.ends_with(['/', '\\']) {
        return Err("names a folder, but must name a file, such as data/menagerie.db".to_owned());
    }
    if path.is_empty() || path == ":memory:" {
        return Err("must name a file, such as sqlite://menagerie.db".to_owned());
    }
    self::path(&path)
}

pub(super) fn path(path: &str) -> Result<PathBuf, String> {
    // No shell has expanded `~` in this value, and nobody means a folder that is named `~`.
    let at_home = path.strip_prefix("~/").or(path.strip_prefix("~\\")).zip(std::env::home_dir());
    Ok(at_home.map_or_else(|| PathBuf::from(path), |(rest, home)| home.join(rest)))
}

/// Parses an interval such as `6h`, `1 day` or `daily`. Returns `None` for `never`.
pub(super) fn interval(text: &str) -> Result<Option<Duration>, String> {
    if text.strip_suffix('M').is_some_and(|number| number.trim().parse::<f64>().is_ok()) {
        return Err(
            "ends in M, which could be minutes or months: write the unit out, as in 1 minute or 30 days".to_owned()
        );
    }
    let text = text.to_lowercase();
    let text = match text.as_str() {
        "never" | "off" | "0" => return Ok(None),
        "hourly" | "hour" => "1h",
        "daily" | "day" => "1d",
        "weekly" | "week" => "1w",
        text => text,
    };
    let length = text.parse::<Span>().and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()));
    let seconds = length.ok().and_then(|length| u64::try_from(length.as_secs()).ok());
    match seconds.filter(|seconds| (1..=366 * 24 * 60 * 60).contains(seconds)) {
        Some(seconds) => Ok(Some(Duration::from_secs(seconds))),
        None => {
            Err("must be a time of up to 366 days with its unit, such as 30m, 6h or 30 days, or else never".to_owned())
        }
    }
}

pub(super) fn count(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|&count| count > 0).ok_or_else(|| "must be a whole number, 1 or more".to_owned())
}

pub(super) fn api_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or_else(|| "must be an http or https address, such as http://127.0.0.1:8080".to_owned())
}

/// Parses an address to listen on. A port alone means that port on the loopback interface.
pub(super) fn address(text: &str) -> Result<SocketAddr, String> {
    let port = text.strip_prefix("localhost:").or(text.strip_prefix(':')).unwrap_or(text);
    let address = text.parse().or_else(|_| port.parse().map(|port: u16| (Ipv4Addr::LOCALHOST, port).into()));
    address.map_err(|_| "must be an IP address and a port, such as 127.0.0.1:9100".to_owned())
}
