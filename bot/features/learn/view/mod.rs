//! Learning a game, and looking back on one.

pub mod buttons;
mod chart;
mod exercise;
pub mod puzzle;
pub mod replay;
pub mod review;
mod tutor;
pub mod tutorial;

use exercise::told;
pub use exercise::{Aside, exercise};
pub use tutor::{Course, GameTutor, Lesson};
