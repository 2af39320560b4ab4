//! The `matched` computer, whose strength follows the results of the member who plays it.

mod queries;
mod strength;
