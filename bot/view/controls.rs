//! Buttons and their ids. An id is `action:subject:number:argument`, and holds all that a tap needs,
//! so it works after any restart. Ids stay on old messages for ever: never change what one means.

use std::fmt::Display;

use crate::reply::{Button, Row, Style};
use crate::table::Tabletop;

const BUTTONS_IN_A_ROW: usize = 5;

/// What a button does. `commands` has a handler for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub &'static str);

impl Action {
    /// For controls of a table as it is now.
    pub fn at(self, table: &Tabletop) -> Wiring {
        self.on(table.id.0, table.moves.len())
    }

    /// For controls of anything else that has a number and a step.
    pub fn on(self, subject: i64, number: usize) -> Wiring {
        Wiring { action: self, subject, number }
    }

    /// For controls that need only their argument.
    pub fn alone(self) -> Wiring {
        self.on(0, 0)
    }
}

/// All of an id but its argument.
#[derive(Clone, Copy, Debug)]
pub struct Wiring {
    action: Action,
    subject: i64,
    number: usize,
}

impl Wiring {
    pub fn id(self, argument: impl Display) -> String {
        format!("{}:{}:{}:{argument}", self.action.0, self.subject, self.number)
    }

    pub fn button(self, label: String) -> Button {
        self.button_for("", label)
    }

    pub fn button_for(self, argument: impl Display, label: String) -> Button {
        Button { id: self.id(argument), label, emoji: None, style: Style::Plain, enabled: true }
    }
}

impl Button {
    pub fn emoji(self, emoji: &'static str) -> Self {
        Self { emoji: Some(emoji), ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// Buttons in as few rows as hold them.
pub fn rows(buttons: impl IntoIterator<Item = Button>) -> Vec<Row> {
    let buttons: Vec<Button> = buttons.into_iter().collect();
    buttons.chunks(BUTTONS_IN_A_ROW).map(|row| Row::Buttons(row.to_vec())).collect()
}

/// An id, read back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tap {
    pub action: String,
    pub subject: i64,
    pub number: usize,
    /// For a menu, the chosen entry's value.
    pub argument: String,
}

impl Tap {
    pub fn parse(id: &str, choice: Option<&str>) -> Option<Self> {
        let mut parts = id.splitn(4, ':');
        Some(Self {
            action: parts.next()?.to_owned(),
            subject: parts.next()?.parse().ok()?,
            number: parts.next()?.parse().ok()?,
            argument: parts.next().map(|argument| choice.unwrap_or(argument))?.to_owned(),
        })
    }
}
