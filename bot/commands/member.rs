//! A member's own affairs: `/games`, `/preferences` and `/forget`.

use menagerie_rules::Departure;
use serde_json::{Value, json};

use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, run};
use super::{Command, Cx, Opt, Outcome, Takes};
use crate::ids::MemberId;
use crate::reply::Reply;
use crate::request::Permission;
use crate::table::{Table, Tabletop};
use crate::view::{member, note};
use crate::words::say;

/// Discord takes a file of 10 MiB.
const MOST_BYTES_OF_GAMES: usize = 8 << 20;

pub(super) fn family() -> Family {
    let preferences = ["notifications", "challenges"].map(|name| Opt::new(name, Takes::Flag));
    Family {
        commands: vec![
            Command::new("games", Reads(run!(games))),
            Command::new("preferences", Writes(run!(prefer))).with(preferences),
            Command::new("forget", Reads(run!(ask_forget))),
        ],
        buttons: vec![
            (member::GAMES, Reads(run!(games))),
            (member::PREFER, Writes(run!(prefer))),
            (member::EXPORT, Reads(run!(export))),
            (member::FORGET, Writes(run!(forget))),
        ],
    }
}

async fn games(cx: &mut Cx) -> Outcome {
    let (caller, server) = (cx.caller(), cx.request.server);
    let tables = cx.work.db.tables_of(caller, server).await?;
    let mut tables: Vec<&Tabletop> = tables.iter().map(|table| &table.top).collect();
    tables.sort_by_key(|table| (!table.awaits(caller), table.timer.running_deadline().unwrap_or(i64::MAX)));
    let mut tournaments = cx.work.db.tournaments_of(caller, server).await?;
    tournaments.retain(|tournament| tournament.expects(caller));
    Ok(cx.private(member::games(&tables, &tournaments, caller, cx.tap.number, cx.language())))
}

async fn prefer(cx: &mut Cx) -> Outcome {
    let (caller, server) = (cx.request.caller.clone(), cx.request.server);
    let before = cx.work.db.preferences(server, caller.id).await?;
    let chosen = |name: &str| cx.flag(name).or((cx.tap.argument == name).then_some(cx.tap.number == 1));
    let mut preferences = before;
    preferences.notifications = chosen("notifications").unwrap_or(before.notifications);
    preferences.challenges = chosen("challenges").unwrap_or(before.challenges);
    if preferences != before {
        cx.enrol(&caller).await?;
        cx.work.db.set_preferences(server, caller.id, preferences).await?;
    }
    Ok(cx.private(member::preferences(preferences, cx.language())))
}

async fn ask_forget(cx: &mut Cx) -> Outcome {
    Ok(Reply::Private(member::confirm_forgetting(cx.language())))
}

async fn export(cx: &mut Cx) -> Outcome {
    cx.require_permission(Permission::AttachFiles)?;
    let (caller, db) = (cx.request.caller.id, &mut cx.work.db);
    let (ids, mut games, mut bytes) = (db.games_of(caller).await?, Vec::new(), 0);
    for &id in &ids {
        let game = db.table(id).await?.map(|table| exported(&table, caller));
        bytes += game.as_ref().map_or(0, |game| game.to_string().len());
        if bytes > MOST_BYTES_OF_GAMES {
            break;
        }
        games.extend(game);
    }
    let left_out = ids.len() - games.len();
    let (servers, puzzles) = (db.member_export(caller).await?, db.puzzle_export(caller).await?);
    let data = json!({"member": caller.to_string(), "servers": servers, "games": games, "puzzles": puzzles});
    // A new message, so that the question stays to be answered.
    Ok(Reply::Private(member::export(&data, left_out, cx.language())))
}

fn exported(table: &Table, member: MemberId) -> Value {
    let own = table.sitter(member);
    json!({
        "number": table.id,
        "server": table.server.to_string(),
        "channel": table.channel.to_string(),
        "stage": table.stage.to_string(),
        "void": table.void,
        "updated_at": table.updated_at,
        "moved_at": table.moves.iter().map(|played| played.at).collect::<Vec<_>>(),
        "place": own.and_then(|own| own.place),
        "points": own.and_then(|own| own.points),
        "achievements": own.map(|own| &own.feats),
        "record": table.record(),
    })
}

async fn forget(cx: &mut Cx) -> Outcome {
    let (caller, work) = (cx.request.caller.id, &mut cx.work);
    for server in work.db.servers_of(caller).await? {
        // Tournaments first, or a resignation would have them paired again.
        for tournament in work.db.tournaments_of(caller, server).await? {
            work.withdraw(tournament, caller).await?;
        }
        for mut table in work.db.tables_of(caller, server).await? {
            table.depart(caller, Departure::Resign, work.now)?;
            work.save(&mut table).await?;
        }
    }
    work.db.erase_member(caller).await?;
    Ok(cx.private(note(say!(cx.language(), "forgotten"))))
}
