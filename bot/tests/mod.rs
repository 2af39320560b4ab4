//! The whole bot but its front ends, driven as members would drive it. Snapshots show what they see.

mod games;
mod limits;
mod seen;
mod world;

mod duels;
mod learn;
mod races;

use games::{duel, play_out, race, resign};
use seen::{Seen, snapshot};
use world::{CHANNEL, HOUR, MINUTE, Person, SERVER, World};
