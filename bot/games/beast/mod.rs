//! Beast chess: its commands, its screens and how it is played at a table.

mod commands;
mod playable;
mod view;
