//! The handlers with which one player ends a game: resigning, calling it off and ending a chase.

use menagerie_rules::Departure;

use super::view::menus;
use crate::base::words::{key, say};
use crate::features::crowd;
use crate::handler::spec::Handler::ReadsFirst;
use crate::handler::spec::{Routes, run, table_tap, tap};
use crate::handler::{Command, Cx, GameCommands, Outcome, refusal};
use crate::table::Table;
use crate::ui::actions::{CALL_OFF, CONFIRM_CALL_OFF, CONFIRM_RESIGN, DISMISS, DISMISS_AT_TABLE, RESIGN, RUN_OUT};
use crate::ui::note;

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            table_tap!(RESIGN, ReadsFirst, ask_resign),
            table_tap!(CONFIRM_RESIGN, Writes, resign),
            table_tap!(RUN_OUT, Writes, run_out::<_>),
            table_tap!(CALL_OFF, ReadsFirst, ask_call_off),
            table_tap!(CONFIRM_CALL_OFF, Writes, call_off),
            table_tap!(DISMISS_AT_TABLE, ReadsFirst, dismiss_at_table),
            tap!(DISMISS, ReadsFirst, |cx, _| dismiss(cx).await),
        ],
    }
}

pub fn commands<G: GameCommands>() -> Vec<Command> {
    vec![Command::of::<G>("resign", ReadsFirst(run!(ask_resign_own::<G>)))]
}

fn require_part(cx: &Cx, table: &Table) -> Outcome<()> {
    if table.seats(cx.caller()) { Ok(()) } else { cx.seat_at(table).and(Err(refusal!(cx, "not-seated"))) }
}

async fn ask_resign_own<G: GameCommands>(cx: &mut Cx) -> Outcome {
    if cx.seated_table(G::KIND).await?.is_none()
        && let Some(table) = cx.voting_table(G::KIND).await?
    {
        return crowd::commands::ask_end(cx, table).await;
    }
    let table = cx.own_table(G::KIND).await?;
    ask_resign(cx, table).await
}

async fn ask_resign(cx: &mut Cx, table: Table) -> Outcome {
    require_part(cx, &table)?;
    Ok(cx.panel(&table, menus::confirm_resign(&table, cx.caller(), cx.language())))
}

async fn resign(cx: &mut Cx, mut table: Table) -> Outcome {
    require_part(cx, &table)?;
    let key = if table.stage.is_running() { key!("resigned") } else { key!("done") };
    let events = table.depart(cx.caller(), Departure::Resign, cx.tx.now)?;
    cx.apply_and_show_or(&mut table, events, |language| say!(language, key)).await
}

async fn dismiss(cx: &mut Cx) -> Outcome {
    Ok(cx.private(note(say!(cx.language(), "dismissed"))))
}

async fn dismiss_at_table(cx: &mut Cx, table: Table) -> Outcome {
    Ok(cx.sub_panel(&table, note(say!(cx.language(), "dismissed"))))
}

pub async fn run_out<G: GameCommands>(cx: &mut Cx, mut table: Table) -> Outcome {
    cx.seat_at(&table)?;
    let game = table.game::<G>()?;
    let line = game.run_out().ok_or_else(|| refusal!(cx, "still-open"))?;
    let events = table.run_out(game, &line, cx.tx.now)?;
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}

fn require_may_call_off(cx: &Cx, table: &Table) -> Outcome<()> {
    cx.seat_at(table)?;
    if !table.waits_for_other(cx.caller(), cx.tx.now) {
        return Err(refusal!(cx, "call-off-nobody-away"));
    }
    if table.has_barely_begun() { Ok(()) } else { Err(refusal!(cx, "call-off-too-late")) }
}

async fn ask_call_off(cx: &mut Cx, table: Table) -> Outcome {
    require_may_call_off(cx, &table)?;
    Ok(cx.panel(&table, menus::confirm_call_off(&table, cx.language())))
}

async fn call_off(cx: &mut Cx, mut table: Table) -> Outcome {
    require_may_call_off(cx, &table)?;
    let events = table.make_void(cx.tx.now)?;
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "called-off")).await
}
