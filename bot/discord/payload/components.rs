//! Text, buttons and menus as Discord's components.

use std::borrow::Cow;

use serde::Serialize;
use serenity::all::ChannelType;

use super::channel_types::channel_types;
use crate::base::reply::{Button, Menu, Row, Screen, Style};
use crate::ui::measure;
use crate::ui::tiles::plain;

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Component<'a> {
    Text { r#type: u8, content: &'a str },
    Row { r#type: u8, components: Vec<Control<'a>> },
}

impl<'a> Component<'a> {
    pub fn text(content: &'a str) -> Self {
        Self::Text { r#type: 10, content }
    }

    /// Converts a screen's controls to action rows. Buttons that are too wide for a phone wrap onto spare rows, while
    /// there are any. Without `details`, a menu's entries keep only their labels.
    pub fn rows(rows: &'a [Row], details: bool) -> Vec<Self> {
        let mut spare = Screen::MOST_ROWS.saturating_sub(rows.len());
        let mut sent: Vec<Vec<Control<'a>>> = Vec::new();
        for row in rows {
            match row {
                Row::Menu(menu) => sent.push(vec![Control::menu(menu, details)]),
                Row::ChannelMenu(menu) => sent.push(vec![Control::ChannelMenu {
                    r#type: 8,
                    custom_id: &menu.id,
                    placeholder: &menu.prompt,
                    channel_types: channel_types(menu.kinds),
                }]),
                Row::Buttons(buttons) => {
                    let mut lines: Vec<&[Button]> = measure::wrapped(buttons).collect();
                    match spare.checked_sub(lines.len().saturating_sub(1)) {
                        Some(left) => spare = left,
                        None => lines = vec![buttons],
                    }
                    sent.extend(lines.into_iter().map(|line| line.iter().map(Control::button).collect()));
                }
            }
        }
        sent.into_iter().map(|components| Self::Row { r#type: 1, components }).collect()
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Control<'a> {
    Button {
        r#type: u8,
        custom_id: &'a str,
        style: u8,
        #[serde(skip_serializing_if = "str::is_empty")]
        label: Cow<'a, str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        emoji: Option<Emoji>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disabled: bool,
    },
    Menu {
        r#type: u8,
        custom_id: &'a str,
        placeholder: Cow<'a, str>,
        options: Vec<Entry<'a>>,
    },
    ChannelMenu {
        r#type: u8,
        custom_id: &'a str,
        placeholder: &'a str,
        channel_types: &'static [ChannelType],
    },
}

impl<'a> Control<'a> {
    fn button(button: &'a Button) -> Self {
        Self::Button {
            r#type: 2,
            custom_id: &button.id,
            style: match button.style {
                Style::Primary => 1,
                Style::Plain => 2,
                Style::Success => 3,
                Style::Danger => 4,
            },
            label: if button.is_emoji_only { Cow::Borrowed("") } else { plain(&button.label) },
            emoji: button.emoji.map(|name| Emoji { name }),
            disabled: !button.enabled,
        }
    }

    fn menu(menu: &'a Menu, details: bool) -> Self {
        let options = menu.entries.iter().map(|entry| Entry {
            value: &entry.value,
            label: plain(&entry.label),
            description: entry.detail.as_deref().filter(|_| details).map(plain),
            emoji: entry.emoji.map(|name| Emoji { name }),
        });
        Self::Menu { r#type: 3, custom_id: &menu.id, placeholder: plain(&menu.prompt), options: options.collect() }
    }
}

#[derive(Serialize)]
pub(super) struct Entry<'a> {
    value: &'a str,
    label: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
}

#[derive(Serialize)]
pub(super) struct Emoji {
    name: &'static str,
}
