//! The ways to start a game: lobbies, challenges and the terms that players agree to.

pub mod challenge;
pub mod commands;
pub mod seating;
pub mod terms;
pub mod view;
