//! Plain data that the store keeps and views show, so that neither needs the other.

mod chore;
mod errand;
mod member;
mod server;

pub use chore::Chore;
pub use errand::{DueErrand, Errand};
pub use member::Preferences;
pub use server::{Server, ServerSettings, ThreadFault};
