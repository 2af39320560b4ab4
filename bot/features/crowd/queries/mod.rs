//! The SQL for crowd games and their votes.

mod ballots;
mod counts;
mod crowds;

pub use ballots::{cast_vote, has_votes, proposals, set_best_move, unjudged_turns, voters, withdraw_votes};
pub use counts::{unjudged_games, was_tied};
pub use crowds::{add_crowd, crowd, crowd_scores, set_crowd_stopped};
