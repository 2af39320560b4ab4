//! The SQL for absences, and for exporting and erasing a member's data.

mod absences;
mod erasure;
mod pseudonymized;

pub use absences::{absence, fill_in_members, set_away};
pub use erasure::{erase_some_of_member, erase_some_of_server, games_of, member_export};
pub use pseudonymized::{conduct_export, keep_under_pseudonym};
