//! A long history, made by copying one game.

use crate::Database;

impl Database {
    /// Adds `count` copies of a duel to its server, among members numbered from 1 to `members`. The one who joined
    /// first stays in each copy if `keeps_host`. Their boards count as shown, and have no messages.
    pub async fn copy_duel(&mut self, original: i64, count: usize, members: usize, keeps_host: bool) {
        let sql = format!(
            "PRAGMA foreign_keys = OFF; PRAGMA cache_size = -500000; BEGIN;
             CREATE TEMP TABLE plan (copy INTEGER PRIMARY KEY, a, b);
             WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})
             INSERT INTO plan SELECT (SELECT max(id) FROM games) + 1 + i, 1 + i % {members},
                 1 + (i + 1 + i / {members} % ({members} - 1)) % {members} FROM n"
        );
        self.run(&sql).await;
        let seated = format!("iif(joined = 1, b, iif({keeps_host}, member, a))");
        let copies = [
            ("games", "id", vec![("host", "NULL")]),
            ("seats", "game", vec![("member", seated.as_str())]),
            ("moves", "game", vec![]),
            ("rated_games", "game", vec![("sequence", "copy")]),
            ("results", "game", vec![]),
        ];
        for (table, key, mut changes) in copies {
            changes.push((key, "copy"));
            let values = self.columns(table, &changes).await;
            let sql = format!(
                "CREATE TEMP TABLE original AS SELECT * FROM {table} WHERE {key} = {original};
                 INSERT INTO {table} SELECT {values} FROM plan CROSS JOIN original; DROP TABLE original"
            );
            self.run(&sql).await;
        }
        self.run(
            "INSERT OR IGNORE INTO members (server, id, name) SELECT DISTINCT server, member, 'Somebody' FROM seats WHERE member;
             INSERT INTO meetings
             SELECT r.server, r.kind, a.member, b.member, r.at, r.sequence, r.game, a.place, b.place, r.length
             FROM plan CROSS JOIN rated_games r ON r.game = copy CROSS JOIN seats a ON a.game = copy
             CROSS JOIN seats b ON b.game = copy AND +b.member > a.member;
             INSERT INTO ratings (server, member, kind, season, skill, uncertainty, points, games)
             SELECT s.server, s.member, 'beast', r.season, 25, 8, 1040, count(*) FROM plan CROSS JOIN results r ON r.game = copy
             CROSS JOIN seats s USING (game, joined) GROUP BY 1, 2, 4 ON CONFLICT DO UPDATE SET games = games + excluded.games;
             DROP TABLE plan; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)",
        )
        .await;
    }

    /// A table's columns as a list to select, with some replaced by expressions.
    pub async fn columns(&mut self, table: &str, changes: &[(&str, &str)]) -> String {
        let columns: Vec<(String,)> = self.rows(&format!("SELECT name FROM pragma_table_info('{table}')")).await;
        let values = columns.iter().map(|(column,)| {
            changes.iter().find(|(changed, _)| changed == column).map_or(column.as_str(), |&(_, value)| value)
        });
        values.collect::<Vec<_>>().join(", ")
    }
}
