//! The job that redraws the boards whose deadlines an outage has postponed.

use std::time::Duration;

use crate::base::delivery::DeliveryChange;
use crate::base::time::Now;
use crate::handler::{Fault, NextStep, Transaction};
use crate::store::model::Job;

/// The shortest outage that causes a redraw. A shorter one, such as a restart, moves deadlines too little to be worth
/// editing every board.
const LONG_OUTAGE: Duration = Duration::from_secs(30);

const BOARDS_PER_STEP: u32 = 20;

/// Schedules a redraw if players could not reach the bot for a long time between `before` and `after`.
pub async fn note_outage(tx: &mut Transaction, before: Now, after: Now) -> Result<(), Fault> {
    let lost = after.wall.since(before.wall).saturating_sub(after.play.since(before.play));
    if lost >= LONG_OUTAGE {
        tx.add_job(Job::RedrawDeadlines, i64::MIN).await?;
    }
    Ok(())
}

pub async fn redraw_deadlines(tx: &mut Transaction, cursor: i64) -> NextStep {
    let boards = tx.db.boards_with_deadlines(cursor, BOARDS_PER_STEP).await?;
    for &(_, board) in &boards {
        tx.touch(board, DeliveryChange::default()).await?;
    }
    Ok(boards.get(BOARDS_PER_STEP as usize - 1).map(|&(key, _)| key))
}
