//! Reading and writing tournaments.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::columns::{Query, bind_terms, json_in, json_of, name_in, place_in, terms_in};
use super::servers::public_language;
use super::{Db, Result};
use crate::ids::{ChannelId, MemberId, ServerId, TournamentId};
use crate::table::{Player, Sitter, Table};
use crate::time::PlayTime;
use crate::tournament::{Entrant, NewTournament, Tournament};

/// One element of the `entrants` column, in its order.
#[derive(serde::Deserialize)]
struct EntrantRow {
    member: Option<MemberId>,
    name: Option<String>,
    notifications: Option<u8>,
    place: Option<u8>,
}

fn decode(row: &SqliteRow) -> Result<Tournament> {
    let entrant = |row: EntrantRow| {
        let player = Sitter::new(row.member.map_or(Player::Anonymous, Player::Member), &row.name.unwrap_or_default());
        Entrant { player: Sitter { wants_notifications: row.notifications != Some(0), ..player }, place: row.place }
    };
    Ok(Tournament {
        id: row.try_get("id")?,
        place: place_in(row)?,
        language: public_language(row.try_get("chosen_language")?, row.try_get("language")?),
        terms: terms_in(row)?,
        format: name_in(row, "format")?,
        host: row.try_get("host")?,
        phase: name_in(row, "phase")?,
        venue: name_in(row, "venue")?,
        entrants: json_in::<Vec<EntrantRow>>(row, "entrants")?.into_iter().map(entrant).collect(),
        schedule: json_in(row, "schedule")?,
        expires_at: row.try_get("expires_at")?,
    })
}

impl Db {
    /// The tournaments whose ids a query gives.
    async fn load_tournaments(&mut self, find: Query<'_>) -> Result<Vec<Tournament>> {
        let mut tournaments = Vec::new();
        for row in find.fetch_all(self.conn().await?).await? {
            tournaments.extend(self.tournament(row.try_get(0)?).await?);
        }
        Ok(tournaments)
    }

    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let sql = "SELECT t.*, v.language, v.settings ->> 'language' AS chosen_language,
                       (SELECT json_group_array(json_array(e.member, m.name, m.notifications, e.place) ORDER BY e.number)
                        FROM entrants e LEFT JOIN members m ON (m.server, m.id) = (t.server, e.member)
                        WHERE e.tournament = t.id) AS entrants
                   FROM tournaments t JOIN servers v ON v.id = t.server WHERE t.id = ?";
        query(sql).bind(id).fetch_optional(self.conn().await?).await?.as_ref().map(decode).transpose()
    }

    /// A channel's open tournament, or else its last.
    pub async fn last_tournament(&mut self, server: ServerId, channel: ChannelId) -> Result<Option<Tournament>> {
        let sql = "SELECT t.id FROM tournaments t WHERE t.server = ? AND t.channel = ? ORDER BY t.id DESC LIMIT 1";
        Ok(self.load_tournaments(query(sql).bind(server).bind(channel)).await?.pop())
    }

    pub async fn open_tournament(&mut self, channel: ChannelId) -> Result<Option<Tournament>> {
        Ok(self
            .load_tournaments(query("SELECT t.id FROM tournaments t WHERE t.channel = ? AND t.open").bind(channel))
            .await?
            .pop())
    }

    /// The open tournaments, of one server or of all, that `member` has entered, the newest first.
    pub async fn tournaments_of(&mut self, member: MemberId, server: Option<ServerId>) -> Result<Vec<Tournament>> {
        let sql = "SELECT t.id FROM tournaments t WHERE t.id IN (SELECT tournament FROM entrants WHERE member = ?) AND t.server = coalesce(?, t.server) AND +t.open ORDER BY t.id DESC";
        self.load_tournaments(query(sql).bind(member).bind(server)).await
    }

    /// The signups that have sat idle for too long by this play time, but for those of frozen servers.
    pub async fn tournaments_expired(&mut self, play_time: PlayTime) -> Result<Vec<TournamentId>> {
        let sql = "SELECT t.id FROM tournaments t CROSS JOIN servers v ON v.id = t.server WHERE t.expires_at <= ? AND v.frozen_at IS NULL";
        query_scalar(sql).bind(play_time).fetch_all(self.conn().await?).await
    }

    /// One of a server's open tournaments.
    pub async fn any_open_tournament(&mut self, server: ServerId) -> Result<Option<Tournament>> {
        let sql = "SELECT id FROM tournaments INDEXED BY tournaments_open_in_server WHERE server = ? AND open LIMIT 1";
        Ok(self.load_tournaments(query(sql).bind(server)).await?.pop())
    }

    /// A tournament's games that are under way, in the order in which they were opened.
    pub async fn tournament_tables(&mut self, id: TournamentId) -> Result<Vec<Table>> {
        self.load(query("SELECT g.id FROM games g WHERE g.tournament = ? AND g.open ORDER BY g.id").bind(id)).await
    }

    pub async fn tournaments_won(&mut self, member: MemberId, server: ServerId) -> Result<i64> {
        let sql = "SELECT count(*) FROM entrants e CROSS JOIN tournaments t ON t.id = e.tournament
                   WHERE e.member = ? AND t.server = ? AND e.place = 1";
        query_scalar(sql).bind(member).bind(server).fetch_one(self.conn().await?).await
    }

    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let sql = "UPDATE tournaments SET phase = ?, open = ?, venue = ?, schedule = ?, expires_at = ? WHERE id = ?";
        let update = query(sql)
            .bind(tournament.phase.to_string())
            .bind(tournament.is_open())
            .bind(tournament.venue.to_string())
            .bind(tournament.schedule.as_ref().map(json_of))
            .bind(tournament.expires_at)
            .bind(tournament.id);
        update.execute(self.conn().await?).await?;

        let entrants: Vec<_> = tournament.entrants.iter().map(|entrant| (entrant.player.id(), entrant.place)).collect();
        let sql = "DELETE FROM entrants WHERE tournament = ?1;
                   INSERT INTO entrants SELECT ?1, key, value ->> 0, value ->> 1 FROM json_each(?2)";
        let replace = query(sql).bind(tournament.id).bind(json_of(&entrants));
        replace.execute(self.conn().await?).await.map(drop)
    }

    /// Gives a new tournament its id. Saving it stores the rest.
    pub async fn insert_tournament(&mut self, tournament: NewTournament) -> Result<Tournament> {
        let sql = "INSERT INTO tournaments (kind, rules, pace, first, rated, server, channel, format, host)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let insert = bind_terms(query(sql), &tournament.terms)
            .bind(tournament.place.server)
            .bind(tournament.place.channel)
            .bind(tournament.format.to_string())
            .bind(tournament.host.id());
        Ok(tournament.open(TournamentId(insert.execute(self.conn().await?).await?.last_insert_rowid())))
    }
}
