//! Offers and requests between players: a draw, a pause, a take-back and more time.

use menagerie_rules::{Departure, Entry};

use super::endings::run_out;
use crate::base::kind::{Kind, with_game};
use crate::base::words::{key, say};
use crate::handler::options::GAME_IF_TWO;
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, at_own_table, run, table_tap};
use crate::handler::{Command, Cx, GameCommands, Outcome, Rejection, refusal};
use crate::table::Consent;
use crate::table::Events;
use crate::table::{NoTakeBack, Offer, Table};
use crate::ui::actions::{DECLINE_OFFER, GIVE_TIME, OFFER, PREFER, Preference};
use crate::ui::way_forward::Way;
use crate::ui::{note, text};

pub fn routes() -> Routes {
    Routes {
        commands: vec![
            Command::new("table pause", Writes(run!(|cx| offer_here(cx, Offer::Pause)))).with([GAME_IF_TWO.optional()]),
            Command::new("table resume", Writes(run!(|cx| offer_here(cx, Offer::Resume))))
                .with([GAME_IF_TWO.optional()]),
        ],
        buttons: vec![
            table_tap!(OFFER, Writes, |cx, table, tap| {
                with_game!(table.terms.kind, G => offer_tapped::<G>(cx, table, tap.argument, tap.number).await)
            }),
            table_tap!(DECLINE_OFFER, Writes, decline),
            table_tap!(GIVE_TIME, Writes, give_time),
        ],
    }
}

pub fn commands<G: GameCommands>() -> Vec<Command> {
    let draw = G::DRAWS.then(|| Command::of::<G>("draw", Writes(at_own_table!(offer_draw::<G>))));
    [Command::of::<G>("undo", Writes(at_own_table!(undo::<G>)))].into_iter().chain(draw).collect()
}

async fn undo<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    offer::<G>(cx, table, Offer::Undo).await
}

/// Offers a draw. If the rules are bound to end the game in a draw anyway, it ends the game without asking.
async fn offer_draw<G: GameCommands>(cx: &mut Cx, table: Table) -> Outcome {
    cx.seat_at(&table)?;
    let mut end = table.game::<G>()?;
    let is_run_out = end.run_out().is_some_and(|line| line.into_iter().all(|mv| end.advance(mv, None).is_ok()));
    if is_run_out && end.outcome().is_some_and(|outcome| outcome.places.iter().all(|&place| place == 1)) {
        return run_out::<G>(cx, table).await;
    }
    offer::<G>(cx, table, Offer::Draw).await
}

async fn offer_tapped<G: GameCommands>(cx: &mut Cx, table: Table, what: Offer, revision: usize) -> Outcome {
    cx.seat_at(&table)?;
    let is_current = revision == table.revision();
    // A button on the board accepts an offer, so a late tap on it must not make a new one. The exception is a stalled
    // game, whose board has a button that offers a draw.
    let has_lapsed = match what {
        Offer::Undo if !is_current => true,
        _ if table.is_offered(what) || cx.is_private_tap() => false,
        Offer::Resume => !is_current,
        Offer::Draw => !(is_current && table.game::<G>()?.is_stalled()),
        Offer::Pause | Offer::Undo | Offer::AllowUndo | Offer::Resign => true,
    };
    if has_lapsed { Err(refusal!(cx, "offer-lapsed")) } else { offer::<G>(cx, table, what).await }
}

async fn offer_here(cx: &mut Cx, what: Offer) -> Outcome {
    let table = cx.table_here(cx.caller()).await?.ok_or_else(|| refusal!(cx, "table-none-here"))?;
    cx.tx.tag_with_table(table.id);
    with_game!(table.terms.kind, G => offer::<G>(cx, table, what).await)
}

/// Returns the offer that is waiting for the caller in their game here, unless they also have a challenge to answer.
pub async fn made_to_caller(cx: &mut Cx, kind: Kind) -> Outcome<Option<(Table, Offer)>> {
    let caller = cx.caller();
    let Some(table) = cx.seated_table(kind).await? else { return Ok(None) };
    let offer = table
        .participants
        .iter()
        .filter(|participant| participant.id() != Some(caller))
        .find_map(|participant| participant.offer);
    let Some(offer) = offer else { return Ok(None) };
    let is_invited = cx.tables_here(kind).await?.iter().any(|table| table.invites(caller));
    Ok((!is_invited).then_some((table, offer)))
}

fn no_take_back(cx: &Cx, why: NoTakeBack) -> Rejection {
    match why {
        NoTakeBack::Counts => {
            let confirm = PREFER.on((), 1).button_for(Preference::Confirm, say!(cx.language(), "button-confirm-on"));
            refusal!(cx, "undo-rated").offering(cx, [Way::Tap(confirm)])
        }
        NoTakeBack::NoMove => refusal!(cx, "undo-no-move"),
        NoTakeBack::Luck => refusal!(cx, "undo-luck"),
        NoTakeBack::Departure => refusal!(cx, "undo-departure"),
    }
}

fn require_possible<G: GameCommands>(cx: &Cx, table: &Table, offer: Offer) -> Outcome<()> {
    let own = table.participant(cx.caller()).and_then(|participant| participant.offer);
    let key = match offer {
        _ if own == Some(offer) => key!("already-offered"),
        Offer::Draw if !G::DRAWS => key!("unknown-button"),
        Offer::Draw if !table.computers_would_draw() && table.computer_to_move().is_some() => key!("computer-thinks"),
        Offer::Draw if !table.computers_would_draw() => key!("computer-plays-on"),
        Offer::Pause if !table.policy.delays => key!("tournament-no-pause"),
        Offer::Pause | Offer::Undo if table.stage.is_paused() => key!("game-paused"),
        Offer::Resume if !table.stage.is_paused() => key!("not-paused"),
        Offer::AllowUndo => key!("unknown-button"),
        Offer::Resign if !table.is_offered(offer) => key!("offer-lapsed"),
        _ => return Ok(()),
    };
    Err(refusal!(cx, key))
}

pub async fn offer<G: GameCommands>(cx: &mut Cx, mut table: Table, offer: Offer) -> Outcome {
    let seat = cx.seat_at(&table)?;
    require_possible::<G>(cx, &table, offer)?;
    let asker = table.offering(offer).find_map(|participant| participant.seat).unwrap_or(seat);
    if offer == Offer::Undo {
        table.take_back_point(asker).map_err(|why| no_take_back(cx, why))?;
    }
    let (consent, now) = (table.offer(cx.caller(), offer), cx.tx.now);
    let agreed = matches!(consent, Consent::Complete);
    let events = match (consent, offer) {
        (Consent::Lacking(offered), Offer::Resume) => offered + table.give_notice(now),
        (Consent::Lacking(offered), _) => offered,
        (Consent::Complete, Offer::Draw) => table.enter::<G>(Entry::Draw, now)?,
        (Consent::Complete, Offer::Pause) => table.pause(asker, now),
        (Consent::Complete, Offer::Resume) => table.resume(now),
        (Consent::Complete, Offer::Undo | Offer::AllowUndo) => {
            table.take_back(asker, now).map_err(|why| no_take_back(cx, why))?
        }
        (Consent::Complete, Offer::Resign) => table.leave(asker, Departure::Resign, now)?,
    };
    cx.apply_and_show_or(&mut table, events, |language| {
        say!(language, if agreed { key!("done") } else { key!("offered") })
    })
    .await
}

pub async fn decline(cx: &mut Cx, mut table: Table) -> Outcome {
    cx.seat_at(&table)?;
    let events = table.decline(cx.caller()).ok_or_else(|| refusal!(cx, "offer-lapsed"))?;
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}

async fn give_time(cx: &mut Cx, mut table: Table) -> Outcome {
    cx.seat_at(&table)?;
    let other =
        table.could_give_time(cx.caller()).and_then(|other| Some((other.id()?, text::name(other, cx.language()))));
    let (other, who) = other.ok_or_else(|| refusal!(cx, "time-enough"))?;
    table.give_time(other);
    cx.tx.apply(&mut table, Events::NONE).await?;
    let span = text::span(table.terms.pace.turn().unwrap_or_default(), cx.language());
    Ok(cx.sub_panel(&table, note(say!(cx.language(), "time-given", who, span))))
}
