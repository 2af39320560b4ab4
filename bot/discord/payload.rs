//! Screens as Discord's JSON. Every message and every edit is made here, and so says whom it may ping.
//!
//! The types borrow from the screen, because serenity's builders would copy each board once more.

use serde::Serialize;
use serde_json::json;

use crate::ids::MemberId;
use crate::reply::{Button, File, Menu, Row, Screen, Style, Suggestion};
use crate::request::Value;

const SUPPRESS_EMBEDS: u32 = 1 << 2;
const EPHEMERAL: u32 = 1 << 6;

/// What a request carries.
pub struct Body<'a> {
    pub json: String,
    pub files: &'a [File],
}

impl Body<'_> {
    pub fn json(value: &impl Serialize) -> Self {
        // Only maps with keys that are not strings can fail, and there are none.
        Self { json: serde_json::to_string(value).unwrap_or_default(), files: &[] }
    }
}

/// How a screen is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Public,
    Private,
    /// In place of another screen, whose flags stay.
    Edit,
    /// In place of a deferral's "thinking…".
    Completion,
}

/// A follow-up or an edit.
pub fn message(screen: &Screen, form: Form) -> Body<'_> {
    Body { files: &screen.files, ..Body::json(&Message::new(screen, form)) }
}

/// A new message in a channel. Discord takes it once, however often the nonce is sent.
pub fn post<'a>(screen: &'a Screen, nonce: &str) -> Body<'a> {
    let message = Message { nonce: Some(nonce), enforce_nonce: Some(true), ..Message::new(screen, Form::Public) };
    Body { files: &screen.files, ..Body::json(&message) }
}

/// A first response that shows a screen.
pub fn response(screen: &Screen, form: Form) -> Body<'_> {
    #[derive(Serialize)]
    struct Response<'a> {
        r#type: u8,
        data: Message<'a>,
    }
    let response = Response { r#type: if form == Form::Edit { 7 } else { 4 }, data: Message::new(screen, form) };
    Body { files: &screen.files, ..Body::json(&response) }
}

/// A first response that shows the caller "thinking…".
pub fn deferred_command() -> Body<'static> {
    Body::json(&json!({"type": 5, "data": {"flags": EPHEMERAL}}))
}

/// A first response that leaves the tapped message as it is.
pub fn deferred_tap() -> Body<'static> {
    Body::json(&json!({"type": 6}))
}

pub fn suggestions(suggestions: &[Suggestion]) -> Body<'static> {
    let choices = suggestions.iter().filter_map(|Suggestion { label, value }| {
        let name: String = label.chars().take(100).collect();
        match value {
            Value::Text(text) => Some(json!({"name": name, "value": text})),
            Value::Integer(number) => Some(json!({"name": name, "value": number})),
            _ => None,
        }
    });
    Body::json(&json!({"type": 8, "data": {"choices": choices.take(25).collect::<Vec<_>>()}}))
}

/// A public thread that Discord archives after a day of silence.
pub fn thread(name: &str) -> Body<'static> {
    let name: String = name.chars().take(100).collect();
    Body::json(&json!({"type": 11, "name": name, "auto_archive_duration": 1440}))
}

#[derive(Serialize)]
struct Message<'a> {
    content: &'a str,
    components: Vec<ActionRow<'a>>,
    /// An edit keeps only the attachments that it lists, so old files go.
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforce_nonce: Option<bool>,
}

impl<'a> Message<'a> {
    fn new(screen: &'a Screen, form: Form) -> Self {
        let attachment = |(id, file): (usize, &'a File)| Attachment {
            id,
            filename: &file.name,
            description: file.description.as_deref(),
        };
        // Discord takes at most 100, and refuses the whole message over a repeated one.
        let mut users: Vec<String> = screen.pings.iter().take(100).map(MemberId::to_string).collect();
        users.sort_unstable();
        users.dedup();
        Self {
            content: &screen.text,
            components: screen.rows.iter().map(ActionRow::new).collect(),
            attachments: screen.files.iter().enumerate().map(attachment).collect(),
            allowed_mentions: Mentions { parse: [], users },
            flags: match form {
                Form::Public | Form::Completion => Some(SUPPRESS_EMBEDS),
                Form::Private => Some(SUPPRESS_EMBEDS | EPHEMERAL),
                Form::Edit => None,
            },
            nonce: None,
            enforce_nonce: None,
        }
    }
}

#[derive(Serialize)]
struct Mentions {
    parse: [(); 0],
    users: Vec<String>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: usize,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

#[derive(Serialize)]
struct ActionRow<'a> {
    r#type: u8,
    components: Vec<Control<'a>>,
}

impl<'a> ActionRow<'a> {
    fn new(row: &'a Row) -> Self {
        let components = match row {
            Row::Buttons(buttons) => buttons.iter().map(Control::button).collect(),
            Row::Menu(menu) => vec![Control::menu(menu)],
        };
        Self { r#type: 1, components }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Control<'a> {
    Button {
        r#type: u8,
        custom_id: &'a str,
        style: u8,
        #[serde(skip_serializing_if = "str::is_empty")]
        label: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        emoji: Option<Emoji>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        disabled: bool,
    },
    Menu {
        r#type: u8,
        custom_id: &'a str,
        placeholder: &'a str,
        options: Vec<Entry<'a>>,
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
            label: &button.label,
            emoji: button.emoji.map(|name| Emoji { name }),
            disabled: !button.enabled,
        }
    }

    fn menu(menu: &'a Menu) -> Self {
        let options = menu.entries.iter().map(|entry| Entry {
            value: &entry.value,
            label: &entry.label,
            description: entry.detail.as_deref(),
            emoji: entry.emoji.map(|name| Emoji { name }),
        });
        Self::Menu { r#type: 3, custom_id: &menu.id, placeholder: &menu.prompt, options: options.collect() }
    }
}

#[derive(Serialize)]
struct Entry<'a> {
    value: &'a str,
    label: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
}

#[derive(Serialize)]
struct Emoji {
    name: &'static str,
}
