//! Playing a game: moves, offers between players, deadlines and the public board.

pub mod bring;
pub mod commands;
pub mod deadlines;
pub mod endings;
pub mod load_board;
pub mod offers;
pub mod private_view;
pub mod start_pings;
pub mod view;
