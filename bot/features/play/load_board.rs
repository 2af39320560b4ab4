//! Loads a board from the database and draws it.

use super::view;
use crate::base::delivery::{BoardId, Delivery};
use crate::base::kind::with_game;
use crate::base::reply::Board;
use crate::features::crowd::commands::boards::crowd_board;
use crate::features::tournament;
use crate::features::tournament::rounds::name_thread;
use crate::handler::{Fault, Transaction};
use crate::table::PublicTable;

/// Returns a board as it should look now, or `None` if its table or tournament no longer exists.
pub async fn board(tx: &mut Transaction, id: BoardId) -> Result<Option<Board>, Fault> {
    loop {
        // Without the write lock, the board can change between these reads. The loop retries if its version has
        // changed.
        let delivery = tx.db.delivery(id).await?;
        let board = match id {
            BoardId::Table(id) => match tx.db.table(id).await? {
                Some(table) if table.policy.voting => Some(crowd_board(tx, &table, delivery).await?),
                Some(table) => Some(name_thread(tx, &table, draw(tx, &table, delivery)?).await?),
                None => None,
            },
            BoardId::Tournament(id) => tournament::queries::tournament(&mut tx.db, id)
                .await?
                .map(|it| tournament::view::board(&it, delivery, tx.now)),
        };
        if tx.db.delivery(id).await?.version == delivery.version {
            return Ok(board);
        }
    }
}

pub fn draw(tx: &Transaction, table: &PublicTable, delivery: Delivery) -> Result<Board, Fault> {
    Ok(with_game!(table.terms.kind, G => view::board::board::<G>(table, delivery, tx.now))?)
}
