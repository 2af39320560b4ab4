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
    /// Page `number`, from 0, or the last if the list has shrunk since it was asked for.
    pub fn new(items: usize, size: usize, number: usize) -> Self {
        Self { items, size, number: number.min(items.saturating_sub(1) / size) }
    }

    /// The items on this page.
    pub fn range(&self) -> Range<usize> {
        self.number * self.size..self.items.min((self.number + 1) * self.size)
    }

    /// Back and Next where there is such a page. Each has that page as its number.
    pub fn buttons<S: IdPart + Copy>(&self, action: Action<S>, subject: S, language: Language) -> Vec<Button> {
        let to = |number: usize, key: Key| action.on(subject, number).button(say!(language, key));
        let back = self.number.checked_sub(1).map(|number| to(number, key!("button-back")));
        let next =
            (self.range().end < self.items).then(|| to(self.number + 1, key!("button-next")).style(Style::Primary));
        back.into_iter().chain(next).collect()
    }
}
