//! Every statement in `store/` and in each `queries` module is put to SQLite, against the newest format.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Executor, SqlSafeStr};

use super::{sources, string, walk};
use crate::tests::World;

/// A text of several words that begins with one in capitals is taken for SQL, so that a misspelt keyword is caught too.
fn statements() -> Vec<String> {
    let is_sql = |text: &String| {
        let first = text.trim_start().split_once(' ').map(|(word, _)| word);
        first.is_some_and(|word| word.len() > 3 && word.chars().all(|c| c.is_ascii_uppercase()))
    };
    let mut found = Vec::new();
    for source in
        sources("bot").into_iter().filter(|it| it.module.iter().any(|name| name == "store" || name == "queries"))
    {
        walk(source.tokens, &mut |tokens| found.extend(tokens.iter().filter_map(string).filter(is_sql)));
    }
    found
}

#[tokio::test]
async fn every_statement_compiles() {
    let world = World::new().await;
    let file = SqliteConnectOptions::new().filename(world.folder.path().join("menagerie.db"));
    let mut conn = file.connect().await.unwrap();
    let mut compile = async |sql: &str| conn.prepare(AssertSqlSafe(sql).into_sql_str()).await.map(drop);
    assert!(compile("SELECT 1; SELECT nothing FROM games").await.is_err());
    let statements = statements();
    assert!(statements.len() > 80, "only {} statements were found", statements.len());
    for sql in statements {
        compile(&sql).await.unwrap_or_else(|error| panic!("{error} in {sql}"));
    }
}
