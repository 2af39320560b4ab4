//! Giving every refusal a way forward.
//!
//! A handler that knows what helps names it with [`Rejection::offering`](crate::handler::Rejection::offering). Any
//! other refusal gets the buttons that suit what its request was about.

use crate::base::kind::Kind;
use crate::base::reply::{Reply, Screen};
use crate::base::request::{Input, Request};
use crate::base::words::say;
use crate::features::tournament::actions::TOURNAMENT_LIST;
use crate::handler::{Cx, Fault};
use crate::table::{PublicTable, Table};
use crate::ui::buttons::action_name;
use crate::ui::way_forward::{Way, way_rows};

/// Undoes a refused request, and answers it with `screen`.
pub async fn refusal_reply(cx: &mut Cx, mut screen: Screen) -> Result<Reply, Fault> {
    cx.roll_back().await?;
    if screen.rows.is_empty() {
        let ways = match table_in_question(cx).await? {
            Some(table) => ways_from_table(&cx.request, &table),
            None => ways_from_topic(&cx.request),
        };
        screen.rows = way_rows(&cx.request, ways);
    }
    Ok(Reply::Private(Screen { is_refusal: true, ..screen }))
}

/// Returns the first word of a command or of a button's action, such as `hare` or `tournament`.
fn topic(input: &Input) -> &str {
    let name = match input {
        Input::Command { path, .. } => path,
        Input::Tap { id, .. } => action_name(id),
    };
    name.split([' ', '-']).next().unwrap_or_default()
}

/// Returns the table that the handler looked at, or else the caller's own table of the game that the request names.
async fn table_in_question(cx: &mut Cx) -> Result<Option<Table>, Fault> {
    let (caller, channel) = (cx.caller(), cx.request.channel);
    let table = match (cx.tx.tagged_table(), topic(&cx.request.input).parse::<Kind>()) {
        (Some(id), _) => cx.tx.db.table(id).await?,
        (None, Ok(kind)) => cx.tx.db.tables_with(caller, channel, kind).await?.into_iter().next(),
        (None, Err(_)) => None,
    };
    // A button must not show a table in a channel that the caller may be unable to see.
    Ok(table.filter(|table| table.place.channel == channel))
}

fn ways_from_table(request: &Request, table: &PublicTable) -> Vec<Way> {
    let (board, kind) = (Way::Board(table.id), table.terms.kind);
    if !table.stage.is_open() {
        return Way::into_game(kind).to_vec();
    }
    if !table.stage.is_running() || table.policy.voting {
        return vec![board];
    }
    if table.seats(request.caller.id) {
        return vec![board, Way::PrivateView(table.id, kind)];
    }
    Way::into_game(kind).to_vec()
}

/// Chooses the ways for a request about no table. At least one of them is always open to the caller.
fn ways_from_topic(request: &Request) -> Vec<Way> {
    let tournaments = TOURNAMENT_LIST.alone().button(say!(request.language, "button-tournaments"));
    let is_listing = matches!(&request.input, Input::Tap { id, .. } if action_name(id) == TOURNAMENT_LIST.name());
    match topic(&request.input) {
        "preferences" => vec![Way::Preferences],
        "settings" => vec![Way::ServerSettings, Way::Help(None)],
        "table" | "bring" => vec![Way::MyGames, Way::Help(None)],
        "tournament" if !is_listing && !request.place().is_direct() => vec![Way::Tap(tournaments), Way::Help(None)],
        other => vec![Way::Help(other.parse().ok())],
    }
}
