//! The buttons of a channel's game against the computer.
