//! The job that takes a banned member out of a server's games.

use menagerie_rules::Departure;

use crate::base::ids::{MemberId, ServerId};
use crate::features::crowd::commands::voting::withdraw_votes;
use crate::features::tournament;
use crate::features::tournament::model::Tournament;
use crate::features::tournament::rounds::withdraw;
use crate::handler::{Fault, NextStep, Transaction};
use crate::store::Owner;
use crate::table::{Events, Table, Unrated};

/// Runs one step of a ban. Every game that the member is removed from becomes unrated, so nobody gains rating from a
/// ban.
pub async fn enforce_ban(tx: &mut Transaction, server: ServerId, member: MemberId, cursor: i64) -> NextStep {
    // Tournaments come first, or the end of a game would have the member paired again.
    let mut entered = tournament::queries::tournaments_of(&mut tx.db, member, Some(server)).await?;
    entered.retain(|tournament| tournament.lists(member));
    if let Some(mut tournament) = entered.pop() {
        leave_tournament(tx, &mut tournament, member).await?;
    }
    if !entered.is_empty() {
        return Ok(Some(cursor));
    }

    let (tables, next) = tx.next_tables(Owner::Member(member), cursor).await?;
    for mut table in tables.into_iter().filter(|table| table.place.real_server() == Some(server)) {
        leave_table(tx, &mut table, member).await?;
    }
    if next.is_none() {
        withdraw_votes(tx, member, Some(server)).await?;
    }
    Ok(next)
}

/// Removes the member from a tournament. They forfeit their running game, since a void game would be played again.
async fn leave_tournament(tx: &mut Transaction, tournament: &mut Tournament, member: MemberId) -> Result<(), Fault> {
    for mut table in tournament::queries::tournament_tables(&mut tx.db, tournament.id).await? {
        if table.seats(member) {
            table.make_unrated(Unrated::Ban);
            tx.apply(&mut table, Events::NONE).await?;
        }
    }
    let why = if tournament.is_running() { Departure::Removed } else { Departure::Resign };
    withdraw(tx, tournament, member, why).await
}

/// Removes the member from a table. A running game goes on if two other members are left, and is voided otherwise.
async fn leave_table(tx: &mut Transaction, table: &mut Table, member: MemberId) -> Result<(), Fault> {
    if table.stage.is_running() {
        if table.members().filter(|&other| other != member).count() < 2 {
            return tx.void(table).await;
        }
        table.make_unrated(Unrated::Ban);
    }
    let events = table.depart(member, Departure::Removed, tx.now)?;
    tx.apply(table, events).await
}
