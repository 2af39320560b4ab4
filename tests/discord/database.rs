//! A database that fails, or is not what it should be. Every fault here stops root too.

use std::fs;
use std::io::{Seek, SeekFrom, Write};
use std::process::Stdio;

use menagerie_harness::{Board, By, Database, Table, World, assert_has, assert_private};
use sqlx::migrate::Migrator;

use crate::{BINARY, world};

const NOT_MADE: &str = "no move was made";

fn overwrite(world: &World, at: u64, bytes: &[u8]) {
    let mut file = fs::File::options().write(true).open(world.database_path()).unwrap();
    file.seek(SeekFrom::Start(at)).unwrap();
    file.write_all(bytes).unwrap();
}

/// A stopped bot, whose database file holds a duel.
async fn stopped() -> (World, Table) {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.settle().await;
    world.bot.kill();
    let mut database = world.database().await;
    database.run("PRAGMA wal_checkpoint(TRUNCATE)").await;
    database.close().await;
    (world, table)
}

async fn assert_refused_untouched(world: &mut World, why: &str) {
    let before = fs::read(world.database_path()).unwrap();
    world.bot.spawn();
    assert_has(&world.last_words().await, why);
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(!sound);
    assert_has(&findings, why);
    assert!(fs::read(world.database_path()).unwrap() == before, "the file was changed");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_no_move_is_made_and_play_goes_on_once_there_is_room() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "pace:live").await;
    let limit_files = |world: &World, size: &str| {
        let arguments = [format!("--pid={}", world.bot.pid()), format!("--fsize={size}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    world.skip(1).await;
    limit_files(&world, "0");
    for by in [By::Buttons, By::Commands] {
        assert_private(&table.send(by).await, NOT_MADE);
    }
    assert_private(&world.ann.run("/beast tiles").await, "Still face down");
    // Nobody could move, so this time does not count.
    world.skip(menagerie_harness::HOUR).await;
    limit_files(&world, "unlimited");
    world.skip(1).await;
    assert_eq!(table.step(By::Buttons).await.number(), Some(1));
}

#[tokio::test]
async fn while_the_database_is_locked_no_move_is_made_and_play_goes_on_afterwards() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let mut database = world.database().await;
    database.run("BEGIN IMMEDIATE").await;
    assert_private(&table.send(By::Buttons).await, NOT_MADE);
    database.run("ROLLBACK").await;
    assert_eq!(table.step(By::Buttons).await.number(), Some(1));
}

#[tokio::test]
async fn while_the_database_is_read_only_no_move_is_made_and_play_goes_on_afterwards() {
    // SQLite reads, but will not write, a file whose header has a write version above 2.
    const WRITE_VERSION: u64 = 18;
    let (mut world, table) = stopped().await;
    overwrite(&world, WRITE_VERSION, &[3]);
    world.start().await;
    assert_private(&table.send(By::Buttons).await, NOT_MADE);
    assert_has(&world.bot.output(), "readonly");
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(!sound);
    assert_has(&findings, "cannot be written");
    overwrite(&world, WRITE_VERSION, &[2]);
    assert_eq!(table.step(By::Buttons).await.number(), Some(1));
}

#[tokio::test]
async fn a_corrupt_database_is_refused_and_left_untouched() {
    let (mut world, _) = stopped().await;
    overwrite(&world, 5 * 4096, &[0x55; 8192]);
    assert_refused_untouched(&mut world, "is corrupt").await;
    fs::write(world.database_path(), "Dear diary, this is no database at all.").unwrap();
    assert_refused_untouched(&mut world, "is corrupt").await;
}

#[tokio::test]
async fn a_database_of_a_newer_release_or_another_program_is_refused_and_left_untouched() {
    let (mut world, _) = stopped().await;
    for (change, why) in [
        ("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 2", "newer release"),
        ("DROP TABLE _sqlx_migrations", "some other program"),
    ] {
        let mut database = world.database().await;
        database.run(change).await;
        database.close().await;
        assert_refused_untouched(&mut world, why).await;
    }
}

#[tokio::test]
async fn a_second_serve_on_the_same_file_is_refused() {
    let world = world().await;
    let (served, said) = world.cli(&["serve", "--database", "./menagerie.db"]);
    assert!(!served);
    assert_has(&said, "already in use");
    assert_eq!(world.discord.counters().identifies, 1);
    Table::duel(&world.ann, &world.bob, "").await.step(By::Buttons).await;
}

#[tokio::test]
async fn a_restored_backup_redraws_its_boards_and_reuses_no_later_games_number() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let then = table.step(By::Buttons).await;
    assert!(world.cli(&["backup", "backups/copy.db"]).0);
    table.step(By::Buttons).await;
    let lost = Table::duel(&world.channel.member("Cat"), &world.channel.member("Dan"), "").await;
    lost.resign(&lost.players[0]).await;
    world.settle().await;
    world.bot.kill();

    let folder = world.bot.folder();
    for beside in ["menagerie.db-wal", "menagerie.db-shm"] {
        fs::remove_file(folder.join(beside)).unwrap();
    }
    fs::copy(folder.join("backups/copy.db"), world.database_path()).unwrap();
    assert_has(&world.cli(&["doctor"]).1, "1 games, 1 of them open");
    world.start().await;
    table.wait_for(|board| board.rows[..4] == then.rows[..4]).await;
    assert_eq!(table.step(By::Buttons).await.number(), Some(2));

    let strangers = Table::duel(&world.channel.member("Eve"), &world.channel.member("Fay"), "").await;
    strangers.resign(&strangers.players[0]).await;
    assert!(strangers.id > lost.id);
    let replay = lost.board().buttons().find(|button| button.custom_id.starts_with("replay")).unwrap().clone();
    let answer = lost.players[0].tap_raw(&lost.board(), &replay.custom_id).await;
    assert!(answer.private && answer.content == "There is no such game on this server.", "{answer}");
}

#[tokio::test]
async fn of_backups_that_overlap_one_writes_a_whole_file_and_the_others_are_refused() {
    let (world, table) = stopped().await;
    for round in 0..5 {
        let name = format!("copies/{round}.db");
        let spawn =
            |_| world.bot.command(&["backup", &name]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let ended = [(); 4].map(spawn).map(|child| child.wait_with_output().unwrap());
        let refused = ended.iter().filter(|run| String::from_utf8_lossy(&run.stderr).contains("already exists"));
        assert_eq!((ended.iter().filter(|run| run.status.success()).count(), refused.count()), (1, 3));
        let mut copy = Database::open(&world.bot.folder().join(name)).await;
        assert_eq!(copy.rows::<(String,)>("PRAGMA integrity_check").await[0].0, "ok");
        assert_eq!(copy.number("SELECT id FROM games").await, table.id);
    }
    assert_eq!(fs::read_dir(world.bot.folder().join("copies")).unwrap().count(), 5, "something was left behind");
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_any_file_of_the_database() {
    use std::os::unix::fs::PermissionsExt;
    let modes = |world: &World| {
        let files = fs::read_dir(world.bot.folder()).unwrap().map(Result::unwrap);
        files.map(|file| file.metadata().unwrap().permissions().mode() & 0o777).collect::<Vec<_>>()
    };
    let mut world = World::new(BINARY);
    world.bot.wrapper(&["/bin/sh", "-c", r#"umask 0; exec "$0" "$@""#]);
    world.start().await;
    assert!(world.cli(&["backup", "copy.db"]).0);
    assert_eq!(modes(&world), [0o600; 5]);

    world.bot.kill();
    for name in ["menagerie.db", "menagerie.db-wal", "menagerie.db-shm"] {
        fs::set_permissions(world.bot.folder().join(name), fs::Permissions::from_mode(0o644)).unwrap();
    }
    world.start().await;
    assert_eq!(modes(&world), [0o600; 5]);
}

#[tokio::test]
async fn a_database_from_a_build_whose_checkout_had_crlf_line_ends_opens() {
    let mut world = World::new(BINARY);
    let checkout = world.bot.folder().join("checkout");
    fs::create_dir(&checkout).unwrap();
    let first = include_str!("../../migrations/0001_tables.sql").replace("\r\n", "\n").replace('\n', "\r\n");
    fs::write(checkout.join("0001_tables.sql"), first).unwrap();
    let mut old = world.database().await;
    Migrator::new(checkout).await.unwrap().run_direct(None, &mut old.0, false).await.unwrap();
    old.close().await;
    assert!(world.cli(&["doctor"]).0);
    world.start().await;
    Table::duel(&world.ann, &world.bob, "").await.step(By::Buttons).await;
}

#[tokio::test]
async fn a_migration_first_copies_the_database_aside() {
    let mut world = World::new(BINARY);
    let migrations = Migrator::new(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations")).await.unwrap();
    let mut old = world.database().await;
    migrations.run_direct(Some(1), &mut old.0, false).await.unwrap();
    old.run("INSERT INTO requests VALUES (7, 4000000000)").await;
    old.close().await;
    assert_has(&world.cli(&["doctor"]).1, "will be upgraded");

    world.start().await;
    let aside = Database::open(&world.bot.folder().join("menagerie.db.format-1")).await;
    let latest = migrations.iter().map(|migration| migration.version).max().unwrap();
    for (mut database, format) in [(aside, 1), (world.database().await, latest)] {
        assert_eq!(database.number("SELECT max(version) FROM _sqlx_migrations").await, format);
        assert_eq!(database.number("SELECT id FROM requests").await, 7);
    }
    Table::duel(&world.ann, &world.bob, "").await.step(By::Buttons).await;
}
