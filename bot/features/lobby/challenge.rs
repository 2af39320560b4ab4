//! Challenges and rematches, which wait for particular members, and the rock-paper-scissors that may decide who starts.

use super::commands::{join, open, require_seen};
use super::seating;
use super::seating::{USUAL_LEVEL, against_computer};
use super::seating::{begin, new_table, refuse_in_bot_dm, register_member, sit_down, sit_down_alone, sit_down_at};
use super::view::board;
use crate::base::reply::{Reply, Screen};
use crate::base::request::{AccountKind, Member};
use crate::base::words::{key, say};
use crate::features::access::checks::require_may_invite;
use crate::features::play::offers;
use crate::features::play::view::board::secrets_of;
use crate::handler::options::{FIRST, LEVEL, PACE, RATED};
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, run, table_tap};
use crate::handler::{Arg, Command, Cx, GameCommands, Outcome, Rejection, refusal};
use crate::table::Events;
use crate::table::{Cancellation, Hand, NewTable, Participant, Player, Stage, Table};
use crate::ui::actions::{ACCEPT, DECLINE, HAND, REMATCH};
use crate::ui::way_forward::Way;
use crate::ui::{note, text};

const OPPONENT: Arg<Member> = Arg::member("opponent");

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            table_tap!(ACCEPT, Writes, |cx, table, tap| {
                require_seen(cx, &table, tap.argument)?;
                accept(cx, table).await
            }),
            table_tap!(DECLINE, Writes, decline),
            table_tap!(HAND, Writes, |cx, table, tap| show_hand(cx, table, tap.argument, tap.number).await),
            table_tap!(REMATCH, Writes, rematch),
        ],
    }
}

/// Returns the commands that start a two-player game.
pub fn commands<G: GameCommands>() -> Vec<Command> {
    let rules = || G::rule_options().into_iter().chain([FIRST.optional(), PACE.optional()]);
    vec![
        Command::of::<G>("duel", Writes(run!(challenge::<G>)))
            .with([OPPONENT.required()])
            .with(rules())
            .with([RATED.optional()]),
        Command::of::<G>("open", Writes(run!(open::<G>))).with(rules()).with([RATED.optional()]),
        Command::of::<G>("accept", Writes(run!(accept_newest::<G>))),
        Command::of::<G>("decline", Writes(run!(decline_newest::<G>))),
        Command::of::<G>("computer", Writes(run!(computer::<G>))).with([LEVEL.optional()]).with(rules()),
    ]
}

async fn computer<G: GameCommands>(cx: &mut Cx) -> Outcome {
    against_computer::<G>(cx, cx.get(LEVEL).unwrap_or(USUAL_LEVEL)).await
}

async fn challenge<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let opponent = cx.required(OPPONENT)?;
    let who = text::member_name(&opponent.name, cx.language());
    let others = [Way::OpenTable(G::KIND), Way::PlayComputer(G::KIND)];
    match opponent.account_kind {
        AccountKind::ThisBot => return against_computer::<G>(cx, USUAL_LEVEL).await,
        AccountKind::OtherBot => return Err(refusal!(cx, "challenge-bot", who, game = G::NAME).offering(cx, others)),
        AccountKind::Person if opponent.id == cx.caller() => {
            return Err(refusal!(cx, "challenge-self", game = G::NAME).offering(cx, others));
        }
        AccountKind::Person => refuse_in_bot_dm(cx, G::KIND)?,
    }
    let (terms, challenger) = (seating::terms::<G>(cx).await?, sit_down(cx, G::KIND).await?);
    let theirs = cx.tx.db.tables_with(opponent.id, cx.request.channel, G::KIND).await?;
    if theirs.iter().any(|table| !table.stage.is_lobby() && !table.is_solo()) {
        return Err(refusal!(cx, "challenge-busy", who).offering(cx, others));
    }
    let instead = say!(cx.language(), "invitee-open-instead", game = G::NAME);
    require_may_invite(cx, opponent.id, &who)
        .await
        .map_err(|refusal| refusal.adding(|| instead).offering(cx, others))?;
    let preferences = register_member(cx, &opponent).await?;
    let invited =
        Participant { wants_notifications: preferences.notifications, ..Participant::member(&opponent) }.invited();
    let new = new_table(cx, terms, vec![challenger, invited]).await?;
    let (mut table, events) = cx.tx.open_table(new).await?;
    cx.apply_and_show(&mut table, events).await
}

async fn newest_invitation<G: GameCommands>(cx: &mut Cx) -> Outcome<Table> {
    let (caller, mut tables) = (cx.caller(), cx.tables_here(G::KIND).await?);
    match tables.iter().position(|table| table.invites(caller)) {
        Some(newest) => Ok(tables.swap_remove(newest)),
        None if tables.iter().any(|table| table.stage.is_lobby()) => Err(refusal!(cx, "own-challenge")),
        None => Err(refusal!(cx, "no-challenge", game = G::NAME)
            .offering(cx, [Way::OpenTable(G::KIND), Way::PlayComputer(G::KIND)])),
    }
}

/// Accepts an offer in the caller's game, or the newest challenge to the caller, or else the newest one to anybody.
async fn accept_newest<G: GameCommands>(cx: &mut Cx) -> Outcome {
    if let Some((table, offer)) = offers::made_to_caller(cx, G::KIND).await? {
        return offers::offer::<G>(cx, table, offer).await;
    }
    match newest_invitation::<G>(cx).await {
        Ok(table) => accept(cx, table).await,
        Err(refused @ Rejection::Refused(_)) => {
            let open = cx.tx.db.open_lobby(cx.request.channel, G::KIND).await?;
            join(cx, open.ok_or(refused)?).await
        }
        Err(rejection) => Err(rejection),
    }
}

async fn decline_newest<G: GameCommands>(cx: &mut Cx) -> Outcome {
    if let Some((table, _)) = offers::made_to_caller(cx, G::KIND).await? {
        return offers::decline(cx, table).await;
    }
    let table = newest_invitation::<G>(cx).await?;
    decline(cx, table).await
}

fn require_invited(cx: &Cx, table: &Table) -> Outcome<()> {
    let who = text::list(table.awaited().map(|participant| text::name(participant, cx.language())), cx.language());
    match table.stage {
        _ if table.invites(cx.caller()) => Ok(()),
        Stage::Lobby { .. } if table.stage.host() == Some(cx.caller()) => Err(refusal!(cx, "own-challenge")),
        Stage::Lobby { .. } if table.seats(cx.caller()) => Err(refusal!(cx, "already-accepted", who)),
        Stage::Lobby { .. } => Err(refusal!(cx, "not-invited", who).offering(cx, Way::into_game(table.terms.kind))),
        _ => Err(refusal!(cx, "challenge-over")),
    }
}

async fn agree(cx: &mut Cx, table: &mut Table) -> Outcome<Events> {
    require_invited(cx, table)?;
    sit_down_at(cx, table).await?;
    table.accept(cx.caller());
    if table.is_invitation() { Ok(Events::NONE) } else { begin(cx, table).await }
}

async fn accept(cx: &mut Cx, mut table: Table) -> Outcome {
    let events = agree(cx, &mut table).await?;
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}

async fn decline(cx: &mut Cx, mut table: Table) -> Outcome {
    require_invited(cx, &table)?;
    let events = table.cancel(Cancellation::Declined);
    cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await
}

async fn show_hand(cx: &mut Cx, mut table: Table, hand: Hand, round: usize) -> Outcome {
    let is_current = matches!(&table.stage, Stage::Hands { opening, .. } if opening.hands.len() == round);
    let events = match table.participant(cx.caller()) {
        _ if !is_current => return Err(refusal!(cx, "hands-over")),
        None => {
            return Err(refusal!(
                cx,
                "not-invited",
                who = text::list(
                    table.participants.iter().map(|participant| text::name(participant, cx.language())),
                    cx.language()
                )
            )
            .offering(cx, Way::into_game(table.terms.kind)));
        }
        Some(participant) if participant.ready => return Err(refusal!(cx, "hand-already-in")),
        Some(_) => table.show_hand(cx.caller(), hand, cx.tx.now),
    };
    if table.hand.is_none() {
        return cx.apply_and_show_or(&mut table, events, |language| say!(language, "done")).await;
    }
    cx.tx.apply(&mut table, events).await?;
    Ok(Reply::Private(note(say!(cx.language(), "hand-in", hand = board::hand_name(hand, cx.language())))))
}

/// Offers or accepts a rematch. The rematch gets a new message, so that the final board stays.
async fn rematch(cx: &mut Cx, old: Table) -> Outcome {
    if !old.stage.is_over() || !old.policy.rematches || old.participant(cx.caller()).is_none() {
        return Err(refusal!(
            cx,
            "rematch-not-yours",
            start = say!(cx.language(), key!("{}-how-to-start", old.terms.kind))
        ));
    }
    let (mut table, events) = match cx.tx.db.rematch_of(old.id).await? {
        // If the terms have changed, the player must accept on the rematch's own message, which shows them.
        Some(table)
            if !table.stage.is_lobby() || table.place.channel != cx.request.channel || table.terms != old.terms =>
        {
            let way = if table.place.channel == cx.request.channel { Way::Board(table.id) } else { Way::MyGames };
            return Err(refusal!(cx, "rematch-exists", link = cx.link(&table).await?).offering(cx, [way]));
        }
        Some(mut table) => {
            let events = agree(cx, &mut table).await?;
            (table, events)
        }
        None => offer_rematch(cx, &old).await?,
    };
    cx.tx.apply(&mut table, events).await?;
    let text = say!(cx.language(), if table.is_invitation() { key!("rematch-waiting") } else { key!("rematch-on") });
    Ok(Reply::Private(Screen { secrets_of: secrets_of(&table), ..note(text) }))
}

async fn offer_rematch(cx: &mut Cx, old: &Table) -> Outcome<(Table, Events)> {
    if old.participants.iter().any(|participant| participant.player == Player::Anonymous) {
        return Err(refusal!(cx, "rematch-impossible"));
    }
    match old.is_solo() {
        true => sit_down_alone(cx, old.terms.kind).await?,
        false => sit_down(cx, old.terms.kind).await?,
    };
    let new = new_table(cx, old.terms.clone(), old.rematch_participants(cx.caller())).await?;
    for participant in &new.participants {
        if let Some(member) = participant.id().filter(|&member| member != cx.caller()) {
            require_may_invite(cx, member, &text::name(participant, cx.language())).await?;
        }
    }
    let (mut table, mut events) =
        cx.tx.open_table(NewTable { rematch_of: Some(old.id), pace_is_chosen: true, ..new }).await?;
    if !table.is_invitation() {
        events += begin(cx, &mut table).await?;
    }
    Ok((table, events))
}
