//! Limits on a message's text, embeds, files and mentions.

use serde_json::Value;

use super::{Findings, components, emoji, layout};
use crate::{
    Message, Rule,
    message::embed_texts,
    rest::{Error, Payload},
    wire::{COMPONENTS_V2, has_flag, list, snowflake},
};

pub const FILE_LIMIT: usize = 10 << 20;

/// Checks a request that would change `before`, which is blank for a new message.
pub fn request(payload: &Payload, before: &Message, findings: &mut Findings) {
    let body = &payload.json;
    findings.length(Rule::Content, "content", &body["content"], 0..=2000);
    embeds(&body["embeds"], findings);
    if before.components_v2 || has_flag(body, COMPONENTS_V2) {
        layout::request(payload, before, findings);
    } else {
        findings.count(Rule::Components, "rows", &body["components"], 0..=5);
        components::rows(&list(&body["components"]).iter().collect::<Vec<_>>(), findings);
    }
    mentions(&body["allowed_mentions"], findings);
    files(payload, before, findings);
}

/// Checks the message that a request leaves.
pub fn outcome(message: &Message, findings: &mut Findings) {
    let text = message.text();
    if text.is_empty() && message.embeds.is_empty() && message.rows.is_empty() && message.files.is_empty() {
        findings.refuse_with(Error::EMPTY_MESSAGE, Rule::EmptyMessage, "nothing to show");
    }
    emoji::text(&text, findings);
}

fn embeds(embeds: &Value, findings: &mut Findings) {
    let rule = Rule::Embeds;
    findings.count(rule, "embeds", embeds, 0..=10);
    for embed in list(embeds) {
        findings.length(rule, "a title", &embed["title"], 0..=256);
        findings.length(rule, "a description", &embed["description"], 0..=4096);
        findings.length(rule, "a footer", &embed["footer"]["text"], 0..=2048);
        findings.length(rule, "an author", &embed["author"]["name"], 0..=256);
        findings.count(rule, "fields", &embed["fields"], 0..=25);
        for field in list(&embed["fields"]) {
            findings.length(rule, "a field's name", &field["name"], 1..=256);
            findings.length(rule, "a field's value", &field["value"], 1..=1024);
        }
        let pictured = !embed["image"].is_null() || !embed["thumbnail"].is_null();
        if !pictured && embed_texts(embed).all(str::is_empty) {
            findings.refuse(rule, "an embed is empty");
        }
    }
    let texts = list(embeds).iter().flat_map(embed_texts);
    let total: usize = texts.map(|text| text.chars().count()).sum();
    if total > 6000 {
        findings.refuse(rule, format!("embeds hold {total} characters, over 6,000"));
    }
}

fn mentions(allowed: &Value, findings: &mut Findings) {
    let rule = Rule::Mentions;
    if !allowed.is_object() {
        return findings.note(rule, "allowed_mentions is missing");
    }
    let parses = |kind: &str| list(&allowed["parse"]).iter().any(|entry| entry == kind);
    if parses("everyone") || parses("roles") {
        findings.note(rule, format!("{allowed} lets every role or everyone be pinged"));
    }
    if parses("users") && !list(&allowed["users"]).is_empty() {
        findings.refuse(rule, "allowed_mentions both parses and lists users");
    }
    findings.count(rule, "allowed roles", &allowed["roles"], 0..=100);
    findings.count(rule, "allowed users", &allowed["users"], 0..=100);
}

fn files(payload: &Payload, before: &Message, findings: &mut Findings) {
    for file in payload.files.iter().filter(|file| file.bytes.len() > FILE_LIMIT) {
        let detail = format!("{} has {} bytes, over 10 MiB", file.name, file.bytes.len());
        findings.refuse_with(Error::TOO_LARGE, Rule::FileSize, detail);
    }
    if payload.files.len() > 10 {
        findings.refuse(Rule::FileSize, "more than 10 files");
    }
    if !before.files.is_empty() && payload.json.get("attachments").is_none() {
        findings.note(Rule::Attachments, "an edit does not list the attachments to keep");
    }
    for entry in list(&payload.json["attachments"]) {
        let mut known = before.files.iter().chain(&payload.files);
        if !known.any(|file| snowflake(&entry["id"]) == Some(file.id)) {
            findings.refuse(Rule::Attachments, format!("{entry} is neither uploaded nor attached"));
        }
    }
}
