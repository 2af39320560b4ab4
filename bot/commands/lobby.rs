//! Lobbies that anybody may join.

use menagerie_ai::Level;

use super::seating::{USUAL_LEVEL, against_computer, level_option, pace_option, rated_option};
use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, run, tapped};
use super::{Command, Cx, GameCommands, Outcome, refusal};
use crate::games::{Kind, with_game};
use crate::request::Role;
use crate::table::{Cancellation, Player, Sitter, Stage, Table};
use crate::view::{help, lobby, text};
use crate::words::{key, say};

pub(super) fn family() -> Family {
    Family {
        commands: Vec::new(),
        buttons: vec![
            (lobby::JOIN, Writes(tapped!(join))),
            (lobby::LEAVE, Writes(tapped!(leave))),
            (lobby::BEGIN, Writes(tapped!(begin))),
            (lobby::ADD_COMPUTER, Writes(tapped!(add_tapped_computer))),
            (lobby::MANAGE, Reads(tapped!(manage))),
            (lobby::REMOVE, Writes(tapped!(remove))),
            (lobby::CANCEL, Writes(tapped!(cancel))),
            (help::OPEN_TABLE, Writes(run!(open_tapped))),
            (help::PLAY_COMPUTER, Writes(run!(play_computer))),
        ],
    }
}

/// The commands of a game that gathers its players in a lobby.
pub(super) fn commands<G: GameCommands>() -> Vec<Command> {
    vec![
        Command::of::<G>("start", Writes(run!(open::<G>)))
            .with(G::rule_options())
            .with([pace_option(), rated_option()]),
        Command::of::<G>("join", Writes(run!(join_here::<G>))),
        Command::of::<G>("leave", Writes(run!(leave_own::<G>))),
        Command::of::<G>("begin", Writes(run!(begin_own::<G>))),
        Command::of::<G>("computer", Writes(run!(computer::<G>))).with([level_option()]),
    ]
}

pub(super) async fn open<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let mut table = new_lobby::<G>(cx).await?;
    cx.board(&mut table).await
}

async fn new_lobby<G: GameCommands>(cx: &mut Cx) -> Outcome<Table> {
    let (terms, host) = (cx.terms::<G>().await?, cx.sit_down(G::KIND).await?);
    let table = cx.new_table(terms, vec![host]).await?;
    // An open challenge is answered by its button, so several can wait side by side.
    if !table.begins_when_full()
        && let Some(other) = cx.work.db.open_lobby(table.channel, G::KIND).await?
    {
        return Err(refusal!(cx, "lobby-exists", game = G::NAME, link = text::link(&other)));
    }
    Ok(table)
}

async fn open_tapped(cx: &mut Cx) -> Outcome {
    with_game!(cx.argument::<Kind>()?, G => open::<G>(cx).await)
}

async fn play_computer(cx: &mut Cx) -> Outcome {
    let parsed = cx
        .tap
        .argument
        .split_once(':')
        .and_then(|(kind, level)| Some((kind.parse::<Kind>().ok()?, level.parse().ok()?)));
    let (kind, level) = parsed.ok_or_else(|| cx.unknown_button())?;
    with_game!(kind, G => against_computer::<G>(cx, level).await)
}

fn require_lobby(cx: &Cx, table: &Table) -> Outcome<()> {
    match table.stage {
        Stage::Lobby if table.is_invitation() => Err(refusal!(cx, "not-accepted")),
        Stage::Lobby => Ok(()),
        Stage::Hands | Stage::Running if table.seats(cx.caller()) => {
            Err(refusal!(cx, "already-begun-yours", game = table.terms.kind.to_string()))
        }
        _ => Err(refusal!(cx, "lobby-closed", start = say!(cx.language(), key!("{}-how-to-start", table.terms.kind)))),
    }
}

/// A moderator counts as the host of every table, but only to close it or to clear a seat.
fn require_host(cx: &Cx, table: &Table, or_role: Option<Role>) -> Outcome<()> {
    if table.host == Some(cx.caller()) || or_role.is_some_and(|role| cx.request.role >= role) {
        return Ok(());
    }
    Err(refusal!(cx, "host-only", who = lobby::host_name(table, cx.language())))
}

fn require_free_seat(cx: &Cx, table: &Table) -> Outcome<()> {
    if table.is_full() { Err(refusal!(cx, "lobby-full", most = table.sitters.len())) } else { Ok(()) }
}

async fn join_here<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = cx.work.db.open_lobby(cx.request.channel, G::KIND).await?;
    join(cx, table.ok_or_else(|| refusal!(cx, "no-lobby", game = G::NAME))?).await
}

pub(super) async fn join(cx: &mut Cx, mut table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    if table.seats(cx.caller()) {
        return Err(refusal!(
            cx,
            if table.begins_when_full() { key!("own-challenge") } else { key!("already-seated") }
        ));
    }
    require_free_seat(cx, &table)?;
    let sitter = cx.sit_down_instead(table.terms.kind).await?;
    table.seat(sitter, cx.work.now);
    if table.begins_when_full() && table.is_full() {
        cx.begin(&mut table).await?;
    }
    cx.board_or(&mut table, |language| say!(language, "done")).await
}

async fn leave_own<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let mut table = cx.own_table(G::KIND).await?;
    if table.is_invitation() {
        table.cancel(Cancellation::Withdrawn);
        return cx.board(&mut table).await;
    }
    leave(cx, table).await
}

async fn leave(cx: &mut Cx, mut table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    if !table.seats(cx.caller()) {
        return Err(refusal!(cx, "not-seated"));
    }
    table.unseat(Player::Member(cx.caller()), cx.work.now);
    cx.board_or(&mut table, |language| say!(language, "done")).await
}

async fn begin_own<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = match cx.seated_table(G::KIND).await? {
        None => cx.work.db.open_lobby(cx.request.channel, G::KIND).await?,
        own => own,
    };
    begin(cx, table.ok_or_else(|| refusal!(cx, "no-lobby", game = G::NAME))?).await
}

async fn begin(cx: &mut Cx, mut table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    require_host(cx, &table, None)?;
    let least = *table.terms.kind.players().start();
    if table.sitters.len() < least {
        return Err(refusal!(cx, "too-few", least, game = table.terms.kind.to_string()));
    }
    cx.begin(&mut table).await?;
    cx.board_or(&mut table, |language| say!(language, "done")).await
}

async fn computer<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = match cx.work.db.open_lobby(cx.request.channel, G::KIND).await? {
        Some(table) => table,
        None => new_lobby::<G>(cx).await?,
    };
    add_computer(cx, table, cx.choice("level").unwrap_or(USUAL_LEVEL)).await
}

async fn add_tapped_computer(cx: &mut Cx, table: Table) -> Outcome {
    add_computer(cx, table, cx.argument()?).await
}

async fn add_computer(cx: &mut Cx, mut table: Table, level: Level) -> Outcome {
    require_lobby(cx, &table)?;
    if !table.seats(cx.caller()) {
        return Err(refusal!(cx, "not-seated"));
    }
    require_free_seat(cx, &table)?;
    table.seat(Sitter::computer(level), cx.work.now);
    cx.board_or(&mut table, |language| say!(language, "done")).await
}

async fn manage(cx: &mut Cx, table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    require_host(cx, &table, Some(Role::Moderator))?;
    Ok(cx.private(lobby::manage(&table, cx.language())))
}

async fn remove(cx: &mut Cx, mut table: Table) -> Outcome {
    require_lobby(cx, &table)?;
    require_host(cx, &table, Some(Role::Moderator))?;
    let sitter = table.sitters.iter().find(|sitter| sitter.player.to_string() == cx.tap.argument).cloned();
    let sitter = sitter.ok_or_else(|| refusal!(cx, "already-gone"))?;
    table.unseat(sitter.player, cx.work.now);
    cx.board_or(&mut table, |language| say!(language, "removed", who = text::name(&sitter, language))).await
}

async fn cancel(cx: &mut Cx, mut table: Table) -> Outcome {
    if !table.is_invitation() {
        require_lobby(cx, &table)?;
    }
    let is_challenge = table.is_invitation() || table.begins_when_full();
    if !(is_challenge && table.seats(cx.caller())) {
        require_host(cx, &table, Some(Role::Moderator))?;
    }
    table.cancel(if is_challenge { Cancellation::Withdrawn } else { Cancellation::Cancelled });
    cx.board_or(&mut table, |language| say!(language, "done")).await
}
