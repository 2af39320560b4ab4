//! Shows the app's replies, and keeps one live message for each board in step with the database.
//!
//! A task holds a board's slot while it writes to that board's messages, so writes never overtake each other. The trait
//! in `transport` covers every difference between a server's channel and a chat outside the bot's servers.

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
mod routing;
mod slots;
mod state;
mod transport;

pub use state::Courier;
