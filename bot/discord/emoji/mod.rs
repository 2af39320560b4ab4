//! Uploads the board tiles as the application's own emoji, and tracks whether they can be used.

mod manager;
mod set;

pub use manager::EmojiManager;
pub use set::EmojiSet;
#[cfg(test)]
pub use set::data_url;
