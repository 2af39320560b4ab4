//! Limits on rows, buttons and menus.

use serde_json::Value;

use super::{Findings, emoji};
use crate::{
    Rule,
    wire::{list, text},
};

const RULE: Rule = Rule::Components;

pub fn rows(rows: &[&Value], findings: &mut Findings) {
    for row in rows {
        if row["type"] != 1 {
            findings.refuse(RULE, format!("not an action row: {row}"));
        }
        findings.count(RULE, "components in a row", &row["components"], 1..=5);
        let components = list(&row["components"]);
        for component in components {
            match component["type"].as_u64() {
                Some(2) => button(component, findings),
                Some(3) if components.len() == 1 => menu(component, findings),
                Some(8) if components.len() == 1 => channel_menu(component, findings),
                _ => findings.refuse(RULE, "a row holds either buttons or one menu"),
            }
        }
    }
    let components = rows.iter().flat_map(|row| list(&row["components"]));
    findings.unique(RULE, "custom_id", components.map(|component| &component["custom_id"]));
}

fn button(button: &Value, findings: &mut Findings) {
    findings.length(RULE, "a label", &button["label"], 0..=80);
    if text(&button["label"]).trim().is_empty() && button["emoji"].is_null() {
        findings.refuse(RULE, format!("a button has no label or emoji: {button}"));
    }
    emoji::icon(&button["emoji"], findings);
    match button["style"].as_u64() {
        Some(1..=4) if button["url"].is_null() => {
            findings.length(RULE, "a custom_id", &button["custom_id"], 1..=100);
        }
        Some(5) if button["custom_id"].is_null() => {
            findings.length(RULE, "a url", &button["url"], 1..=512);
        }
        _ => findings.refuse(RULE, format!("a button's style does not fit it: {button}")),
    }
}

fn menu(menu: &Value, findings: &mut Findings) {
    findings.length(RULE, "a custom_id", &menu["custom_id"], 1..=100);
    findings.length(RULE, "a placeholder", &menu["placeholder"], 0..=150);
    findings.count(RULE, "menu options", &menu["options"], 1..=25);
    let options = list(&menu["options"]);
    for option in options {
        findings.length(RULE, "an option's label", &option["label"], 1..=100);
        findings.length(RULE, "an option's value", &option["value"], 1..=100);
        findings.length(RULE, "an option's description", &option["description"], 0..=100);
        emoji::icon(&option["emoji"], findings);
    }
    findings.unique(RULE, "option value", options.iter().map(|option| &option["value"]));
    if menu["max_values"].as_u64().is_some_and(|most| most > options.len() as u64) {
        findings.refuse(RULE, "max_values exceeds the number of options");
    }
}

fn channel_menu(menu: &Value, findings: &mut Findings) {
    findings.length(RULE, "a custom_id", &menu["custom_id"], 1..=100);
    findings.length(RULE, "a placeholder", &menu["placeholder"], 0..=150);
    findings.count(RULE, "options in a menu of channels", &menu["options"], 0..=0);
}
