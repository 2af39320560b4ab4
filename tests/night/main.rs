//! Game night with the real binary, against the Discord stand-in.

mod admins;
mod crowd;
mod members;
mod tournaments;

use menagerie_harness::World;

async fn world() -> World {
    World::started(env!("CARGO_BIN_EXE_menagerie")).await
}
