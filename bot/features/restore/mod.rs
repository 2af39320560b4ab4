//! Tells players what a restored backup means for their game.

pub mod jobs;
