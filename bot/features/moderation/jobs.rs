//! The job that takes a banned member out of a server's games.

use menagerie_rules::Departure;

use crate::base::ids::{MemberId, ServerId};
use crate::features::members::removal::{Removal, leave_games};
use crate::features::tournament;
use crate::features::tournament::model::Tournament;
use crate::features::tournament::rounds::withdraw;
use crate::handler::{Fault, NextStep, Transaction};
use crate::table::{Events, Unrated};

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

    leave_games(tx, member, Removal::Ban(server), cursor).await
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
