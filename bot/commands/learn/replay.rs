//! `replay`: stepping through a finished game.

use super::past;
use crate::commands::{Cx, Outcome};
use crate::reply::Screen;
use crate::table::Table;
use crate::view::learn::{GameTutor, replay};

fn after<G: GameTutor>(cx: &Cx, table: &Table, number: usize) -> Outcome<Screen> {
    Ok(replay::replay::<G>(table, &past::unsealed::<G>(cx, table)?, number, None, cx.language())?)
}

pub(super) async fn open<G: GameTutor>(cx: &mut Cx) -> Outcome {
    let table = past::chosen::<G>(cx).await?;
    let number = cx.integer("move").and_then(|number| number.try_into().ok()).unwrap_or(0);
    Ok(cx.private(after::<G>(cx, &table, number)?))
}

pub(super) async fn turn_to<G: GameTutor>(cx: &mut Cx, table: Table) -> Outcome {
    Ok(cx.private(after::<G>(cx, &table, cx.tap.number)?))
}

pub(super) async fn jump<G: GameTutor>(cx: &mut Cx, table: Table) -> Outcome {
    if !cx.tap.argument.is_empty() {
        return Ok(cx.private(after::<G>(cx, &table, cx.argument()?)?));
    }
    let mut screen = after::<G>(cx, &table, cx.tap.number)?;
    screen.rows.push(replay::jump_menu::<G>(&table, cx.language())?);
    Ok(cx.private(screen))
}
