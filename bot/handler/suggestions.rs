//! Taking our own suggestions back in.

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

/// A client may send a suggestion's label in place of its value. This puts the value back.
pub async fn read_labels(cx: &mut Cx, command: &Command) -> Outcome<()> {
    for option in &command.options {
        let (Some(suggest), Some(Value::Text(text))) = (option.suggest, cx.option(option.name)) else { continue };
        // No label that differs from its value is a single word of ASCII, so an ordinary move costs no look.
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
