//! Backups on a schedule.

use std::fs;

use menagerie_harness::{By, DAY, Database, HOUR, Table, World, assert_has, eventually};

use crate::BINARY;

fn files(world: &World, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(world.bot.folder().join(folder)).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

async fn wait_for_backups(world: &World, count: usize) {
    eventually("a backup", async || world.bot.output().matches("backed up to").count() == count).await;
}

#[tokio::test]
async fn backups_keep_their_schedule_across_a_restart_and_only_their_own_old_files_go() {
    let mut world = World::new(BINARY);
    let folder = world.bot.folder().join("backups");
    fs::create_dir(&folder).unwrap();
    let others = ["menagerie-2020-01-31.db", "other-2020-01-31T000000Z.db"];
    for name in others.iter().chain(&["menagerie-2020-01-31T000000Z.db.abc.partial"]) {
        fs::write(folder.join(name), "").unwrap();
    }
    world.bot.env("BACKUP_EVERY", "6h").env("BACKUP_KEEP", "2");
    world.start().await;
    wait_for_backups(&world, 1).await;
    let table = Table::duel(&world.ann, &world.bob, "").await;

    // Half the time passes, and then the other half, twice over.
    for made in [2, 3] {
        table.step(By::Buttons).await;
        world.restart_after(3 * HOUR).await;
        world.skip(3 * HOUR).await;
        wait_for_backups(&world, made).await;
    }
    eventually("the oldest to go", async || files(&world, "backups").len() == 4).await;
    let kept = files(&world, "backups");
    assert_eq!([&kept[0], &kept[3]], others);
    for (name, moves) in [(&kept[1], 1), (&kept[2], 2)] {
        assert_eq!(Database::open(&folder.join(name)).await.entries(table.id).await.len(), moves);
    }
}

#[tokio::test]
async fn a_backup_that_fails_is_counted_and_tried_again_while_play_goes_on() {
    let mut world = World::new(BINARY);
    let obstacle = world.bot.folder().join("elsewhere");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    world.bot.env("BACKUP_EVERY", "daily").env("BACKUP_DIR", "elsewhere/copies");
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(!sound);
    assert_has(&findings, "FAILED  Backups");

    world.start().await;
    world.bot.wait_for_output("the scheduled backup failed").await;
    assert_eq!(world.metric("failed_backups_total").await, 1);
    Table::duel(&world.ann, &world.bob, "").await.step(By::Buttons).await;

    fs::remove_file(obstacle).unwrap();
    world.skip(HOUR).await;
    wait_for_backups(&world, 1).await;
    assert_eq!(files(&world, "elsewhere/copies").len(), 1);
}

#[tokio::test]
async fn backups_are_daily_by_default_and_the_copies_beside_the_database_expire_with_them() {
    let mut world = World::new(BINARY);
    world.bot.env_remove("BACKUP_EVERY");
    world.start().await;
    wait_for_backups(&world, 1).await;
    let backup = format!("backups/{}", files(&world, "backups")[0]);
    world.bot.kill();
    assert_has(&world.cli(&["restore", &backup]).1, "kept as menagerie.db.replaced-");
    for name in ["menagerie.db.format-4", "menagerie.db.format-4.mine"] {
        fs::write(world.bot.folder().join(name), "").unwrap();
    }
    let copies = |world: &World| {
        let is_copy = |name: &String| name.contains(".format-") || name.ends_with('Z');
        files(world, ".").into_iter().filter(is_copy).count()
    };

    world.restart_after(6 * DAY).await;
    wait_for_backups(&world, 2).await;
    assert_eq!(copies(&world), 3);
    world.skip(2 * DAY).await;
    eventually("the copies to expire", async || copies(&world) == 1).await;
    assert!(world.bot.folder().join("menagerie.db.format-4.mine").exists());
}

#[tokio::test]
async fn a_large_corrupt_database_fails_the_health_check_and_costs_no_backup() {
    let mut world = World::new(BINARY);
    world.bot.env("BACKUP_EVERY", "daily").env("BACKUP_KEEP", "1");
    world.start().await;
    wait_for_backups(&world, 1).await;
    let good = files(&world, "backups");
    world.bot.terminate().await;
    let mut database = world.database().await;
    database.run("CREATE TABLE ballast AS SELECT zeroblob(17000000)").await;
    let page = database.number("SELECT rootpage FROM sqlite_schema WHERE name = 'ballast'").await as usize;
    database.close().await;
    let mut bytes = fs::read(world.database_path()).unwrap();
    bytes[(page - 1) * 4096..page * 4096].fill(0);
    fs::write(world.database_path(), bytes).unwrap();

    world.bot.env("MENAGERIE_TEST_CLOCK", (2 * DAY).to_string()).start().await;
    world.bot.wait_for_output("menagerie restore FILE").await;
    let (status, why) = world.get("/health").await;
    assert!(status == 503 && why.contains("corrupt"), "{status} {why}");
    assert_has(&world.cli(&["backup", "copy.db"]).1, "is corrupt");
    world.bot.terminate().await;
    assert_eq!(files(&world, "backups"), good);

    assert!(world.cli(&["restore", &format!("backups/{}", good[0])]).0);
    world.start().await;
    Table::duel(&world.ann, &world.bob, "").await.step(By::Buttons).await;
}
