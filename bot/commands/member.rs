//! A member's own affairs: `/games`, `/preferences` and `/forget`.

use menagerie_rules::Departure;
use serde_json::{Value, json};

use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, run, tap};
use super::{Arg, Command, Cx, Outcome};
use crate::actions::{EXPORT, FORGET, GAMES, PREFER, Preference};
use crate::ids::MemberId;
use crate::reply::Reply;
use crate::request::Permission;
use crate::table::{Feat, Table};
use crate::view::{member, note};
use crate::words::say;

/// Discord takes a file of 10 MiB.
const MOST_BYTES_OF_GAMES: usize = 8 << 20;

const NOTIFICATIONS: Arg<bool> = Arg::flag("notifications");
const CHALLENGES: Arg<bool> = Arg::flag("challenges");

pub(super) fn family() -> Family {
    Family {
        commands: vec![
            Command::new("games", Reads(run!(|cx| games(cx, 0)))),
            Command::new("preferences", Writes(run!(|cx| prefer(cx, None))))
                .with([NOTIFICATIONS.optional(), CHALLENGES.optional()]),
            Command::new("forget", Reads(run!(ask_forget))),
        ],
        buttons: vec![
            tap!(GAMES, Reads, |cx, tap| games(cx, tap.number).await),
            tap!(PREFER, Writes, |cx, tap| prefer(cx, Some((tap.argument, tap.number == 1))).await),
            tap!(EXPORT, Reads, |cx, _| export(cx).await),
            tap!(FORGET, Writes, |cx, _| forget(cx).await),
        ],
    }
}

async fn games(cx: &mut Cx, page: usize) -> Outcome {
    let (caller, server) = (cx.caller(), cx.request.server);
    let mut tables = cx.tx.db.tables_of(caller, server).await?;
    tables.sort_by_key(|table| (!table.awaits(caller), table.deadline().is_none(), table.deadline()));
    let mut tournaments = cx.tx.db.tournaments_of(caller, server).await?;
    tournaments.retain(|tournament| tournament.expects(caller));
    let (tables, mut entered) = (cx.all_linked(&tables).await?, Vec::new());
    for tournament in &tournaments {
        entered.push(cx.linked_tournament(tournament).await?);
    }
    Ok(cx.private(member::games(&tables, &entered, caller, page, cx.language())))
}

async fn prefer(cx: &mut Cx, tapped: Option<(Preference, bool)>) -> Outcome {
    let (caller, server) = (cx.request.caller.clone(), cx.request.server);
    let before = cx.tx.db.preferences(server, caller.id).await?;
    let chosen =
        |option: Arg<bool>, which: Preference| cx.get(option).or(tapped.filter(|it| it.0 == which).map(|it| it.1));
    let mut preferences = before;
    preferences.notifications = chosen(NOTIFICATIONS, Preference::Notifications).unwrap_or(before.notifications);
    preferences.challenges = chosen(CHALLENGES, Preference::Challenges).unwrap_or(before.challenges);
    if preferences != before {
        cx.enrol(&caller).await?;
        cx.tx.db.set_preferences(server, caller.id, preferences).await?;
    }
    Ok(cx.private(member::preferences(preferences, cx.language())))
}

async fn ask_forget(cx: &mut Cx) -> Outcome {
    Ok(Reply::Private(member::confirm_forgetting(cx.language())))
}

async fn export(cx: &mut Cx) -> Outcome {
    cx.require_permission(Permission::AttachFiles)?;
    let (caller, db) = (cx.request.caller.id, &mut cx.tx.db);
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
        "server": table.place.server.map(|server| server.to_string()),
        "channel": table.place.channel.to_string(),
        "stage": table.stage.to_string(),
        "void": table.stage.is_void(),
        "updated_at": table.updated_at,
        "moved_at": table.moves.iter().map(|played| played.at).collect::<Vec<_>>(),
        "place": own.and_then(|own| own.place()),
        "points": own.and_then(|own| own.points()),
        "achievements": own.map(|own| own.placing.iter().flat_map(|it| &it.feats).map(Feat::to_string).collect::<Vec<_>>()),
        "record": table.record(),
    })
}

async fn forget(cx: &mut Cx) -> Outcome {
    let (caller, tx) = (cx.request.caller.id, &mut cx.tx);
    for server in tx.db.servers_of(caller).await? {
        // Tournaments first, or a resignation would have them paired again.
        for tournament in tx.db.tournaments_of(caller, server).await? {
            tx.withdraw(tournament, caller).await?;
        }
        for mut table in tx.db.tables_of(caller, server).await? {
            table.depart(caller, Departure::Resign, tx.now)?;
            tx.save(&mut table).await?;
        }
    }
    tx.db.erase_member(caller).await?;
    Ok(cx.private(note(say!(cx.language(), "forgotten"))))
}
