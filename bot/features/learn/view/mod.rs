//! The screens of tutorials, puzzles, replays and reviews.

pub mod buttons;
mod chart;
mod coach;
mod exercise;
pub mod mistake;
pub mod practice;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod solving;
mod tutor;
pub mod tutorial;

pub use coach::GameCoach;
use exercise::recent_events;
pub use exercise::{ViewState, exercise};
pub use tutor::{Course, GameTutor, Lesson};
