//! `/watch`, which lists the games under way on the server.

pub mod commands;
pub mod view;
