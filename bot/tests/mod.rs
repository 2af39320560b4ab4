//! The whole bot but its front ends, driven as members would drive it. Snapshots show what they see.

mod game_setup;
mod limits;
mod replies;
mod world;

mod access;
mod board_contents;
mod channel_screens;
mod clocks;
mod command_registry;
mod crowd;
mod direct_messages;
mod duel_screens;
mod duels;
mod home;
mod learn;
mod lobby_settings;
mod matchmaking;
mod play;
mod queued_moves;
mod race_screens;
mod races;
mod records;
mod screen_heights;
mod source;

mod fault_isolation;
mod jobs;
mod lobbies;
mod matched;
mod member_commands;
mod old_databases;
mod ratings;
mod refusals;
mod restore;
mod server_settings;
mod settings_panel;
mod table_commands;
mod tournaments;

use crate::base::time::{HOUR, MINUTE};
use game_setup::{beat, duel, play_out, points, race, resign};
use replies::{CheckedReply, id_of, snapshot};
use world::{CHANNEL, Person, SERVER, World};
