//! Playing a game: moves, offers between players, deadlines and the public board.

pub mod bring;
pub mod commands;
mod deadlines;
pub mod endings;
mod load_board;
pub mod offers;
mod recall;
pub mod view;
