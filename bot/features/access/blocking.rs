//! Blocking and unblocking a member.

use super::{queries, view};
use crate::base::ids::MemberId;
use crate::base::reply::Reply;
use crate::base::request::{AccountKind, Member};
use crate::base::words::say;
use crate::handler::spec::{Routes, table_tap, tap};
use crate::handler::{Cx, Outcome, refusal};
use crate::table::{Cancellation, Table};
use crate::ui::actions::{BLOCK_CHALLENGER, UNBLOCK};
use crate::ui::way_forward::Way;
use crate::ui::{note, text};

const MOST_BLOCKED: usize = 1_000;

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            table_tap!(BLOCK_CHALLENGER, Writes, block_challenger),
            tap!(UNBLOCK, Writes, |cx, tap| {
                unblock(cx, tap.subject).await?;
                Ok(cx.private(note(say!(cx.language(), "unblocked", who = text::mention(tap.subject)))))
            }),
        ],
    }
}

/// Blocks a member whom the caller has named.
pub async fn block_named(cx: &mut Cx, member: &Member) -> Outcome<()> {
    if member.account_kind != AccountKind::Person || member.id == cx.caller() {
        return Err(refusal!(cx, "block-nobody"));
    }
    block(cx, member.id).await
}

/// Blocks `member` for the caller, and declines that member's pending challenges to the caller in this server.
async fn block(cx: &mut Cx, member: MemberId) -> Outcome<()> {
    let caller = cx.caller();
    queries::block(&mut cx.tx.db, caller, member).await?;
    if queries::blocked_by(&mut cx.tx.db, caller).await?.len() > MOST_BLOCKED {
        return Err(refusal!(cx, "block-too-many", most = MOST_BLOCKED).offering(cx, [Way::Preferences]));
    }
    for mut table in cx.tx.db.tables_of(caller, cx.request.server).await? {
        if table.invites(caller) && table.stage.host() == Some(member) {
            let events = table.cancel(Cancellation::Declined);
            cx.tx.apply(&mut table, events).await?;
        }
    }
    Ok(())
}

pub async fn unblock(cx: &mut Cx, member: MemberId) -> Outcome<()> {
    let caller = cx.caller();
    if queries::unblock(&mut cx.tx.db, caller, member).await? {
        return Ok(());
    }
    Err(refusal!(cx, "unblock-already", who = text::mention(member)).offering(cx, [Way::Preferences]))
}

async fn block_challenger(cx: &mut Cx, table: Table) -> Outcome {
    if table.participant(cx.caller()).is_none_or(|participant| participant.ready) {
        return Err(refusal!(cx, "block-not-challenged").offering(cx, [Way::Preferences]));
    }
    let challenger = queries::last_host(&mut cx.tx.db, table.id).await?;
    let challenger =
        challenger.ok_or_else(|| refusal!(cx, "block-challenger-gone").offering(cx, [Way::Preferences]))?;
    block(cx, challenger).await?;
    Ok(Reply::Private(view::blocked(challenger, cx.language())))
}
