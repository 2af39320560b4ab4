//! Converts a screen's text for Discord: tiles become emoji, and commands become mentions.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::app::registry;
use crate::discord::emoji::EmojiSet;
use crate::ui::tiles::{self, Look, Piece};

const MOST_IN_CONTENT: usize = 2000;
const MOST_IN_COMPONENTS: usize = 4000;

/// The id that mentions each command, by its whole name, such as `hare move`.
#[derive(Default)]
pub struct CommandIds(pub HashMap<String, u64>);

impl CommandIds {
    /// Builds the map from the ids of the top-level commands.
    pub fn of(ids: &HashMap<String, u64>) -> Self {
        let known = registry::all().iter().filter_map(|it| Some((it.path.clone(), *ids.get(it.names().0)?)));
        Self(known.collect())
    }
}

pub enum Text<'a> {
    /// Text with stock emoji, for ordinary content.
    Plain(Cow<'a, str>),
    /// Text with the bot's own emoji, for Components V2.
    Drawn(Cow<'a, str>),
}

impl<'a> Text<'a> {
    pub fn plain(text: &'a str, commands: &CommandIds) -> Self {
        Self::Plain(with_mentions(tiles::plain(text), commands, MOST_IN_CONTENT))
    }

    /// Returns the text in the drawn look, or `None` if one of its emoji is missing or the text is too long.
    pub fn drawn(text: &str, emoji: &EmojiSet, commands: &CommandIds) -> Option<Self> {
        let mut drawn = String::with_capacity(MOST_IN_COMPONENTS);
        for piece in tiles::pieces(text, Look::Drawn) {
            drawn.push_str(match piece {
                Piece::Text(words) => words,
                Piece::Tile(_, index) => emoji.tag(index)?,
            });
        }
        fits(&drawn, MOST_IN_COMPONENTS).then(|| Self::Drawn(with_mentions(drawn.into(), commands, MOST_IN_COMPONENTS)))
    }
}

fn fits(text: &str, most: usize) -> bool {
    text.len() <= most || text.encode_utf16().count() <= most
}

/// Makes each command in code style tappable, if there is room. Its options stay in code style.
///
/// A user's text cannot become a command, since escaping keeps a slash from following a backtick directly.
fn with_mentions<'a>(text: Cow<'a, str>, commands: &CommandIds, most: usize) -> Cow<'a, str> {
    if !text.contains("`/") {
        return text;
    }

    let mention = |span: &str| {
        let (typed, after) = span.split_once('`')?;
        let ends = typed.match_indices(' ').map(|(end, _)| end).chain([typed.len()]);
        let (name, id) = ends.take(2).find_map(|end| commands.0.get_key_value(&typed[..end]))?;
        Some(match typed[name.len()..].trim_start() {
            "" => format!("</{name}:{id}>{after}"),
            options => format!("</{name}:{id}> `{options}`{after}"),
        })
    };

    let mut spans = text.split("`/");
    let mut linked = spans.next().unwrap_or_default().to_owned();
    linked.extend(spans.map(|span| mention(span).unwrap_or_else(|| format!("`/{span}"))));
    if fits(&linked, most) { linked.into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn linked(text: &str, most: usize) -> Cow<'_, str> {
        with_mentions(text.into(), &CommandIds([("help".into(), 1), ("hare move".into(), 2)].into()), most)
    }

    #[test]
    fn a_command_in_code_style_becomes_a_mention() {
        assert_eq!(linked("`/help`, or `/hare move 3`.", 100), "</help:1>, or </hare move:2> `3`.");
    }

    #[test]
    fn anything_else_stays_as_it_is() {
        for text in ["`/hare` `/helper` `a`/`b` /help `/help", "\\`\u{200b}/help\\`"] {
            assert_eq!(linked(text, 100), text);
        }
        assert_eq!(linked("`/help`", 8), "`/help`");
    }
}
