//! The handlers that step through a finished game, or through the history of a running one.

use super::past_games;
use crate::base::ids::TableId;
use crate::base::reply::{Row, Screen};
use crate::features::learn::view::{GameTutor, replay};
use crate::handler::{Arg, Cx, Outcome};
use crate::table::{Stage, Table};
use crate::ui::buttons::Tap;

pub(super) const MOVE: Arg<i64> = Arg::integer("move").described_as("replay-move");

fn after<G: GameTutor>(cx: &Cx, table: &Table, number: usize, jump_menu: Option<Row>) -> Outcome<Screen> {
    Ok(replay::replay::<G>(table, &past_games::revealed_secrets::<G>(cx, table)?, number, jump_menu, cx.language())?)
}

pub(super) async fn open<G: GameTutor>(cx: &mut Cx) -> Outcome {
    let table = past_games::chosen::<G>(cx).await?;
    let number = cx.get(MOVE).and_then(|number| number.try_into().ok()).unwrap_or(0);
    turn_to::<G>(cx, &table, number)
}

pub(super) fn turn_to<G: GameTutor>(cx: &Cx, table: &Table, number: usize) -> Outcome {
    Ok(cx.private(after::<G>(cx, table, number, None)?))
}

pub(super) fn history<G: GameTutor>(cx: &Cx, table: &Table, number: usize) -> Outcome {
    match table.stage {
        Stage::Running { .. } => Ok(cx.panel(table, replay::history::<G>(table, number, cx.caller(), cx.language())?)),
        _ => turn_to::<G>(cx, table, number),
    }
}

pub(super) fn jump<G: GameTutor>(cx: &Cx, table: &Table, tap: Tap<TableId, Option<usize>>) -> Outcome {
    if let Some(chosen) = tap.argument {
        return turn_to::<G>(cx, table, chosen);
    }
    let menu = replay::jump_menu::<G>(table, cx.language())?;
    Ok(cx.private(after::<G>(cx, table, tap.number, Some(menu))?))
}
