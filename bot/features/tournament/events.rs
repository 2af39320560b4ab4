//! How a tournament reacts to the events of its games.

use super::champion::pass_champion_role;
use super::model::Tournament;
use super::publish::REFRESH_CHAMPION_LINE;
use super::publish::{publish, tell};
use super::queries;
use super::rounds::save_tournament;
use super::view::notices;
use crate::handler::{Fault, Transaction};
use crate::table::PublicTable;

/// Updates a tournament after one of its games has ended or been voided.
pub async fn count_in_tournament(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    let Some(id) = table.tournament else { return Ok(()) };
    let Some(mut tournament) = queries::tournament(&mut tx.db, id).await? else { return Ok(()) };
    if table.stage.is_void() {
        return discount(tx, tournament, table).await;
    }
    if !tournament.games().contains(&table.id) {
        return Ok(());
    }
    let missed = tournament.count(table);
    tell(tx, &tournament, notices::missed(&tournament, &missed)).await?;
    save_tournament(tx, &mut tournament).await
}

/// Removes a voided game from its tournament's results, and takes back a title that depended on that game.
async fn discount(tx: &mut Transaction, mut tournament: Tournament, table: &PublicTable) -> Result<(), Fault> {
    let had_champion = tournament.champion().is_some();
    if !tournament.discount(table.id) {
        return Ok(());
    }
    if !had_champion || tournament.champion().is_some() {
        return save_tournament(tx, &mut tournament).await;
    }
    if let Some(server) = tournament.place.server
        && queries::last_crowning(&mut tx.db, server).await? == Some(tournament.id)
    {
        pass_champion_role(tx, server, &[]).await?;
    }
    publish(tx, &tournament, REFRESH_CHAMPION_LINE).await
}
