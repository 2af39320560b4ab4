//! A list that is shown a page at a time.

use std::ops::Range;

use super::buttons::{Action, IdPart};
use crate::base::reply::{Button, Style};
use crate::base::words::{Key, Language, key, say};

pub struct Pages {
    items: usize,
    size: usize,
    number: usize,
}

impl Pages {
    /// Selects page `number`, counting from 0, or the last page if the list has become too short for that.
    pub fn new(items: usize, size: usize, number: usize) -> Self {
        Self { items, size, number: number.min(items.saturating_sub(1) / size) }
    }

    /// Returns the indexes of the items on this page.
    pub fn range(&self) -> Range<usize> {
        self.number * self.size..self.items.min((self.number + 1) * self.size)
    }

    /// Returns Back and Next buttons for the neighbouring pages that exist. Each button's number is the page that it
    /// opens.
    pub fn buttons<S: IdPart + Copy>(&self, action: Action<S>, subject: S, language: Language) -> Vec<Button> {
        let to = |number: usize, key: Key| action.on(subject, number).button(say!(language, key));
        let back = self.number.checked_sub(1).map(|number| to(number, key!("button-back")));
        let next =
            (self.range().end < self.items).then(|| to(self.number + 1, key!("button-next")).style(Style::Primary));
        back.into_iter().chain(next).collect()
    }
}
