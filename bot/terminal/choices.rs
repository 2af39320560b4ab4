//! Buttons and menu entries as numbered choices.

use unicode_width::UnicodeWidthStr;

use super::board::steady;
use super::spelling::half_width;
use super::text::printable;
use crate::base::reply::{Button, Row};
use crate::base::request::{Input, Member};
use crate::ui::tiles;

const GAP: &str = "  ";

/// What typing a number does.
#[derive(Clone, Debug)]
pub struct Choice {
    /// `None` for a disabled button, which keeps its number so that a grid's numbers never shift.
    pub input: Option<Input>,
    /// Whose private screen it is on.
    pub owner: Option<Member>,
    /// Its label, as [`bare`] leaves it.
    name: String,
}

/// The numbers in force. A board's stay valid while other screens come and go below it.
#[derive(Default)]
pub struct Choices {
    list: Vec<Choice>,
    lasting: usize,
}

impl Choices {
    pub fn get(&self, number: usize) -> Option<&Choice> {
        self.list.get(number.checked_sub(1)?)
    }

    /// The number of the newest choice whose label is `typed`, such as `b2` or `next`.
    pub fn named(&self, typed: &str) -> Option<usize> {
        let name = Some(bare(typed)).filter(|name| !name.is_empty())?;
        self.list.iter().rposition(|choice| choice.name == name).map(|index| index + 1)
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Keeps the numbers so far until the next board.
    pub fn keep(&mut self) {
        self.lasting = self.list.len();
    }

    /// Frees the numbers of the last screen that was no board.
    pub fn drop_passing(&mut self) {
        self.list.truncate(self.lasting);
    }

    /// Numbers one choice, and returns how it is shown.
    pub fn add(&mut self, label: &str, input: Option<Input>, owner: Option<&Member>) -> String {
        let number = if input.is_some() { format!("[{}]", self.list.len() + 1) } else { String::new() };
        self.list.push(Choice { input, owner: owner.cloned(), name: bare(label) });
        format!("{number:>4} {}", printable(label).replace('\n', " ").trim())
    }

    /// Numbers a screen's controls, and lays them out within `width`.
    pub fn lay_out(&mut self, rows: &[Row], owner: Option<&Member>, width: usize) -> Vec<String> {
        let tap = |id: &str, choice| Input::Tap { id: id.to_owned(), choice, private: owner.is_some() };
        let mut lines = Vec::new();
        // Rows of equally many buttons share their columns, which keeps a grid a grid.
        for group in rows.chunk_by(|a, b| matches!((a, b), (Row::Buttons(a), Row::Buttons(b)) if a.len() == b.len())) {
            let (mut cells, mut across) = (Vec::new(), usize::MAX);
            for row in group {
                match row {
                    Row::Buttons(buttons) => {
                        across = buttons.len();
                        for Button { id, label, emoji, enabled, .. } in buttons {
                            cells.push(self.add(&caption(*emoji, label, None), enabled.then(|| tap(id, None)), owner));
                        }
                    }
                    Row::Menu(menu) => {
                        lines.push(printable(&menu.prompt));
                        for entry in &menu.entries {
                            let caption = caption(entry.emoji, &entry.label, entry.detail.as_deref());
                            cells.push(self.add(&caption, Some(tap(&menu.id, Some(entry.value.clone()))), owner));
                        }
                    }
                }
            }
            lines.extend(columns(&cells, across, width));
        }
        lines
    }
}

/// A label in lower case, without the emoji before it and the marks after it.
fn bare(label: &str) -> String {
    half_width(label).trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

fn caption(emoji: Option<&str>, label: &str, detail: Option<&str>) -> String {
    let detail = detail.map(|detail| format!(" · {detail}")).unwrap_or_default();
    tiles::plain(&format!("{} {label}{detail}", emoji.map(steady).unwrap_or_default())).into_owned()
}

/// `cells` in reading order, in as many columns as fit, up to `most`.
fn columns(cells: &[String], most: usize, width: usize) -> Vec<String> {
    let widths = |across: usize| -> Vec<usize> {
        let widest = |column| cells.iter().skip(column).step_by(across).map(|cell| cell.width()).max().unwrap_or(0);
        (0..across).map(widest).collect()
    };
    let fits = |widths: &Vec<usize>| widths.iter().sum::<usize>() + GAP.len() * (widths.len() - 1) <= width;
    let widths = (2..=most.min(cells.len())).rev().map(widths).find(fits).unwrap_or_else(|| vec![0]);
    let line = |row: &[String]| {
        let pad =
            |(cell, width): (&String, &usize)| format!("{cell}{}", " ".repeat(width.saturating_sub(cell.width())));
        row.iter().zip(&widths).map(pad).collect::<Vec<_>>().join(GAP).trim_end().to_owned()
    };
    cells.chunks(widths.len()).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::reply::Style;

    fn row(labels: &[&str]) -> Row {
        let button = |label: &&str| Button {
            id: (*label).to_owned(),
            label: (*label).to_owned(),
            emoji: None,
            is_emoji_only: false,
            style: Style::Plain,
            enabled: *label != "·",
        };
        Row::Buttons(labels.iter().map(button).collect())
    }

    #[test]
    fn a_grid_stays_a_grid_and_a_disabled_button_keeps_its_number() {
        let rows = [row(&["🐘 a1", "b1"]), row(&["·", "b2"]), row(&["Resign"])];
        let lines = Choices::default().lay_out(&rows, None, 80);
        assert_eq!(lines, [" [1] 🐘 a1   [2] b1", "     ·       [4] b2", " [5] Resign"]);
    }

    #[test]
    fn a_label_names_the_newest_choice_that_has_it() {
        let mut choices = Choices::default();
        choices.lay_out(&[row(&["🐘 a1●", "Next", "·"]), row(&["a1✓", "Jump to…"])], None, 80);
        assert_eq!(
            ["A1", " next", "jump to", "a", "!"].map(|typed| choices.named(typed)),
            [Some(4), Some(2), Some(5), None, None]
        );
    }

    #[test]
    fn a_row_that_is_too_wide_is_folded() {
        let lines = Choices::default().lay_out(&[row(&["one", "two", "six"])], None, 20);
        assert_eq!(lines, [" [1] one   [2] two", " [3] six"]);
    }
}
