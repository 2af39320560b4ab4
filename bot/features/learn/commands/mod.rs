//! Learning a game, and looking back on one.

pub mod daily;
mod exercise;
mod past;
mod puzzle;
mod replay;
mod review;
mod routes;
mod tutorial;

pub use routes::routes;
