//! Making a move, and looking at a game.

use std::time::Duration;

use menagerie_ai::Level;

use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, at_table, run, tapped};
use super::{Command, Cx, GameCommands, Outcome, Rejection, refusal};
use crate::app::budget;
use crate::reply::{Reply, Screen};
use crate::request::Permission;
use crate::table::{Stage, Table, Tabletop};
use crate::view::{Intent, Scene, board, menus, screen, text};
use crate::words::{key, say};

const HINT_TIME: Duration = Duration::from_millis(400);

pub(super) fn family() -> Family {
    Family {
        commands: Vec::new(),
        buttons: vec![
            (board::PLAY, Writes(at_table!(tap))),
            (board::SECRETS, Reads(at_table!(secrets))),
            (menus::MORE, Reads(at_table!(more))),
            (menus::WATCH, Reads(at_table!(watch))),
            (menus::HINT, Reads(at_table!(hint))),
            (menus::RECORD, Reads(tapped!(record))),
        ],
    }
}

pub(super) fn commands<G: GameCommands>() -> Vec<Command> {
    vec![
        Command::of::<G>("board", Writes(run!(show_board::<G>))),
        Command::of::<G>("hint", Reads(at_table!(hint::<G>))),
        Command::of::<G>("record", Reads(run!(own_record::<G>))),
    ]
}

/// The caller's table in this channel and its game, if it is their turn.
pub(super) async fn own_turn<G: GameCommands>(cx: &mut Cx) -> Outcome<(Table, G)> {
    // Nothing stored says whether the caller is looking at a lesson.
    let table =
        cx.own_table(G::KIND).await.map_err(|rejection| rejection.adding(|| say!(cx.language(), "lessons-tap")))?;
    cx.turn_at(&table)?;
    let game = table.game()?;
    Ok((table, game))
}

/// Plays the caller's move, typed or tapped. It must be their turn in `game`, the table's game.
pub(super) async fn make_move<G: GameCommands>(cx: &mut Cx, mut table: Table, game: G, mv: G::Move) -> Outcome {
    let scene = Scene::at(&table, &game, cx.language());
    if let Err(refusal) = game.check(mv) {
        return Err(Rejection::saying(G::refusal(&scene, mv, &refusal)));
    }
    let played = if cx.is_private_tap() { G::describe(&scene, mv) } else { String::new() };
    table.play(game, mv, cx.work.now)?;
    cx.board_or(&mut table, |language| say!(language, "played", played)).await
}

async fn tap<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    if table.stage == Stage::Over || cx.tap.number != table.moves.len() {
        let mut current = private_board::<G>(cx, &table)?;
        current.text = text::lines([
            say!(cx.language(), if table.is_open() { key!("stale") } else { key!("game-over") }),
            current.text,
        ]);
        return Err(Rejection::Refused(Box::new(current)));
    }
    cx.turn_at(&table)?;
    let (game, argument) = (table.game::<G>()?, cx.tap.argument.as_str());
    let scene = Scene::at(&table, &game, cx.language());
    match G::intent(&scene, argument).ok_or_else(|| cx.unknown_button())? {
        Intent::Play(mv) => make_move(cx, table, game, mv).await,
        Intent::Focus => {
            let language = if cx.is_private_tap() { cx.language() } else { table.language };
            Ok(Reply::Update(board::picture::<G>(&table, language, cx.work.now, argument)?))
        }
        Intent::Open(text) => Ok(cx.private(screen(text, G::controls(&scene, board::PLAY.at(&table), argument)))),
        Intent::Refuse(text) => Err(Rejection::saying(text)),
    }
}

/// A copy of the board, with its controls only for the player who can use them.
fn private_board<G: GameCommands>(cx: &Cx, table: &Tabletop) -> Outcome<Screen> {
    let mut copy = board::picture::<G>(table, cx.language(), cx.work.now, "")?;
    if cx.turn_at(table).is_err() {
        copy.rows.clear();
    }
    Ok(copy)
}

async fn watch<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    Ok(Reply::Private(private_board::<G>(cx, &table)?))
}

async fn show_board<G: GameCommands>(cx: &mut Cx) -> Outcome {
    if let Some(mut table) = cx.seated_table(G::KIND).await? {
        // The old line would link to a board that is about to go.
        table.set_ping(None);
        return cx.board(&mut table).await;
    }
    let tables = cx.work.db.tables_in(cx.request.channel).await?;
    let tables: Vec<&Tabletop> =
        tables.iter().map(|table| &table.top).filter(|table| table.terms.kind == G::KIND).collect();
    match tables[..] {
        [] => Err(cx.own_table(G::KIND).await.err().unwrap_or_else(|| cx.no_table(G::KIND))),
        [only] => Ok(Reply::Private(private_board::<G>(cx, only)?)),
        _ => Ok(Reply::Private(menus::channel_games(&tables, cx.caller(), cx.language()))),
    }
}

pub(super) async fn secrets<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    let (seat, game) = (cx.seat_at(&table)?, table.game::<G>()?);
    let scene = Scene::at(&table, &game, cx.language());
    Ok(Reply::Private(G::secrets_screen(&scene, seat, &table.secrets::<G>(seat)?, board::PLAY.at(&table))))
}

async fn more<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    Ok(Reply::Private(menus::more::<G>(&table, cx.caller(), cx.language())))
}

async fn hint<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    cx.seat_at(&table)?;
    if !table.allows_hints() {
        return Err(refusal!(cx, "hint-rated"));
    }
    let (seat, game) = (cx.turn_at(&table)?, table.game::<G>()?);
    let (position, secrets) = (game.clone(), table.secrets::<G>(seat)?);
    let advise = move |time| {
        let mv = position.think(&secrets, Level::Hard, budget(time), 0)?;
        Some((mv, position.reason(&secrets, mv)))
    };
    let (mv, reason) = cx.work.think(HINT_TIME, advise).await?.ok_or_else(|| refusal!(cx, "game-over"))?;
    Ok(Reply::Private(menus::hint(&table, &Scene::at(&table, &game, cx.language()), mv, &reason)))
}

async fn own_record<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = match cx.seated_table(G::KIND).await?.filter(|table| table.stage == Stage::Running) {
        None => cx.work.db.last_table(cx.caller(), cx.request.server, cx.request.channel, G::KIND).await?,
        current => current,
    };
    record(
        cx,
        table
            .ok_or_else(|| refusal!(cx, "no-record", start = say!(cx.language(), key!("{}-how-to-start", G::NAME))))?,
    )
    .await
}

async fn record(cx: &mut Cx, table: Table) -> Outcome {
    if !matches!(table.stage, Stage::Running | Stage::Over) {
        return Err(cx.unknown_button());
    }
    cx.require_permission(Permission::AttachFiles)?;
    Ok(Reply::Private(menus::record(&table, &table.record(), cx.language())))
}
