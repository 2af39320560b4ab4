//! A strict stand-in for Discord's gateway and REST API, on loopback.
//!
//! The real bot binary connects to it, and a test plays the members of a server:
//!
//! ```no_run
//! use menagerie_standin::{Bot, Discord};
//!
//! # async fn example() {
//! let discord = Discord::start();
//! let channel = discord.server("Meadow").channel("games");
//! let (ann, bob) = (channel.member("Ann"), channel.member("Bob"));
//! let mut bot = Bot::new(&discord, "target/debug/menagerie");
//! bot.start().await;
//!
//! let challenge = ann.run(&format!("/beast duel opponent:{bob}")).await;
//! assert_eq!(challenge.pinged, [bob.id()]);
//!
//! bot.restart().await;
//! let board = bob.tap(&challenge, "Accept").await;
//! assert!(!board.private);
//! discord.finish().await;
//! # }
//! ```
//!
//! A request that breaks one of Discord's limits is answered as Discord would answer it and is
//! recorded as a [`Breach`], which fails the test at [`Discord::finish`] or on drop. Helpers panic
//! on a mistake in the test itself, such as a command that the bot never registered.

mod api;
mod breach;
mod check;
mod config;
mod custom_emoji;
mod gateway;
mod install;
mod invocation;
mod message;
mod posts;
mod proxy;
mod rest;
mod state;
mod ticket;
mod wire;

pub use api::{Bot, Channel, Discord, Gateway, Interaction, Member, Role, Server};
pub use breach::{Breach, Rule};
pub use config::{BOT_ID, Config, Permission, Rate, TOKEN};
pub use message::{Button, Choice, File, Menu, MenuOption, Message, Row};
pub use rest::{Emoji, Fault, Request, Route};
pub use state::Counters;
pub use ticket::{Response, ResponseKind};
