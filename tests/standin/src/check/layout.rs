//! Limits on Components V2, of which the stand-in knows text displays and rows.

use serde_json::Value;

use super::{Findings, components};
use crate::{
    Message, Rule,
    rest::{Error, Payload},
    wire::{COMPONENTS_V2, TEXT_DISPLAY, has_flag, list, text},
};

const RULE: Rule = Rule::Layout;
const MOST_COMPONENTS: usize = 40;
const MOST_CHARACTERS: usize = 4000;
const MOST_BYTES: usize = 10_000;

/// Checks a request that leaves a message in Components V2.
pub fn request(payload: &Payload, before: &Message, findings: &mut Findings) {
    let body = &payload.json;
    if !text(&body["content"]).is_empty() || !list(&body["embeds"]).is_empty() {
        // A bot that has forgotten a message's layout can learn it only by trying, so that is no breach.
        if has_flag(body, COMPONENTS_V2) {
            findings.note(RULE, "content or embeds beside the flag");
        }
        return findings.fail(Error::INVALID_BODY.at("content"));
    }
    if !before.components_v2 && !before.content.is_empty() && body.get("content").is_none() {
        findings.refuse(RULE, "an edit sets the flag and leaves the content");
    }
    if !payload.files.is_empty() {
        findings.note(RULE, "a file, which may not be shown");
    }
    if payload.bytes > MOST_BYTES {
        findings.refuse_with(Error::INTERNAL, RULE, format!("{} bytes", payload.bytes));
    }
    let all = list(&body["components"]);
    let count = all.len() + all.iter().map(|component| list(&component["components"]).len()).sum::<usize>();
    if count > MOST_COMPONENTS {
        findings.refuse(RULE, format!("{count} components"));
    }
    let (displays, rows): (Vec<&Value>, _) = all.iter().partition(|component| component["type"] == TEXT_DISPLAY);
    for display in &displays {
        findings.length(RULE, "a text display", &display["content"], 1..=MOST_CHARACTERS);
    }
    let characters: usize = displays.iter().map(|display| text(&display["content"]).chars().count()).sum();
    if characters > MOST_CHARACTERS {
        findings.refuse(RULE, format!("{characters} characters in all"));
    }
    components::rows(&rows, findings);
}
