//! The commands for a member's own games and data: `/games`, `/preferences` and `/forget`.

use serde_json::{Value, json};

use super::away::set_away;
use super::view;
use super::{jobs, queries};
use crate::base::ids::MemberId;
use crate::base::reply::Reply;
use crate::base::request::{Member, Permission};
use crate::base::words::{key, say};
use crate::features::access::{self, blocking};
use crate::features::lobby::seating::register_member;
use crate::features::tournament::publish::linked_tournament;
use crate::features::{learn, tournament};
use crate::handler::spec::Handler::{ReadsFirst, Writes};
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Arg, Command, Cx, Outcome};
use crate::store::log_erasure;
use crate::store::model::Job;
use crate::table::{Achievement, Table};
use crate::ui::actions::{COME_BACK, EXPORT, FORGET, GAMES, MY_DATA, PREFER, PREFERENCES, Preference};
use crate::ui::note;

/// The most bytes of games in an export. Discord accepts files of up to 10 MiB.
const MOST_BYTES_OF_GAMES: usize = 8 << 20;
const GAMES_AT_A_TIME: usize = 20;

const NOTIFICATIONS: Arg<bool> = Arg::flag("notifications");
const CHALLENGES: Arg<bool> = Arg::flag("challenges");
const ALERTS: Arg<bool> = Arg::flag("alerts");
const CONFIRM: Arg<bool> = Arg::flag("confirm");
const BLOCK: Arg<Member> = Arg::member("block");
const UNBLOCK: Arg<Member> = Arg::member("unblock");
const AWAY: Arg<i64> = Arg::integer("away");

pub fn routes() -> Routes {
    Routes {
        commands: vec![
            Command::new("games", ReadsFirst(run!(|cx| games(cx, 0)))),
            Command::new("preferences", Writes(run!(|cx| prefer(cx, None)))).with([
                NOTIFICATIONS.optional(),
                CHALLENGES.optional(),
                AWAY.optional(),
                ALERTS.optional(),
                CONFIRM.optional(),
                BLOCK.optional(),
                UNBLOCK.optional(),
            ]),
            Command::new("forget", ReadsFirst(run!(ask_forget))),
        ],
        buttons: vec![
            tap!(GAMES, ReadsFirst, |cx, tap| games(cx, tap.number).await),
            tap!(PREFERENCES, Writes, |cx, _| prefer(cx, None).await),
            tap!(PREFER, Writes, |cx, tap| prefer(cx, Some((tap.argument, tap.number == 1))).await),
            tap!(COME_BACK, Writes, |cx, _| come_back(cx).await),
            tap!(MY_DATA, ReadsFirst, |cx, _| ask_forget(cx).await),
            tap!(EXPORT, ReadsFirst, |cx, _| export(cx).await),
            tap!(FORGET, Writes, |cx, _| forget(cx).await),
        ],
    }
}

async fn games(cx: &mut Cx, page: usize) -> Outcome {
    let (caller, server) = (cx.caller(), cx.request.server);
    let mut tables = cx.tx.db.tables_of(caller, server).await?;
    tables.sort_by_key(|table| (!table.awaits(caller), table.deadline().is_none(), table.deadline()));
    let mut tournaments = tournament::queries::tournaments_of(&mut cx.tx.db, caller, Some(server)).await?;
    tournaments.retain(|tournament| tournament.expects(caller));
    let (tables, mut entered) = (cx.all_linked(&tables).await?, Vec::new());
    for tournament in &tournaments {
        entered.push(linked_tournament(cx, tournament).await?);
    }
    Ok(cx.private(view::games(cx.place(), &tables, &entered, caller, page, cx.language())))
}

async fn prefer(cx: &mut Cx, tapped: Option<(Preference, bool)>) -> Outcome {
    let (caller, server) = (cx.request.caller.clone(), cx.request.server);
    let before = cx.tx.db.preferences(server, caller.id).await?;
    let chosen =
        |option: Arg<bool>, which: Preference| cx.get(option).or(tapped.filter(|it| it.0 == which).map(|it| it.1));
    let mut preferences = before;
    preferences.notifications = chosen(NOTIFICATIONS, Preference::Notifications).unwrap_or(before.notifications);
    preferences.challenges = chosen(CHALLENGES, Preference::Challenges).unwrap_or(before.challenges);
    preferences.alerts = chosen(ALERTS, Preference::Alerts).unwrap_or(before.alerts);
    preferences.confirm = chosen(CONFIRM, Preference::Confirm).unwrap_or(before.confirm);
    if preferences.alerts {
        cx.require_server()?;
    }
    if preferences != before {
        register_member(cx, &caller).await?;
        cx.tx.db.set_preferences(server, caller.id, preferences).await?;
        cx.tx.db.update_roles(&cx.request).await?;
    }
    if let Some(days) = cx.get(AWAY) {
        set_away(cx, days).await?;
    }
    if let Some(member) = cx.get(BLOCK) {
        blocking::block_named(cx, &member).await?;
    }
    if let Some(member) = cx.get(UNBLOCK) {
        blocking::unblock(cx, member.id).await?;
    }
    let blocked = access::queries::blocked_by(&mut cx.tx.db, caller.id).await?;
    let absence = queries::absence(&mut cx.tx.db, caller.id, cx.tx.now.play).await?;
    Ok(cx.private(view::preferences(cx.place(), preferences, absence, &blocked, cx.language(), cx.tx.now)))
}

async fn come_back(cx: &mut Cx) -> Outcome {
    set_away(cx, 0).await?;
    prefer(cx, None).await
}

async fn ask_forget(cx: &mut Cx) -> Outcome {
    Ok(Reply::Private(view::confirm_forgetting(cx.language())))
}

async fn export(cx: &mut Cx) -> Outcome {
    cx.require_permission(Permission::AttachFiles)?;
    let share = cx.permit()?;
    let _turn = share.long_read().await;
    let (caller, db) = (cx.request.caller.id, &mut cx.tx.db);
    // The games are collected as text, since a tree of JSON values would take ten times the memory.
    let (ids, mut games, mut count) = (queries::games_of(db, caller).await?, String::new(), 0);
    'filling: for some in ids.chunks(GAMES_AT_A_TIME) {
        for table in db.tables(some).await? {
            let game = exported(&table, caller).to_string();
            if games.len() + game.len() > MOST_BYTES_OF_GAMES {
                break 'filling;
            }
            games.extend([if count > 0 { "," } else { "" }, &game]);
            count += 1;
        }
    }
    let (servers, puzzles) =
        (queries::member_export(db, caller).await?, learn::queries::puzzle_export(db, caller).await?);
    let conduct = queries::conduct_export(db, caller).await?;
    let data = format!(
        r#"{{"conduct":{conduct},"games":[{games}],"member":"{caller}","puzzles":{puzzles},"servers":{servers}}}"#
    );
    // The export is a new message, so that the question about erasure can still be answered.
    Ok(Reply::Private(view::export(data, ids.len() - count, cx.language())))
}

fn exported(table: &Table, member: MemberId) -> Value {
    let own = table.participant(member);
    json!({
        "number": table.id,
        "server": table.place.real_server().map(|server| server.to_string()),
        "channel": table.place.channel.to_string(),
        "stage": table.stage.to_string(),
        "void": table.stage.is_void(),
        "updated_at": table.updated_at,
        "moved_at": table.moves.iter().map(|played| played.at).collect::<Vec<_>>(),
        "queued_move": table.queued_move(member),
        "place": own.and_then(|own| own.place()),
        "points": own.and_then(|own| own.points()),
        "achievements": own.map(|own| own.placing.iter().flat_map(|it| &it.achievements).map(Achievement::to_string).collect::<Vec<_>>()),
        "record": table.record(),
    })
}

async fn forget(cx: &mut Cx) -> Outcome {
    let member = cx.caller();
    log_erasure(&mut cx.tx.db, member).await?;
    // The job's first step runs now, since it is often the only one.
    cx.tx.add_job(Job::EraseMember(member), 0).await?;
    let next = jobs::erase_member(&mut cx.tx, member, 0).await?;
    cx.tx.finish_step(Job::EraseMember(member), next).await?;
    let is_done = next.is_none();
    Ok(cx.private(note(say!(cx.language(), if is_done { key!("forgotten") } else { key!("forgetting") }))))
}
