//! Plain data that the store keeps and views show, so that neither needs the other.

mod absence;
mod chore;
mod crowd;
mod errand;
mod member;
mod puzzle;
mod server;
mod standings;

pub use absence::{AWAY_DAYS, AWAY_YEAR, Absence};
pub use chore::Chore;
pub use crowd::{Ballot, Crowd, CrowdScore, Proposal, Stopped, Voter};
pub use errand::{DueErrand, Errand};
pub use member::Preferences;
pub use puzzle::{Attempt, Solver, Try};
pub use server::{Server, ServerSettings, ThreadFault};
pub use standings::{ALL_TIME, History, Leaderboard, PODIUM, Standing, Tally};
