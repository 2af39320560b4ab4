//! The real binary, against the Discord stand-in.

mod administration;
mod application;
mod backups;
mod board_emoji;
mod boards;
mod categories;
mod champion;
mod channel_changes;
mod channel_visibility;
mod clocks;
mod cloudflare;
mod commands;
mod commands_only;
mod computers;
mod concurrent_interactions;
mod crashes;
mod crowd;
mod database;
mod deletions;
mod direct_messages;
mod doctor;
mod games;
mod gateway;
mod hidden_channels;
mod home;
mod languages;
mod malformed_events;
mod matchmaking;
mod member_commands;
mod misuse;
mod operations;
mod panics;
mod private_views;
mod queued_moves;
mod registration;
mod resilience;
mod rest;
mod secrets;
mod setup;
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
