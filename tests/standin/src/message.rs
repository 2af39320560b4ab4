//! Messages as a member sees them.

use std::{fmt, sync::Arc};

use serde_json::Value;

use crate::wire::{list, text};

/// A copy of a message at one moment. Later edits do not change it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// In Components V2, the text of its displays.
    pub content: String,
    /// A message never loses this flag.
    pub components_v2: bool,
    pub embeds: Vec<Value>,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
    /// Ephemeral: seen only by the member who interacted.
    pub private: bool,
    /// The "thinking…" placeholder of a deferral.
    pub loading: bool,
    /// The users notified when it was sent. Edits and private messages notify nobody.
    pub pinged: Vec<u64>,
    /// The roles notified when it was sent.
    pub pinged_roles: Vec<u64>,
    pub edits: u32,
    pub pinned: bool,
    /// The interaction whose token sent it, and that interaction's user.
    pub(crate) origin: Option<(u64, u64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

/// Fields that the bot left out are empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub custom_id: String,
    pub label: String,
    pub emoji: String,
    /// 1 primary, 2 secondary, 3 success, 4 danger, 5 link.
    pub style: u64,
    pub url: String,
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub custom_id: String,
    pub placeholder: String,
    pub options: Vec<MenuOption>,
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: String,
    pub emoji: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub id: u64,
    pub name: String,
    pub bytes: Arc<[u8]>,
}

/// One suggestion of an autocomplete answer. A number's value is given in digits.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: String,
    pub value: String,
}

impl Message {
    /// The content and the text of every embed.
    pub fn text(&self) -> String {
        let embeds = self.embeds.iter().flat_map(embed_texts);
        let parts = [self.content.as_str()].into_iter().chain(embeds);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// Every button, in reading order.
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.as_slice(),
            Row::Menu(_) => &[],
        })
    }

    pub fn menus(&self) -> impl Iterator<Item = &Menu> {
        self.rows.iter().filter_map(|row| match row {
            Row::Menu(menu) => Some(menu),
            Row::Buttons(_) => None,
        })
    }

    /// The first button with this `custom_id`, label or emoji.
    pub fn button(&self, name: &str) -> Option<&Button> {
        self.buttons().find(|button| button.answers_to(name))
    }
}

impl Button {
    /// The emoji and the label, as drawn.
    pub fn face(&self) -> String {
        format!("{} {}", self.emoji, self.label).trim().to_owned()
    }

    /// A button without a label also answers to the last word of its `custom_id`.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let ends_id = self.label.is_empty() && self.custom_id.rsplit([':', '@', '-']).next() == Some(name);
        ends_id || self.custom_id == name || self.label == name || self.emoji == name || self.face() == name
    }
}

impl Row {
    pub(crate) fn parse(row: &Value) -> Self {
        let own = |value: &Value| text(value).to_owned();
        let icon = |emoji: &Value| match emoji["id"].as_str() {
            Some(id) => format!("<:{}:{id}>", text(&emoji["name"])),
            None => own(&emoji["name"]),
        };
        let button = |button: &Value| Button {
            custom_id: own(&button["custom_id"]),
            label: own(&button["label"]),
            emoji: icon(&button["emoji"]),
            style: button["style"].as_u64().unwrap_or_default(),
            url: own(&button["url"]),
            disabled: button["disabled"] == true,
        };
        let option = |option: &Value| MenuOption {
            label: own(&option["label"]),
            value: own(&option["value"]),
            description: own(&option["description"]),
            emoji: icon(&option["emoji"]),
        };
        match list(&row["components"]) {
            [menu] if menu["type"] != 2 => Self::Menu(Menu {
                custom_id: own(&menu["custom_id"]),
                placeholder: own(&menu["placeholder"]),
                options: list(&menu["options"]).iter().map(option).collect(),
                disabled: menu["disabled"] == true,
            }),
            buttons => Self::Buttons(buttons.iter().map(button).collect()),
        }
    }
}

/// The parts of an embed that count toward its limit of 6,000 characters.
pub(crate) fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let fields = list(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
    [&embed["author"]["name"], &embed["title"], &embed["description"]]
        .into_iter()
        .chain(fields)
        .chain([&embed["footer"]["text"]])
        .map(text)
}

/// Draws the message without ids, for snapshots. Disabled buttons are in round brackets.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.private {
            writeln!(f, "(only you can see this)")?;
        }
        if self.loading {
            return writeln!(f, "(thinking…)");
        }
        writeln!(f, "{}", self.text())?;
        let face = |button: &Button| match button.disabled {
            true => format!("({})", button.face()),
            false => format!("[{}]", button.face()),
        };
        for row in &self.rows {
            match row {
                Row::Buttons(buttons) => {
                    writeln!(f, "{}", buttons.iter().map(face).collect::<Vec<_>>().join(" "))?;
                }
                Row::Menu(menu) => {
                    writeln!(f, "<{}>", menu.placeholder)?;
                    for option in &menu.options {
                        let line = format!("{} {} | {}", option.emoji, option.label, option.description);
                        writeln!(f, "  {}", line.trim_matches([' ', '|']))?;
                    }
                }
            }
        }
        self.files.iter().try_for_each(|file| writeln!(f, "(file {})", file.name))
    }
}
