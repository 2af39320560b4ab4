//! Loads a crowd game's votes and scores, and draws its board.

use crate::base::delivery::{BoardId, Delivery};
use crate::base::kind::with_game;
use crate::base::reply::{Board, Reply, Screen};
use crate::base::words::Language;
use crate::features::crowd::model::CrowdScore;
use crate::features::crowd::queries;
use crate::features::crowd::view;
use crate::handler::{Cx, Fault, Outcome, Transaction};
use crate::table::Events;
use crate::table::{PublicTable, Table};
use crate::ui::GameView;

/// Applies the events of a crowd's table, and answers with its board.
pub async fn show_crowd(cx: &mut Cx, mut table: Table, events: Events) -> Outcome {
    let id = BoardId::Table(table.id);
    cx.tx.apply(&mut table, events).await?;

    let delivery = cx.tx.db.delivery(id).await?;
    Ok(Reply::Board(Box::new(crowd_board(&mut cx.tx, &table, delivery).await?)))
}

pub async fn crowd_board(tx: &mut Transaction, table: &PublicTable, delivery: Delivery) -> Result<Board, Fault> {
    let picture =
        with_game!(table.terms.kind, G => crowd_picture::<G>(tx, table, table.language, Default::default()).await)?;
    Ok(view::board(table, picture, delivery))
}

/// Returns the text and controls of a crowd's board. `focus` selects which controls are shown.
pub async fn crowd_picture<G: GameView>(
    tx: &mut Transaction,
    table: &PublicTable,
    language: Language,
    focus: G::Focus,
) -> Result<Screen, Fault> {
    let crowd = queries::crowd(&mut tx.db, table.id).await?;
    if table.stage.is_over() {
        let (voters, scores) = (queries::voters(&mut tx.db, table).await?, crowd_scores(tx, table).await?);
        return Ok(view::final_board::<G>(table, crowd.stopped, &voters, &scores, language)?);
    }
    let scores = if table.moves.is_empty() { crowd_scores(tx, table).await? } else { Vec::new() };
    let proposals = queries::proposals(&mut tx.db, table).await?;
    let was_tied = match table.last_move_by(view::CROWD) {
        Some(number) => queries::was_tied(&mut tx.db, table.id, number).await?,
        None => false,
    };
    let poll = view::Poll { window: crowd.window, proposals, was_tied, scores };
    Ok(view::voting_board::<G>(table, &poll, language, tx.now, focus)?)
}

async fn crowd_scores(tx: &mut Transaction, table: &PublicTable) -> Result<Vec<CrowdScore>, Fault> {
    let Some(server) = table.place.server else { return Ok(Vec::new()) };
    Ok(queries::crowd_scores(&mut tx.db, server).await?)
}
