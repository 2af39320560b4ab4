//! Offering, queueing, showing and cancelling a move. Every answer is private.

use menagerie_rules::Seat;

use super::actions::{CANCEL_QUEUED_MOVE, LIST_NEXT_MOVES, QUEUE_MOVE, SHOW_QUEUED_MOVE};
use super::model::assess;
use super::view;
use crate::base::ids::TableId;
use crate::base::kind::with_game;
use crate::base::reply::Screen;
use crate::base::words::say;
use crate::features::play::view::menus;
use crate::handler::spec::{Routes, table_tap};
use crate::handler::{Cx, GameCommands, Intent, Outcome, refusal};
use crate::table::{QueuedMove, Table};
use crate::ui::buttons::{Control, Tap};
use crate::ui::{Scene, note};

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            table_tap!(QUEUE_MOVE, Writes, |cx, table, tap| {
                with_game!(table.terms.kind, G => queue::<G>(cx, table, tap).await)
            }),
            table_tap!(LIST_NEXT_MOVES, ReadsFirst, |cx, table, tap| {
                with_game!(table.terms.kind, G => list_moves::<G>(cx, &table, String::new()))
            }),
            table_tap!(SHOW_QUEUED_MOVE, ReadsFirst, show::<_>),
            table_tap!(CANCEL_QUEUED_MOVE, Writes, cancel),
        ],
    }
}

/// The caller's next turn as it looks now, if it is another player's turn and the caller may queue a move.
pub fn turn_ahead<G: GameCommands>(cx: &Cx, table: &Table) -> Outcome<Option<G>> {
    let is_waiting = |&seat: &Seat| table.stage.to_move() != Some(seat) && !table.stage.is_paused();
    let Some(seat) = cx.seat_at(table).ok().filter(is_waiting) else { return Ok(None) };
    Ok(table.game::<G>()?.look_ahead(seat))
}

/// Answers a move typed out of turn by offering to queue it. Of several `moves` that it could mean, each is offered.
pub fn offer<G: GameCommands>(cx: &Cx, table: &Table, ahead: &G, moves: &[G::Move]) -> Outcome {
    let scene = Scene::at(table, ahead, cx.language());
    for &mv in moves {
        if let Err(refusal) = ahead.check(mv) {
            return refuse(cx, table, G::refusal(&scene, mv, &refusal));
        }
    }
    Ok(cx.panel(table, view::offer(table, &scene, moves)))
}

/// Answers a move typed out of turn that cannot be queued for `reason`.
pub fn refuse(cx: &Cx, table: &Table, reason: String) -> Outcome {
    Ok(cx.panel(table, view::illegal(table, reason, cx.language())))
}

/// Answers a tap on a game's own control out of turn.
pub fn offer_tapped<G: GameCommands>(cx: &Cx, table: &Table, ahead: &G, control: &Control) -> Outcome {
    let scene = Scene::at(table, ahead, cx.language());
    let focus = match G::intent(&scene, control).ok_or_else(|| cx.unknown_button())? {
        Intent::Play(mv) if ahead.check(mv).is_ok() => return offer(cx, table, ahead, &[mv]),
        // The public board lists the moves of the mover, which the caller may be unable to make.
        Intent::Play(_) | Intent::Refuse(_) => G::PRIVATE,
        Intent::Focus(focus) | Intent::Open(_, focus) => focus,
    };
    Ok(cx.panel(table, view::next_moves(table, &scene, cx.seat_at(table)?, focus, String::new())))
}

/// Shows the caller's moves under `news`: those that they could queue, or on their turn those that they can play.
fn list_moves<G: GameCommands>(cx: &Cx, table: &Table, news: String) -> Outcome {
    let language = cx.language();
    let screen = match turn_ahead::<G>(cx, table)? {
        Some(ahead) => {
            view::next_moves(table, &Scene::at(table, &ahead, language), cx.seat_at(table)?, G::PRIVATE, news)
        }
        None => {
            let seat = cx.turn_at(table)?;
            let game = table.game::<G>()?;
            view::own_moves(table, &Scene::at(table, &game, language), seat, news)
        }
    };
    Ok(cx.panel(table, screen))
}

/// Queues the move that the caller was offered. If their turn has come meanwhile, it is played at once.
async fn queue<G: GameCommands>(cx: &mut Cx, mut table: Table, tap: Tap<TableId, (usize, Control)>) -> Outcome {
    let (seat, language) = (cx.seat_at(&table)?, cx.language());
    if table.stage.is_paused() {
        return Err(refusal!(cx, "game-paused"));
    }
    let (undone, Control(notation)) = tap.argument;
    let queued = QueuedMove { seat, notation, entries: tap.number, undone, chosen_at: cx.tx.now.wall };
    if table.last_move_by(seat).is_some_and(|last| last >= queued.entries) {
        return list_moves::<G>(cx, &table, say!(language, "queue-moved-since"));
    }
    let assessment = assess::<G>(&table, &queued)?.ok_or_else(|| cx.unknown_button())?;
    let Some(mv) = assessment.playable() else {
        return list_moves::<G>(cx, &table, view::not_queued(&table, &assessment, language));
    };

    if table.stage.to_move() == Some(seat) {
        let game = table.game::<G>()?;
        let events = table.play(game, mv, cx.tx.now)?;
        cx.tx.apply(&mut table, events).await?;
        return Ok(cx.panel(&table, menus::played::<G>(&table, seat, language)?));
    }
    table.unqueue(seat);
    table.queued_moves.push(queued);
    // The public board stays as it is, so nobody can tell that a move was queued.
    cx.tx.db.save_queued_moves(&table).await?;
    Ok(cx.panel(&table, view::queued(&table, &assessment, language)))
}

async fn show<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    let (seat, language) = (cx.seat_at(&table)?, cx.language());
    let assessment = table.queued_move(cx.caller()).map(|queued| assess::<G>(&table, queued)).transpose()?;
    let Some(assessment) = assessment.flatten() else {
        return Ok(cx.sub_panel(&table, note(say!(language, "queue-none"))));
    };
    if table.stage.to_move() == Some(seat) && !table.stage.is_paused() {
        return list_moves::<G>(cx, &table, view::not_played(&table, &assessment, language));
    }
    Ok(cx.panel(&table, view::queued(&table, &assessment, language)))
}

async fn cancel(cx: &mut Cx, mut table: Table) -> Outcome {
    let seat = cx.seat_at(&table)?;
    if table.queued_move(cx.caller()).is_none() {
        return Ok(cx.sub_panel(&table, note(say!(cx.language(), "queue-none"))));
    }
    table.unqueue(seat);
    cx.tx.db.save_queued_moves(&table).await?;
    Ok(cx.sub_panel(&table, note(say!(cx.language(), "queue-cancelled"))))
}

/// Adds the caller's queued move, if they have one, to their private view of the game.
pub fn add_to_private_view<G: GameCommands>(cx: &Cx, table: &Table, screen: &mut Screen) -> Outcome<()> {
    let Some(queued) = table.queued_move(cx.caller()) else { return Ok(()) };
    let Some(assessment) = assess::<G>(table, queued)? else { return Ok(()) };
    let addition = match table.stage.to_move() == Some(queued.seat) && !table.stage.is_paused() {
        true => note(view::not_played(table, &assessment, cx.language())),
        false => view::queued(table, &assessment, cx.language()),
    };
    view::append(screen, addition);
    Ok(())
}
