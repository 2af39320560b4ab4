//! Opens one move of a review, and lets the member try other moves in its place. Nothing is stored, because assessments
//! are deterministic.

use std::time::Duration;

use menagerie_ai::{Assessment, assess};
use menagerie_rules::Entry;

use super::exercise::{Tapped, tapped};
use super::past_games;
use crate::features::learn::view::GameTutor;
use crate::features::learn::view::mistake::{self, Decision};
use crate::handler::{Cx, GameCommands, Outcome};
use crate::table::Table;
use crate::ui::buttons::Control;

fn decision<G: GameTutor>(cx: &Cx, table: &Table, entry: usize) -> Outcome<Decision<G>> {
    let secrets = past_games::revealed_secrets::<G>(cx, table)?;
    let game = table.story::<G>(entry)?.game;
    let (Some(Entry::Move(played, _)), Some(seat)) = (table.entries::<G>().nth(entry).transpose()?, game.to_move())
    else {
        return Err(cx.unknown_button());
    };
    Ok(Decision { entry, game, seat, secrets: secrets[seat.index()].clone(), played })
}

async fn assessed<G: GameTutor>(cx: &mut Cx, decision: &Decision<G>, mv: G::Move) -> Outcome<Assessment<G>> {
    let _permit = cx.permit()?;
    let (game, secrets) = (decision.game.clone(), decision.secrets.clone());
    cx.tx.think(Duration::ZERO, move |_| assess(&game, &secrets, mv)).await?.ok_or_else(|| cx.unknown_button())
}

pub(super) async fn open<G: GameTutor>(cx: &mut Cx, table: &Table, entry: usize) -> Outcome {
    let decision = decision::<G>(cx, table, entry)?;
    let played = assessed(cx, &decision, decision.played).await?;
    Ok(cx.private(mistake::mistake(table, &decision, &played, cx.language())))
}

pub(super) async fn answer<G: GameTutor>(cx: &mut Cx, table: &Table, entry: usize) -> Outcome {
    let decision = decision::<G>(cx, table, entry)?;
    let played = assessed(cx, &decision, decision.played).await?;
    Ok(cx.private(mistake::answer(table, &decision, &played, cx.language())))
}

pub(super) async fn try_again<G: GameTutor + GameCommands>(
    cx: &mut Cx,
    table: &Table,
    entry: usize,
    control: &Control,
) -> Outcome {
    let (decision, language) = (decision::<G>(cx, table, entry)?, cx.language());
    let mv = match tapped(cx, &decision.scene(table, language), control)? {
        Tapped::NoMove(view_state) => {
            return Ok(cx.private(mistake::question(table, &decision, &view_state, language)));
        }
        Tapped::Legal(mv) => mv,
    };
    let attempt = assessed(cx, &decision, mv).await?;
    let played = if mv == decision.played { attempt.clone() } else { assessed(cx, &decision, decision.played).await? };
    Ok(cx.private(mistake::feedback(table, &decision, &attempt, &played, language)))
}
