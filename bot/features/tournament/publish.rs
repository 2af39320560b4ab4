//! Showing a tournament in its channel.

use super::model::Tournament;
use super::queries;
use crate::base::delivery::{BoardId, DeliveryChange, PingChange};
use crate::base::reply::Screen;
use crate::features::delivery::consent::{self, Reason};
use crate::handler::{Cx, Outcome};
use crate::handler::{Fault, Transaction};
use crate::ui::{Linked, link};

/// This change makes the front end send the line that names the champion, or delete it if there is no champion.
pub const REFRESH_CHAMPION_LINE: DeliveryChange = DeliveryChange { ping: PingChange::Clear, wants_thread: None };

/// Stores a tournament as it is, and has its message redrawn.
pub async fn publish(tx: &mut Transaction, tournament: &Tournament, change: DeliveryChange) -> Result<(), Fault> {
    queries::save_tournament(&mut tx.db, tournament).await?;
    tx.touch(BoardId::Tournament(tournament.id), change).await.map(drop)
}

/// Posts in a tournament's channel, and pings only the members who want notifications.
pub async fn tell(
    tx: &mut Transaction,
    tournament: &Tournament,
    screens: impl IntoIterator<Item = Screen, IntoIter: Send>,
) -> Result<(), Fault> {
    for screen in screens {
        let screen = consent::with_allowed_pings(tx, tournament.place, Reason::News, screen).await?;
        tx.post(tournament.place, screen).await?;
    }
    Ok(())
}

/// Returns a tournament together with the link to its message.
pub async fn linked_tournament<'a>(cx: &mut Cx, tournament: &'a Tournament) -> Outcome<Linked<'a, Tournament>> {
    let shown = cx.tx.db.delivery(BoardId::Tournament(tournament.id)).await?.shown;
    Ok(Linked { subject: tournament, link: link(tournament.place, shown) })
}
