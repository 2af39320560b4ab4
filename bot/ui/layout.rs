//! Putting a screen together.

use crate::base::reply::{Button, Row, Screen, Style};

const BUTTONS_IN_A_ROW: usize = 5;

/// Makes a screen that is only text.
pub fn note(text: String) -> Screen {
    Screen { text, ..Screen::default() }
}

/// Makes a screen of text and controls.
pub fn screen(text: String, rows: Vec<Row>) -> Screen {
    Screen { text, rows, ..Screen::default() }
}

/// Arranges buttons in as few rows as possible.
pub fn rows(buttons: impl IntoIterator<Item = Button>) -> Vec<Row> {
    rows_of(BUTTONS_IN_A_ROW, buttons)
}

/// Arranges buttons in rows of at most two.
pub fn pairs(buttons: impl IntoIterator<Item = Button>) -> Vec<Row> {
    rows_of(2, buttons)
}

fn rows_of(length: usize, buttons: impl IntoIterator<Item = Button>) -> Vec<Row> {
    let buttons: Vec<Button> = buttons.into_iter().collect();
    buttons.chunks(length).map(|row| Row::Buttons(row.to_vec())).collect()
}

impl Button {
    pub fn emoji(self, emoji: &'static str) -> Self {
        Self { emoji: Some(emoji), ..self }
    }

    /// Makes Discord show the button's emoji without its label.
    pub fn emoji_only(self) -> Self {
        Self { is_emoji_only: true, ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
