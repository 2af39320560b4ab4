//! `menagerie verify`: checking a record that somebody saved or pasted into a file.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use menagerie_rules::Record;

use crate::base::input;
use crate::table;
use crate::terminal::printable;

/// The size limit for a record's file. The longest game makes a record of some tens of kilobytes.
const LARGEST_RECORD_MIB: u64 = 4;

pub fn run(file: &Path) -> Result<()> {
    let name = file.display();
    let text = input::read_file(file, LARGEST_RECORD_MIB).with_context(|| format!("cannot read {name}"))?;
    if text.trim().is_empty() {
        bail!("{name} is empty");
    }
    let record = Record::from_json(unfenced(&text)).with_context(|| format!("{name} is no game record"))?;
    let proof = table::verify(&record).with_context(|| format!("{name} fails the check"))?;
    Ok(writeln!(io::stdout(), "{}", printable(proof.to_string().trim_end()))?)
}

/// Returns the code inside the markdown fence of a chat message, or all of `text` if it has no fence.
fn unfenced(text: &str) -> &str {
    if text.trim_start().starts_with('{') {
        return text;
    }
    let inside = ["```", "~~~", "`"].iter().find_map(|fence| text.split_once(fence)?.1.rsplit_once(fence));
    // A fence may be longer than three characters, and may name a language.
    let is_fence = |c: char| "`~".contains(c) || c.is_ascii_alphanumeric();
    inside.map_or(text, |(code, _)| code.trim_start_matches(is_fence).trim_end_matches(['`', '~']))
}
