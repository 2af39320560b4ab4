//! The public board of a table, and the private menus behind it.

pub mod board;
pub mod bring;
pub mod frame;
pub mod menus;
pub mod prompts;
pub mod result;
mod running;
