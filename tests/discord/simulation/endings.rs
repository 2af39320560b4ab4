//! Every game ends, even if nobody acts again.

use menagerie_harness::{DAY, World};

/// Lets time pass until no game or lobby is open.
pub async fn assert_every_game_ends(world: &mut World) {
    // Six players may have to run out of time one after another, each after a pause, a warning and a month.
    for _ in 0..24 {
        if world.database().await.number("SELECT count(*) FROM games WHERE open").await == 0 {
            return;
        }
        world.skip(31 * DAY).await;
    }
    let open = world.database().await.rows::<(i64, String)>("SELECT id, stage FROM games WHERE open").await;
    panic!("these games never end: {open:?}");
}
