//! Drawing a board from what is stored.

use super::view;
use crate::base::delivery::{BoardId, Delivery};
use crate::base::kind::with_game;
use crate::base::reply::Board;
use crate::features::tournament;
use crate::handler::{Fault, Transaction};
use crate::table::Tabletop;

impl Transaction {
    /// A board as it should look now.
    pub async fn board(&mut self, id: BoardId) -> Result<Option<Board>, Fault> {
        loop {
            // Without the turn to write, a change can come between the two reads.
            let delivery = self.db.delivery(id).await?;
            let board = match id {
                BoardId::Table(id) => match self.db.table(id).await? {
                    Some(table) if table.policy.voting => Some(self.crowd_board(&table, delivery).await?),
                    Some(table) => Some(self.name_thread(&table, self.draw(&table, delivery)?).await?),
                    None => None,
                },
                BoardId::Tournament(id) => {
                    self.db.tournament(id).await?.map(|it| tournament::view::board(&it, delivery, self.now))
                }
            };
            if self.db.delivery(id).await?.version == delivery.version {
                return Ok(board);
            }
        }
    }

    pub fn draw(&self, table: &Tabletop, delivery: Delivery) -> Result<Board, Fault> {
        Ok(with_game!(table.terms.kind, G => view::board::board::<G>(table, delivery, self.now))?)
    }
}
