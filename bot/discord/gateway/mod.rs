//! The connection to Discord's gateway. `docs/discord.md` tells how it behaves.

mod connection;
mod identifies;
mod shards;

pub use self::connection::Connector;
pub use self::shards::run;
