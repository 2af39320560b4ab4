//! The gateway's payloads, limited to the fields that the bot reads.
//!
//! serenity's models insist on fields that the bot never uses, and build the whole tapped message for each tap. These
//! types name only the fields that are used, so no other field can fail an event or slow it down.

mod event;
mod interaction;
mod lenient;
mod server;

pub use self::event::{Event, Ready, Unreadable, parse, parse_header};
pub use self::interaction::{CommandOption, Header, Interaction, InteractionData, Member, Message, User};
pub use self::lenient::is_present;
pub use self::server::{Channel, Overwrite, Overwrites, Role, Server};
