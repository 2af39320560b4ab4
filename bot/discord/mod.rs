//! The Discord front end, and the only place that names serenity or twilight.
//!
//! A tap comes in through `gateway`, is read by `wire` and `incoming`, is handed on by `events`, and
//! is run and answered by `answer`. `docs/discord.md` tells how it behaves.

mod answer;
mod application;
mod automod;
mod backups;
mod bot;
mod connectivity;
mod courier;
mod deletions;
mod directory;
mod doctor;
mod emoji;
mod events;
mod flood;
mod gateway;
mod homes;
mod identity;
mod incoming;
mod messenger;
mod metrics;
mod payload;
mod profile;
mod redelivery;
mod registration;
mod responder;
mod rest;
mod retry;
mod serve;
mod signals;
mod slash_commands;
mod status;
mod test_controls;
mod threads;
mod time;
mod user_commands;
mod wire;

pub use self::application::change_application;
pub use self::doctor::doctor;
#[cfg(test)]
pub use self::payload::gallery;
pub use self::profile::{Profile, ProfilePart};
pub use self::serve::serve;
pub use self::status::check_health;
