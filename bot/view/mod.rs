//! State to text and buttons. Every function here is pure, and none is handed a table's secrets.

pub mod beast;
pub mod board;
pub mod bring;
pub mod crowd;
mod frame;
mod game;
pub mod hare;
pub mod help;
mod layout;
pub mod learn;
mod links;
pub mod lobby;
pub mod measure;
pub mod member;
pub mod menus;
pub mod moderation;
mod pages;
pub mod pings;
pub mod profile;
mod prompts;
pub mod quick;
mod result;
mod running;
pub mod settings;
pub mod standings;
pub mod terms;
pub mod text;
pub mod tournament;
pub mod watch;

pub use game::{GameView, RuleChoice, Scene, rules_summary, title};
pub use layout::{note, pairs, rows, screen};
pub use links::{Linked, link};
