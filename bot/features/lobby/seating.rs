//! The steps that every way of starting a game shares: choosing its terms, and checking who may take a seat where.

use serde::Deserialize;

use crate::base::ids::MemberId;
use crate::base::kind::{Kind, with_game};
use crate::base::place::ChatKind;
use crate::base::request::{Member, Permission};
use crate::base::words::{key, say};
use crate::features::access;
use crate::features::access::checks::{require_may_join, require_may_play_here};
use crate::features::matched::strength::match_computers;
use crate::features::places;
use crate::features::play::start_pings::{call_players, has_other_in_solo_game, set_solo_games_aside};
use crate::handler::options::{FIRST, PACE, RATED};
use crate::handler::{Cx, GameCommands, Opt, Outcome, refusal};
use crate::handler::{Fault, Transaction};
use crate::store::model::{Job, Preferences, Server, ServerSettings, ThreadFault};
use crate::table::Events;
use crate::table::{
    Cancellation, Difficulty, First, NewTable, Pace, Participant, PublicTable, RulesJson, Table, Terms,
};
use crate::table::{Event, Policy};
use crate::ui::actions::RESIGN;
use crate::ui::way_forward::Way;

const MOST_TABLES_IN_A_CHANNEL: i64 = 200;
const MOST_TABLES_OF_A_MEMBER: i64 = 250;

/// The computer's default level.
pub const USUAL_LEVEL: Difficulty = Difficulty::Medium;

/// Returns the rule options of every game. No two games use the same option name.
pub fn all_rule_options() -> Vec<Opt> {
    Kind::ALL.iter().flat_map(|&kind| with_game!(kind, G => G::rule_options())).collect()
}

/// Returns a server's default rules for a game.
pub fn default_rules<G: GameCommands>(server: &Server) -> G::Rules {
    server.settings.rules.get(G::NAME).and_then(|rules| G::Rules::deserialize(rules).ok()).unwrap_or_default()
}

/// Returns the terms of a new game: the server's defaults, overridden by the options that the caller gave.
pub async fn terms<G: GameCommands>(cx: &mut Cx) -> Outcome<Terms> {
    let server = cx.server().await?;
    let policy = Policy::in_place(cx.place());
    let pace = cx.get(PACE).or(server.settings.pace).unwrap_or(cx.tx.config().default_pace);
    Ok(Terms {
        kind: G::KIND,
        rules: RulesJson::of::<G>(G::chosen_rules(cx, default_rules::<G>(&server))),
        pace: if policy.clocks { pace } else { Pace::None },
        first: cx.get(FIRST).or(server.settings.first.filter(|_| G::FIRST != First::Lot)).unwrap_or(G::FIRST),
        rated: policy.ratings && cx.get(RATED).unwrap_or(true),
    })
}

/// Stores a member of this server, who is about to take part in something.
pub async fn register_member(cx: &mut Cx, member: &Member) -> Outcome<Preferences> {
    if cx.tx.db.job_cursor(Job::EraseMember(member.id)).await?.is_some() {
        return Err(refusal!(cx, "erasure-under-way"));
    }
    store_server(cx).await?;
    let preferences = cx.tx.db.add_member(cx.request.server, member).await?;
    access::queries::restore_exclusion(&mut cx.tx.db, cx.request.server, member.id).await?;
    Ok(preferences)
}

/// Stores this server if it is new, and marks the bot as present in it.
pub async fn store_server(cx: &mut Cx) -> Outcome<()> {
    cx.tx.db.add_server(cx.request.server, cx.request.server_language).await?;
    if let Some(outside) = cx.request.outside {
        cx.tx.db.set_outside(cx.request.server, outside, None).await?;
    }
    Ok(places::jobs::mark_bot_present(&mut cx.tx, cx.request.server).await?)
}

/// Returns the caller as a player for a new table with other members. A running game against computers does not prevent
/// this.
pub async fn sit_down(cx: &mut Cx, kind: Kind) -> Outcome<Participant> {
    let in_the_way = cx.shared_table(cx.request.channel, kind).await?;
    seat_caller_if_free(cx, in_the_way).await
}

/// Returns the caller as a player for a game against computers, which they may play while they wait for another.
pub async fn sit_down_alone(cx: &mut Cx, kind: Kind) -> Outcome<Participant> {
    require_no_game(cx, kind).await?;
    seat_caller_if_free(cx, None).await
}

/// Returns the caller as a player for another member's table. It withdraws their own pending challenge in that channel.
pub async fn sit_down_at(cx: &mut Cx, table: &PublicTable) -> Outcome<Participant> {
    require_may_join(cx, table).await?;
    let mut in_the_way = cx.shared_table(table.place.channel, table.terms.kind).await?;
    if let Some(mut own) = in_the_way.take_if(|own| own.is_challenge()) {
        let events = own.cancel(Cancellation::Withdrawn);
        cx.tx.apply(&mut own, events).await?;
    }
    seat_caller_if_free(cx, in_the_way).await
}

/// Refuses if the caller is playing this game here already, with anybody.
pub async fn require_no_game(cx: &mut Cx, kind: Kind) -> Outcome<()> {
    let in_the_way = cx.seated_table(kind).await?.filter(|table| !table.stage.is_lobby());
    refuse_for(cx, in_the_way).await
}

async fn refuse_for(cx: &mut Cx, in_the_way: Option<Table>) -> Outcome<()> {
    let Some(table) = in_the_way else { return Ok(()) };
    let key = if table.stage.is_lobby() { key!("already-waiting") } else { key!("already-playing") };
    let refusal = refusal!(cx, key, game = table.terms.kind.to_string(), link = cx.link(&table).await?);
    let resign = table.stage.is_running().then(|| RESIGN.at(&table).button(say!(cx.language(), "button-resign")));
    Err(refusal.offering(cx, [Way::Board(table.id)].into_iter().chain(resign.map(Way::Tap))))
}

async fn seat_caller_if_free(cx: &mut Cx, in_the_way: Option<Table>) -> Outcome<Participant> {
    refuse_for(cx, in_the_way).await?;
    if cx.tx.db.count_seated(cx.caller(), cx.request.server).await? >= MOST_TABLES_OF_A_MEMBER {
        return Err(refusal!(cx, "too-many-own-tables", most = MOST_TABLES_OF_A_MEMBER).offering(cx, [Way::MyGames]));
    }
    caller_as_participant(cx).await
}

pub async fn caller_as_participant(cx: &mut Cx) -> Outcome<Participant> {
    let caller = cx.request.caller.clone();
    Ok(Participant {
        wants_notifications: register_member(cx, &caller).await?.notifications,
        ..Participant::member(&caller)
    })
}

/// Refuses a game that needs a second member, if this is a direct message with the bot.
pub fn refuse_in_bot_dm(cx: &Cx, kind: Kind) -> Outcome<()> {
    match cx.request.outside {
        Some(ChatKind::BotDm { .. }) => {
            Err(refusal!(cx, "direct-nobody-else", game = kind.to_string()).offering(cx, Way::into_game(kind)))
        }
        _ => Ok(()),
    }
}

/// Refuses unless the bot has the permissions to update a board here without an interaction.
pub fn require_can_post(cx: &Cx) -> Outcome<()> {
    cx.require_permission(Permission::ViewChannel)?;
    cx.require_permission(if cx.request.parent.is_some() {
        Permission::SendMessagesInThreads
    } else {
        Permission::SendMessages
    })
}

/// Refuses unless the caller may start a game in this channel, and the channel can take one more.
pub async fn require_room(cx: &mut Cx, server: &Server) -> Outcome<()> {
    require_may_play_here(cx, server).await?;
    require_can_post(cx)?;
    if cx.tx.db.count_open_in(cx.request.channel).await? >= MOST_TABLES_IN_A_CHANNEL {
        return Err(refusal!(cx, "too-many-tables", most = MOST_TABLES_IN_A_CHANNEL).offering(cx, [Way::RunningGames]));
    }
    Ok(())
}

/// Checks that a game may start in this channel, and returns a new table with the caller as its host.
pub async fn new_table(cx: &mut Cx, terms: Terms, participants: Vec<Participant>) -> Outcome<NewTable> {
    let server = cx.server().await?;
    require_room(cx, &server).await?;
    if let Some(outside) = cx.request.outside {
        // A chat outside the bot's servers has no language setting, so it takes the language of its latest host.
        cx.tx.db.set_outside(cx.request.server, outside, Some(server.language)).await?;
    }
    let (place, host, seed) = (cx.place(), cx.caller(), (cx.tx.config().new_seed)());
    Ok(NewTable {
        place,
        language: server.language,
        terms,
        pace_is_chosen: cx.get(PACE).is_some(),
        host,
        participants,
        seed,
        rematch_of: None,
        tournament: None,
    })
}

/// Begins a table's game. The game gets its own thread if the server wants threads and the bot can create one.
pub async fn begin(cx: &mut Cx, table: &mut Table) -> Outcome<Events> {
    let mut wants_thread = false;
    let (channel, mut settings) = (table.place.channel, cx.server().await?.settings);
    if channel != cx.request.channel {
        // The bot's permissions in another channel are unknown until it tries to create the thread.
        wants_thread = settings.threads && cx.request.directory.parent(channel).is_none();
    } else {
        require_can_post(cx)?;
        if settings.threads && cx.request.parent.is_none() {
            wants_thread = missing_for_threads(cx).is_none();
            check_threads(cx, &mut settings);
            cx.tx.db.set_settings(cx.request.server, &settings).await?;
        }
    }
    let mut events = end_lobby(&mut cx.tx, table).await? + wants_thread.then_some(Event::ThreadRequested);
    if !table.is_solo() {
        set_solo_games_aside(cx, table).await?;
        if has_other_in_solo_game(cx, table).await? {
            events += call_players(cx, table).await?;
        }
    }
    Ok(events)
}

/// Records for the admins whether the bot lacks a permission that it needs for threads in this channel.
pub fn check_threads(cx: &Cx, settings: &mut ServerSettings) {
    let channel = cx.request.parent.unwrap_or(cx.request.channel);
    let here = missing_for_threads(cx).map(|permission| ThreadFault { channel, missing: Some(permission) });
    let still = settings.thread_fault.take().filter(|fault| fault.channel != channel || fault.missing.is_none());
    settings.thread_fault = here.or(still).filter(|_| settings.threads);
}

pub fn missing_for_threads(cx: &Cx) -> Option<Permission> {
    [Permission::CreatePublicThreads, Permission::SendMessagesInThreads]
        .into_iter()
        .find(|needed| cx.request.missing_permissions.contains(needed))
}

/// Ends a table's lobby and settles who moves first.
pub async fn end_lobby(tx: &mut Transaction, table: &mut Table) -> Result<Events, Fault> {
    let pair: Option<[MemberId; 2]> = table.members().collect::<Vec<_>>().try_into().ok();
    let last_winner = match (table.terms.first, pair, table.place.server) {
        (First::Loser | First::Winner, Some(pair), Some(server)) => {
            tx.db.last_winner(pair, server, table.terms.kind).await?
        }
        _ => None,
    };
    match_computers(tx, table).await?;
    Ok(table.begin(last_winner, tx.now))
}

/// Starts a game between the caller and one computer player.
pub async fn against_computer<G: GameCommands>(cx: &mut Cx, level: Difficulty) -> Outcome {
    let (terms, caller) = (terms::<G>(cx).await?, sit_down_alone(cx, G::KIND).await?);
    let new = new_table(cx, terms, vec![caller, Participant::computer(level)]).await?;
    let (mut table, mut events) = cx.tx.open_table(new).await?;
    events += begin(cx, &mut table).await?;
    cx.apply_and_show(&mut table, events).await
}
