//! One folder for each feature, with its `commands`, its `view` and its `queries`.

pub mod access;
pub mod crowd;
pub mod delivery;
pub mod help;
pub mod home;
pub mod learn;
pub mod lobby;
pub mod matched;
pub mod matchmaking;
pub mod members;
pub mod moderation;
pub mod places;
pub mod play;
pub mod queued_moves;
pub mod ratings;
pub mod restore;
pub mod settings;
pub mod tournament;
pub mod watch;
