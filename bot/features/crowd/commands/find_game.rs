//! Finding a channel's crowd game, in which anybody may move.

use menagerie_rules::Seat;

use crate::base::kind::Kind;
use crate::handler::{Cx, Outcome, refusal};
use crate::table::{Table, Tabletop};

impl Cx {
    /// This channel's last crowd game of a kind.
    pub async fn last_crowd_table(&mut self, kind: Kind) -> Outcome<Option<Table>> {
        Ok(self.tx.db.last_crowd_table(self.request.server, self.request.channel, kind).await?)
    }

    /// The same, if it is running.
    pub async fn crowd_table(&mut self, kind: Kind) -> Outcome<Option<Table>> {
        Ok(self.last_crowd_table(kind).await?.filter(|table| table.stage.is_running()))
    }

    /// The table that the caller's typed moves are for: their own game under way, or else the crowd's.
    pub async fn playing_table(&mut self, kind: Kind) -> Outcome<Table> {
        let table = match self.seated_table(kind).await?.filter(|own| !own.stage.is_lobby()) {
            None => self.crowd_table(kind).await?,
            own => own,
        };
        let Some(table) = table else { return self.own_table(kind).await };
        self.tx.concerns(table.id);
        Ok(table)
    }

    /// The seat for which the caller may choose a move now. A crowd's is anybody's.
    pub fn seat_to_move(&self, table: &Tabletop) -> Outcome<Seat> {
        match table.policy.voting && table.stage.is_running() {
            true => table.voting_seat().ok_or_else(|| refusal!(self, "crowd-thinking")),
            false => self.turn_at(table),
        }
    }
}
