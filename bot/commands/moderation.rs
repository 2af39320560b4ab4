//! `/table remove` and `/table void`, for moderators.

use menagerie_rules::Departure;

use super::seating::game_option;
use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, run, tapped};
use super::{Command, Cx, Opt, Outcome, Takes, refusal};
use crate::ids::{MemberId, TableId};
use crate::reply::{Reply, Suggestion};
use crate::request::{Role, Value};
use crate::table::{Stage, Table};
use crate::view::{menus, moderation, note, text};
use crate::words::{key, say};

/// How many of the latest games are searched for suggestions.
const SEARCHED: u32 = 100;

pub(super) fn family() -> Family {
    let member = Opt::new("member", Takes::Member).required();
    let number = Opt::new("number", Takes::Integer).suggesting(run!(suggest_voidable));
    Family {
        commands: vec![
            Command::new("table remove", Reads(run!(ask_take_out)))
                .with([member, game_option()])
                .only_for(Role::Moderator),
            Command::new("table void", Reads(run!(ask_void))).with([number]).only_for(Role::Moderator),
        ],
        buttons: vec![(moderation::TAKE_OUT, Writes(tapped!(take_out))), (moderation::VOID, Writes(run!(void)))],
    }
}

async fn ask_take_out(cx: &mut Cx) -> Outcome {
    let member = cx.member("member").cloned().ok_or_else(|| refusal!(cx, "unknown-command"))?;
    let table = cx.table_here(member.id).await?;
    let question =
        table.and_then(|table| Some(moderation::confirm_taking_out(&table, table.sitter(member.id)?, cx.language())));
    let who = text::member_name(&member.name, cx.language());
    question.map(Reply::Private).ok_or_else(|| refusal!(cx, "take-out-nobody", who))
}

async fn take_out(cx: &mut Cx, mut table: Table) -> Outcome {
    cx.require(Role::Moderator)?;
    let member = MemberId(cx.argument::<u64>()?.cast_signed());
    let sitter = table.sitter(member).filter(|sitter| sitter.sitting).cloned();
    let sitter = sitter.ok_or_else(|| refusal!(cx, "already-gone"))?;
    table.depart(member, Departure::Removed, cx.work.now)?;
    tracing::info!(by = %cx.caller(), "a moderator removed a player");
    cx.board_or(&mut table, |language| say!(language, "removed", who = text::name(&sitter, language))).await
}

/// The latest games that the caller may void: an admin any in the server, a moderator those here.
async fn voidable(cx: &mut Cx) -> Outcome<Vec<Table>> {
    cx.require(Role::Moderator)?;
    let channel = (cx.request.role < Role::Admin).then_some(cx.request.channel);
    Ok(cx.work.db.latest_tables(cx.request.server, channel, SEARCHED).await?)
}

async fn suggest_voidable(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let (language, typed) = (cx.language(), cx.text("number").unwrap_or_default().trim().to_lowercase());
    let suggestion =
        |table: Table| Suggestion { label: menus::table_label(&table, language), value: Value::Integer(table.id.0) };
    let suggestions = voidable(cx).await?.into_iter().map(suggestion);
    Ok(suggestions.filter(|suggestion| suggestion.label.to_lowercase().contains(&typed)).collect())
}

async fn table_to_void(cx: &mut Cx, id: TableId) -> Outcome<Table> {
    cx.require(Role::Moderator)?;
    let table = cx.table(id).await?;
    if table.channel != cx.request.channel && cx.request.role < Role::Admin {
        return Err(refusal!(cx, "void-elsewhere", channel = format!("<#{}>", table.channel)));
    }
    if table.void || table.stage == Stage::Cancelled {
        return Err(refusal!(cx, "void-already"));
    }
    Ok(table)
}

async fn ask_void(cx: &mut Cx) -> Outcome {
    let id = match cx.integer("number") {
        Some(number) => TableId(number),
        None => {
            let latest = cx.work.db.latest_tables(cx.request.server, Some(cx.request.channel), 1).await?;
            latest.first().ok_or_else(|| refusal!(cx, "void-none"))?.id
        }
    };
    let table = table_to_void(cx, id).await?;
    Ok(Reply::Private(moderation::confirm_voiding(&table, cx.language())))
}

async fn void(cx: &mut Cx) -> Outcome {
    let mut table = table_to_void(cx, TableId(cx.tap.subject)).await?;
    let was_rated = table.sitters.iter().any(|sitter| sitter.points.is_some());
    cx.work.void(&mut table).await?;
    tracing::info!(by = %cx.caller(), "a moderator voided a game");
    Ok(cx.private(note(say!(cx.language(), if was_rated { key!("voided-rated") } else { key!("voided") }))))
}
