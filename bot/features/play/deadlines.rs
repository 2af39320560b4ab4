//! Handles a table's timers, and decides when its clock may count against its players.

use std::time::Duration;

use crate::base::delivery::{BoardId, ClockCheck, Delivery, DeliveryChange, ON_TIME};
use crate::base::ids::{MemberId, TableId};
use crate::base::kind::Kind;
use crate::base::place::Place;
use crate::base::time::{DAY, MINUTE, PlayTime};
use crate::handler::{Fault, Transaction};
use crate::table::{Events, Table};

/// The time after which a table that is waiting for its board's delivery is checked again. A report of the delivery
/// wakes it sooner.
const WAIT_FOR_BOARD: Duration = MINUTE.saturating_mul(5);

/// Loads a table whose timer is due. If its server's games are frozen, it postpones the timer and returns `None`.
pub async fn table_to_wake(tx: &mut Transaction, id: TableId) -> Result<Option<Table>, Fault> {
    let Some(table) = tx.db.table(id).await? else { return Ok(None) };
    if let Some(server) = table.place.server
        && tx.db.frozen_at(server).await?.is_some()
    {
        // If the server is back, `Job::ResumeClocks` may already have passed this table, so it is checked again soon.
        let wait = if tx.db.is_gone(server).await? { DAY } else { MINUTE };
        tx.db.set_wake(id, Some(tx.now.play + wait)).await?;
        return Ok(None);
    }
    Ok(Some(table))
}

/// Runs a table's timers that were due at `heard`, the last time at which players could reach the bot.
pub async fn wake(tx: &mut Transaction, mut table: Table, heard: PlayTime) -> Result<(), Fault> {
    let id = table.id;
    let board = BoardId::Table(id);
    let delivery = tx.db.delivery(board).await?;
    let overdue = table.deadline().filter(|&deadline| deadline <= heard && table.stage.is_running());
    let must_wait = match (delivery.clock_check, overdue.filter(|_| tx.config().waits_for_delivery)) {
        (Some(ClockCheck::Late(seconds)), _) => {
            tx.db.save_delivery(board, Delivery { clock_check: None, ..delivery })?;
            table.give_back(Duration::from_secs(seconds), tx.now);
            return tx.apply(&mut table, Events::NONE).await;
        }
        (Some(ClockCheck::Turn { .. }), _) => table.deadline().is_some(),
        (Some(ClockCheck::Deadline { version, deadline }), Some(passed)) if deadline == passed => {
            delivery.shown.version < version
        }
        (_, Some(deadline)) => {
            let redrawn = tx.touch(board, DeliveryChange::default()).await?;
            let clock_check = Some(ClockCheck::Deadline { version: redrawn.version, deadline });
            tx.db.save_delivery(board, Delivery { clock_check, ..redrawn })?;
            true
        }
        (_, None) => false,
    };
    if !must_wait && let Some(events) = table.wake(heard, tx.now)? {
        return tx.apply(&mut table, events).await;
    }
    if !must_wait {
        return Ok(tx.db.set_wake(id, table.wake_at()).await?);
    }
    // The front end may have given up on the board, so it is announced again.
    tx.announce(board);
    // A delivery that is reported on time does not wake the table, so a new turn is checked again soon.
    let is_new =
        matches!(delivery.clock_check, Some(ClockCheck::Turn { since, .. }) if tx.now.play.since(since) <= ON_TIME);
    Ok(tx.db.set_wake(id, Some(tx.now.play + if is_new { ON_TIME } else { WAIT_FOR_BOARD })).await?)
}

/// Restarts the turn at each table in `place` that is waiting for `member`, because the bot failed to serve them there.
pub async fn restart_turns_of(tx: &mut Transaction, member: MemberId, place: Place) -> Result<(), Fault> {
    for &kind in Kind::ALL {
        for table in tx.db.tables_with(member, place.channel, kind).await? {
            if table.awaits(member) {
                restart_turn(tx, table.id).await?;
            }
        }
    }
    Ok(())
}

pub async fn restart_turn(tx: &mut Transaction, id: TableId) -> Result<(), Fault> {
    let Some(mut table) = tx.db.table(id).await?.filter(|table| table.deadline().is_some()) else {
        return Ok(());
    };
    table.restart_clock(tx.now);
    tx.apply(&mut table, Events::NONE).await
}
