//! Ending or halting a game by choice: resigning, and what the players offer each other.

use menagerie_rules::{Departure, Entry};

use super::options::GAME_IF_TWO;
use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, at_own_table, run, table_tap, tap};
use super::{Command, Cx, GameCommands, Outcome, refusal};
use crate::actions::{CONFIRM_RESIGN, DISMISS, OFFER, RESIGN};
use crate::delivery::Ping;
use crate::games::with_game;
use crate::table::{Offer, Table};
use crate::view::{menus, note};
use crate::words::{key, say};

pub(super) fn family() -> Family {
    Family {
        commands: vec![
            Command::new("table pause", Writes(run!(|cx| offer_here(cx, Offer::Pause)))).with([GAME_IF_TWO.optional()]),
            Command::new("table resume", Writes(run!(|cx| offer_here(cx, Offer::Resume))))
                .with([GAME_IF_TWO.optional()]),
        ],
        buttons: vec![
            table_tap!(RESIGN, Reads, ask_resign),
            table_tap!(CONFIRM_RESIGN, Writes, resign),
            table_tap!(OFFER, Writes, |cx, table, tap| offer_tapped(cx, table, tap.argument, tap.number).await),
            tap!(DISMISS, Reads, |cx, _| dismiss(cx).await),
        ],
    }
}

pub(super) fn commands<G: GameCommands>() -> Vec<Command> {
    let draw = G::DRAWS.then(|| Command::of::<G>("draw", Writes(at_own_table!(offer_draw::<G>))));
    draw.into_iter().chain([Command::of::<G>("resign", Reads(run!(ask_resign_own::<G>)))]).collect()
}

fn require_part(cx: &Cx, table: &Table) -> Outcome<()> {
    if table.seats(cx.caller()) { Ok(()) } else { cx.seat_at(table).and(Err(refusal!(cx, "not-seated"))) }
}

async fn ask_resign_own<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = cx.own_table(G::KIND).await?;
    ask_resign(cx, table).await
}

async fn ask_resign(cx: &mut Cx, table: Table) -> Outcome {
    require_part(cx, &table)?;
    Ok(cx.private(menus::confirm_resign(&table, cx.caller(), cx.language())))
}

async fn resign(cx: &mut Cx, mut table: Table) -> Outcome {
    require_part(cx, &table)?;
    let key = if table.stage.is_running() { key!("resigned") } else { key!("done") };
    table.depart(cx.caller(), Departure::Resign, cx.tx.now)?;
    cx.save_and_show_or(&mut table, |language| say!(language, key)).await
}

async fn dismiss(cx: &mut Cx) -> Outcome {
    Ok(cx.private(note(say!(cx.language(), "dismissed"))))
}

async fn offer_draw<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    offer::<G>(cx, table, Offer::Draw).await
}

async fn offer_tapped(cx: &mut Cx, table: Table, what: Offer, number: usize) -> Outcome {
    // Or a late tap on "Accept draw" would make an offer of its own.
    let standing = table.sitters.iter().any(|sitter| sitter.offer.is_some());
    if table.stage.is_open() && number != table.moves.len() && !standing && !cx.is_private_tap() {
        return Err(refusal!(cx, "offer-lapsed"));
    }
    with_game!(table.terms.kind, G => offer::<G>(cx, table, what).await)
}

async fn offer_here(cx: &mut Cx, what: Offer) -> Outcome {
    let table = cx.table_here(cx.caller()).await?.ok_or_else(|| refusal!(cx, "table-none-here"))?;
    with_game!(table.terms.kind, G => offer::<G>(cx, table, what).await)
}

async fn offer<G: GameCommands>(cx: &mut Cx, mut table: Table, offer: Offer) -> Outcome {
    cx.seat_at(&table)?;
    let objection = match offer {
        _ if table.sitter(cx.caller()).is_some_and(|sitter| sitter.offer == Some(offer)) => {
            Some(key!("already-offered"))
        }
        Offer::Draw if !G::DRAWS => Some(key!("unknown-button")),
        Offer::Draw if table.has_computer() => Some(key!("computer-plays-on")),
        Offer::Pause if table.tournament.is_some() => Some(key!("tournament-no-pause")),
        Offer::Pause if table.stage.is_paused() => Some(key!("game-paused")),
        Offer::Resume if !table.stage.is_paused() => Some(key!("not-paused")),
        Offer::Draw | Offer::Pause | Offer::Resume => None,
    };
    if let Some(key) = objection {
        return Err(refusal!(cx, key));
    }
    let (agreed, now) = (table.offer(cx.caller(), offer), cx.tx.now);
    match offer {
        _ if !agreed => {}
        Offer::Draw => table.enter::<G>(Entry::Draw, now)?,
        Offer::Pause | Offer::Resume => {
            table.set_paused(offer == Offer::Pause, now);
            table.set_ping((offer == Offer::Resume).then_some(Ping::Turn));
        }
    }
    cx.save_and_show_or(&mut table, |language| say!(language, if agreed { key!("done") } else { key!("offered") }))
        .await
}
