//! Turns buttons and menu entries into choices to type.
//!
//! Choices are numbered, except while a race is shown. A number is then a distance, so the choices get letters.

use menagerie_rules::hare::Move;
use unicode_width::UnicodeWidthStr;

use super::board::{fixed_width, letter};
use super::race::{self, Runs};
use super::spelling::half_width;
use super::text::printable;
use crate::base::reply::{Menu, Row, Screen};
use crate::base::request::{Input, Member};
use crate::base::words::Language;
use crate::ui::actions::PLAY;
use crate::ui::buttons::action_name;
use crate::ui::tiles;

const GAP: &str = "  ";

/// The letters for choices. A and B are runners, and Q quits.
const LETTERS: &[u8] = b"cdefghijklmnoprstuvwxyz";

/// The action behind a number or a letter that can be typed.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The input to send, or `None` for a disabled button, which keeps its number so that a grid's numbers never shift.
    pub input: Option<Input>,
    /// The member whose private screen has the choice.
    pub owner: Option<Member>,
    /// The choice's label, as [`normalized`] returns it.
    name: String,
}

/// The choices that can be typed now. A board's choices stay valid while other screens come and go below it.
#[derive(Default)]
pub struct Choices {
    list: Vec<Choice>,
    /// The number of choices at the start of the list that belong to boards.
    lasting: usize,
    /// The index from which the choices are those of the last refusal.
    refusal_from: Option<usize>,
    /// The index from which choices have letters.
    lettered_from: Option<usize>,
    /// The id of the menu of race moves in the last lesson or puzzle, and the owner of that screen.
    exercise: Option<(String, Option<Member>)>,
}

/// The settings for laying out a screen's controls.
pub struct Layout<'a> {
    pub owner: Option<&'a Member>,
    pub width: usize,
    pub runs: Runs,
    pub language: Language,
}

impl Choices {
    pub fn get(&self, number: usize) -> Option<&Choice> {
        self.list.get(number.checked_sub(1)?)
    }

    /// Returns the number of the newest choice whose label is `typed`, such as `b2` or `next`.
    pub fn named(&self, typed: &str) -> Option<usize> {
        let name = Some(normalized(typed)).filter(|name| !name.is_empty())?;
        self.list.iter().rposition(|choice| choice.name == name).map(|index| index + 1)
    }

    /// Returns the number of the choice that has the letter `typed`.
    pub fn lettered(&self, typed: &str) -> Option<usize> {
        (self.lettered_from?..self.list.len()).find(|&index| self.key(index) == typed).map(|index| index + 1)
    }

    /// Returns whether a race is shown, so that a number is a distance.
    pub fn has_race(&self) -> bool {
        self.lettered_from.is_some()
    }

    pub fn has_exercise(&self) -> bool {
        self.exercise.is_some()
    }

    /// Returns the choice that answers the race's lesson or puzzle with `mv`.
    pub fn answer(&self, mv: Move) -> Option<Choice> {
        let (id, owner) = self.exercise.clone()?;
        let input = Input::Tap { id, choice: Some(mv.to_string()), private: owner.is_some() };
        Some(Choice { input: Some(input), owner, name: String::new() })
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Keeps the current choices valid until the next board.
    pub fn keep(&mut self) {
        self.lasting = self.list.len();
        self.refusal_from = None;
    }

    /// Forgets the choices of the last screen that was not a board.
    pub fn drop_passing(&mut self) {
        self.truncate(self.lasting);
        self.refusal_from = None;
        self.exercise = None;
    }

    /// Forgets only the choices of the last refusal, so that a slip does not close a lesson or a menu.
    pub fn begin_refusal(&mut self) {
        let first = *self.refusal_from.get_or_insert(self.list.len());
        self.truncate(first);
    }

    fn truncate(&mut self, length: usize) {
        self.list.truncate(length);
        self.lettered_from = self.lettered_from.filter(|&first| first < length);
    }

    /// Returns the number or the letter of the choice at `index`. Once the letters run out, they are doubled.
    fn key(&self, index: usize) -> String {
        match self.lettered_from.and_then(|first| index.checked_sub(first)) {
            Some(nth) => char::from(LETTERS[nth % LETTERS.len()]).to_string().repeat(1 + nth / LETTERS.len()),
            None => (index + 1).to_string(),
        }
    }

    /// Adds one choice, and returns how it is shown.
    pub fn add(&mut self, label: &str, input: Option<Input>, owner: Option<&Member>) -> String {
        let key = if input.is_some() { format!("[{}]", self.key(self.list.len())) } else { String::new() };
        self.list.push(Choice { input, owner: owner.cloned(), name: normalized(label) });
        format!("{key:>4} {}", printable(label).replace('\n', " ").trim())
    }

    /// Adds a screen's controls as choices, and returns the lines that show them.
    pub fn lay_out(&mut self, screen: &Screen, layout: &Layout<'_>) -> Vec<String> {
        if race::is_race(screen) {
            self.lettered_from.get_or_insert(self.list.len());
            return self.lay_out_race(&screen.rows, layout);
        }

        let rows = &screen.rows;
        let mut lines = Vec::new();
        // Rows of equally many buttons share their columns, which keeps a grid a grid.
        for group in rows.chunk_by(|a, b| matches!((a, b), (Row::Buttons(a), Row::Buttons(b)) if a.len() == b.len())) {
            let across = match &group[0] {
                Row::Buttons(buttons) => buttons.len(),
                Row::ChannelMenu(_) => continue,
                Row::Menu(menu) => {
                    lines.push(printable(&menu.prompt));
                    usize::MAX
                }
            };
            let cells: Vec<String> = group.iter().flat_map(|row| self.add_row(row, layout.owner)).collect();
            lines.extend(columns(&cells, across, layout.width));
        }
        lines
    }

    /// Shows a race's runs as a table, and packs its other controls into as few lines as hold them.
    fn lay_out_race(&mut self, rows: &[Row], layout: &Layout<'_>) -> Vec<String> {
        let mut cells = Vec::new();
        for row in rows {
            match row {
                Row::Menu(menu) if menu.entries.iter().any(|entry| entry.value.parse::<Move>().is_ok()) => {
                    cells.extend(self.add_move_menu(menu, layout.owner));
                }
                _ => cells.extend(self.add_row(row, layout.owner)),
            }
        }
        [race::run_table(rows, layout.runs, layout.width, layout.language), packed(&cells, layout.width)].concat()
    }

    /// Adds the entries of a runner's menu that are not runs.
    fn add_move_menu(&mut self, menu: &Menu, owner: Option<&Member>) -> Vec<String> {
        if action_name(&menu.id) != PLAY.name() {
            self.exercise = Some((menu.id.clone(), owner.cloned()));
        }
        let mut cells = Vec::new();
        for entry in &menu.entries {
            let label = match entry.value.parse() {
                Ok(Move::Forward(..)) => continue,
                Ok(Move::Back(runner)) => format!("{}: {}", letter(runner), entry.label),
                _ => entry.label.clone(),
            };
            let input = tap(&menu.id, Some(&entry.value), owner);
            cells.push(self.add(&caption(entry.emoji, &label, None), Some(input), owner));
        }
        cells
    }

    fn add_row(&mut self, row: &Row, owner: Option<&Member>) -> Vec<String> {
        let mut cells = Vec::new();
        match row {
            Row::Buttons(buttons) => {
                for button in buttons {
                    let input = button.enabled.then(|| tap(&button.id, None, owner));
                    cells.push(self.add(&caption(button.emoji, &button.label, None), input, owner));
                }
            }
            Row::Menu(menu) => {
                for entry in &menu.entries {
                    let caption = caption(entry.emoji, &entry.label, entry.detail.as_deref());
                    cells.push(self.add(&caption, Some(tap(&menu.id, Some(&entry.value), owner)), owner));
                }
            }
            // The terminal has only one channel.
            Row::ChannelMenu(_) => {}
        }
        cells
    }
}

fn tap(id: &str, choice: Option<&str>, owner: Option<&Member>) -> Input {
    Input::Tap { id: id.to_owned(), choice: choice.map(str::to_owned), private: owner.is_some() }
}

/// Joins `cells` in order, on as few lines as possible.
fn packed(cells: &[String], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for cell in cells.iter().map(|cell| cell.trim_start()) {
        match lines.last_mut().filter(|line| line.width() + GAP.len() + cell.width() <= width) {
            Some(line) => line.extend([GAP, cell]),
            None => lines.push(cell.to_owned()),
        }
    }
    lines
}

/// Returns a label in lower case, without the emoji before it and the marks after it.
fn normalized(label: &str) -> String {
    half_width(label).trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
}

fn caption(emoji: Option<&str>, label: &str, detail: Option<&str>) -> String {
    let detail = detail.map(|detail| format!(" · {detail}")).unwrap_or_default();
    tiles::plain(&format!("{} {label}{detail}", emoji.map(fixed_width).unwrap_or_default())).into_owned()
}

/// Lays out `cells` in reading order, in as many columns as fit, up to `most`.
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
    use crate::base::reply::{Button, Style};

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

    fn lay_out(choices: &mut Choices, rows: &[Row], width: usize) -> Vec<String> {
        let layout = Layout { owner: None, width, runs: Runs::All, language: Language::default() };
        choices.lay_out(&Screen { rows: rows.to_vec(), ..Screen::default() }, &layout)
    }

    #[test]
    fn a_grid_stays_a_grid_and_a_disabled_button_keeps_its_number() {
        let rows = [row(&["🐘 a1", "b1"]), row(&["·", "b2"]), row(&["Resign"])];
        let lines = lay_out(&mut Choices::default(), &rows, 80);
        assert_eq!(lines, [" [1] 🐘 a1   [2] b1", "     ·       [4] b2", " [5] Resign"]);
    }

    #[test]
    fn a_label_names_the_newest_choice_that_has_it() {
        let mut choices = Choices::default();
        lay_out(&mut choices, &[row(&["🐘 a1●", "Next", "·"]), row(&["a1✓", "Jump to…"])], 80);
        assert_eq!(
            ["A1", " next", "jump to", "a", "!"].map(|typed| choices.named(typed)),
            [Some(4), Some(2), Some(5), None, None]
        );
    }

    #[test]
    fn a_refusal_replaces_only_the_choices_of_the_refusal_before_it() {
        let mut choices = Choices::default();
        lay_out(&mut choices, &[row(&["Next", "Skip"])], 80);
        for label in ["Board", "Help"] {
            choices.begin_refusal();
            assert_eq!(lay_out(&mut choices, &[row(&[label])], 80), [format!(" [3] {label}")]);
        }
        assert_eq!(["next", "board"].map(|typed| choices.named(typed)), [Some(1), None]);
    }

    #[test]
    fn a_row_that_is_too_wide_is_folded() {
        let lines = lay_out(&mut Choices::default(), &[row(&["one", "two", "six"])], 20);
        assert_eq!(lines, [" [1] one   [2] two", " [3] six"]);
    }
}
