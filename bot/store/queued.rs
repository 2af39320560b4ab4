//! The writes of ordinary moves, which are queued and sent to SQLite in batches.
//!
//! Every query is a round trip to the connection's thread, and the round trip costs more than a small statement does.

use std::collections::BTreeMap;

use menagerie_rules::Seat;

use super::columns::{Query, json_of};
use crate::base::delivery::{BoardId, Delivery};
use crate::base::ids::{RequestId, TableId};
use crate::base::time::WallTime;
use crate::table::{Played, Table};

pub(super) const SQL: &str = "
    INSERT INTO moves (game, number, entry, seat, at)
    SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM jsonb_each(?);
    UPDATE games SET to_move = value ->> 1, thinking = value ->> 2, deadline = value ->> 3, reminded = value ->> 4,
        wake_at = value ->> 5, updated_at = value ->> 6, ping_at = value ->> 7
    FROM jsonb_each(?) WHERE games.id = value ->> 0;
    UPDATE boards SET version = value ->> 1, ping = nullif(value -> 2, 'null'), ping_version = value ->> 3,
        wants_thread = value ->> 4,
        shown_version = value ->> 5, board_channel = value ->> 6, board_message = value ->> 7,
        ping_channel = value ->> 8, ping_message = value ->> 9, clock_check = value ->> 10
    FROM jsonb_each(?) WHERE boards.id = value ->> 0;
    INSERT INTO requests SELECT value ->> 0, value ->> 1 FROM jsonb_each(?);";

/// Returns the key of a board's row.
pub(super) fn board_key(id: BoardId) -> i64 {
    match id {
        BoardId::Table(id) => id.0,
        BoardId::Tournament(id) => -id.0,
    }
}

/// The rows that are waiting to be written. Each becomes a JSON array, in the order of the columns in [`SQL`].
#[derive(Default)]
pub(super) struct QueuedWrites {
    moves: Vec<(TableId, usize, String, Option<Seat>, WallTime)>,
    turns: BTreeMap<TableId, String>,
    boards: BTreeMap<BoardId, String>,
    pub requests: Vec<(RequestId, WallTime)>,
}

impl QueuedWrites {
    /// Queues a table's entries from number `stored` on, and the columns that every change updates.
    pub fn add_turn(&mut self, table: &Table, stored: usize) {
        let entry =
            |(number, Played { entry, seat, at }): (usize, Played<'_>)| (table.id, number, entry.to_owned(), seat, at);
        self.moves.extend(table.moves.iter().enumerate().skip(stored).map(entry));
        let timer = table.stage.timer().copied().unwrap_or_default();
        let to_move = table.stage.to_move();
        let thinking = table.computer_to_move().is_some();
        let row = (
            table.id,
            to_move,
            thinking,
            timer.deadline,
            timer.warned as u8,
            table.wake_at(),
            table.updated_at,
            timer.nudge_at,
        );
        self.turns.insert(table.id, json_of(&row));
    }

    pub fn add_delivery(&mut self, id: BoardId, delivery: Delivery) {
        let Delivery { version, ping, ping_version, wants_thread, clock_check, shown } = delivery;
        let [board, line] = [shown.board, shown.ping].map(|it| it.map(|it| (it.channel, it.message)).unzip());

        let row = (
            board_key(id),
            version,
            ping,
            ping_version,
            wants_thread,
            shown.version,
            board.0,
            board.1,
            line.0,
            line.1,
            clock_check,
        );
        self.boards.insert(id, json_of(&row));
    }

    pub fn append(&mut self, later: Self) {
        self.moves.extend(later.moves);
        self.turns.extend(later.turns);
        self.boards.extend(later.boards);
        self.requests.extend(later.requests);
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.turns.is_empty() && self.boards.is_empty() && self.requests.is_empty()
    }

    /// Binds the parameters of [`SQL`].
    pub fn bind<'q>(&self, query: Query<'q>) -> Query<'q> {
        let query = query.bind(json_of(&self.moves)).bind(array(self.turns.values()));
        query.bind(array(self.boards.values())).bind(json_of(&self.requests))
    }
}

fn array<'a>(rows: impl Iterator<Item = &'a String>) -> String {
    format!("[{}]", rows.map(String::as_str).collect::<Vec<_>>().join(","))
}
