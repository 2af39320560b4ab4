//! Handles games whose channel or server is deleted, locked or missing.

pub mod events;
pub mod jobs;
pub mod queries;
pub mod threads;
