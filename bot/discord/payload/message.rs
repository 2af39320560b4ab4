//! A message or an edit, in ordinary content or in Components V2.

use std::borrow::Cow;

use serde::Serialize;

use super::components::Component;
use super::text::Text;
use crate::base::ids::{MemberId, RoleId};
use crate::base::reply::{File, Screen};
use crate::discord::rest::Body;
use crate::ui::tiles;

const SUPPRESS_EMBEDS: u64 = 1 << 2;
pub const EPHEMERAL: u64 = 1 << 6;
pub const COMPONENTS_V2: u64 = 1 << 15;

/// The largest body in Components V2 that keeps its menus' details. Discord has answered 500 to bodies of over about
/// 10,000 bytes.
const MOST_BYTES: usize = 9500;

/// The way in which a message holds its text. A message can change from content to Components V2, but never back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Content,
    ComponentsV2,
}

/// The kind of message or edit in which a screen is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Public,
    Private,
    /// An edit of a message that has this layout, if the layout is known.
    Edit(Option<Layout>),
    /// An edit that replaces a deferral's "thinking…".
    Completion,
}

/// The wrapper or the extra fields that a route needs around the message.
#[derive(Clone, Copy)]
pub enum Envelope<'a> {
    None,
    FirstResponse,
    /// Discord creates only one message, however often a request with this nonce is sent.
    Nonce(&'a str),
}

pub fn message<'a>(screen: &'a Screen, text: &Text<'_>, form: Form, envelope: Envelope<'_>) -> Body<'a> {
    #[derive(Serialize)]
    struct Response<'a> {
        r#type: u8,
        data: Message<'a>,
    }

    let write = |details| {
        let data = Message::new(screen, text, form, details);
        match envelope {
            Envelope::None => Body::json(&data),
            Envelope::FirstResponse => {
                Body::json(&Response { r#type: if matches!(form, Form::Edit(_)) { 7 } else { 4 }, data })
            }
            Envelope::Nonce(nonce) => Body::json(&Message { nonce: Some(nonce), enforce_nonce: Some(true), ..data }),
        }
    };

    let whole = write(true);
    let body = if matches!(text, Text::Drawn(_)) && whole.json.len() > MOST_BYTES { write(false) } else { whole };
    Body { json: body.json, files: &screen.files }
}

/// An edit that removes the buttons of a message in ordinary content, and keeps its text.
pub fn without_buttons() -> Body<'static> {
    Body::json(&serde_json::json!({"components": [], "allowed_mentions": {"parse": []}}))
}

#[derive(Serialize)]
struct Message<'a> {
    /// The message's text. An edit into Components V2 must clear it with a null, and must clear the embeds too.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Option<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<[(); 0]>,
    components: Vec<Component<'a>>,
    /// The message's files. An edit keeps only those that it lists, so old files are removed.
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforce_nonce: Option<bool>,
}

impl<'a> Message<'a> {
    fn new(screen: &'a Screen, text: &'a Text<'_>, form: Form, details: bool) -> Self {
        let attachment = |(id, file): (usize, &'a File)| Attachment {
            id,
            filename: &file.name,
            description: file.description.as_deref().map(tiles::plain),
        };

        // Discord takes at most 100 allowed users, and refuses the whole message if one is repeated.
        let mut users: Vec<String> = screen.pings.iter().take(100).map(MemberId::to_string).collect();
        users.sort_unstable();
        users.dedup();
        let roles = screen.role_ping.iter().map(RoleId::to_string).collect();

        let private = if form == Form::Private { EPHEMERAL } else { 0 };
        let (content, display, flags) = match text {
            // An edit leaves the flags as they are.
            Text::Plain(text) => {
                (Some(Some(&**text)), None, (!matches!(form, Form::Edit(_))).then_some(SUPPRESS_EMBEDS | private))
            }
            Text::Drawn(text) => {
                let converts = matches!(form, Form::Edit(None | Some(Layout::Content)));
                (converts.then_some(None), Some(Component::text(text)), Some(COMPONENTS_V2 | private))
            }
        };

        Self {
            content,
            embeds: (content == Some(None)).then_some([]),
            components: display.into_iter().chain(Component::rows(&screen.rows, details)).collect(),
            attachments: screen.files.iter().enumerate().map(attachment).collect(),
            allowed_mentions: Mentions { parse: [], users, roles },
            flags,
            nonce: None,
            enforce_nonce: None,
        }
    }
}

#[derive(Serialize)]
struct Mentions {
    parse: [(); 0],
    users: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<String>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: usize,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<Cow<'a, str>>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::reply::{Menu, MenuEntry, Row};

    #[test]
    fn components_that_would_be_too_many_bytes_lose_their_menus_details() {
        let sent = |entries: usize| {
            let entry = |n: usize| MenuEntry {
                value: n.to_string(),
                label: "兽".into(),
                detail: Some("棋".repeat(90)),
                emoji: None,
            };
            let menu = Menu { id: "menu".into(), prompt: String::new(), entries: (0..entries).map(entry).collect() };
            let screen = Screen { rows: vec![Row::Menu(menu)], ..Screen::default() };
            message(&screen, &Text::Drawn("x".repeat(3000).into()), Form::Public, Envelope::None).json
        };
        assert!(sent(15).contains('棋'));
        assert!(!sent(25).contains('棋') && sent(25).matches('兽').count() == 25);
    }
}
