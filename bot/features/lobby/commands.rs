//! Lobbies that anybody may join.

use std::time::Duration;

use super::seating;
use super::seating::{USUAL_LEVEL, against_computer};
use super::seating::{new_table, refuse_in_bot_dm, require_no_game, sit_down, sit_down_at};
use super::view::board;
use crate::base::kind::with_game;
use crate::base::request::Role;
use crate::base::time::MINUTE;
use crate::base::words::{key, say};
use crate::features::access::checks::require_may_play_here;
use crate::features::matchmaking::alerts::alert;
use crate::features::moderation::history;
use crate::features::moderation::model::{Action, Target};
use crate::features::play::start_pings::{call_players, has_other_in_solo_game};
use crate::handler::options::{LEVEL, PACE, RATED};
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, run, table_tap, tap};
use crate::handler::{Command, Cx, GameCommands, Outcome, refusal};
use crate::table::Events;
use crate::table::{Cancellation, Difficulty, Participant, Player, Stage, Table};
use crate::ui::actions::{
    ADD_COMPUTER, AGREE, BEGIN, BEGIN_SOLO, CANCEL, FILL, JOIN, LEAVE, MANAGE, OPEN_TABLE, PLAY_COMPUTER, REMOVE, TERMS,
};
use crate::ui::buttons::Tap;
use crate::ui::text;
use crate::ui::way_forward::Way;

/// After this long without a change, a lobby's players are assumed to have stopped watching it.
const WATCHED_FOR: Duration = MINUTE;

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            table_tap!(JOIN, Writes, |cx, table, tap| join_as_seen(cx, table, tap.argument).await),
            table_tap!(AGREE, Writes, |cx, table, tap| join_as_seen(cx, table, tap.argument).await),
            table_tap!(LEAVE, Writes, leave),
            table_tap!(BEGIN, Writes, begin),
            table_tap!(BEGIN_SOLO, Writes, begin_solo),
            table_tap!(ADD_COMPUTER, Writes, |cx, table, tap| add_computer(cx, table, tap.argument).await),
            table_tap!(FILL, Writes, fill),
            table_tap!(MANAGE, ReadsFirst, manage),
            table_tap!(REMOVE, Writes, |cx, table, tap| remove(cx, table, tap.argument).await),
            table_tap!(CANCEL, Writes, cancel),
            tap!(OPEN_TABLE, Writes, |cx, tap| with_game!(tap.argument, G => open::<G>(cx).await)),
            tap!(PLAY_COMPUTER, Writes, |cx, Tap { argument: (kind, level), .. }| {
                with_game!(kind, G => against_computer::<G>(cx, level).await)
            }),
        ],
    }
}

/// Returns the commands of a game that gathers its players in a lobby.
pub fn commands<G: GameCommands>() -> Vec<Command> {
    vec![
        Command::of::<G>("start", Writes(run!(open::<G>)))
            .with(G::rule_options())
            .with([PACE.optional(), RATED.optional()]),
        Command::of::<G>("join", Writes(run!(join_here::<G>))),
        Command::of::<G>("leave", Writes(run!(leave_own::<G>))),
        Command::of::<G>("begin", Writes(run!(begin_own::<G>))),
        Command::of::<G>("computer", Writes(run!(computer::<G>))).with([LEVEL.optional(), PACE.optional()]),
    ]
}

pub async fn open<G: GameCommands>(cx: &mut Cx) -> Outcome {
    // A lobby of variable size needs no second member, because computers can be added to it.
    if G::KIND.has_fixed_size() {
        refuse_in_bot_dm(cx, G::KIND)?;
    }
    let (mut table, events) = new_lobby::<G>(cx).await?;
    alert(cx, &table).await?;
    cx.apply_and_show(&mut table, events).await
}

async fn new_lobby<G: GameCommands>(cx: &mut Cx) -> Outcome<(Table, Events)> {
    let (terms, host) = (seating::terms::<G>(cx).await?, sit_down(cx, G::KIND).await?);
    let new = new_table(cx, terms, vec![host]).await?;
    // An open challenge is answered by its button, so several can wait side by side.
    if !G::KIND.has_fixed_size()
        && let Some(other) = cx.tx.db.open_lobby(new.place.channel, G::KIND).await?
    {
        let link = cx.link(&other).await?;
        return Err(refusal!(cx, "lobby-exists", game = G::NAME, link).offering(cx, ways_into(cx, &other)));
    }
    Ok(cx.tx.open_table(new).await?)
}

/// Returns the ways forward for a member who has no seat in a lobby.
fn ways_into(cx: &Cx, lobby: &Table) -> [Way; 2] {
    let join = JOIN.at(lobby).button_for(lobby.terms.digest(), say!(cx.language(), "button-join"));
    [Way::Tap(join), Way::Board(lobby.id)]
}

fn require_lobby(cx: &Cx, table: &Table) -> Outcome<()> {
    match table.stage {
        Stage::Lobby { .. } if table.is_invitation() => Err(refusal!(cx, "not-accepted")),
        Stage::Lobby { .. } => Ok(()),
        Stage::Hands { .. } | Stage::Running { .. } if table.seats(cx.caller()) => {
            Err(refusal!(cx, "already-begun-yours", game = table.terms.kind.to_string()))
        }
        _ => Err(refusal!(cx, "lobby-closed", start = say!(cx.language(), key!("{}-how-to-start", table.terms.kind)))),
    }
}

/// Refuses unless the caller is the host or has at least the role `or_role`. Callers pass the moderator role only for
/// closing a table or clearing a seat.
pub fn require_host(cx: &Cx, table: &Table, or_role: Option<Role>) -> Outcome<()> {
    if table.stage.host() == Some(cx.caller()) || or_role.is_some_and(|role| cx.request.role >= role) {
        return Ok(());
    }
    Err(refusal!(cx, "host-only", who = text::host_name(table, cx.language())).offering(cx, [Way::Board(table.id)]))
}

/// Refuses a tap if the table's terms have changed since the tapped button was drawn.
pub fn require_seen(cx: &Cx, table: &Table, digest: u16) -> Outcome<()> {
    let is_outdated = table.stage.is_lobby() && digest != table.terms.digest();
    if is_outdated { Err(refusal!(cx, "terms-changed")) } else { Ok(()) }
}

fn require_seat(cx: &Cx, table: &Table) -> Outcome<()> {
    if table.seats(cx.caller()) { Ok(()) } else { Err(refusal!(cx, "not-seated").offering(cx, ways_into(cx, table))) }
}

fn require_free_seat(cx: &Cx, table: &Table) -> Outcome<()> {
    if table.is_full() {
        Err(refusal!(cx, "lobby-full", most = table.participants.len())
            .offering(cx, [Way::PlayComputer(table.terms.kind), Way::Board(table.id)]))
    } else {
        Ok(())
    }
}

async fn join_here<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = cx.tx.db.open_lobby(cx.request.channel, G::KIND).await?;
    join(cx, table.ok_or_else(|| refusal!(cx, "no-lobby", game = G::NAME).offering(cx, Way::into_game(G::KIND)))?).await
}

async fn join_as_seen(cx: &mut Cx, table: Table, digest: u16) -> Outcome {
    require_seen(cx, &table, digest)?;
    join(cx, table).await
}

/// Seats the caller. If they already have a seat and the terms have changed, it records that they agree.
pub async fn join(cx: &mut Cx, mut table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    if table.awaits(cx.caller()) {
        table.accept(cx.caller());
        return cx.apply_and_show_or(&mut table, Events::NONE, |language| say!(language, "done")).await;
    }
    let is_unwatched = table.has_waited() || table.updated_at <= cx.tx.now.wall - WATCHED_FOR;
    let mut events = take_seat(cx, &mut table).await?;
    if is_unwatched || table.stage.is_lobby() && has_other_in_solo_game(cx, &table).await? {
        events += call_players(cx, &table).await?;
    }
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}

/// Seats the caller in an open lobby, and begins the game if it was only waiting to be full.
pub async fn take_seat(cx: &mut Cx, table: &mut Table) -> Outcome<Events> {
    if table.seats(cx.caller()) {
        return Err(refusal!(
            cx,
            if table.begins_when_full() { key!("own-challenge") } else { key!("already-seated") }
        ));
    }
    require_free_seat(cx, table)?;
    let participant = sit_down_at(cx, table).await?;
    table.seat(participant, cx.tx.now);
    if table.begins_when_full() && table.is_full() { seating::begin(cx, table).await } else { Ok(Events::NONE) }
}

async fn leave_own<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let mut table = match cx.shared_table(cx.request.channel, G::KIND).await? {
        Some(table) => table,
        None => cx.own_table(G::KIND).await?,
    };
    if table.is_invitation() {
        let events = table.cancel(Cancellation::Withdrawn);
        return cx.apply_and_show(&mut table, events).await;
    }
    leave(cx, table).await
}

async fn leave(cx: &mut Cx, mut table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    require_seat(cx, &table)?;
    let events = table.unseat(Player::Member(cx.caller()), cx.tx.now);
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}

async fn begin_own<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let mut table = cx.shared_table(cx.request.channel, G::KIND).await?;
    if table.is_none() {
        table = cx.seated_table(G::KIND).await?.or(cx.tx.db.open_lobby(cx.request.channel, G::KIND).await?);
    }
    begin(cx, table.ok_or_else(|| refusal!(cx, "no-lobby", game = G::NAME).offering(cx, Way::into_game(G::KIND)))?)
        .await
}

async fn begin(cx: &mut Cx, table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    require_host(cx, &table, None)?;
    start(cx, table).await
}

async fn begin_solo(cx: &mut Cx, mut table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    require_host(cx, &table, None)?;
    if table.participants.len() > 1 {
        return Err(refusal!(cx, "lobby-not-alone"));
    }
    table.seat(Participant::computer(Difficulty::Matched), cx.tx.now);
    start(cx, table).await
}

/// Fills the empty seats with computers and begins the game. After a wait, any seated player may do this, since the
/// host may be the one who is missing.
async fn fill(cx: &mut Cx, mut table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    require_seat(cx, &table)?;
    if !table.has_waited() && table.stage.host() != Some(cx.caller()) {
        return Err(refusal!(cx, "lobby-not-waited"));
    }
    while !table.is_full() {
        table.seat(Participant::computer(USUAL_LEVEL), cx.tx.now);
    }
    start(cx, table).await
}

async fn start(cx: &mut Cx, mut table: Table) -> Outcome {
    let server = cx.server().await?;
    require_may_play_here(cx, &server).await?;
    let least = *table.terms.kind.players().start();
    if table.participants.len() < least {
        let solo = BEGIN_SOLO.at(&table).button(say!(cx.language(), "button-play-computer"));
        return Err(refusal!(cx, "too-few", least).offering(cx, [Way::Tap(solo), Way::Board(table.id)]));
    }
    if table.is_against_computers() {
        require_no_game(cx, table.terms.kind).await?;
    }
    // Starting counts as agreeing, since a member may have become host before agreeing to the terms.
    table.accept(cx.caller());
    if table.awaited().next().is_some() {
        let who = text::list(table.awaited().map(|participant| text::name(participant, cx.language())), cx.language());
        let manage = MANAGE.at(&table).button(say!(cx.language(), "button-manage"));
        return Err(refusal!(cx, "terms-unagreed", who).offering(cx, [Way::Tap(manage), Way::Board(table.id)]));
    }
    let events = seating::begin(cx, &mut table).await?;
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}

async fn computer<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = match cx.tx.db.open_lobby(cx.request.channel, G::KIND).await? {
        Some(table) if cx.get(PACE).is_some_and(|pace| pace != table.terms.pace) && table.policy.clocks => {
            let settings = TERMS.at(&table).button(say!(cx.language(), "button-terms"));
            return Err(
                refusal!(cx, "lobby-has-pace", link = cx.link(&table).await?).offering(cx, [Way::Tap(settings)])
            );
        }
        Some(table) => table,
        None => {
            require_no_game(cx, G::KIND).await?;
            // An open lobby invites nobody, so opening it has no events.
            new_lobby::<G>(cx).await?.0
        }
    };
    add_computer(cx, table, cx.get(LEVEL).unwrap_or(USUAL_LEVEL)).await
}

async fn add_computer(cx: &mut Cx, mut table: Table, level: Difficulty) -> Outcome {
    require_lobby(cx, &table)?;
    require_seat(cx, &table)?;
    require_free_seat(cx, &table)?;
    table.seat(Participant::computer(level), cx.tx.now);
    cx.apply_and_show_or(&mut table, Events::NONE, |language| say!(language, "done")).await
}

async fn manage(cx: &mut Cx, table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    require_host(cx, &table, Some(Role::Moderator))?;
    Ok(cx.sub_panel(&table, board::manage(&table, cx.language())))
}

async fn remove(cx: &mut Cx, mut table: Table, player: Player) -> Outcome {
    require_lobby(cx, &table)?;
    require_host(cx, &table, Some(Role::Moderator))?;
    let participant = table.participants.iter().find(|participant| participant.player == player).cloned();
    let participant = participant.ok_or_else(|| refusal!(cx, "already-gone"))?;
    if table.stage.host() != Some(cx.caller()) && participant.id().is_some() {
        history::record(cx, Action::RemovePlayer, Target::Member(participant.id())).await?;
    }
    let events = table.unseat(participant.player, cx.tx.now);
    cx.apply_and_show_or(&mut table, events, |language| {
        say!(language, "removed", who = text::name(&participant, language))
    })
    .await
}

async fn cancel(cx: &mut Cx, mut table: Table) -> Outcome {
    if !table.is_invitation() {
        require_lobby(cx, &table)?;
    }
    let is_challenge = table.is_invitation() || table.begins_when_full();
    if !(is_challenge && table.seats(cx.caller())) {
        require_host(cx, &table, Some(Role::Moderator))?;
        if table.stage.host() != Some(cx.caller()) {
            history::record(cx, Action::Close, Target::Game(table.id)).await?;
        }
    }
    let events = table.cancel(if is_challenge { Cancellation::Withdrawn } else { Cancellation::Cancelled });
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}
