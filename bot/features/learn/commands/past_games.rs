//! Chooses the finished game to replay or review.

use menagerie_rules::Seat;

use crate::base::ids::TableId;
use crate::base::reply::Suggestion;
use crate::base::request::Value;
use crate::base::words::{key, say};
use crate::features::learn::view::buttons::{replay_button, review_button};
use crate::features::learn::view::{GameTutor, replay};
use crate::features::ratings;
use crate::handler::{Arg, Cx, Outcome, refusal};
use crate::table::{PublicTable, Stage, Table};
use crate::ui::way_forward::Way;

/// The number of the caller's recent games that are searched. An older game can be opened by its number.
const RECENT: u32 = 100;

pub(super) const PAST_GAME: Arg<String> = Arg::text("game").described_as("past-game");

async fn recent<G: GameTutor>(cx: &mut Cx) -> Outcome<Vec<PublicTable>> {
    Ok(ratings::queries::past_games(&mut cx.tx.db, cx.request.caller.id, cx.request.server, Some(G::KIND), RECENT)
        .await?)
}

/// Returns the caller's games whose label contains what they typed, newest first.
async fn matching<G: GameTutor>(cx: &mut Cx) -> Outcome<Vec<(TableId, String)>> {
    let (tables, typed) = (recent::<G>(cx).await?, cx.typed(PAST_GAME).to_lowercase());
    let labelled = tables.iter().map(|table| (table.id, replay::label(table, cx.caller(), cx.language())));
    Ok(labelled.filter(|(_, label)| label.to_lowercase().contains(&typed)).collect())
}

pub(super) async fn suggest<G: GameTutor>(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let games = matching::<G>(cx).await?;
    Ok(games.into_iter().map(|(id, label)| Suggestion { label, value: Value::Text(id.to_string()) }).collect())
}

/// Returns the game that the caller named. The default is the last game that they or a crowd finished in this channel.
pub(super) async fn chosen<G: GameTutor>(cx: &mut Cx) -> Outcome<Table> {
    let id = match cx.get(PAST_GAME).map(|typed| typed.trim().trim_start_matches('#').parse()) {
        None => Some(last_here::<G>(cx).await?),
        Some(Ok(id)) => Some(id),
        Some(Err(_)) => matching::<G>(cx).await?.first().map(|&(id, _)| id),
    };
    let table = match id {
        Some(id) => cx.tx.db.table(id).await?,
        None => None,
    };
    // A number must not open a stranger's game in a channel that the caller may not see.
    let is_known = |table: &Table| {
        (table.place.server, table.terms.kind) == (Some(cx.request.server), G::KIND)
            && (table.place.channel == cx.request.channel || table.participant(cx.caller()).is_some())
    };
    table.filter(is_known).ok_or_else(|| refusal!(cx, "past-unknown"))
}

async fn last_here<G: GameTutor>(cx: &mut Cx) -> Outcome<TableId> {
    let tables = recent::<G>(cx).await?;
    let voted = cx.last_voting_table(G::KIND).await?.map(|table| table.public).filter(|table| table.stage.is_over());
    let own = tables.iter().find(|table| table.place.channel == cx.request.channel);
    if let Some(table) = voted.iter().chain(own).max_by_key(|table| table.updated_at) {
        return Ok(table.id);
    }
    Err(match cx.seated_table(G::KIND).await? {
        Some(table) => refusal!(cx, "past-running").offering(cx, [Way::Board(table.id)]),
        None if tables.is_empty() => {
            refusal!(cx, "past-none", start = say!(cx.language(), key!("{}-how-to-start", G::NAME)))
                .offering(cx, Way::into_game(G::KIND))
        }
        None => {
            let look_back = |last| [replay_button(last, cx.language()), review_button(last, cx.language())];
            refusal!(cx, "past-elsewhere").offering(cx, tables.first().into_iter().flat_map(look_back).map(Way::Tap))
        }
    })
}

/// Returns what each seat knew in private. It refuses a game that is not over, so every replay and review calls it
/// first.
pub(super) fn revealed_secrets<G: GameTutor>(cx: &Cx, table: &Table) -> Outcome<Vec<G::Secrets>> {
    match table.stage {
        Stage::Over { .. } => Seat::all(table.participants.len()).map(|seat| Ok(table.secrets::<G>(seat)?)).collect(),
        Stage::Cancelled { .. } => Err(refusal!(cx, "past-unknown")),
        Stage::Lobby { .. } | Stage::Hands { .. } | Stage::Running { .. } => Err(refusal!(cx, "past-running")),
    }
}
