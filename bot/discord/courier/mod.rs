//! Shows the app's replies, and keeps one live message for each board in step with the database.
//!
//! A task that writes to a board's messages holds the board's slot, so writes never overtake each other.
//! All that differs between a channel and a chat is behind the trait in `transport`.

mod answers;
mod channels;
mod chat_tokens;
mod chats;
mod context;
mod delivery;
mod dispatch;
mod jobs;
mod panels;
mod private_views;
mod reports;
mod slots;
mod transport;

pub use dispatch::Courier;
