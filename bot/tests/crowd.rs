//! The channel against the computer.
