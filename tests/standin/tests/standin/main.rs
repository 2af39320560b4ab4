//! The stand-in's own tests, in which the test plays the bot.

mod breaches;
mod channels;
mod gateway;
mod installs;
mod interactions;
#[cfg(unix)]
mod layouts;
mod process;
mod puppet;
