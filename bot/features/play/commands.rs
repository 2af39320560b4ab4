//! The handlers that make a move or show a game.

use std::time::Duration;

use menagerie_ai::Level;

use super::view::{board, menus};
use crate::base::delivery::BoardId;
use crate::base::ids::TableId;
use crate::base::kind::with_game;
use crate::base::reply::{Reply, Row, Screen};
use crate::base::request::Permission;
use crate::base::words::{Language, key, say};
use crate::features::crowd;
use crate::features::crowd::commands::boards::{crowd_picture, show_crowd};
use crate::features::queued_moves::commands::{add_to_private_view, offer, offer_tapped, turn_ahead};
use crate::handler::spec::Handler::{ReadsFirst, Writes};
use crate::handler::spec::{Routes, at_own_table, run, table_tap};
use crate::handler::{Command, Cx, GameCommands, Intent, Outcome, Rejection, refusal};
use crate::table::Events;
use crate::table::{PublicTable, Stage, Table};
use crate::ui::actions::{CONFIRM_HINT, HINT, MORE, MY_MOVES, PLAY, PLAY_SHOWN, RECORD, SECRETS, WATCH};
use crate::ui::buttons::{Control, Tap, action_name};
use crate::ui::way_forward::Way;
use crate::ui::{Scene, screen, text};

const HINT_TIME: Duration = Duration::from_millis(400);

/// Whether the player has been shown a move with its cost and effect.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Previewed {
    No,
    Yes,
}

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            table_tap!(PLAY, Moves, |cx, table, tap| {
                with_game!(table.terms.kind, G => use_control::<G>(cx, table, tap, Previewed::No).await)
            }),
            table_tap!(PLAY_SHOWN, Moves, |cx, table, tap| {
                with_game!(table.terms.kind, G => use_control::<G>(cx, table, tap, Previewed::Yes).await)
            }),
            table_tap!(SECRETS, ReadsFirst, secrets::<_>),
            table_tap!(MY_MOVES, ReadsFirst, my_moves::<_>),
            table_tap!(MORE, ReadsFirst, more::<_>),
            table_tap!(WATCH, ReadsFirst, watch::<_>),
            table_tap!(HINT, ReadsFirst, hint::<_>),
            table_tap!(CONFIRM_HINT, ReadsFirst, give_hint::<_>),
            table_tap!(RECORD, ReadsFirst, record),
        ],
    }
}

pub fn commands<G: GameCommands>() -> Vec<Command> {
    vec![
        Command::of::<G>("board", Writes(run!(show_board::<G>))),
        Command::of::<G>("hint", ReadsFirst(at_own_table!(hint::<G>))),
        Command::of::<G>("record", ReadsFirst(run!(own_record::<G>))),
    ]
}

/// Returns the caller's table in this channel, or else the crowd's, with its position. Refuses unless the caller may
/// move or queue a move.
///
/// Out of turn, the position is that of the caller's next turn as it looks now.
pub async fn own_turn<G: GameCommands>(cx: &mut Cx) -> Outcome<(Table, G)> {
    // The caller may be typing a move for a lesson. Lessons are not stored, so the refusal always mentions them.
    let table =
        cx.playing_table(G::KIND).await.map_err(|rejection| rejection.adding(|| say!(cx.language(), "lessons-tap")))?;
    if let Some(ahead) = turn_ahead(cx, &table)? {
        return Ok((table, ahead));
    }
    cx.seat_to_move(&table)?;
    let game = table.game()?;
    Ok((table, game))
}

/// Plays the caller's typed move, votes for it or offers to queue it. `table` and `game` come from [`own_turn`].
pub async fn make_move<G: GameCommands>(cx: &mut Cx, table: Table, game: G, mv: G::Move) -> Outcome {
    if cx.seat_to_move(&table).is_err() {
        return offer(cx, &table, &game, &[mv]);
    }
    play(cx, table, game, mv, Previewed::No).await
}

async fn play<G: GameCommands>(cx: &mut Cx, mut table: Table, game: G, mv: G::Move, previewed: Previewed) -> Outcome {
    let scene = Scene::at(&table, &game, cx.language());
    if let Err(refusal) = game.check(mv) {
        return Err(Rejection::saying(G::refusal(&scene, mv, &refusal)));
    }
    if table.policy.voting {
        return crowd::commands::vote(cx, table, game, mv).await;
    }
    let seat = cx.seat_at(&table)?;
    if previewed == Previewed::No
        && table.participant(cx.caller()).is_some_and(|participant| participant.confirms_moves)
    {
        return Ok(cx.panel(&table, menus::confirm_move(&table, &scene, seat, mv)));
    }
    let events = table.play(game, mv, cx.tx.now)?;
    if !cx.is_private_tap() {
        return cx.apply_and_show(&mut table, events).await;
    }
    cx.tx.apply(&mut table, events).await?;
    let played = menus::played::<G>(&table, seat, cx.language())?;
    Ok(if played.rows.is_empty() { cx.sub_panel(&table, played) } else { cx.panel(&table, played) })
}

async fn use_control<G: GameCommands>(
    cx: &mut Cx,
    table: Table,
    tap: Tap<TableId, Control>,
    previewed: Previewed,
) -> Outcome {
    if table.stage.is_over() || tap.number != table.revision() {
        let mut current = private_board::<G>(cx, &table).await?;
        let why = if table.stage.is_open() { key!("stale") } else { key!("game-over") };
        current.text = text::lines([say!(cx.language(), why), current.text]);
        current.panel_of = Some(BoardId::Table(table.id));
        return Err(Rejection::Refused(Box::new(current)));
    }
    if let Some(ahead) = turn_ahead::<G>(cx, &table)? {
        return offer_tapped(cx, &table, &ahead, &tap.argument);
    }
    if let Err(mut rejection) = cx.seat_to_move(&table) {
        // An out-of-turn tap may be a player's first interaction, and so the first chance to send them their secrets.
        if let Rejection::Refused(screen) = &mut rejection {
            screen.secrets_of = board::secrets_of(&table);
        }
        return Err(rejection);
    }
    let game = table.game::<G>()?;
    let scene = Scene::at(&table, &game, cx.language());
    match G::intent(&scene, &tap.argument).ok_or_else(|| cx.unknown_button())? {
        Intent::Play(mv) => play(cx, table, game, mv, previewed).await,
        // Everybody shares a crowd's board, so a voter who picks up a piece gets a private copy.
        Intent::Focus(focus) if table.policy.voting => {
            let copy = picture::<G>(cx, &table, cx.language(), focus).await?;
            Ok(cx.panel(&table, copy))
        }
        Intent::Focus(focus) => {
            let language = if cx.is_private_tap() { cx.language() } else { table.language };
            Ok(Reply::Update(picture::<G>(cx, &table, language, focus).await?))
        }
        Intent::Open(text, focus) => Ok(cx.panel(&table, screen(text, G::controls(&scene, &PLAY.at(&table), focus)))),
        Intent::Refuse(text) => Err(Rejection::saying(text)),
    }
}

async fn picture<G: GameCommands>(
    cx: &mut Cx,
    table: &PublicTable,
    language: Language,
    focus: G::Focus,
) -> Outcome<Screen> {
    if table.policy.voting {
        return Ok(crowd_picture::<G>(&mut cx.tx, table, language, focus).await?);
    }
    let ping = cx.tx.db.delivery(BoardId::Table(table.id)).await?.ping;
    Ok(board::picture::<G>(table, ping, language, cx.tx.now, focus)?)
}

/// Returns a private copy of the board. Only a member who may move now gets the controls for moves.
async fn private_board<G: GameCommands>(cx: &mut Cx, table: &PublicTable) -> Outcome<Screen> {
    let mut copy = picture::<G>(cx, table, cx.language(), G::Focus::default()).await?;
    if cx.seat_to_move(table).is_err() {
        copy.rows.retain(|row| !has_moves(row));
    }
    Ok(copy)
}

fn has_moves(row: &Row) -> bool {
    let is_move = |id: &str| action_name(id) == PLAY.name();
    match row {
        Row::Buttons(buttons) => buttons.iter().any(|button| is_move(&button.id)),
        Row::Menu(menu) => is_move(&menu.id),
        Row::ChannelMenu(_) => false,
    }
}

async fn watch<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    let copy = private_board::<G>(cx, &table).await?;
    Ok(cx.private(copy))
}

async fn show_board<G: GameCommands>(cx: &mut Cx) -> Outcome {
    if let Some(mut table) = cx.seated_table(G::KIND).await? {
        return cx.apply_and_show(&mut table, Events::NONE).await;
    }
    if let Some(table) = cx.voting_table(G::KIND).await? {
        return show_crowd(cx, table, Events::NONE).await;
    }
    let mut tables = cx.tx.db.tables_in(cx.request.channel).await?;
    tables.retain(|table| table.terms.kind == G::KIND);
    match &tables[..] {
        [] => Err(cx.own_table(G::KIND).await.err().unwrap_or_else(|| cx.no_table(G::KIND))),
        [only] => Ok(Reply::Private(private_board::<G>(cx, only).await?)),
        _ => Ok(Reply::Private(menus::channel_games(&cx.all_linked(&tables).await?, cx.caller(), cx.language()))),
    }
}

pub async fn secrets<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    let seat = if table.policy.voting { cx.seat_to_move(&table) } else { cx.seat_at(&table) };
    if !table.stage.is_running() {
        return Err(seat.err().unwrap_or_else(|| cx.unknown_button()));
    }
    let game = table.game::<G>()?;
    let scene = Scene::at(&table, &game, cx.language());
    let mut screen = match seat {
        Ok(seat) => G::secrets_screen(&scene, seat, &table.secrets::<G>(seat)?, &PLAY.at(&table)),
        Err(refusal) => G::spectators_screen(&scene).ok_or(refusal)?,
    };
    add_to_private_view::<G>(cx, &table, &mut screen)?;
    // A crowd has too many voters to keep each one's private view up to date.
    let is_live = screen.is_live && !table.policy.voting;
    Ok(cx.panel(&table, Screen { is_live, ..screen }))
}

/// Shows the private view of the caller's game in this channel, or else of the only game that is running here.
pub async fn secrets_here<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = match cx.playing_table(G::KIND).await {
        Err(refused @ Rejection::Refused(_)) => {
            let mut tables = cx.tx.db.tables_in(cx.request.channel).await?;
            tables.retain(|table| table.terms.kind == G::KIND && table.stage.is_running());
            tables.pop().filter(|_| tables.is_empty()).ok_or(refused)?
        }
        own => own?,
    };
    secrets::<G>(cx, table).await
}

async fn my_moves<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    let (seat, game) = (cx.seat_at(&table)?, table.game::<G>()?);
    Ok(cx.panel(&table, menus::my_moves(&table, &Scene::at(&table, &game, cx.language()), seat, String::new())))
}

async fn more<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    if !matches!(table.stage, Stage::Running { .. } | Stage::Over { .. }) {
        return Err(cx.unknown_button());
    }
    let has_queued_move = table.queued_move(cx.caller()).is_some();
    Ok(cx.panel(&table, menus::more::<G>(&table, cx.caller(), has_queued_move, cx.language(), cx.tx.now)?))
}

/// Gives a hint, but asks first if that would stop the game from counting for the matched computer.
async fn hint<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    if table.has_matched() && !table.assisted && table.allows_assistance() {
        cx.turn_at(&table)?;
        return Ok(cx.panel(&table, menus::confirm_hint(&table, cx.language())));
    }
    give_hint::<G>(cx, table).await
}

async fn give_hint<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    cx.seat_at(&table)?;
    if !table.allows_assistance() {
        return Err(refusal!(cx, "hint-rated"));
    }
    let (seat, game) = (cx.turn_at(&table)?, table.game::<G>()?);
    let (position, secrets) = (game.clone(), table.secrets::<G>(seat)?);
    let (_permit, budget) = (cx.permit()?, cx.tx.config().budget);
    let advise = move |time| {
        let mv = position.think(&secrets, Level::Hard, budget(time), 0)?;
        Some((mv, position.reason(&secrets, mv)))
    };
    let (mv, reason) = cx.tx.think(HINT_TIME, advise).await?.ok_or_else(|| refusal!(cx, "game-over"))?;
    if table.has_matched() && !table.assisted {
        note_hint(cx, table.id).await?;
    }
    Ok(cx.sub_panel(&table, menus::hint(&table, &Scene::at(&table, &game, cx.language()), mv, &reason)))
}

async fn note_hint(cx: &mut Cx, id: TableId) -> Outcome<()> {
    cx.write().await?;
    let mut table = cx.table(id).await?;
    cx.seat_at(&table)?;
    table.assisted = true;
    Ok(cx.tx.db.save_table(&table).await?)
}

async fn own_record<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = match cx.seated_table(G::KIND).await?.filter(|table| table.stage.is_running()) {
        None => {
            let own = cx.tx.db.last_table(cx.caller(), cx.request.server, cx.request.channel, G::KIND).await?;
            let tables = own.into_iter().chain(cx.last_voting_table(G::KIND).await?);
            tables.max_by_key(|table| (table.stage.is_running(), table.updated_at))
        }
        current => current,
    };
    record(
        cx,
        table.ok_or_else(|| {
            refusal!(cx, "no-record", start = say!(cx.language(), key!("{}-how-to-start", G::NAME)))
                .offering(cx, Way::into_game(G::KIND))
        })?,
    )
    .await
}

async fn record(cx: &mut Cx, table: Table) -> Outcome {
    if !matches!(table.stage, Stage::Running { .. } | Stage::Over { .. }) {
        return Err(cx.unknown_button());
    }
    cx.require_permission(Permission::AttachFiles)?;
    Ok(Reply::Private(menus::record(&table, &table.record(), cx.language())))
}
