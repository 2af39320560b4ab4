//! The `matched` computer, whose strength follows the results of the member who plays it.

pub mod queries;
pub mod strength;
