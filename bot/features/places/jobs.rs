//! The jobs that end the games of a place that is gone, and restart those of a server that is back.

use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, ServerId};
use crate::features::tournament;
use crate::features::tournament::ending::call_off;
use crate::features::tournament::model::CallOff;
use crate::features::tournament::rounds::{running_tournament, store_tournament};
use crate::handler::{Fault, NextStep, Transaction};
use crate::store::Owner;
use crate::store::model::Job;
use crate::table::Events;
use crate::table::Table;

/// Stops waiting for a board whose place no longer exists.
pub async fn give_up(tx: &mut Transaction, board: BoardId) -> Result<(), Fault> {
    tx.follow_ups.changed.retain(|&changed| changed != board);
    Ok(tx.db.give_up_board(board).await?)
}

/// Voids a table whose place no longer exists.
async fn void_unseen(tx: &mut Transaction, table: &mut Table) -> Result<(), Fault> {
    tx.void(table).await?;
    give_up(tx, BoardId::Table(table.id)).await
}

/// Runs one step of closing a deleted channel. Its tournaments are cancelled and its games are voided, but a game of a
/// running tournament moves back to that tournament's channel.
pub async fn close_channel(tx: &mut Transaction, channel: ChannelId, cursor: i64) -> NextStep {
    for mut tournament in tournament::queries::open_tournaments(&mut tx.db, channel).await? {
        call_off(tx, &mut tournament, CallOff::Cancelled).await?;
        give_up(tx, BoardId::Tournament(tournament.id)).await?;
    }
    let (tables, next) = tx.next_tables(Owner::Channel(channel), cursor).await?;
    for mut table in tables {
        if let Some(tournament) = running_tournament(tx, table.tournament).await? {
            let events = table.move_to(tournament.place, tx.now) + tournament.venue.event();
            tx.apply(&mut table, events).await?;
        } else {
            void_unseen(tx, &mut table).await?;
        }
    }
    Ok(next)
}

/// Runs one step of ending the tournaments and games of a server that removed the bot. If the bot is invited back
/// meanwhile, the remaining games go on.
pub async fn close_server(tx: &mut Transaction, server: ServerId, cursor: i64) -> NextStep {
    if !tx.db.is_gone(server).await? {
        return Ok(None);
    }
    if let Some(mut tournament) = tournament::queries::any_open_tournament(&mut tx.db, server).await? {
        tournament.call_off(CallOff::Cancelled);
        store_tournament(tx, &mut tournament).await?;
        give_up(tx, BoardId::Tournament(tournament.id)).await?;
        return Ok(Some(cursor));
    }
    let (tables, next) = tx.next_tables(Owner::Server(server), cursor).await?;
    for mut table in tables {
        void_unseen(tx, &mut table).await?;
    }
    Ok(next)
}

pub async fn resume_clocks(tx: &mut Transaction, server: ServerId, cursor: i64) -> NextStep {
    let is_back = !tx.db.is_gone(server).await?;
    let Some(since) = tx.db.frozen_at(server).await?.filter(|_| is_back) else { return Ok(None) };
    let (tables, next) = tx.next_tables(Owner::Server(server), cursor).await?;
    for mut table in tables.into_iter().filter(|table| table.wake_at().is_some()) {
        table.give_back(tx.now.play.since(since), tx.now);
        tx.apply(&mut table, Events::NONE).await?;
    }
    if next.is_none() {
        tx.db.set_resumed(server, tx.now.play.since(since)).await?;
    }
    Ok(next)
}

/// Marks the bot as present in a server. If the server was marked as gone, its games resume where they stopped.
pub async fn mark_bot_present(tx: &mut Transaction, server: ServerId) -> Result<(), Fault> {
    if tx.db.set_present(server).await? {
        tx.add_job(Job::ResumeClocks(server), 0).await?;
    }
    Ok(())
}
