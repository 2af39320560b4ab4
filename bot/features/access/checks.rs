//! The checks that run whenever a member starts a game, joins one or invites somebody.

use super::queries::{self, Sanction};
use crate::base::ids::{MemberId, ServerId};
use crate::handler::{Cx, Outcome, refusal};
use crate::store::model::Server;
use crate::table::PublicTable;
use crate::ui::way_forward::Way;

/// Returns the server whose bans and settings apply here. A game started through a user install is stored under a
/// separate id, but it still follows the rules of the server that it is played in.
async fn ruling_server(cx: &mut Cx) -> Outcome<ServerId> {
    match cx.place().real_server() {
        Some(real) if real != cx.request.server && !cx.tx.db.is_gone(real).await? => Ok(real),
        _ => Ok(cx.request.server),
    }
}

/// Refuses a caller who is banned from this server's games.
pub async fn require_not_banned(cx: &mut Cx) -> Outcome<()> {
    let (server, caller) = (ruling_server(cx).await?, cx.caller());
    if queries::has_sanction(&mut cx.tx.db, server, caller, Sanction::Ban).await? {
        return Err(refusal!(cx, "you-are-banned").offering(cx, [Way::Help(None)]));
    }
    Ok(())
}

/// Refuses unless the caller may start a game in this channel. `stored` is the server that the game is stored under.
pub async fn require_may_play_here(cx: &mut Cx, stored: &Server) -> Outcome<()> {
    require_not_banned(cx).await?;
    let ruling = match ruling_server(cx).await? {
        server if server == cx.request.server => None,
        server => Some(cx.tx.db.server(server, None).await?),
    };
    let settings = &ruling.as_ref().unwrap_or(stored).settings;
    cx.require_allowed(settings, |channel| cx.sees(channel) || !cx.request.directory.knows(channel))
}

/// Refuses unless the caller may take a seat at `table`.
pub async fn require_may_join(cx: &mut Cx, table: &PublicTable) -> Outcome<()> {
    if table.place.channel == cx.request.channel {
        let server = cx.server().await?;
        require_may_play_here(cx, &server).await?;
    } else {
        // Only `/play` seats a member in another channel, and it has checked that channel.
        require_not_banned(cx).await?;
    }
    let caller = cx.caller();
    if let Some(host) = table.stage.host().filter(|_| table.is_open_lobby())
        && queries::has_blocked(&mut cx.tx.db, host, caller).await?
    {
        return Err(refusal!(cx, "cannot-join").offering(cx, Way::into_game(table.terms.kind)));
    }
    Ok(())
}

/// Refuses unless the caller may invite `member`. `who` is the member's name, for the refusal.
///
/// A blocked caller gets the same refusal as if the member had turned challenges off, so the block stays private.
pub async fn require_may_invite(cx: &mut Cx, member: MemberId, who: &str) -> Outcome<()> {
    require_not_banned(cx).await?;
    let (ruling, stored, caller) = (ruling_server(cx).await?, cx.request.server, cx.caller());
    let db = &mut cx.tx.db;
    if queries::has_sanction(db, ruling, member, Sanction::Ban).await? {
        return Err(refusal!(cx, "invitee-banned", who));
    }
    let is_welcome = db.preferences(stored, member).await?.challenges
        && db.preferences(ruling, member).await?.challenges
        && !queries::has_blocked(db, member, caller).await?;
    if is_welcome { Ok(()) } else { Err(refusal!(cx, "invitee-closed", who)) }
}
