//! What voiding a game costs on a large leaderboard, in steps of SQLite's virtual machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sqlx::{AssertSqlSafe, query_scalar, raw_sql};

use crate::base::ids::TableId;
use crate::base::kind::Kind;
use crate::features::ratings::queries;
use crate::store::Db;
use crate::tests::{SERVER, World, beat};

/// Copies the first duel once for each of `members` further members, who each win one copy and lose the next.
async fn copy_duel(db: &mut Db, members: u32) {
    let conn = db.conn().await.unwrap();
    let mut sql = format!(
        "CREATE TEMP TABLE copies AS
         WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {members}) SELECT 1000 + i AS copy FROM n;
         INSERT INTO members (server, id, name) SELECT 1, copy, 'Somebody' FROM copies;
         INSERT INTO ratings (server, member, kind, season, skill, uncertainty, points, games)
         SELECT 1, copy, 'beast', value, 25, 8, 1040, 2 FROM copies, json_each('[0, 1]');"
    );
    for (table, key) in [("games", "id"), ("seats", "game"), ("rated_games", "game"), ("results", "game")] {
        let columns = query_scalar("SELECT name FROM pragma_table_info(?)").bind(table);
        let value = |column: String| match column.as_str() {
            "id" | "game" | "sequence" => "copy".to_owned(),
            "member" => format!("1000 + (copy + joined) % {members}"),
            _ => column,
        };
        let values: Vec<String> = columns.fetch_all(&mut *conn).await.unwrap().into_iter().map(value).collect();
        sql += &format!("INSERT INTO {table} SELECT {} FROM copies, {table} WHERE {key} = 1;", values.join(", "));
    }
    raw_sql(AssertSqlSafe(sql)).execute(conn).await.unwrap();
}

/// The cost of each step of voiding the oldest game, in hundreds of SQLite's instructions.
async fn step_costs(members: u32) -> Vec<u64> {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    beat(&ann, &bob, 2).await;
    let mut db = world.app().await.begin().db;
    db.write().await.unwrap();
    copy_duel(&mut db, members).await;

    let spent = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&spent);
    db.conn().await.unwrap().lock_handle().await.unwrap().set_progress_handler(100, move || {
        counter.fetch_add(1, Relaxed);
        true
    });
    let mut cursor = queries::unrate(&mut db, TableId(1), SERVER, Kind::Beast).await.unwrap();
    let mut costs = vec![spent.swap(0, Relaxed)];
    while let Some(from) = cursor {
        cursor = queries::rerate(&mut db, SERVER, Kind::Beast, from).await.unwrap();
        costs.push(spent.swap(0, Relaxed));
    }
    let untouched = query_scalar::<_, i64>("SELECT count(*) FROM ratings WHERE uncertainty = 8");
    assert_eq!(untouched.fetch_one(db.conn().await.unwrap()).await.unwrap(), 0);
    costs
}

#[tokio::test]
async fn no_step_grows_with_the_leaderboard() {
    let (small, large) = (step_costs(500).await, step_costs(5_000).await);
    let (total, dearest) = (|costs: &[u64]| costs.iter().sum::<u64>(), |costs: &[u64]| *costs.iter().max().unwrap());
    for (members, costs) in [(500, &small), (5_000, &large)] {
        println!("{members} members: {} steps, {} in all, the dearest {}", costs.len(), total(costs), dearest(costs));
    }
    assert!(large[0] <= small[0] + 1, "marking the game void costs {} and not {}", large[0], small[0]);
    assert!(4 * dearest(&large) < 5 * dearest(&small));
    assert!(total(&large) < 11 * total(&small));
}
