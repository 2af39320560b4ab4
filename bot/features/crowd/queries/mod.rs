//! The SQL for crowd games and their votes.

mod counts;
mod crowds;
mod votes;

pub use counts::{unjudged_games, was_tied};
pub use crowds::{add_crowd, crowd, crowd_scores, set_crowd_stopped};
pub use votes::{cast_vote, has_votes, proposals, set_best_move, unjudged_turns, voters, withdraw_votes};
