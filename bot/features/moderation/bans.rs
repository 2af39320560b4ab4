//! `/table ban` and `/table unban`.

use super::commands::require_servers_moderator;
use super::model::{Action, Target};
use super::{history, jobs, view};
use crate::base::ids::MemberId;
use crate::base::request::{AccountKind, Role};
use crate::base::words::say;
use crate::features::access::queries::{self, Sanction};
use crate::features::lobby::seating::store_server;
use crate::features::tournament;
use crate::handler::options::MEMBER;
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Command, Cx, Outcome, refusal};
use crate::store::model::Job;
use crate::ui::actions::server::{BAN, UNBAN};
use crate::ui::way_forward::Way;
use crate::ui::{note, text};

pub fn routes() -> Routes {
    let commands =
        [Command::new("table ban", Writes(run!(ban_named))), Command::new("table unban", Writes(run!(unban_named)))];
    Routes {
        commands: commands.map(|command| command.with([MEMBER.required()]).only_for(Role::Moderator)).into(),
        buttons: vec![
            tap!(BAN, Writes, |cx, tap| ban(cx, tap.subject).await),
            tap!(UNBAN, Writes, |cx, tap| unban(cx, tap.subject).await),
        ],
    }
}

/// Bans the member whom the caller named. It asks first if the ban would end a game or a tournament entry, which
/// lifting the ban cannot restore.
async fn ban_named(cx: &mut Cx) -> Outcome {
    require_servers_moderator(cx)?;
    let member = cx.required(MEMBER)?;
    if member.account_kind != AccountKind::Person || member.id == cx.caller() {
        return Err(refusal!(cx, "ban-nobody").offering(cx, [Way::ServerSettings, Way::Help(None)]));
    }
    let (server, db) = (cx.request.server, &mut cx.tx.db);
    let has_game = !db.running_tables(server, Some(member.id)).await?.is_empty();
    let entered = tournament::queries::tournaments_of(db, member.id, Some(server)).await?;
    if has_game || entered.iter().any(|tournament| tournament.is_running() && tournament.expects(member.id)) {
        return Ok(cx.private(view::confirm_banning(member.id, cx.language())));
    }
    ban(cx, member.id).await
}

async fn ban(cx: &mut Cx, member: MemberId) -> Outcome {
    require_servers_moderator(cx)?;
    let server = cx.request.server;
    store_server(cx).await?;
    if !queries::ban(&mut cx.tx.db, server, member).await? {
        let lift = UNBAN.on(member, 0).button(say!(cx.language(), "button-unban"));
        return Err(refusal!(cx, "ban-already", who = text::mention(member)).offering(cx, [Way::Tap(lift)]));
    }
    history::record(cx, Action::Ban, Target::Member(Some(member))).await?;

    // The job's first step runs now, since it is often the only one.
    let next = jobs::enforce_ban(&mut cx.tx, server, member, 0).await?;
    cx.tx.finish_step(Job::Ban(server, member), next).await?;
    Ok(cx.private(view::banned(member, cx.language())))
}

async fn unban_named(cx: &mut Cx) -> Outcome {
    unban(cx, cx.required(MEMBER)?.id).await
}

async fn unban(cx: &mut Cx, member: MemberId) -> Outcome {
    require_servers_moderator(cx)?;
    let (server, who) = (cx.request.server, text::mention(member));
    if !queries::lift(&mut cx.tx.db, server, member, Sanction::Ban).await? {
        return Err(refusal!(cx, "unban-already", who).offering(cx, [Way::ServerSettings, Way::Help(None)]));
    }
    if member == cx.caller() && cx.request.role < Role::Admin {
        return Err(refusal!(cx, "unban-self").offering(cx, [Way::ServerSettings, Way::Help(None)]));
    }
    cx.tx.db.remove_job(Job::Ban(server, member)).await?;
    history::record(cx, Action::Unban, Target::Member(Some(member))).await?;
    Ok(cx.private(note(say!(cx.language(), "unbanned", who))))
}
