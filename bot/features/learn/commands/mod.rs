//! Learning a game, and looking back on one.

pub mod daily;
mod exercise;
mod family;
mod past;
mod puzzle;
mod replay;
mod review;
mod tutorial;

pub use family::family;
