//! Links to boards.

use std::ops::Deref;

use crate::base::delivery::Shown;
use crate::base::place::Place;

/// Returns a link to the board that is shown in `place`, or else to the channel.
pub fn link(place: Place, shown: Shown) -> String {
    match shown.board.filter(|posted| posted.channel == place.channel) {
        Some(posted) => place.link(posted.message),
        None => format!("<#{}>", place.channel),
    }
}

/// A table or a tournament, with the [`link`] to its board.
pub struct Linked<'a, T> {
    pub subject: &'a T,
    pub link: String,
}

impl<T> Deref for Linked<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.subject
    }
}
