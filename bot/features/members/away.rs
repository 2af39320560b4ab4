//! Begins and ends a member's absence.

use super::absence::AWAY_DAYS;
use super::{jobs, queries};
use crate::base::time::DAY;
use crate::features::lobby::seating::register_member;
use crate::handler::{Cx, Outcome, refusal};
use crate::store::model::Job;

/// Stops the caller's clocks in slow games for `days` days from now. With 0, it starts them again.
pub async fn set_away(cx: &mut Cx, days: i64) -> Outcome<()> {
    let (caller, now) = (cx.request.caller.clone(), cx.tx.now.play);
    let absence = queries::absence(&mut cx.tx.db, caller.id, now).await?;
    let left = absence.days_left();
    let days = u32::try_from(days).ok().filter(|&days| days <= left);
    let days = days.ok_or_else(|| refusal!(cx, "away-too-long", left, most = AWAY_DAYS))?;
    if days == 0 && absence.until.is_none() {
        return Ok(());
    }
    register_member(cx, &caller).await?;
    queries::set_away(&mut cx.tx.db, caller.id, now, now + (days * DAY).min(absence.allowance())).await?;
    let next = jobs::apply_absence(&mut cx.tx, caller.id, 0).await?;
    Ok(cx.tx.finish_step(Job::Absence(caller.id), next).await?)
}
