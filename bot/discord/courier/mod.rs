//! Shows the core's replies, and keeps one live message for each board in step with the database.
//!
//! Whoever writes to a board's messages holds its slot, so writes never overtake each other.

mod answers;
mod conversations;
mod delivery;
mod dispatch;
mod jobs;
mod outbox;
mod panels;
mod reports;
mod slots;
mod visits;

pub use dispatch::Courier;
