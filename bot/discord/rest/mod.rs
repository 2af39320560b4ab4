//! The client for Discord's REST API, which behaves the same whether or not `DISCORD_API_URL` is set.
//!
//! serenity's own client cannot do that: its rate limiter ignores another origin, and without the
//! limiter it loses a 429's `retry_after`.

mod ban;
mod body;
mod client;
mod error;
mod limiter;
mod route;
mod token;

pub use body::Body;
pub use client::{ResponseBody, Rest};
pub use error::{RestError, code};
pub use route::Route;
pub use token::{InteractionToken, ReplyHandle, TOKEN_LIFE};
