//! Reading and writing tables.

use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::Arc;

use sqlx::query;

use super::columns::{bind_terms, json_of, name_of};
use super::{Db, Error, Result, table_row};
use crate::base::ids::TableId;
use crate::base::time::Now;
use crate::table::Events;
use crate::table::{NewTable, Table};

/// Returns whether two states of a table differ in a column that an ordinary move does not change. Skipping those
/// columns saves updating their indexes.
fn differ_in_rare_columns(before: &Table, after: &Table) -> bool {
    let rare_columns = |Table { public, hand, .. }: &Table| {
        let stage = &public.stage;
        (
            public.place,
            (public.assisted, public.undone, public.pace_is_chosen),
            *hand,
            discriminant(stage),
            stage.host(),
            stage.is_void(),
            stage.timer().map(|timer| timer.stop),
        )
    };
    rare_columns(before) != rare_columns(after)
        || before.terms != after.terms
        || before.stage.opening() != after.stage.opening()
}

impl Db {
    pub async fn table(&mut self, id: TableId) -> Result<Option<Table>> {
        Ok(self.tables(&[id]).await?.pop())
    }

    /// Loads the tables in the order of `ids`, and skips any that do not exist.
    pub async fn tables(&mut self, ids: &[TableId]) -> Result<Vec<Table>> {
        let known: Vec<Option<Arc<Table>>> = ids.iter().map(|&id| self.lock.as_mut()?.known_table(id)).collect();
        let missing = ids.iter().zip(&known).filter(|(_, known)| known.is_none()).map(|(id, _)| id);
        let missing: Vec<&TableId> = missing.collect();

        let mut read = HashMap::new();
        if !missing.is_empty() {
            for row in query(table_row::SQL).bind(json_of(&missing)).fetch_all(self.conn().await?).await? {
                let table = table_row::decode(&row)?;
                if let Some(lock) = &mut self.lock {
                    lock.staged.tables.insert(table.id, Arc::new(table.clone()));
                }
                read.insert(table.id, table);
            }
        }
        Ok(ids
            .iter()
            .zip(known)
            .filter_map(|(id, known)| known.map(Arc::unwrap_or_clone).or_else(|| read.remove(id)))
            .collect())
    }

    /// Stores a new table as a lobby.
    pub async fn insert_table(&mut self, new: NewTable, now: Now) -> Result<(Table, Events)> {
        let sql =
            "INSERT INTO games (kind, rules, pace, first, rated, server, seed, rematch_of, tournament, created_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let insert = bind_terms(query(sql), &new.terms).bind(new.place.server).bind(new.seed.bytes());
        let insert = insert.bind(new.rematch_of).bind(new.tournament).bind(now.wall);
        let (table, events) = new.open(TableId(insert.execute(self.conn().await?).await?.last_insert_rowid()), now);
        self.write_table(None, &table).await?;
        Ok((table, events))
    }

    /// Stores a table that was read under the current write lock. No feature reacts to this, so handlers call
    /// `Transaction::apply` instead.
    pub async fn save_table(&mut self, table: &Table) -> Result<()> {
        let before = self.writing()?.staged.tables.remove(&table.id);
        let before = before.ok_or_else(|| Error::Protocol("a table was saved that this turn has not read".into()))?;
        self.write_table(Some(&before), table).await
    }

    async fn write_table(&mut self, before: Option<&Table>, table: &Table) -> Result<()> {
        if before.is_none_or(|before| before.participants != table.participants) {
            self.save_participants(table).await?;
        }
        if before.is_none_or(|before| differ_in_rare_columns(before, table)) {
            self.save_rare_columns(table).await?;
        }
        if before.is_some_and(|before| before.queued_moves != table.queued_moves) {
            self.save_queued_moves(table).await?;
        }
        if before.is_some_and(|before| before.moves.len() > table.moves.len()) {
            let delete = query("DELETE FROM moves WHERE game = ? AND number >= ?");
            self.execute(delete.bind(table.id).bind(table.moves.len() as i64)).await?;
        }

        let lock = self.writing()?;
        lock.queued.add_turn(table, before.map_or(0, |before| before.moves.len()));
        lock.staged.tables.insert(table.id, Arc::new(table.clone()));
        Ok(())
    }

    /// Stores the queued moves of a table that has no other change, and leaves its timer alone.
    pub async fn save_queued_moves(&mut self, table: &Table) -> Result<()> {
        let json = (!table.queued_moves.is_empty()).then(|| json_of(&table.queued_moves));
        self.execute(query("UPDATE games SET queued_moves = ? WHERE id = ?").bind(json).bind(table.id)).await?;
        self.writing()?.staged.tables.insert(table.id, Arc::new(table.clone()));
        Ok(())
    }

    async fn save_rare_columns(&mut self, table: &Table) -> Result<()> {
        // The last host stays stored while they have a seat, so that it is known who invited whom.
        let sql = "UPDATE games SET kind = ?, rules = ?, pace = ?, first = ?, rated = ?, channel = ?, hinted = ?, stage = ?, open = ?,
                       host = coalesce(?, (SELECT member FROM seats WHERE game = games.id AND +member = games.host)),
                       opening = ?, hand = ?, ending = ?, void = ?, paused_until = ?, locked = ?, away = ?, stopped_at = ?,
                       undone = ?, pace_chosen = ?, unrated_by = ? WHERE id = ?";
        let stage = &table.stage;
        let update = bind_terms(query(sql), &table.terms)
            .bind(table.place.channel)
            .bind(table.assisted)
            .bind(stage.to_string())
            .bind(stage.is_open())
            .bind(stage.host())
            .bind(stage.opening().map(json_of))
            .bind(name_of(table.hand))
            .bind(stage.ending_name())
            .bind(stage.is_void())
            .bind(stage.stop_reasons().paused_until)
            .bind(stage.stop_reasons().locked)
            .bind(stage.stop_reasons().away)
            .bind(stage.timer().and_then(|timer| timer.stop).map(|stop| stop.since))
            .bind(table.undone as i64)
            .bind(table.pace_is_chosen)
            .bind(name_of(table.unrated_by))
            .bind(table.id);
        self.execute(update).await.map(drop)
    }

    async fn save_participants(&mut self, table: &Table) -> Result<()> {
        self.execute(query("DELETE FROM seats WHERE game = ?").bind(table.id)).await?;
        for (joined, participant) in table.participants.iter().enumerate() {
            let sql = "INSERT INTO seats (game, joined, server, member, computer, ready, sitting, seat, offer, series, place, result, feats,
                           strength, reserve, long_turn, asked, would_draw, handed_over)
                       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
            let placing = participant.placing.as_ref();
            let achievements: Vec<String> =
                placing.iter().flat_map(|placing| &placing.achievements).map(ToString::to_string).collect();
            let insert = query(sql)
                .bind(table.id)
                .bind(joined as i64)
                .bind(table.place.server)
                .bind(participant.id())
                .bind(name_of(participant.level()))
                .bind(participant.ready)
                .bind(participant.is_seated)
                .bind(participant.seat.map(|seat| seat.0))
                .bind(name_of(participant.offer))
                .bind(participant.series)
                .bind(participant.place())
                .bind(name_of(placing.map(|placing| placing.finish)))
                .bind(achievements.join(" "))
                .bind(participant.strength.map(|strength| strength.points()))
                .bind(participant.reserve.as_secs().cast_signed())
                .bind(participant.has_long_turn)
                .bind(participant.asked.0)
                .bind(participant.would_draw)
                .bind(name_of(participant.handed_over));
            self.execute(insert).await?;
        }
        Ok(())
    }
}
