//! `review`: having the computer go over a finished game.

use std::time::Duration;

use menagerie_ai::{Mistake, Review};
use menagerie_rules::Entry;

use super::past;
use crate::base::ids::TableId;
use crate::base::reply::Reply;
use crate::base::request::Permission;
use crate::features::learn::view::{self, GameTutor, replay};
use crate::handler::{Cx, Outcome};
use crate::table::Table;
use crate::ui::Scene;
use crate::ui::buttons::{Control, Tap};

/// A game is reviewed a part at a time, so that a computer's move never waits in the pool for longer
/// than one part takes.
const PART_TIME: Duration = Duration::from_millis(500);
const MOST_PARTS: usize = 12;
const SHORTEST_PART: usize = 6;

const MOST_MISTAKES: usize = 3;

pub(super) async fn open<G: GameTutor>(cx: &mut Cx) -> Outcome {
    let table = past::chosen::<G>(cx).await?;
    review::<G>(cx, table).await
}

pub(super) async fn review<G: GameTutor>(cx: &mut Cx, table: Table) -> Outcome {
    let secrets = past::unsealed::<G>(cx, &table)?;
    cx.require_permission(Permission::AttachFiles)?;
    let _permit = cx.permit()?;
    let (review, language) = (analyse::<G>(cx, &table, secrets).await?, cx.language());
    let screen = cx.tx.think(Duration::ZERO, move |_| view::review::review(&table, &review, language)).await??;
    Ok(cx.private(screen))
}

async fn analyse<G: GameTutor>(cx: &mut Cx, table: &Table, secrets: Vec<G::Secrets>) -> Outcome<Review<G>> {
    let entries: Vec<Entry<G>> = table.entries().collect::<Result<_, _>>()?;
    let length = entries.len().div_ceil(MOST_PARTS).max(SHORTEST_PART);
    let nothing = vec![0.0; secrets.len()];
    let mut whole = Review { chances: Vec::new(), mistakes: Vec::new(), luck: nothing.clone(), lost: nothing };
    for (part, first) in entries.chunks(length).zip((0..).step_by(length)) {
        let (start, part, secrets) = (table.story::<G>(first)?.game, part.to_vec(), secrets.clone());
        let part = cx.tx.think(PART_TIME, move |time| menagerie_ai::review(&start, &part, &secrets, time)).await?;
        whole.chances.truncate(first);
        whole.chances.extend(part.chances);
        whole.mistakes.extend(part.mistakes.into_iter().map(|found| Mistake { entry: first + found.entry, ..found }));
        whole.luck.iter_mut().zip(part.luck).for_each(|(sum, luck)| *sum += luck);
        whole.lost.iter_mut().zip(part.lost).for_each(|(sum, lost)| *sum += lost);
    }
    whole.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    // The caller's own come first, however much more the others gave away.
    let own = table.participant(cx.caller()).and_then(|participant| participant.seat);
    whole.mistakes.sort_by_key(|mistake| Some(mistake.seat) != own);
    whole.mistakes.truncate(MOST_MISTAKES);
    Ok(whole)
}

/// The position comes in a message of its own, so that the review stays to be read.
pub(super) async fn show_mistake<G: GameTutor>(cx: &mut Cx, table: Table, tap: Tap<TableId, Control>) -> Outcome {
    let (secrets, number, better) =
        (past::unsealed::<G>(cx, &table)?, tap.number, tap.argument.0.parse().map_err(|_| cx.unknown_button())?);
    let (game, entry) = (table.story::<G>(number)?.game, table.entries::<G>().nth(number).transpose()?);
    let (Some(Entry::Move(played, _)), Some(seat), Ok(())) = (entry, game.to_move(), game.check(better)) else {
        return Err(cx.unknown_button());
    };
    let (position, known, language) = (game.clone(), secrets[seat.index()].clone(), cx.language());
    let _permit = cx.permit()?;
    let why = cx.tx.think(Duration::ZERO, move |_| position.reason(&known, better)).await?;
    let advice = view::review::advice(&Scene::at(&table, &game, language), seat, played, better, &why);
    Ok(Reply::Private(replay::replay::<G>(&table, &secrets, number, Some(&advice), language)?))
}
