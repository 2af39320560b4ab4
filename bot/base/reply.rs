//! What a front end gets back: plain data, the same for Discord and for the terminal.

use serde::{Deserialize, Serialize};

use super::channel_menu::ChannelMenu;
use super::delivery::{BoardId, Shown};
use super::ids::{MemberId, RoleId, TableId, TournamentId};
use super::place::Place;

/// The answer to a request. Whatever it reports is already committed.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A new message that only the caller sees.
    Private(Screen),
    /// A new message for everybody, which is not kept up to date.
    Public(Screen),
    /// The tapped message is replaced by this screen.
    Update(Screen),
    /// A board, which replaces the tapped public message or else is posted as a new one. That message becomes the live
    /// board, and any other copy is deleted.
    Board(Box<Board>),
    /// The request has been handled before.
    Repeat,
}

/// The content of one message. In a job, it is stored without its files and without its controls' emoji.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    /// Discord's markdown, with users' text escaped. It may hold [tiles](crate::ui::tiles). A command in code style, such
    /// as `` `/hare move` ``, is tappable where that is possible.
    pub text: String,
    pub rows: Vec<Row>,
    #[serde(skip)]
    pub files: Vec<File>,
    /// The only members whom the message may notify. The text mentions each of them.
    pub pings: Vec<MemberId>,
    /// The only role that the message may notify. The text mentions it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role_ping: Option<RoleId>,
    /// The tournament whose end makes this public message's buttons useless. The front end reports where it posted the
    /// message, so that the buttons can be removed then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notice_of: Option<TournamentId>,
    /// The game for which this private screen is its member's only panel. Sending a new panel deletes the previous one.
    #[serde(skip)]
    pub panel_of: Option<BoardId>,
    /// Whether this panel is its member's private view, which is redrawn whenever the game changes.
    #[serde(skip)]
    pub is_live: bool,
    /// A table whose players hold secrets. A player who is answered with this screen is also sent their private view.
    #[serde(skip)]
    pub secrets_of: Option<TableId>,
    /// Whether many members change this board at once. A busy board is edited at most every two seconds.
    #[serde(skip)]
    pub is_busy: bool,
    /// The request was not carried out, so whatever the member was looking at before still stands.
    #[serde(skip)]
    pub is_refusal: bool,
}

impl Screen {
    /// The most rows of controls that Discord takes.
    pub const MOST_ROWS: usize = 5;

    pub fn has_control(&self, id: &str) -> bool {
        self.rows.iter().any(|row| match row {
            Row::Buttons(buttons) => buttons.iter().any(|button| button.id == id),
            Row::Menu(menu) => menu.id == id,
            Row::ChannelMenu(menu) => menu.id == id,
        })
    }
}

/// A row of controls under a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
    ChannelMenu(ChannelMenu),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub id: String,
    pub label: String,
    #[serde(skip)]
    pub emoji: Option<&'static str>,
    /// Whether Discord shows only the emoji. The label still names the button in the terminal.
    #[serde(skip)]
    pub is_emoji_only: bool,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Plain,
    Primary,
    Success,
    Danger,
}

/// A list from which one entry is chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    pub id: String,
    pub prompt: String,
    pub entries: Vec<MenuEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MenuEntry {
    pub value: String,
    pub label: String,
    pub detail: Option<String>,
    #[serde(skip)]
    pub emoji: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    /// Alt text, for a picture.
    pub description: Option<String>,
    pub bytes: Vec<u8>,
}

/// One way to complete an option that is being typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub label: String,
    /// The value to fill in, which is text or an integer according to the option's type.
    pub value: crate::base::request::Value,
}

/// How a board's ping is to be sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PingKind {
    /// The ping replaces the previous ping.
    #[default]
    Usual,
    /// The ping replaces the previous ping, but a new board that mentions the player is enough, even if its push
    /// notification has no text.
    Light,
    /// In place of the last, and as a line of its own even after a fresh board, because it says more than the board does.
    Separate,
    /// The ping is sent beside the previous ping, which may be for somebody else. Neither deletes the other.
    Additional,
}

/// A board as it should look now, and what was last reported of its messages.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub id: BoardId,
    /// The board's version, which grows with every change.
    pub version: i64,

    /// Where the board belongs. A message in any other channel is an old copy.
    pub place: Place,
    /// The board's content. Its pings apply only when it is sent as a new message, and `ping` is then not needed.
    pub screen: Screen,
    /// The version at which the last ping was decided. A front end that has shown only an earlier version must delete
    /// the previous ping and, if it edits the board, send `ping`.
    pub ping_version: i64,
    /// A message that notifies the players whom the table waits for. The front end adds a link to the board.
    pub ping: Option<Screen>,
    pub ping_kind: PingKind,
    /// The name of a thread to open for the board. Until the front end reports that attempt, `screen` is a placeholder:
    /// it may answer a request or replace the old message, but is not posted by itself.
    pub thread: Option<String>,
    pub shown: Shown,
}
