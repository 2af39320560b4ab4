//! The job that tells a game's players why it has become unrated.

use crate::base::ids::TableId;
use crate::base::words::say;
use crate::handler::{NextStep, Transaction};
use crate::ui::{note, text};

pub async fn explain_restore(tx: &mut Transaction, id: TableId) -> NextStep {
    let Some(table) = tx.db.table(id).await?.filter(|table| table.stage.is_open()) else { return Ok(None) };
    let language = table.language;
    let players = text::list(table.participants.iter().map(|player| text::name(player, language)), language);
    tx.post(table.place, note(say!(language, "restored-unrated", players))).await?;
    Ok(None)
}
