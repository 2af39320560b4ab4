//! Limits on registered commands and on autocomplete answers.

use serde_json::Value;

use super::Findings;
use crate::{
    Rule,
    wire::{list, text, typed},
};

const RULE: Rule = Rule::Commands;
const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl", "no", "pl", "pt-BR",
    "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th", "zh-CN", "ja", "zh-TW", "ko",
];

/// Checks a bulk overwrite of slash commands.
pub fn commands(commands: &Value) -> Findings {
    let mut findings = Findings::default();
    findings.count(RULE, "commands", commands, 0..=100);
    findings.unique(RULE, "command", list(commands).iter().map(|command| &command["name"]));
    for command in list(commands) {
        if command["type"] == 2 {
            user_command(command, &mut findings);
            continue;
        }
        let size = node(command, 0, &mut findings);
        if size > 8000 {
            findings.refuse(RULE, format!("{} has {size} characters, over 8,000", command["name"]));
        }
    }
    findings
}

/// A user command's name may have capitals and spaces. It has no description and no options.
fn user_command(command: &Value, findings: &mut Findings) {
    translated(RULE, command, "name", 32, findings);
    findings.length(RULE, "a user command's description", &command["description"], 0..=0);
    findings.count(RULE, "options of a user command", &command["options"], 0..=0);
}

/// Checks the suggestions for an option.
pub fn autocomplete(suggestions: &Value) -> Findings {
    let mut findings = Findings::default();
    choices(Rule::Autocomplete, suggestions, &mut findings);
    findings
}

/// Checks a command or option with all below it, and returns its share of the 8,000 characters.
fn node(node: &Value, depth: usize, findings: &mut Findings) -> usize {
    let name = &node["name"];
    let mut size = translated(RULE, node, "name", 32, findings);
    size += translated(RULE, node, "description", 100, findings);
    let translations = node["name_localizations"].as_object().into_iter().flat_map(|map| map.values());
    for name in translations.chain([name]) {
        if !text(name).chars().all(fits_name) {
            findings.refuse(RULE, format!("{name} is not a lower-case name"));
        }
    }

    findings.count(RULE, &format!("options of {name}"), &node["options"], 0..=25);
    let options = list(&node["options"]);
    findings.unique(RULE, "option", options.iter().map(|option| &option["name"]));
    if !options.is_sorted_by_key(|option| option["required"] != true) {
        findings.refuse(RULE, format!("{name} has a required option after an optional one"));
    }
    let nests = |option: &Value| option["type"] == 1 || option["type"] == 2;
    let all = |kinds: std::ops::RangeInclusive<u64>| {
        options.iter().all(|option| option["type"].as_u64().is_some_and(|kind| kinds.contains(&kind)))
    };
    let well_nested = match node["type"].as_u64() {
        _ if depth == 0 => all(1..=2) || all(3..=11),
        Some(2) => all(1..=1),
        Some(1) => all(3..=11),
        _ => options.is_empty(),
    };
    if !well_nested || (depth > 0 && nests(node) && node["required"] == true) {
        findings.refuse(RULE, format!("{name} nests its subcommands and options wrongly"));
    }

    let fixed = list(&node["choices"]);
    if node["autocomplete"] == true && !fixed.is_empty() {
        findings.refuse(RULE, format!("{name} has both autocomplete and choices"));
    }
    let fits = |choice: &Value| match node["type"].as_u64() {
        Some(3) => choice["value"].is_string(),
        Some(4) => choice["value"].is_i64(),
        Some(10) => choice["value"].is_number(),
        _ => false,
    };
    if !fixed.iter().all(fits) {
        findings.refuse(RULE, format!("{name} has a choice of another type"));
    }
    size += choices(RULE, &node["choices"], findings);
    size + options.iter().map(|option| self::node(option, depth + 1, findings)).sum::<usize>()
}

fn choices(rule: Rule, choices: &Value, findings: &mut Findings) -> usize {
    findings.count(rule, "choices", choices, 0..=25);
    let size = |choice: &Value| {
        if !choice["value"].is_number() {
            findings.length(rule, "a choice's value", &choice["value"], 1..=100);
        }
        translated(rule, choice, "name", 100, findings) + typed(&choice["value"]).chars().count()
    };
    list(choices).iter().map(size).sum()
}

/// Checks a field and its translations, and returns the length of the longest.
fn translated(rule: Rule, node: &Value, field: &str, most: usize, findings: &mut Findings) -> usize {
    let what = format!("the {field} of {}", node["name"]);
    findings.length(rule, &what, &node[field], 1..=most);
    let mut longest = text(&node[field]).chars().count();
    for (locale, value) in node[format!("{field}_localizations")].as_object().into_iter().flatten() {
        if !LOCALES.contains(&locale.as_str()) {
            findings.refuse(rule, format!("{locale:?} is not one of Discord's locales"));
        }
        findings.length(rule, &what, value, 1..=most);
        longest = longest.max(text(value).chars().count());
    }
    longest
}

fn fits_name(c: char) -> bool {
    let devanagari_or_thai = matches!(c, '\u{900}'..='\u{97f}' | '\u{e00}'..='\u{e7f}');
    (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c) || devanagari_or_thai
}
