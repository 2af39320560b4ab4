//! The game room's public messages, and the private screens behind their buttons.

pub mod choices;
pub mod daily;
pub mod panel;
pub mod welcome;
