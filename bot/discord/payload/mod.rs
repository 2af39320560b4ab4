//! Converts screens to Discord's JSON. Every message and edit is built here, so each one lists whom it may ping.
//!
//! The types borrow from the screen, because serenity's builders would copy each board once more.

mod callbacks;
mod channel_types;
mod components;
#[cfg(test)]
pub mod gallery;
mod message;
mod text;

pub use callbacks::{deferred_command, deferred_tap, suggestions};
pub use channel_types::channel_types;
pub use message::{COMPONENTS_V2, EPHEMERAL, Envelope, Form, Layout, message, without_buttons};
pub use text::{CommandIds, Text};
