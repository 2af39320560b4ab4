//! `/table remove`, `void`, `exclude` and `include`, for moderators.

use menagerie_rules::Departure;

use super::model::{Action, Target};
use super::{history, queries, view};
use crate::base::ids::{MemberId, TableId};
use crate::base::reply::{Reply, Suggestion};
use crate::base::request::{AccountKind, Request, Role, Value};
use crate::base::words::{key, say};
use crate::features::access;
use crate::features::access::queries::Sanction;
use crate::features::lobby::seating::register_member;
use crate::features::play::view::menus;
use crate::features::ratings;
use crate::features::tournament::champion::take_champion_role;
use crate::features::tournament::ending::redraw_titles;
use crate::handler::options::{GAME_IF_TWO, MEMBER};
use crate::handler::spec::Handler::{ReadsFirst, Writes};
use crate::handler::spec::{Routes, run, table_tap, tap};
use crate::handler::{Arg, Command, Cx, Outcome, refusal};
use crate::table::{Stage, Table};
use crate::ui::actions::server::{INCLUDE, MODERATION_LOG, TAKE_OUT, VOID};
use crate::ui::way_forward::Way;
use crate::ui::{note, text};

/// The number of recent games that are searched for suggestions.
const SEARCHED: u32 = 100;

const NUMBER: Arg<i64> = Arg::integer("number");

pub fn routes() -> Routes {
    let number = NUMBER.optional().suggesting(run!(suggest_voidable));
    Routes {
        commands: vec![
            Command::new("table remove", ReadsFirst(run!(ask_take_out)))
                .with([MEMBER.required(), GAME_IF_TWO.optional()])
                .only_for(Role::Moderator),
            Command::new("table void", ReadsFirst(run!(ask_void))).with([number]).only_for(Role::Moderator),
            Command::new("table exclude", Writes(run!(exclude))).with([MEMBER.required()]).only_for(Role::Moderator),
            Command::new("table include", Writes(run!(|cx| async move { include(cx, cx.required(MEMBER)?.id).await })))
                .with([MEMBER.required()])
                .only_for(Role::Moderator),
        ],
        buttons: vec![
            table_tap!(TAKE_OUT, Writes, |cx, table, tap| take_out(cx, table, tap.argument).await),
            tap!(VOID, Writes, |cx, tap| void(cx, tap.subject).await),
            tap!(INCLUDE, Writes, |cx, tap| include(cx, tap.subject).await),
            tap!(MODERATION_LOG, ReadsFirst, |cx, tap| history::show(cx, tap.number).await),
        ],
    }
}

async fn ask_take_out(cx: &mut Cx) -> Outcome {
    let member = cx.required(MEMBER)?;
    let question = match cx.table_here(member.id).await? {
        Some(table) => view::confirm_taking_out(&cx.linked(&table).await?, member.id, cx.language()),
        None => None,
    };
    let who = text::member_name(&member.name, cx.language());
    question.map(Reply::Private).ok_or_else(|| refusal!(cx, "take-out-nobody", who).offering(cx, [Way::RunningGames]))
}

async fn take_out(cx: &mut Cx, mut table: Table, member: MemberId) -> Outcome {
    cx.require(Role::Moderator)?;

    let participant = table.participant(member).filter(|participant| participant.is_seated).cloned();
    let participant = participant.ok_or_else(|| refusal!(cx, "already-gone"))?;
    let events = table.depart(member, Departure::Removed, cx.tx.now)?;
    history::record(cx, Action::RemovePlayer, Target::Member(Some(member))).await?;
    cx.apply_and_show_or(&mut table, events, |language| {
        say!(language, "removed", who = text::name(&participant, language))
    })
    .await
}

/// Returns the latest games that the caller may void. An admin may void any in the server, and a moderator those in
/// this channel.
async fn voidable(cx: &mut Cx) -> Outcome<Vec<Table>> {
    cx.require(Role::Moderator)?;
    let channel = (cx.request.role < Role::Admin).then_some(cx.request.channel);
    Ok(cx.tx.db.latest_tables(cx.request.server, channel, SEARCHED).await?)
}

async fn suggest_voidable(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let (language, typed) = (cx.language(), cx.typed(NUMBER).to_lowercase());
    let suggestion =
        |table: Table| Suggestion { label: menus::table_label(&table, language), value: Value::Integer(table.id.0) };
    let suggestions = voidable(cx).await?.into_iter().map(suggestion);
    Ok(suggestions.filter(|suggestion| suggestion.label.to_lowercase().contains(&typed)).collect())
}

async fn table_to_void(cx: &mut Cx, id: TableId) -> Outcome<Table> {
    cx.require(Role::Moderator)?;
    let table = cx.table(id).await?;
    if table.place.channel != cx.request.channel && cx.request.role < Role::Admin {
        return Err(refusal!(cx, "void-elsewhere", channel = format!("<#{}>", table.place.channel))
            .offering(cx, [Way::RunningGames]));
    }
    if table.stage.is_void() || matches!(table.stage, Stage::Cancelled { .. }) {
        return Err(refusal!(cx, "void-already"));
    }
    Ok(table)
}

async fn ask_void(cx: &mut Cx) -> Outcome {
    let id = match cx.get(NUMBER) {
        Some(number) => TableId(number),
        None => {
            let latest = cx.tx.db.latest_tables(cx.request.server, Some(cx.request.channel), 1).await?;
            latest.first().ok_or_else(|| refusal!(cx, "void-none").offering(cx, [Way::RunningGames]))?.id
        }
    };
    let table = table_to_void(cx, id).await?;
    Ok(Reply::Private(view::confirm_voiding(&cx.linked(&table).await?, cx.language())))
}

async fn void(cx: &mut Cx, id: TableId) -> Outcome {
    let mut table = table_to_void(cx, id).await?;
    let was_rated = table.participants.iter().any(|participant| participant.points().is_some());
    cx.tx.void(&mut table).await?;
    history::record(cx, Action::Void, Target::Game(id)).await?;
    let key = match was_rated {
        false => key!("voided"),
        true if ratings::events::rerate_now(&mut cx.tx, cx.request.server, table.terms.kind).await? => {
            key!("voided-rated")
        }
        true => key!("voided-rerating"),
    };
    Ok(cx.private(note(say!(cx.language(), key))))
}

/// Returns whether the caller moderates the whole server, and not only this channel.
pub fn moderates_the_server(cx: &Cx) -> bool {
    let Request { role, directory, channel, caller, roles, .. } = &cx.request;
    match role {
        Role::Admin => true,
        Role::Moderator => !directory.moderates_only_in(*channel, caller.id, roles),
        Role::Member => false,
    }
}

/// Refuses unless the caller moderates the whole server.
pub(super) fn require_servers_moderator(cx: &Cx) -> Outcome<()> {
    cx.require(Role::Moderator)?;
    if moderates_the_server(cx) {
        Ok(())
    } else {
        Err(refusal!(cx, "moderator-only-here").offering(cx, [Way::Help(None)]))
    }
}

/// Excludes a member from the standings. This needs no confirmation, since it destroys nothing and one tap undoes it.
async fn exclude(cx: &mut Cx) -> Outcome {
    require_servers_moderator(cx)?;
    let member = cx.required(MEMBER)?;
    if member.account_kind != AccountKind::Person {
        return Err(refusal!(cx, "exclude-bot").offering(cx, [Way::ServerSettings, Way::Help(None)]));
    }
    register_member(cx, &member).await?;
    queries::set_excluded(&mut cx.tx.db, cx.request.server, member.id, true).await?;
    take_champion_role(&mut cx.tx, cx.request.server, member.id).await?;
    redraw_titles(&mut cx.tx, cx.request.server, member.id).await?;
    history::record(cx, Action::Exclude, Target::Member(Some(member.id))).await?;
    Ok(Reply::Private(view::excluded(member.id, cx.language())))
}

async fn include(cx: &mut Cx, member: MemberId) -> Outcome {
    require_servers_moderator(cx)?;
    let who = text::mention(member);
    let was_kept = access::queries::lift(&mut cx.tx.db, cx.request.server, member, Sanction::Exclusion).await?;
    if !queries::set_excluded(&mut cx.tx.db, cx.request.server, member, false).await? && !was_kept {
        return Err(refusal!(cx, "include-already", who).offering(cx, [Way::ServerSettings, Way::Help(None)]));
    }
    redraw_titles(&mut cx.tx, cx.request.server, member).await?;
    history::record(cx, Action::Include, Target::Member(Some(member))).await?;
    Ok(cx.private(note(say!(cx.language(), "included", who))))
}
