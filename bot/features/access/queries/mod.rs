//! The SQL for blocks and sanctions. Both are stored under pseudonyms, so erasing a member lifts neither.

mod blocks;
mod sanctions;

pub use blocks::{block, blocked_by, has_blocked, kept_apart, last_host, unblock};
pub use sanctions::{Sanction, ban, banned, has_sanction, lift, restore_exclusion};
