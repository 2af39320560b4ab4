//! A reply as a member sees it.

use std::fmt;

use super::limits;
use crate::base::reply::{Board, Reply, Row, Screen, Style};
use crate::base::request::Input;
use crate::ui::buttons::ButtonIds;
use crate::ui::tiles;

/// A reply that is within Discord's limits. It displays as its snapshot.
#[derive(Clone, Debug)]
pub struct CheckedReply(pub Reply, String);

impl CheckedReply {
    pub fn new(reply: Reply) -> Self {
        let seen = Self(reply, String::new());
        match &seen.0 {
            Reply::Repeat => return seen,
            Reply::Board(board) => [&board.screen].into_iter().chain(&board.ping).for_each(limits::check),
            _ => limits::check(seen.screen()),
        }
        let text = tiles::plain(&seen.screen().text).into_owned();
        Self(seen.0, text)
    }

    pub fn screen(&self) -> &Screen {
        match &self.0 {
            Reply::Private(screen) | Reply::Public(screen) | Reply::Update(screen) => screen,
            Reply::Board(board) => &board.screen,
            Reply::Repeat => panic!("a repeat has no screen"),
        }
    }

    /// In stock emoji.
    pub fn text(&self) -> &str {
        &self.1
    }

    #[track_caller]
    pub fn board(&self) -> &Board {
        if let Reply::Board(board) = &self.0 { board } else { panic!("no board:\n{self}") }
    }

    /// The text of a reply that only its caller sees.
    #[track_caller]
    pub fn private(&self) -> &str {
        if let Reply::Private(_) = &self.0 { self.text() } else { panic!("not private:\n{self}") }
    }

    /// Each enabled button by its label and each menu entry by its value, with the tap that it makes.
    /// An updated message is taken to be private unless it is a board.
    pub fn controls(&self) -> Vec<(String, Input)> {
        let private = match &self.0 {
            Reply::Update(screen) => screen.rows.len() < 5 || !screen.text.contains("<@"),
            reply => matches!(reply, Reply::Private(_)),
        };
        let tap = |id: &str, choice: Option<&str>| Input::Tap {
            id: id.to_owned(),
            choice: choice.map(str::to_owned),
            private,
        };
        let in_row = |row: &Row| -> Vec<(String, Input)> {
            match row {
                Row::Buttons(buttons) => buttons
                    .iter()
                    .filter(|button| button.enabled)
                    .map(|button| (button.label.clone(), tap(&button.id, None)))
                    .collect(),
                Row::ChannelMenu(_) => Vec::new(),
                Row::Menu(menu) => {
                    menu.entries.iter().map(|entry| (entry.value.clone(), tap(&menu.id, Some(&entry.value)))).collect()
                }
            }
        };
        self.screen().rows.iter().flat_map(in_row).collect()
    }
}

impl fmt::Display for CheckedReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how = match &self.0 {
            Reply::Private(_) => "private",
            Reply::Public(_) => "public",
            Reply::Update(_) => "in place",
            Reply::Board(_) => "board",
            Reply::Repeat => return writeln!(f, "──── repeat"),
        };
        let screen = self.screen();
        let pings: String = screen.pings.iter().map(|member| format!(", pings {member}")).collect();
        let role_ping = screen.role_ping.map(|role| format!(", pings role {role}")).unwrap_or_default();
        writeln!(f, "──── {how}{pings}{role_ping}\n{}", self.text())?;
        let labelled =
            |emoji: Option<&str>, label: &str| emoji.map_or(label.to_owned(), |emoji| format!("{emoji} {label}"));
        for row in &screen.rows {
            match row {
                Row::Buttons(buttons) => {
                    for button in buttons {
                        let style =
                            if button.style == Style::Plain { String::new() } else { format!("|{:?}", button.style) };
                        write!(
                            f,
                            "[{}{style}{}]",
                            labelled(button.emoji, &button.label),
                            if button.enabled { "" } else { "|off" }
                        )?;
                    }
                    writeln!(f)?;
                }
                Row::ChannelMenu(menu) => writeln!(f, "<# {}>", menu.prompt)?,
                Row::Menu(menu) => {
                    writeln!(f, "<{}>", menu.prompt)?;
                    for entry in &menu.entries {
                        writeln!(
                            f,
                            "    {}{}",
                            labelled(entry.emoji, &entry.label),
                            entry.detail.as_ref().map_or(String::new(), |detail| format!(" — {detail}"))
                        )?;
                    }
                }
            }
        }
        screen.files.iter().try_for_each(|file| writeln!(f, "(file {})", file.name))?;
        match &self.0 {
            Reply::Board(board) if board.ping_version == board.version => {
                board.ping.iter().try_for_each(|call| writeln!(f, "(after an edit: {})", call.text))
            }
            _ => Ok(()),
        }
    }
}

/// Snapshots several replies as one conversation.
macro_rules! snapshot {
    ($($seen:expr),+ $(,)?) => {{
        let conversation = [$($seen.to_string()),+].join("\n");
        insta::assert_snapshot!(conversation);
    }};
}
pub(super) use snapshot;

/// The id of one of some controls, with any text as its argument.
pub fn id_of<A: crate::ui::buttons::IdPart>(ids: &ButtonIds<A>, argument: impl fmt::Display) -> String {
    let crate::base::reply::Row::Menu(menu) = ids.menu(argument, String::new(), Vec::new()) else { unreachable!() };
    menu.id
}
