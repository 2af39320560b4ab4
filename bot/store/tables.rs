//! Reading and writing one table.

use menagerie_rules::Seat;
use serde::Deserialize;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::servers::public_language;
use super::{Db, Query, Result, boards, json_in, maybe_name_in, name_in, name_of, named, undecodable};
use crate::ids::{ChannelId, MemberId, TableId};
use crate::table::rating::Rating;
use crate::table::{Finish, Hand, Offer, Opening, Played, Player, Seed, Sitter, Stage, Table, Tabletop, Terms, Timer};

/// A query for whole tables, one row each, to which a condition on `g` is added.
macro_rules! select_tables {
    ($condition:literal) => {
        concat!(
            "SELECT g.*, v.language, v.settings ->> 'language' AS chosen_language,
                (SELECT json_group_array(json_array(s.member, s.computer, m.name, m.notifications, s.ready, s.sitting,
                            s.seat, s.offer, s.series, s.place, s.result, s.feats,
                            r.skill_before, r.uncertainty_before, r.skill_after, r.uncertainty_after) ORDER BY s.joined)
                 FROM seats s
                 LEFT JOIN members m ON (m.server, m.id) = (s.server, s.member)
                 LEFT JOIN results r ON (r.game, r.season, r.joined) = (s.game, 0, s.joined)
                 WHERE s.game = g.id) AS seats,
                (SELECT json_group_array(json_array(entry, seat, at))
                 FROM (SELECT * FROM moves WHERE game = g.id ORDER BY number)) AS moves
            FROM games g JOIN servers v ON v.id = g.server WHERE ",
            $condition
        )
    };
}
pub(super) use select_tables;

/// The parts of a table that few changes touch. Their indexes are left alone unless one does.
#[derive(Clone, PartialEq)]
struct Setting {
    channel: ChannelId,
    stage: Stage,
    host: Option<MemberId>,
    opening: Option<Opening>,
    hand: Option<Hand>,
    void: bool,
    wants_thread: bool,
    stopped: (bool, bool, Option<i64>),
}

/// A table as the database has it.
pub(super) struct Stored {
    id: TableId,
    setting: Setting,
    sitters: Vec<Sitter>,
    moves: usize,
}

impl Stored {
    fn of(table: &Table) -> Self {
        let setting = Setting {
            channel: table.channel,
            stage: table.stage,
            host: table.host,
            opening: table.opening.clone(),
            hand: table.hand,
            void: table.void,
            wants_thread: table.wants_thread,
            stopped: (table.timer.paused, table.timer.locked, table.timer.stopped_at),
        };
        Self { id: table.id, setting, sitters: table.sitters.clone(), moves: table.moves.len() }
    }
}

/// One element of the `seats` column, in its order.
#[derive(Deserialize)]
struct SeatRow {
    member: Option<MemberId>,
    computer: Option<String>,
    name: Option<String>,
    notifications: Option<u8>,
    ready: u8,
    sitting: u8,
    seat: Option<Seat>,
    offer: Option<Offer>,
    series: u32,
    place: Option<u8>,
    finish: Option<Finish>,
    feats: String,
    skill_before: Option<f64>,
    uncertainty_before: Option<f64>,
    skill_after: Option<f64>,
    uncertainty_after: Option<f64>,
}

impl SeatRow {
    fn into_sitter(self) -> Result<Sitter> {
        let points = |skill: Option<f64>, uncertainty: Option<f64>| {
            Some(Rating { skill: skill?, uncertainty: uncertainty? }.points())
        };
        Ok(Sitter {
            player: match (self.member, self.computer) {
                (Some(member), _) => Player::Member(member),
                (None, Some(level)) => Player::Computer(named(&level)?),
                (None, None) => Player::Anonymous,
            },
            name: self.name.unwrap_or_default(),
            wants_notifications: self.notifications != Some(0),
            ready: self.ready != 0,
            sitting: self.sitting != 0,
            seat: self.seat,
            offer: self.offer,
            series: self.series,
            place: self.place,
            finish: self.finish,
            feats: self.feats.split_whitespace().map(str::to_owned).collect(),
            points: points(self.skill_before, self.uncertainty_before)
                .zip(points(self.skill_after, self.uncertainty_after)),
        })
    }
}

pub(super) fn terms_in(row: &SqliteRow) -> Result<Terms> {
    Ok(Terms {
        kind: name_in(row, "kind")?,
        rules: json_in(row, "rules")?,
        pace: name_in(row, "pace")?,
        first: name_in(row, "first")?,
        rated: row.try_get("rated")?,
    })
}

/// Binds the columns that [`terms_in`] reads, in its order.
pub(super) fn bind_terms<'a>(query: Query<'a>, terms: &Terms) -> Query<'a> {
    let query = query.bind(terms.kind.to_string()).bind(terms.rules.to_string());
    query.bind(terms.pace.to_string()).bind(terms.first.to_string()).bind(terms.rated)
}

fn decode(row: &SqliteRow) -> Result<Table> {
    let seed = Seed::from_bytes(row.try_get("seed")?).ok_or_else(|| undecodable("a seed has 32 bytes"))?;
    let top = Tabletop {
        id: row.try_get("id")?,
        server: row.try_get("server")?,
        channel: row.try_get("channel")?,
        language: public_language(row.try_get("chosen_language")?, row.try_get("language")?),
        terms: terms_in(row)?,
        stage: name_in(row, "stage")?,
        host: row.try_get("host")?,
        sitters: json_in::<Vec<SeatRow>>(row, "seats")?.into_iter().map(SeatRow::into_sitter).collect::<Result<_>>()?,
        commitment: seed.commitment(),
        opening: json_in(row, "opening")?,
        moves: json_in::<Vec<Played>>(row, "moves")?,
        to_move: row.try_get::<Option<u8>, _>("to_move")?.map(Seat),
        timer: Timer {
            deadline: row.try_get("deadline")?,
            reminded: row.try_get("reminded")?,
            paused: row.try_get("paused")?,
            locked: row.try_get("locked")?,
            stopped_at: row.try_get("stopped_at")?,
        },
        ending: row.try_get("ending")?,
        void: row.try_get("void")?,
        rematch_of: row.try_get("rematch_of")?,
        tournament: row.try_get("tournament")?,
        wants_thread: row.try_get("wants_thread")?,
        updated_at: row.try_get("updated_at")?,
        version: row.try_get("version")?,
        ping: maybe_name_in(row, "call")?,
        ping_version: row.try_get("call_version")?,
        shown: boards::shown_in(row)?,
    };
    Ok(Table { top, seed, hand: maybe_name_in(row, "hand")? })
}

impl Db {
    /// The tables that a `select_tables!` query finds.
    pub(super) async fn load(&mut self, query: Query<'_>) -> Result<Vec<Table>> {
        let rows = query.fetch_all(self.conn().await?).await?;
        let tables: Vec<Table> = rows.iter().map(decode).collect::<Result<_>>()?;
        if self.is_writing() {
            tables.iter().for_each(|table| drop(self.remember(table)));
        }
        Ok(tables)
    }

    /// Notes that the database has `table` as it is now, and returns what it had before.
    fn remember(&mut self, table: &Table) -> Option<Stored> {
        let before =
            self.loaded.iter().position(|stored| stored.id == table.id).map(|index| self.loaded.swap_remove(index));
        self.loaded.push(Stored::of(table));
        before
    }

    /// Stores a new table, or one that was read during this turn. Returns whether this closed it.
    pub async fn save_table(&mut self, table: &mut Table) -> Result<bool> {
        if table.id == TableId(0) {
            table.id = self.insert(table).await?;
        }
        let before = self.remember(table);
        let after = Stored::of(table);
        if before.as_ref().is_none_or(|before| before.setting != after.setting) {
            self.save_setting(table).await?;
        }
        if before.as_ref().is_none_or(|before| before.sitters != after.sitters) {
            self.save_sitters(table).await?;
        }
        self.save_turn(table, before.as_ref().map_or(0, |before| before.moves)).await?;
        Ok(!table.is_open() && before.is_none_or(|before| before.setting.stage != table.stage))
    }

    async fn insert(&mut self, table: &Table) -> Result<TableId> {
        let sql =
            "INSERT INTO games (kind, rules, pace, first, rated, server, seed, rematch_of, tournament, created_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let query = bind_terms(sqlx::query(sql), &table.terms)
            .bind(table.server)
            .bind(table.seed.bytes())
            .bind(table.rematch_of)
            .bind(table.tournament)
            .bind(table.updated_at);
        Ok(TableId(query.execute(self.conn().await?).await?.last_insert_rowid()))
    }

    async fn save_setting(&mut self, table: &Table) -> Result<()> {
        let sql =
            "UPDATE games SET channel = ?, stage = ?, open = ?, host = ?, opening = ?, hand = ?, ending = ?, void = ?,
                       wants_thread = ?, paused = ?, locked = ?, stopped_at = ? WHERE id = ?";
        let query = sqlx::query(sql)
            .bind(table.channel)
            .bind(table.stage.to_string())
            .bind(table.is_open())
            .bind(table.host)
            .bind(table.opening.as_ref().map(|opening| serde_json::json!(opening).to_string()))
            .bind(name_of(table.hand))
            .bind(&table.ending)
            .bind(table.void)
            .bind(table.wants_thread)
            .bind(table.timer.paused)
            .bind(table.timer.locked)
            .bind(table.timer.stopped_at)
            .bind(table.id);
        query.execute(self.conn().await?).await.map(drop)
    }

    async fn save_sitters(&mut self, table: &Table) -> Result<()> {
        sqlx::query("DELETE FROM seats WHERE game = ?").bind(table.id).execute(self.conn().await?).await?;
        for (joined, sitter) in table.sitters.iter().enumerate() {
            let sql = "INSERT INTO seats (game, joined, server, member, computer, ready, sitting, seat, offer, series, place, result, feats)
                       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
            let query = sqlx::query(sql)
                .bind(table.id)
                .bind(joined as i64)
                .bind(table.server)
                .bind(sitter.id())
                .bind(name_of(sitter.level()))
                .bind(sitter.ready)
                .bind(sitter.sitting)
                .bind(sitter.seat.map(|seat| seat.0))
                .bind(name_of(sitter.offer))
                .bind(sitter.series)
                .bind(sitter.place)
                .bind(name_of(sitter.finish))
                .bind(sitter.feats.join(" "));
            query.execute(self.conn().await?).await?;
        }
        Ok(())
    }

    /// Appends the entries from number `stored` on, and writes what every change touches.
    async fn save_turn(&mut self, table: &Table, stored: usize) -> Result<()> {
        let added = table.moves.iter().enumerate().skip(stored);
        let added: Vec<_> = added.map(|(number, played)| (number, &played.entry, played.seat, played.at)).collect();
        let sql = "INSERT INTO moves (game, number, entry, seat, at)
                   SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?);
                   UPDATE games SET to_move = ?, thinking = ?, deadline = ?, reminded = ?, wake_at = ?, version = ?,
                       call = ?, call_version = ?, updated_at = ? WHERE id = ?";
        let query = sqlx::query(sql)
            .bind(table.id)
            .bind(serde_json::json!(added).to_string())
            .bind(table.to_move.map(|seat| seat.0))
            .bind(table.thinker().is_some())
            .bind(table.timer.deadline)
            .bind(table.timer.reminded)
            .bind(table.wake_at())
            .bind(table.version)
            .bind(name_of(table.ping))
            .bind(table.ping_version)
            .bind(table.updated_at)
            .bind(table.id);
        query.execute(self.conn().await?).await.map(drop)
    }
}
