//! The rules as a user of the crate sees them, in one binary so that they are linked once.

mod allocation;
mod beast;
mod counting;
mod hare;
mod hare_cards;
mod hare_endings;
mod move_trees;
mod notation;
mod positions;
mod random_play;
mod records;
mod support;
