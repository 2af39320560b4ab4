//! What finished games add up to.

mod exclusions;
mod histories;
mod leaderboards;
mod seasons;
