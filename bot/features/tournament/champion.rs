//! The role that passes from one tournament's winners to the next.

use super::queries;
use crate::base::directory::UnfitRole;
use crate::base::ids::{MemberId, RoleId, ServerId};
use crate::base::reply::Screen;
use crate::base::request::{NamedRole, Request};
use crate::base::words::{key, say};
use crate::features::play::view::menus;
use crate::features::settings::actions::{Group, SETTINGS_GROUP};
use crate::handler::{Arg, Cx, Fault, Outcome, Rejection, Transaction};
use crate::store::model::OutboxJob;
use crate::ui::actions::server::CONFIRM_CHAMPION;
use crate::ui::text;
use crate::ui::way_forward::Way;

/// A role that an admin has chosen for the champion.
pub enum ChosenRole {
    /// The role can be handed out. The `notice` says which permission the bot needs for that.
    Fit { id: RoleId, notice: String },
    /// The role could not be checked everywhere, so the admin must answer this question first.
    Unconfirmed(Screen),
}

/// Reads the role that the caller named, if they named one. A role that is unfit to be the champion's is refused.
pub fn champion_role(cx: &Cx, option: Arg<NamedRole>) -> Outcome<Option<ChosenRole>> {
    let Some(NamedRole { id, objection, grant_link }) = cx.get(option) else { return Ok(None) };
    let (role, language) = (format!("<@&{id}>"), cx.language());
    let notice = say!(language, "champion-notice", role = &role, link = grant_link);
    let Some(channels) = refuse_unfit(cx, id, objection)? else { return Ok(Some(ChosenRole::Fit { id, notice })) };

    let question = text::lines([say!(language, "champion-unchecked", role, channels), text::small(&notice)]);
    let yes = CONFIRM_CHAMPION.on(id, 0).button(say!(language, "button-use-role"));
    Ok(Some(ChosenRole::Unconfirmed(menus::confirm(question, yes, language))))
}

/// Checks a role once more when the admin confirms it, since the role or their own rights may have changed.
pub fn require_still_fit(cx: &Cx, id: RoleId) -> Outcome<()> {
    let Request { directory, channel, caller, roles, .. } = &cx.request;
    refuse_unfit(cx, id, directory.objection_to_role(id, *channel, caller.id, roles)).map(drop)
}

/// Refuses a role that is known to be unfit. Otherwise returns the number of channels that could not be checked, if any.
fn refuse_unfit(cx: &Cx, id: RoleId, objection: Option<UnfitRole>) -> Outcome<Option<usize>> {
    let key = match objection {
        None => return Ok(None),
        Some(UnfitRole::Unchecked { channels }) => return Ok(Some(channels)),
        Some(UnfitRole::Automatic) => key!("champion-automatic"),
        Some(UnfitRole::HasPermissions) => key!("champion-has-permissions"),
        Some(UnfitRole::OutOfReach) => key!("champion-out-of-reach"),
    };
    let reason = say!(cx.language(), key, role = format!("<@&{id}>"));
    let settings =
        SETTINGS_GROUP.alone().button_for(Group::Tournaments, say!(cx.language(), "button-tournament-settings"));
    Err(Rejection::saying(reason).offering(cx, [Way::Tap(settings)]))
}

/// Takes the champion role from its holders, and gives it to `winners` if the server has such a role.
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

/// Takes the champion role from a member who holds it, in one server or, with `None`, in every server.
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
