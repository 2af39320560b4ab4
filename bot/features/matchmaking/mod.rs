//! `/play`, which finds an opponent anywhere on the server, and the alerts that it sends.

pub mod alerts;
pub mod commands;
pub mod queries;
pub mod view;
pub mod withdrawal;
