//! What finished games add up to.

mod histories;
mod leaderboards;
mod rerating;
mod results;
mod seasons;
