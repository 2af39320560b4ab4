//! The jobs that apply a member's absence, and that erase a member or a server.

use super::queries;
use super::removal::{Removal, leave_games};
use crate::base::ids::{MemberId, ServerId};
use crate::features::matchmaking::withdrawal::{is_lone_offer, withdraw_offer};
use crate::features::tournament;
use crate::features::tournament::champion::take_champion_role;
use crate::handler::{NextStep, Transaction};
use crate::store::Owner;
use crate::store::model::Job;
use crate::table::Events;

/// Stops or starts the slow clocks of a member who has gone away or come back. Going away withdraws their offers.
pub async fn apply_absence(tx: &mut Transaction, member: MemberId, cursor: i64) -> NextStep {
    let (tables, next) = tx.next_tables(Owner::Member(member), cursor).await?;
    for mut table in tables {
        let is_away = table.participant(member).is_some_and(|it| it.away_until > Some(tx.now.play));
        if is_away && is_lone_offer(&table) {
            withdraw_offer(tx, &mut table).await?;
        } else if table.waits_for_absences() {
            tx.apply(&mut table, Events::NONE).await?;
        }
    }
    Ok(next)
}

pub async fn erase_member(tx: &mut Transaction, member: MemberId, cursor: i64) -> NextStep {
    // The member leaves tournaments first. Otherwise their resignation would get them paired again.
    if tournament::erasure::release_some(tx, member).await? {
        return Ok(Some(cursor));
    }
    let next = leave_games(tx, member, Removal::Erasure, cursor).await?;
    if next.is_some() {
        return Ok(next);
    }
    queries::keep_under_pseudonym(&mut tx.db, member).await?;
    tournament::queries::erase_guest(&mut tx.db, member).await?;
    take_champion_role(tx, None, member).await?;
    let is_done = queries::erase_some_of_member(&mut tx.db, member, tx.now.wall).await?;
    scrub_if(tx, is_done, cursor).await
}

async fn scrub_if(tx: &mut Transaction, is_erased: bool, cursor: i64) -> NextStep {
    if is_erased {
        tx.add_job(Job::Scrub(rand::random()), 0).await?;
    }
    Ok((!is_erased).then_some(cursor))
}

/// Erases one batch of the data of a server that removed the bot long ago, unless it has invited the bot back.
pub async fn erase_server(tx: &mut Transaction, server: ServerId, cursor: i64) -> NextStep {
    if !tx.db.is_gone(server).await? {
        return Ok(None);
    }
    let is_done = queries::erase_some_of_server(&mut tx.db, server).await?;
    scrub_if(tx, is_done, cursor).await
}
