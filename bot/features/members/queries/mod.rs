//! The SQL for absences, and for exporting and erasing a member's data.

mod absences;
mod erasure;
