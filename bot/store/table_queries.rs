//! Queries that find tables. Lists are newest first unless a function says otherwise.

use sqlx::{Row, query, query_as, query_scalar};

use super::columns::{Query, name_of};
use super::{Db, Result};
use crate::base::ids::{ChannelId, MemberId, ServerId, TableId, TournamentId};
use crate::base::kind::Kind;
use crate::base::time::PlayTime;
use crate::table::{Pace, Table};

/// The server, channel, tournament or member whose tables are wanted.
#[derive(Clone, Copy)]
pub enum Owner {
    Server(ServerId),
    Channel(ChannelId),
    Tournament(TournamentId),
    Member(MemberId),
}

impl Db {
    /// Loads the tables whose ids `find` selects. The query must not depend on moves, clocks or `updated_at`, whose
    /// writes may still be queued.
    pub async fn load(&mut self, find: Query<'_>) -> Result<Vec<Table>> {
        let rows = find.fetch_all(self.conn_without_flush().await?).await?;
        self.tables(&rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<TableId>>>()?).await
    }

    /// Returns the open tables of a channel.
    pub async fn tables_in(&mut self, channel: ChannelId) -> Result<Vec<Table>> {
        self.load(query("SELECT g.id FROM games g WHERE g.channel = ? AND g.open ORDER BY g.id DESC").bind(channel))
            .await
    }

    /// Returns a channel's open tables of one game at which `member` is seated or invited.
    pub async fn tables_with(&mut self, member: MemberId, channel: ChannelId, kind: Kind) -> Result<Vec<Table>> {
        let sql = "SELECT g.id FROM games g WHERE g.channel = ? AND g.open AND g.kind = ?
             AND EXISTS (SELECT 1 FROM seats WHERE game = g.id AND +member = ? AND (sitting OR NOT ready)) ORDER BY g.id DESC";
        self.load(query(sql).bind(channel).bind(kind.to_string()).bind(member)).await
    }

    /// Returns the lobby of one game in a channel that anybody may join.
    pub async fn open_lobby(&mut self, channel: ChannelId, kind: Kind) -> Result<Option<Table>> {
        let sql = "SELECT g.id FROM games g WHERE g.channel = ? AND g.open AND g.kind = ? AND g.stage = 'lobby'
             AND NOT EXISTS (SELECT 1 FROM seats WHERE game = g.id AND NOT sitting) ORDER BY g.id DESC LIMIT 1";
        Ok(self.load(query(sql).bind(channel).bind(kind.to_string())).await?.pop())
    }

    /// Returns the id and channel of each reachable lobby on a server that anybody may join, oldest first.
    pub async fn open_lobbies(
        &mut self,
        server: ServerId,
        kind: Option<Kind>,
        pace: Option<Pace>,
    ) -> Result<Vec<(TableId, ChannelId)>> {
        let sql = "SELECT id, channel FROM games g INDEXED BY games_waiting
                   WHERE server = ? AND stage = 'lobby' AND kind = coalesce(?, kind) AND pace = coalesce(?, pace)
                   AND NOT locked AND NOT EXISTS (SELECT 1 FROM seats WHERE game = g.id AND NOT sitting) ORDER BY id";
        query_as(sql)
            .bind(server)
            .bind(name_of(kind))
            .bind(name_of(pace))
            .fetch_all(self.conn_without_flush().await?)
            .await
    }

    /// Returns the id and channel of each running game on a server, or of only those that `player` is in.
    pub async fn running_tables(
        &mut self,
        server: ServerId,
        player: Option<MemberId>,
    ) -> Result<Vec<(TableId, ChannelId)>> {
        let find = match player {
            None => query_as(
                "SELECT id, channel FROM games INDEXED BY games_open_in_server
                 WHERE server = ? AND open AND stage = 'running' ORDER BY id DESC",
            ),
            Some(member) => query_as(
                "SELECT id, channel FROM seats s INDEXED BY seats_sitting CROSS JOIN games ON id = game
                 WHERE member = ? AND s.server = ? AND sitting AND stage = 'running' ORDER BY game DESC",
            )
            .bind(member),
        };
        find.bind(server).fetch_all(self.conn_without_flush().await?).await
    }

    /// Returns a server's open tables at which `member` is seated or invited.
    pub async fn tables_of(&mut self, member: MemberId, server: ServerId) -> Result<Vec<Table>> {
        let sql = "SELECT g.id FROM games g WHERE g.id IN (SELECT game FROM seats INDEXED BY seats_pending
                 WHERE member = ? AND server = ? AND (sitting OR NOT ready)) AND +g.open ORDER BY g.id DESC";
        self.load(query(sql).bind(member).bind(server)).await
    }

    /// Returns the latest game of one kind in a channel whose policy lets anybody vote, whether or not it is over. No
    /// earlier one can still be running.
    pub async fn last_voting_table(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        kind: Kind,
    ) -> Result<Option<Table>> {
        let sql = "SELECT g.id FROM crowds c CROSS JOIN games g ON g.id = c.game
                   WHERE c.server = ? AND g.channel = ? AND g.kind = ? ORDER BY c.game DESC LIMIT 1";
        Ok(self.load(query(sql).bind(server).bind(channel).bind(kind.to_string())).await?.pop())
    }

    /// Returns the latest game of one kind in a channel in which `member` has had a seat, whether or not it is over.
    pub async fn last_table(
        &mut self,
        member: MemberId,
        server: ServerId,
        channel: ChannelId,
        kind: Kind,
    ) -> Result<Option<Table>> {
        let sql =
            "SELECT g.id FROM games g WHERE g.id = (SELECT s.game FROM seats s CROSS JOIN games p ON p.id = s.game
                     WHERE s.member = ? AND s.server = ? AND s.seat IS NOT NULL AND p.channel = ? AND p.kind = ?
                     ORDER BY s.game DESC LIMIT 1)";
        Ok(self.load(query(sql).bind(member).bind(server).bind(channel).bind(kind.to_string())).await?.pop())
    }

    /// Returns the latest tables of a server, or of one of its channels, that are neither cancelled nor void.
    pub async fn latest_tables(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
        most: u32,
    ) -> Result<Vec<Table>> {
        let sql = "SELECT g.id FROM games g WHERE g.server = ? AND g.channel = coalesce(?, g.channel) AND g.stage <> 'cancelled' AND NOT g.void ORDER BY g.id DESC LIMIT ?";
        self.load(query(sql).bind(server).bind(channel).bind(most)).await
    }

    /// Returns the rematch of a game, unless it was cancelled.
    pub async fn rematch_of(&mut self, id: TableId) -> Result<Option<Table>> {
        Ok(self
            .load(query("SELECT g.id FROM games g WHERE g.rematch_of = ? AND g.stage <> 'cancelled'").bind(id))
            .await?
            .pop())
    }

    /// Returns up to `most` tables whose timers are due at `play_time`, each with its due time, earliest first.
    pub async fn tables_due(&mut self, play_time: PlayTime, most: u32) -> Result<Vec<(TableId, PlayTime)>> {
        let sql = "SELECT id, wake_at FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?";
        query_as(sql).bind(play_time).bind(most).fetch_all(self.conn().await?).await
    }

    /// Returns the tables at which a computer is to move.
    pub async fn tables_thinking(&mut self) -> Result<Vec<TableId>> {
        query_scalar("SELECT id FROM games INDEXED BY games_thinking WHERE thinking")
            .fetch_all(self.conn().await?)
            .await
    }

    /// Returns the ids of up to `most` of an owner's open tables, in ascending order from after the id `after`. A job
    /// loads the tables one by one, so that it can skip a damaged one.
    pub async fn open_ids(&mut self, of: Owner, after: i64, most: usize) -> Result<Vec<TableId>> {
        let (sql, owner) = match of {
            Owner::Server(id) => (
                "SELECT id FROM games INDEXED BY games_open_in_server WHERE server = ? AND open AND id > ? ORDER BY id LIMIT ?",
                id.0,
            ),
            Owner::Channel(id) => (
                "SELECT id FROM games INDEXED BY games_open WHERE channel = ? AND open AND id > ? ORDER BY id LIMIT ?",
                id.0,
            ),
            Owner::Tournament(id) => (
                "SELECT id FROM games INDEXED BY games_open_in_tournament WHERE tournament = ? AND open AND id > ? ORDER BY id LIMIT ?",
                id.0,
            ),
            Owner::Member(id) => (
                "SELECT game FROM seats INDEXED BY seats_pending CROSS JOIN games ON id = game
                 WHERE member = ? AND (sitting OR NOT ready) AND open AND game > ? ORDER BY game LIMIT ?",
                id.0,
            ),
        };
        query_scalar(sql).bind(owner).bind(after).bind(most as i64).fetch_all(self.conn_without_flush().await?).await
    }

    pub async fn count_open(&mut self) -> Result<i64> {
        query_scalar("SELECT count(*) FROM games WHERE open").fetch_one(self.conn().await?).await
    }

    pub async fn count_open_in(&mut self, channel: ChannelId) -> Result<i64> {
        query_scalar("SELECT count(*) FROM games WHERE channel = ? AND open")
            .bind(channel)
            .fetch_one(self.conn().await?)
            .await
    }

    pub async fn count_seated(&mut self, member: MemberId, server: ServerId) -> Result<i64> {
        let sql = "SELECT count(*) FROM seats WHERE member = ? AND server = ? AND sitting";
        query_scalar(sql).bind(member).bind(server).fetch_one(self.conn().await?).await
    }

    /// Returns the winner of the last decided game of one kind between two members. Only the first member's last
    /// thousand games are searched.
    pub async fn last_winner(&mut self, pair: [MemberId; 2], server: ServerId, kind: Kind) -> Result<Option<MemberId>> {
        let sql = "SELECT iif(a.result = 'win', a.member, b.member)
                   FROM (SELECT * FROM seats WHERE member = ?2 AND server = ?3 ORDER BY game DESC LIMIT 1000) a
                   CROSS JOIN seats b ON b.game = a.game AND +b.member = ?1 CROSS JOIN games g ON g.id = a.game
                   WHERE g.kind = ?4 AND NOT g.void AND 'win' IN (a.result, b.result)
                   ORDER BY g.updated_at DESC, g.id DESC LIMIT 1";
        query_scalar(sql)
            .bind(pair[1])
            .bind(pair[0])
            .bind(server)
            .bind(kind.to_string())
            .fetch_optional(self.conn().await?)
            .await
    }
}
