//! The real binary, against the Discord stand-in.

mod admins;
mod application;
mod backups;
mod boards;
mod categories;
mod champion;
mod clocks;
mod cloudflare;
mod commands;
mod commands_only;
mod computers;
mod crashes;
mod crowd;
mod database;
mod deletions;
mod delivery;
mod direct;
mod doctor;
mod events;
mod finding;
mod games;
mod gateway;
mod hidden_channels;
mod home;
mod languages;
mod looks;
mod member_commands;
mod members;
mod panics;
mod places;
mod private_views;
mod queued_moves;
mod registration;
mod rest;
mod running;
mod safety;
mod secrets;
mod setup;
mod sight;
mod simulation;
mod threads;
mod tournaments;

use menagerie_harness::World;

const BINARY: &str = env!("CARGO_BIN_EXE_menagerie");

async fn world() -> World {
    World::started(BINARY).await
}

/// For a test that makes an answer slow, and expects it to be deferred.
async fn world_that_defers() -> World {
    let mut world = World::new(BINARY);
    world.defer_on_time();
    world.start().await;
    world
}
