//! The role that passes from one tournament's winners to the next.

use super::queries;
use crate::base::ids::{MemberId, RoleId, ServerId};
use crate::base::request::{NamedRole, UnfitRole};
use crate::base::words::{key, say};
use crate::handler::{Arg, Cx, Fault, Outcome, Transaction, refusal};
use crate::store::model::OutboxJob;

/// The role that the caller named, if they did, with a notice of what the bot needs to hand it out.
/// One that is unfit to be the champion's is refused.
pub fn champion_role(cx: &Cx, option: Arg<NamedRole>) -> Outcome<Option<(RoleId, String)>> {
    let Some(NamedRole { id, objection, grant_link }) = cx.get(option) else { return Ok(None) };
    let role = format!("<@&{id}>");
    let key = match objection {
        None => return Ok(Some((id, say!(cx.language(), "champion-notice", role, link = grant_link)))),
        Some(UnfitRole::Automatic) => key!("champion-automatic"),
        Some(UnfitRole::HasPermissions) => key!("champion-has-permissions"),
        Some(UnfitRole::OutOfReach) => key!("champion-out-of-reach"),
    };
    Err(refusal!(cx, key, role))
}

/// Takes the role from those who hold it, and gives it to `winners` if the server has one.
pub async fn pass_champion_role(tx: &mut Transaction, server: ServerId, winners: &[MemberId]) -> Result<(), Fault> {
    let current = tx.db.server(server, None).await?.settings.champion;
    for (member, role) in queries::clear_champions(&mut tx.db, server).await? {
        if Some(role) != current || !winners.contains(&member) {
            tx.add_outbox_job(OutboxJob::TakeRole { server, member, role }).await?;
        }
    }
    let Some(role) = current else { return Ok(()) };
    for &member in winners {
        if queries::add_champion(&mut tx.db, server, member, role).await? {
            tx.add_outbox_job(OutboxJob::GiveRole { server, member, role }).await?;
        }
    }
    Ok(())
}

/// Takes the role from a member, if they hold it: in one server, or with `None` in all.
pub async fn take_champion_role(
    tx: &mut Transaction,
    only: impl Into<Option<ServerId>>,
    member: MemberId,
) -> Result<(), Fault> {
    for (server, role) in queries::clear_champion(&mut tx.db, member, only.into()).await? {
        tx.add_outbox_job(OutboxJob::TakeRole { server, member, role }).await?;
    }
    Ok(())
}
