//! The handles that tests hold.

mod bot;
mod discord;
mod gateway;
mod interaction;
mod member;
mod places;

pub use bot::Bot;
pub use discord::Discord;
pub use gateway::Gateway;
pub use interaction::Interaction;
pub use member::Member;
pub use places::{Channel, Server};
