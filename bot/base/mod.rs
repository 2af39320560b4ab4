//! The plain types that every layer shares: ids, time, places, requests, replies and translated text.

pub mod channel_menu;
pub mod delivery;
pub mod directory;
pub mod histogram;
pub mod ids;
pub mod input;
pub mod kind;
pub mod place;
pub mod reply;
pub mod request;
pub mod sync;
pub mod time;
pub mod words;
pub mod zones;
