//! Reading and writing tournaments.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::servers::public_language;
use super::tables::{bind_terms, select_tables, terms_in};
use super::{Db, Query, Result, boards, json_in, name_in};
use crate::ids::{ChannelId, MemberId, ServerId, TournamentId};
use crate::table::{Player, Sitter, Table};
use crate::tournament::Tournament;

/// A query for whole tournaments, one row each, to which a condition on `t` is added.
macro_rules! select_tournaments {
    ($condition:literal) => {
        concat!(
            "SELECT t.*, v.language, v.settings ->> 'language' AS chosen_language,
                (SELECT json_group_array(json_array(e.member, m.name, m.notifications, e.place) ORDER BY e.number)
                 FROM entrants e LEFT JOIN members m ON (m.server, m.id) = (t.server, e.member)
                 WHERE e.tournament = t.id) AS entrants
            FROM tournaments t JOIN servers v ON v.id = t.server WHERE ",
            $condition
        )
    };
}

/// One element of the `entrants` column, in its order.
#[derive(serde::Deserialize)]
struct EntrantRow {
    member: Option<MemberId>,
    name: Option<String>,
    notifications: Option<u8>,
    place: Option<u8>,
}

fn decode(row: &SqliteRow) -> Result<Tournament> {
    let entrant = |row: EntrantRow| Sitter {
        wants_notifications: row.notifications != Some(0),
        place: row.place,
        ..Sitter::new(row.member.map_or(Player::Anonymous, Player::Member), &row.name.unwrap_or_default())
    };
    Ok(Tournament {
        id: row.try_get("id")?,
        server: row.try_get("server")?,
        channel: row.try_get("channel")?,
        language: public_language(row.try_get("chosen_language")?, row.try_get("language")?),
        terms: terms_in(row)?,
        format: name_in(row, "format")?,
        host: row.try_get("host")?,
        phase: name_in(row, "phase")?,
        venue: name_in(row, "venue")?,
        entrants: json_in::<Vec<EntrantRow>>(row, "entrants")?.into_iter().map(entrant).collect(),
        schedule: json_in(row, "schedule")?,
        expires_at: row.try_get("expires_at")?,
        version: row.try_get("version")?,
        shown: boards::shown_in(row)?,
    })
}

impl Db {
    async fn load_tournaments(&mut self, query: Query<'_>) -> Result<Vec<Tournament>> {
        query.fetch_all(self.conn().await?).await?.iter().map(decode).collect()
    }

    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        Ok(self.load_tournaments(query(select_tournaments!("t.id = ?")).bind(id)).await?.pop())
    }

    /// A channel's open tournament, or else its last.
    pub async fn last_tournament(&mut self, server: ServerId, channel: ChannelId) -> Result<Option<Tournament>> {
        let sql = select_tournaments!("t.server = ? AND t.channel = ? ORDER BY t.id DESC LIMIT 1");
        Ok(self.load_tournaments(query(sql).bind(server).bind(channel)).await?.pop())
    }

    pub async fn open_tournament(&mut self, channel: ChannelId) -> Result<Option<Tournament>> {
        Ok(self.load_tournaments(query(select_tournaments!("t.channel = ? AND t.open")).bind(channel)).await?.pop())
    }

    /// The open tournaments of a server that `member` has entered, the newest first.
    pub async fn tournaments_of(&mut self, member: MemberId, server: ServerId) -> Result<Vec<Tournament>> {
        let sql = select_tournaments!(
            "t.id IN (SELECT tournament FROM entrants WHERE member = ?) AND t.server = ? AND t.open ORDER BY t.id DESC"
        );
        self.load_tournaments(query(sql).bind(member).bind(server)).await
    }

    /// The signups that have sat idle for too long by this play time.
    pub async fn tournaments_expired(&mut self, play_time: i64) -> Result<Vec<Tournament>> {
        self.load_tournaments(query(select_tournaments!("t.expires_at <= ?")).bind(play_time)).await
    }

    /// A tournament's games that are under way, in the order in which they were opened.
    pub async fn tournament_tables(&mut self, id: TournamentId) -> Result<Vec<Table>> {
        self.load(query(select_tables!("g.tournament = ? AND +g.open ORDER BY g.id")).bind(id)).await
    }

    pub async fn tournaments_won(&mut self, member: MemberId, server: ServerId) -> Result<i64> {
        let sql = "SELECT count(*) FROM entrants e CROSS JOIN tournaments t ON t.id = e.tournament
                   WHERE e.member = ? AND t.server = ? AND e.place = 1";
        query_scalar(sql).bind(member).bind(server).fetch_one(self.conn().await?).await
    }

    pub async fn save_tournament(&mut self, tournament: &mut Tournament) -> Result<()> {
        if tournament.id == TournamentId(0) {
            tournament.id = self.insert_tournament(tournament).await?;
        }
        let sql = "UPDATE tournaments SET phase = ?, open = ?, venue = ?, schedule = ?, expires_at = ?, version = ? WHERE id = ?";
        let update = query(sql)
            .bind(tournament.phase.to_string())
            .bind(tournament.is_open())
            .bind(tournament.venue.to_string())
            .bind(tournament.schedule.as_ref().map(|schedule| serde_json::json!(schedule).to_string()))
            .bind(tournament.expires_at)
            .bind(tournament.version)
            .bind(tournament.id);
        update.execute(self.conn().await?).await?;

        let entrants: Vec<_> = tournament.entrants.iter().map(|entrant| (entrant.id(), entrant.place)).collect();
        let sql = "DELETE FROM entrants WHERE tournament = ?1;
                   INSERT INTO entrants SELECT ?1, key, value ->> 0, value ->> 1 FROM json_each(?2)";
        let replace = query(sql).bind(tournament.id).bind(serde_json::json!(entrants).to_string());
        replace.execute(self.conn().await?).await.map(drop)
    }

    async fn insert_tournament(&mut self, tournament: &Tournament) -> Result<TournamentId> {
        let sql = "INSERT INTO tournaments (kind, rules, pace, first, rated, server, channel, format, host)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let insert = bind_terms(query(sql), &tournament.terms)
            .bind(tournament.server)
            .bind(tournament.channel)
            .bind(tournament.format.to_string())
            .bind(tournament.host);
        Ok(TournamentId(insert.execute(self.conn().await?).await?.last_insert_rowid()))
    }
}
