//! Everything that is particular to one game. Other modules reach a game only through traits and `with_game!`.

mod beast;
mod hare;
