//! One-off messages.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::*;
use crate::base::ids::ChannelId;
use crate::base::ids::{MemberId, ServerId};
use crate::base::kind::Kind;
use crate::base::place::Place;
use crate::base::time::WallTime;
use crate::store::model::{Job, OutboxJob};
use crate::store::{Runner, Store};
use crate::ui::note;

#[tokio::test]
async fn posts_outlive_a_restart_and_keep_their_order_behind_one_that_failed() {
    let world = World::new().await;
    let app = world.app().await;
    let mut tx = app.begin();
    tx.write().await.unwrap();
    for (channel, text) in [(CHANNEL, "first"), (CHANNEL, "second"), (ChannelId(11), "elsewhere")] {
        tx.post(Place::in_server(SERVER, channel), note(text.to_owned())).await.unwrap();
    }
    app.commit(tx).await.unwrap();
    let first = app.outbox_due().await.unwrap()[0].id;
    app.settle_outbox(&[(first, Some(HOUR))]).await.unwrap();

    world.restart(MINUTE).await;
    let texts = async || world.posts().await.iter().map(|(_, post)| post.text().to_owned()).collect::<Vec<_>>();
    assert_eq!(texts().await, ["elsewhere"]);
    world.pass(HOUR).await;
    assert_eq!(texts().await, ["first", "second"]);
    assert!(texts().await.is_empty());
}

async fn post(world: &World, texts: &[&str]) {
    let app = world.app().await;
    let mut tx = app.begin();
    tx.write().await.unwrap();
    for text in texts {
        tx.post(Place::in_server(SERVER, CHANNEL), note((*text).to_owned())).await.unwrap();
    }
    app.commit(tx).await.unwrap();
}

async fn posted(world: &World) -> Vec<String> {
    world.posts().await.iter().map(|(_, post)| post.text().to_owned()).collect()
}

async fn connect(world: &World) -> SqliteConnection {
    SqliteConnectOptions::new().filename(world.folder.path().join("menagerie.db")).connect().await.unwrap()
}

#[tokio::test]
async fn a_job_that_cannot_be_read_blocks_nothing() {
    let world = World::new().await;
    post(&world, &["first", "second"]).await;
    let spoil = "UPDATE jobs SET job = '{' WHERE job LIKE '%first%';
                 INSERT INTO jobs (runner, queue, job, added_at, due_at) VALUES ('app', 'x', '\"from-the-future\"', 0, 0)";
    let mut conn = connect(&world).await;
    sqlx::raw_sql(spoil).execute(&mut conn).await.unwrap();
    world.restart(MINUTE).await;
    world.app().await.settle().await;

    assert_eq!(posted(&world).await, ["second"]);
    let left: Vec<String> = sqlx::query_scalar("SELECT runner FROM jobs").fetch_all(&mut conn).await.unwrap();
    assert_eq!(left, ["nobody", "nobody"]);
}

#[tokio::test]
async fn a_post_that_has_gone_stale_is_dropped() {
    let world = World::new().await;
    post(&world, &["stale"]).await;
    world.restart(HOUR * 7).await;
    post(&world, &["fresh"]).await;
    assert_eq!(posted(&world).await, ["fresh"]);
}

#[tokio::test]
async fn the_pending_work_of_format_15_is_migrated() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("menagerie.db");
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-15.sqlite"), &file).unwrap();
    let mut conn = SqliteConnectOptions::new().filename(&file).connect().await.unwrap();
    let pending = r#"DELETE FROM errands;
        INSERT INTO chores VALUES ('rerate', 5, 'beast', 7), ('erase-member', 6, '', 8), ('forget-requests', 0, '', 9);
        INSERT INTO errands VALUES (90, 1, '{"take-role":{"server":1,"member":2,"role":3}}', 100, 100, 2)"#;
    sqlx::raw_sql(pending).execute(&mut conn).await.unwrap();
    conn.close().await.unwrap();

    let mut db = Store::open(&file).await.unwrap().db();
    for (job, cursor) in
        [(Job::Rerate(ServerId(5), Kind::Beast), 7), (Job::EraseMember(MemberId(6)), 8), (Job::ForgetRequests, 9)]
    {
        assert_eq!(db.job_cursor(job).await.unwrap(), Some(cursor), "{job:?}");
    }
    let due = db.due_jobs(Runner::FrontEnd, WallTime(100), 9).await.unwrap();
    assert_eq!(due.iter().map(|due| (due.id, due.attempts)).collect::<Vec<_>>(), [(90, 2)]);
    assert!(matches!(serde_json::from_str(&due[0].job), Ok(OutboxJob::TakeRole { .. })));
}
