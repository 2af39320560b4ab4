//! The `/play` command, which finds an opponent anywhere on the server.

use super::view;
use super::withdrawal::{is_lone_offer, withdraw_offer};
use crate::base::ids::TableId;
use crate::base::kind::{Kind, with_game};
use crate::features::access::checks::require_not_banned;
use crate::features::access::queries::kept_apart;
use crate::features::lobby::commands::{open, require_seen, take_seat};
use crate::features::play::start_pings::call_players;
use crate::handler::options::{GAME, PACE};
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Arg, Command, Cx, Outcome, Rejection, refusal};
use crate::table::{Pace, PublicTable, Table};
use crate::ui::actions::{FIND, TAKE};
use crate::ui::way_forward::Way;

/// The most waiting tables that are searched, starting with the oldest.
const MOST_CONSIDERED: usize = 200;

const WANTED_GAME: Arg<Kind> = GAME.described_as("wanted-game");
const WANTED_PACE: Arg<Pace> = PACE.described_as("wanted-pace");

pub fn routes() -> Routes {
    Routes {
        commands: vec![Command::new("play", Writes(run!(play))).with([WANTED_GAME.optional(), WANTED_PACE.optional()])],
        buttons: vec![
            tap!(FIND, Writes, |cx, tap| find(cx, LobbyFilter { kind: Some(tap.argument), pace: None }).await),
            tap!(TAKE, Writes, |cx, tap| take_listed(cx, tap.subject, tap.argument).await),
        ],
    }
}

/// The game and the pace that the caller wants. `None` accepts any.
#[derive(Clone, Copy, Default, PartialEq)]
struct LobbyFilter {
    kind: Option<Kind>,
    pace: Option<Pace>,
}

impl LobbyFilter {
    fn fits(self, table: &PublicTable) -> bool {
        self.kind.is_none_or(|kind| kind == table.terms.kind) && self.pace.is_none_or(|pace| pace == table.terms.pace)
    }

    /// Returns the game to offer: the one that was named, or else the one that needs the fewest players to be full.
    fn game(self) -> Kind {
        let smallest = Kind::ALL.iter().copied().min_by_key(|kind| *kind.players().end());
        self.kind.or(smallest).unwrap_or(Kind::ALL[0])
    }
}

pub async fn play(cx: &mut Cx) -> Outcome {
    let filter = LobbyFilter { kind: cx.get(WANTED_GAME), pace: cx.get(WANTED_PACE) };
    if filter != LobbyFilter::default() {
        return find(cx, filter).await;
    }
    let tables = waiting(cx, filter).await?;
    let tables = cx.all_linked(&tables).await?;
    Ok(cx.private(view::waiting(&tables, cx.caller(), cx.language())))
}

/// Returns the open lobbies in channels that the caller can reach, oldest first. Each has a free seat or already seats
/// the caller.
async fn waiting(cx: &mut Cx, filter: LobbyFilter) -> Outcome<Vec<Table>> {
    require_not_banned(cx).await?;
    let all = cx.tx.db.open_lobbies(cx.request.server, filter.kind, filter.pace).await?;
    let ids = cx.within_reach(all).await?;
    let mut tables = cx.tx.db.tables(&ids[..ids.len().min(MOST_CONSIDERED)]).await?;
    let is_apart = kept_apart(&mut cx.tx.db, cx.request.server, cx.request.caller.id).await?;
    tables.retain(|table| table.seats(cx.caller()) || !table.is_full() && !table.members().any(&is_apart));
    Ok(tables)
}

async fn find(cx: &mut Cx, filter: LobbyFilter) -> Outcome {
    let (own, others): (Vec<Table>, _) = waiting(cx, filter).await?.into_iter().partition(|it| it.seats(cx.caller()));
    let settings = cx.server().await?.settings;
    let accepts_no_clock = filter.pace.or(settings.pace).unwrap_or(cx.tx.config().default_pace) == Pace::None;
    // A member who is already waiting with another member is not moved to a different table.
    if own.iter().all(|table| table.members().count() == 1) {
        for table in others.into_iter().filter(|table| accepts_no_clock || table.terms.pace != Pace::None) {
            let beside = cx.shared_table(table.place.channel, table.terms.kind).await?;
            if beside.is_none_or(|beside| beside.is_challenge() && beside.is_open_lobby()) {
                return take(cx, table, filter).await;
            }
        }
    }
    if let Some(table) = own.first() {
        return Err(Rejection::Refused(Box::new(view::still_waiting(&cx.linked(table).await?, cx.language()))));
    }
    cx.require_allowed(&settings, |channel| cx.sees(channel))?;
    with_game!(filter.game(), G => open::<G>(cx).await)
}

/// Seats the caller at a table that they picked from a list. Their roles may have changed since the list was drawn, so
/// everything is checked again.
async fn take_listed(cx: &mut Cx, id: TableId, digest: u16) -> Outcome {
    let table = cx.table(id).await?;
    let is_apart = kept_apart(&mut cx.tx.db, cx.request.server, cx.request.caller.id).await?;
    if !table.is_open_lobby()
        || table.members().any(is_apart)
        || table.stage.is_locked()
        || cx.within_reach([(id, table.place.channel)]).await?.is_empty()
    {
        return Err(refusal!(cx, "play-gone")
            .offering(cx, [Way::FindGame(table.terms.kind), Way::PlayComputer(table.terms.kind)]));
    }
    require_seen(cx, &table, digest)?;
    let filter = LobbyFilter { kind: Some(table.terms.kind), pace: Some(table.terms.pace) };
    take(cx, table, filter).await
}

async fn take(cx: &mut Cx, mut table: Table, filter: LobbyFilter) -> Outcome {
    let mut events = take_seat(cx, &mut table).await?;
    events += call_players(cx, &table).await?;
    cx.tx.apply(&mut table, events).await?;
    withdraw_offers(cx, LobbyFilter { kind: Some(table.terms.kind), ..filter }).await?;
    let table = cx.linked(&table).await?;
    Ok(cx.private(view::seated(&table, cx.caller(), cx.language())))
}

/// Withdraws the caller's other offers that fit `filter`. They have found a game, and must not be given a second one.
async fn withdraw_offers(cx: &mut Cx, filter: LobbyFilter) -> Outcome<()> {
    let is_other = |table: &Table| is_lone_offer(table) && filter.fits(table);
    for mut table in cx.tx.db.tables_of(cx.caller(), cx.request.server).await?.into_iter().filter(is_other) {
        withdraw_offer(&mut cx.tx, &mut table).await?;
    }
    Ok(())
}
