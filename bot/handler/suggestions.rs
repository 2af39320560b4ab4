//! Reading options whose values came from the bot's own autocomplete suggestions.

use super::{Command, Cx, Outcome, Rejection};
use crate::base::request::{Input, Value};

impl Cx {
    fn set_option(&mut self, name: &str, value: Value) {
        if let Input::Command { options, .. } = &mut self.request.input
            && let Some((_, given)) = options.iter_mut().find(|(given, _)| given == name)
        {
            *given = value;
        }
    }
}

/// Replaces a suggestion's label with its value, because a client may send the label instead.
pub async fn read_labels(cx: &mut Cx, command: &Command) -> Outcome<()> {
    for option in &command.options {
        let (Some(suggest), Some(Value::Text(text))) = (option.suggest, cx.option(option.name)) else { continue };
        // A label that differs from its value is never a single ASCII word, so an ordinary move needs no lookup.
        if text.chars().all(|c| c.is_ascii_graphic()) {
            continue;
        }

        let text = text.clone();
        cx.set_option(option.name, Value::Text(String::new()));
        let meant = match suggest(cx).await {
            Ok(suggestions) => suggestions.into_iter().find(|it| it.label == text.trim()).map(|it| it.value),
            Err(fault @ Rejection::Fault(_)) => return Err(fault),
            Err(Rejection::Refused(_) | Rejection::UnknownButton | Rejection::Repeat) => None,
        };
        cx.set_option(option.name, meant.unwrap_or(Value::Text(text)));
    }
    Ok(())
}
