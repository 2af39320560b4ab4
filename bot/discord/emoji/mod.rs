//! Uploads the board tiles as the application's own emoji, and tracks whether they can be used.

mod keeper;
mod set;

pub use keeper::EmojiKeeper;
pub use set::EmojiSet;
#[cfg(test)]
pub use set::data_url;
