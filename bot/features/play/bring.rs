//! The `/table bring` command, which moves a game to another channel.

use super::view::bring;
use crate::base::ids::TableId;
use crate::base::reply::{Reply, Screen};
use crate::base::words::say;
use crate::features::delivery::consent::{self, Reason};
use crate::features::lobby::seating::require_room;
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Command, Cx, Outcome, refusal};
use crate::table::Event;
use crate::table::Events;
use crate::table::{Participant, PublicTable, Table};
use crate::ui::actions::{AGREE_TO_BRING, PICK_TO_BRING};
use crate::ui::text;
use crate::ui::way_forward::Way;

pub fn routes() -> Routes {
    Routes {
        commands: vec![Command::new("table bring", Writes(run!(bring_own)))],
        buttons: vec![
            tap!(PICK_TO_BRING, Writes, |cx, tap| bring_numbered(cx, tap.argument, 0).await),
            tap!(AGREE_TO_BRING, Writes, |cx, tap| bring_numbered(cx, tap.subject, tap.number).await),
        ],
    }
}

async fn bring_own(cx: &mut Cx) -> Outcome {
    let (caller, channel) = (cx.caller(), cx.request.channel);
    let mut tables = cx.tx.db.tables_of(caller, cx.request.server).await?;
    tables.retain(|table| table.stage.is_running() && table.place.channel != channel);
    tables.sort_by_key(|table| !table.stage.is_locked());
    if tables.len() > 1 {
        let tables: Vec<&PublicTable> = tables.iter().map(|table| &table.public).collect();
        return Ok(Reply::Private(bring::pick(&tables, cx.language())));
    }
    let table = tables.pop().ok_or_else(|| refusal!(cx, "bring-none"))?;
    bring(cx, table, 0).await
}

async fn bring_numbered(cx: &mut Cx, id: TableId, agreed_before: usize) -> Outcome {
    let table = cx.table(id).await?;
    bring(cx, table, agreed_before).await
}

/// Moves a game to this channel once every player has agreed here, which proves that each can see it. Otherwise one
/// player could hide the game from the others and win on time.
///
/// `agreed_before` has one bit for each participant who has already agreed.
async fn bring(cx: &mut Cx, mut table: Table, agreed_before: usize) -> Outcome {
    cx.seat_at(&table)?;
    require_free(cx, &table).await?;
    let players = || {
        table
            .participants
            .iter()
            .enumerate()
            .filter(|(_, participant)| participant.is_seated && participant.id().is_some())
    };
    let own = players().filter(|(_, participant)| participant.id() == Some(cx.caller())).map(|(joined, _)| 1 << joined);
    let agreed = agreed_before | own.sum::<usize>();
    let missing: Vec<&Participant> =
        players().filter(|(joined, _)| agreed >> joined & 1 == 0).map(|(_, it)| it).collect();
    if !missing.is_empty() {
        let question = bring::ask(&cx.linked(&table).await?, agreed, &missing);
        return match agreed_before {
            0 => Ok(Reply::Public(
                consent::with_allowed_pings(&mut cx.tx, table.place, Reason::Request, question).await?,
            )),
            _ if agreed == agreed_before => Err(refusal!(cx, "bring-already-agreed")),
            _ => Ok(Reply::Update(Screen { pings: Vec::new(), ..question })),
        };
    }
    table.place = cx.place();

    table.set_locked(false, cx.tx.now);
    let events = Events::from(Event::PlaceSettled) + Event::TurnBegan;
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}

/// Refuses unless this channel can take the table, and none of its players has another game of the same kind here.
async fn require_free(cx: &mut Cx, table: &PublicTable) -> Outcome<()> {
    if table.place.channel == cx.request.channel {
        return Err(
            refusal!(cx, "bring-already-here", link = cx.link(table).await?).offering(cx, [Way::Board(table.id)])
        );
    }
    let server = cx.server().await?;
    require_room(cx, &server).await?;
    for participant in table.participants.iter().filter(|participant| participant.is_seated) {
        let Some(member) = participant.id() else { continue };
        let theirs = cx.tx.db.tables_with(member, cx.request.channel, table.terms.kind).await?;
        if theirs.iter().any(|other| other.seats(member)) {
            return Err(refusal!(cx, "bring-busy", who = text::name(participant, cx.language())));
        }
    }
    Ok(())
}
