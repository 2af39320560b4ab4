//! Restoring a backup, and the upkeep of the database's files.

use std::fs;
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::Arc;

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::*;
use crate::base::time::DAY;
use crate::store::{self, Store};

fn file(world: &World, name: &str) -> PathBuf {
    world.folder.path().join(name)
}

async fn back_up(world: &World) {
    store::backup(&file(world, "menagerie.db"), &file(world, "copy.db")).await.unwrap();
}

async fn restore(world: &World) {
    world.app().await.close().await;
    store::restore(&file(world, "menagerie.db"), &file(world, "copy.db")).await.unwrap();
    world.restart(MINUTE).await;
    world.app().await.settle().await;
}

async fn forget(member: &Person) {
    member.tap(&member.run("/forget").await, "Erase").await;
    member.world.app().await.settle().await;
}

#[tokio::test]
async fn a_game_that_was_running_goes_on_unrated_and_a_challenge_gets_a_new_seed() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let mut random = fastrand::Rng::with_seed(1);
    let board = play_out(&[&ann, &bob], &duel(&ann, &bob, "").await, 4, &mut random).await;
    let challenge = cat.at(11).run(&format!("/beast duel opponent:{dan}")).await;
    let (running, waiting) = (world.table(&board).await, world.table(&challenge).await);
    assert!(running.terms.rated);
    back_up(&world).await;
    play_out(&[&ann, &bob], &board, 1_000, &mut random).await;

    restore(&world).await;
    let restored = world.table(&board).await;
    assert!(!restored.terms.rated && restored.moves == running.moves);
    let reseeded = world.table(&challenge).await;
    assert!(reseeded.terms.rated && reseeded.commitment != waiting.commitment);
    let posts = world.posts().await;
    let [(CHANNEL, notice)] = &posts[..] else { panic!("{} posts", posts.len()) };
    assert!(["Ann", "Bob", "backup", "unrated"].iter().all(|word| notice.text().contains(word)), "{notice}");

    play_out(&[&ann, &bob], &board, 1_000, &mut random).await;
    assert_eq!(points(&ann).await, None);
    world.restart(MINUTE).await;
    assert!(world.posts().await.is_empty());
}

#[tokio::test]
async fn whoever_was_erased_after_the_backup_is_erased_again_and_nobody_else() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Annabelle", "Bob"]);
    beat(&ann, &bob, 16).await;
    // Bob comes back before the backup is made.
    forget(&bob).await;
    beat(&ann, &bob, 16).await;
    back_up(&world).await;
    forget(&ann).await;

    for _ in 0..2 {
        restore(&world).await;
        assert!(points(&ann).await.is_none() && !world.dump().await.contains("Annabelle"));
        assert!(points(&bob).await.is_some());
    }
}

#[tokio::test]
async fn a_restore_that_is_refused_changes_nothing() {
    let world = World::new().await;
    let database = file(&world, "menagerie.db");
    let refusal = async |name: &str| store::restore(&database, &file(&world, name)).await.unwrap_err().to_string();
    back_up(&world).await;
    assert!(refusal("copy.db").await.contains("stop the bot"));

    world.app().await.close().await;
    let before = fs::read(&database).unwrap();
    let mut damaged = fs::read(file(&world, "copy.db")).unwrap();
    damaged[5 * 4096..6 * 4096].fill(0);
    fs::write(file(&world, "damaged.db"), damaged).unwrap();
    fs::write(file(&world, "empty.db"), "").unwrap();
    for (name, why) in [
        ("damaged.db", "is corrupt"),
        ("empty.db", "is empty"),
        ("absent.db", "does not exist"),
        ("menagerie.db", "would be replaced"),
        (".", "is a folder"),
    ] {
        let refusal = refusal(name).await;
        assert!(refusal.contains(why), "{refusal}");
    }
    assert!(fs::read(&database).unwrap() == before);
    assert!(Store::open(world.folder.path()).await.err().unwrap().to_string().contains("is a folder"));
}

/// A world with a running duel and one zeroed page. Its database is too large to be checked as it opens.
async fn damaged_world() -> (Arc<World>, Person) {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    duel(&ann, &bob, " pace:live").await;
    world.tamper("CREATE TABLE ballast AS SELECT zeroblob(17000000)").await;
    world.restart(MINUTE).await;

    let database = file(&world, "menagerie.db");
    let mut conn = SqliteConnectOptions::new().filename(&database).connect().await.unwrap();
    let find = sqlx::query_scalar("SELECT rootpage FROM sqlite_schema WHERE name = 'moves'");
    let page: u32 = find.fetch_one(&mut conn).await.unwrap();
    sqlx::Connection::close(conn).await.unwrap();
    world.app().await.close().await;
    let mut damaged = fs::File::options().write(true).open(&database).unwrap();
    damaged.seek(SeekFrom::Start(u64::from(page - 1) * 4096)).unwrap();
    damaged.write_all(&[0; 4096]).unwrap();
    world.restart(MINUTE).await;
    (world, ann)
}

#[tokio::test]
async fn the_first_sign_of_corruption_stops_the_clocks_and_is_called_by_its_name() {
    let (world, ann) = damaged_world().await;
    let app = world.app().await;
    assert!(!app.store().health().is_corrupt());
    assert!(ann.run("/games").await.private().contains("damaged"));

    let stopped = app.clock().now().play;
    app.clock().set_online(true);
    world.pass(DAY).await;
    assert_eq!(app.clock().now().play, stopped);
    let failure = store::backup(&file(&world, "menagerie.db"), &file(&world, "copy.db")).await.unwrap_err();
    assert!(failure.corruption().is_some(), "{failure}");

    world.restart(MINUTE).await;
    let app = world.app().await;
    app.store().check_if_large().await;
    assert!(app.store().health().is_corrupt());
}

#[tokio::test]
async fn a_full_log_is_checkpointed_beside_the_writer_and_then_reused() {
    let world = World::new().await;
    let app = world.app().await;
    let write = async |sql: &'static str| {
        let mut db = app.store().db();
        db.write().await.unwrap();
        db.execute(sqlx::query(sql)).await.unwrap();
        db.commit().await.unwrap();
    };
    let log_size = || file(&world, "menagerie.db-wal").metadata().unwrap().len();
    write("CREATE TABLE ballast AS SELECT zeroblob(6000000) AS bytes").await;
    assert!(log_size() > 6_000_000);
    for _ in 0..5_000 {
        if log_size() > 4 << 20 {
            write("INSERT INTO ballast VALUES (1)").await;
        }
    }
    assert!(log_size() <= 4 << 20);
    assert!(app.store().health().checkpoint_pauses.buckets().any(|(_, count)| count > 0));
}
