//! Plain data that the store keeps and views show, so that neither needs the other.

mod job;
mod member;
mod outbox_job;
mod server;

pub use job::Job;
pub use member::Preferences;
pub use outbox_job::OutboxJob;
pub use server::{Server, ServerSettings, ThreadFault};
