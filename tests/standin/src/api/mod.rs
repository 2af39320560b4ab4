//! The handles that tests hold.

mod arriving;
mod bot;
mod discord;
mod gateway;
mod installs;
mod interaction;
mod member;
mod places;
mod profile;
mod roles;

pub use bot::Bot;
pub use discord::Discord;
pub use gateway::Gateway;
pub use interaction::Interaction;
pub use member::Member;
pub use places::{Channel, Server};
pub use roles::Role;
