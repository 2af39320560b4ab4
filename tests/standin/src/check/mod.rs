//! Discord's limits on what a bot sends.

mod commands;
mod components;
mod emoji;
mod layout;
mod messages;

use std::ops::RangeInclusive;

use serde_json::Value;

pub use commands::{autocomplete, commands};
pub use messages::{FILE_LIMIT, outcome, request};

use crate::{
    Breach, Rule,
    rest::Error,
    state::State,
    wire::{list, text},
};

/// What is wrong with one request.
#[derive(Default)]
pub struct Findings {
    breaches: Vec<Breach>,
    error: Option<Error>,
}

impl Findings {
    /// Discord would accept this, and users would suffer.
    pub(crate) fn note(&mut self, rule: Rule, detail: impl Into<String>) {
        self.breaches.push(Breach { rule, detail: detail.into() });
    }

    fn refuse(&mut self, rule: Rule, detail: impl Into<String>) {
        let field = match rule {
            Rule::Content => "content",
            Rule::Embeds => "embeds",
            Rule::Components | Rule::Layout | Rule::EmojiForm => "components",
            Rule::Mentions => "allowed_mentions",
            Rule::Attachments | Rule::FileSize => "attachments",
            _ => "",
        };
        self.refuse_with(Error::INVALID_BODY.at(field), rule, detail);
    }

    /// Discord would refuse this, through no fault of the bot's.
    pub(crate) fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    fn refuse_with(&mut self, error: Error, rule: Rule, detail: impl Into<String>) {
        self.fail(error);
        self.note(rule, detail);
    }

    /// A text field's length. A missing one has none.
    fn length(&mut self, rule: Rule, what: &str, value: &Value, range: RangeInclusive<usize>) {
        let length = text(value).chars().count();
        if !(value.is_string() || value.is_null()) {
            self.refuse(rule, format!("{what} is not a string: {value}"));
        } else if !range.contains(&length) {
            self.refuse(rule, format!("{what} has {length} characters, not {range:?}: {value}"));
        }
    }

    /// A list's length. A missing one has none.
    fn count(&mut self, rule: Rule, what: &str, value: &Value, range: RangeInclusive<usize>) {
        let count = list(value).len();
        if !(value.is_array() || value.is_null()) {
            self.refuse(rule, format!("{what} is not a list: {value}"));
        } else if !range.contains(&count) {
            self.refuse(rule, format!("{count} {what}, not {range:?}"));
        }
    }

    fn unique<'a>(&mut self, rule: Rule, what: &str, values: impl Iterator<Item = &'a Value>) {
        let mut values: Vec<_> = values.filter_map(Value::as_str).collect();
        values.sort_unstable();
        if let Some(pair) = values.windows(2).find(|pair| pair[0] == pair[1]) {
            self.refuse(rule, format!("{what} {:?} is repeated", pair[0]));
        }
    }

    /// Records the breaches, and gives Discord's verdict.
    pub(crate) fn settle(self, state: &mut State) -> Result<(), Error> {
        state.breaches.extend(self.breaches);
        self.error.map_or(Ok(()), Err)
    }
}
