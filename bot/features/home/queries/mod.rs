//! Homes, and what their messages show.

mod homes;
mod listings;
mod puzzles;

pub use homes::{
    channels, choose_channel, finish_update, has_listings, home, homes_due, lose_channel, note_change, postpone,
    save_messages, turn_off,
};
pub use listings::open_tournaments;
pub use puzzles::{day_results, last_finished_day, server_streak};
