//! What becomes of the application's emoji in a message.

use crate::{Message, Row, Rule, check::Findings, rest::Error, state::State};

/// Each `<:name:id>` in `text`: all of it, its name and its id.
pub fn tags(text: &str) -> impl Iterator<Item = (&str, &str, u64)> {
    text.match_indices("<:").filter_map(|(start, _)| {
        let tag = &text[start..=start + text[start..].find('>')?];
        let (name, id) = tag[2..tag.len() - 1].split_once(':')?;
        Some((tag, name, id.parse().ok()?))
    })
}

impl State {
    /// A deleted emoji in text shows as `:name:`, unless the test has it refused. On a control it is always refused.
    pub fn resolve_emoji(&self, message: &mut Message, findings: &mut Findings) {
        let mut lost = Vec::new();
        for (tag, name, id) in tags(&message.content).filter(|(_, _, id)| !self.emoji.contains_key(id)) {
            if !self.deleted_emoji.contains(&id) {
                findings.note(Rule::EmojiForm, format!("{tag} was never uploaded"));
            }
            lost.push((tag.to_owned(), format!(":{name}:")));
        }
        if !lost.is_empty() && self.config.refuses_deleted_emoji {
            findings.fail(Error::INVALID_BODY.at("components.0.content"));
        }
        for (tag, name) in lost {
            message.content = message.content.replace(&tag, &name);
        }
        let is_lost = |icon: &String| tags(icon).any(|(_, _, id)| !self.emoji.contains_key(&id));
        let has_lost = |row: &Row| match row {
            Row::Buttons(buttons) => buttons.iter().any(|button| is_lost(&button.emoji)),
            Row::Menu(menu) => menu.options.iter().any(|option| is_lost(&option.emoji)),
        };
        if message.rows.iter().any(has_lost) {
            findings.fail(Error::INVALID_BODY.at("components.0.components.0.emoji.id"));
        }
    }
}
