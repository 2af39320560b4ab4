//! First responses that show no screen.

use serde_json::json;

use super::message::EPHEMERAL;
use crate::base::reply::Suggestion;
use crate::base::request::Value;
use crate::discord::rest::Body;
use crate::ui::tiles;

/// Returns a first response that shows the caller "thinking…".
pub fn deferred_command() -> Body<'static> {
    Body::json(&json!({"type": 5, "data": {"flags": EPHEMERAL}}))
}

/// Returns a first response that leaves the tapped message as it is.
pub fn deferred_tap() -> Body<'static> {
    Body::json(&json!({"type": 6}))
}

pub fn suggestions(suggestions: &[Suggestion]) -> Body<'static> {
    let choices = suggestions.iter().filter_map(|Suggestion { label, value }| {
        let name: String = tiles::plain(label).chars().take(100).collect();
        match value {
            Value::Text(text) => Some(json!({"name": name, "value": text})),
            Value::Integer(number) => Some(json!({"name": name, "value": number})),
            _ => None,
        }
    });
    Body::json(&json!({"type": 8, "data": {"choices": choices.take(25).collect::<Vec<_>>()}}))
}
