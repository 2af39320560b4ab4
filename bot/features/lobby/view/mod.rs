//! The screens of a table whose game has not begun.

pub mod board;
pub mod terms;
