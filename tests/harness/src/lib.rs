//! Plays the real binary through the Discord stand-in.
//!
//! The stand-in knows Discord; this knows Menagerie: its test clock, its boards and its database.

mod board;
mod database;
mod history;
mod table;
mod world;

pub use board::Board;
pub use database::Database;
pub use table::{By, Table, typed};
pub use world::{DAY, HOUR, MINUTE, World, eventually};

use menagerie_standin::Message;

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// Asserts that only its caller sees a reply, and that it says `part`.
#[track_caller]
pub fn assert_private(reply: &Message, part: &str) {
    assert!(reply.private, "everybody can see:\n{reply}");
    assert_has(&reply.content, part);
}
