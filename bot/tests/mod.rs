//! The whole bot but its front ends, driven as members would drive it. Snapshots show what they see.

mod games;
mod limits;
mod seen;
mod world;

mod access;
mod clocks;
mod crowd;
mod declarations;
mod direct;
mod duel_screens;
mod duels;
mod finding;
mod forgiving;
mod glance;
mod heights;
mod home;
mod learn;
mod places;
mod queued_moves;
mod race_screens;
mod races;
mod records;
mod source;
mod terms;

mod admins;
mod faults;
mod fixture;
mod jobs;
mod lobbies;
mod matched;
mod members;
mod ratings;
mod restore;
mod settings_panel;
mod tables;
mod tournaments;

use crate::base::time::{HOUR, MINUTE};
use games::{beat, duel, play_out, points, race, resign};
use seen::{Seen, id_of, snapshot};
use world::{CHANNEL, Person, SERVER, World};
