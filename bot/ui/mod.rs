//! The parts that every screen is made of: layout, buttons, safe text and board tiles.

pub mod actions;
pub mod buttons;
pub mod chart;
mod game_view;
mod layout;
mod links;
pub mod measure;
pub mod pages;
pub mod text;
pub mod tiles;
pub mod way_back;
pub mod way_forward;

pub use game_view::{GameView, RuleChoice, Scene, rules_summary, title};
pub use layout::{note, pairs, rows, screen};
pub use links::{Linked, link};
