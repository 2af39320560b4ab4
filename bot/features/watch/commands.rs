//! The `/watch` command, which lists the running games on the server.

use super::view::{self, Listing, NowPlaying};
use crate::base::ids::{MemberId, TableId};
use crate::base::request::Member;
use crate::handler::options::MEMBER;
use crate::handler::spec::Handler::ReadsFirst;
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Arg, Command, Cx, Outcome};
use crate::ui::actions::RUNNING_GAMES;

const PLAYER: Arg<Member> = MEMBER.described_as("watched-member");

pub fn routes() -> Routes {
    let watch = ReadsFirst(run!(|cx| list(cx, cx.get(PLAYER).map(|member| member.id), 0)));
    Routes {
        commands: vec![Command::new("watch", watch).with([PLAYER.optional()])],
        buttons: vec![tap!(RUNNING_GAMES, ReadsFirst, |cx, tap| list(cx, tap.subject, tap.number).await)],
    }
}

async fn list(cx: &mut Cx, player: Option<MemberId>, page: usize) -> Outcome {
    let ids = running_games(cx, player).await?;
    let listing = Listing::new(player, ids.len(), page);
    let tables = cx.tx.db.tables(&ids[listing.range()]).await?;
    let tables = cx.all_linked(&tables).await?;
    Ok(cx.private(view::games(&listing, &tables, cx.language())))
}

/// Returns the running games in channels that the caller can reach, newest first. With a `player`, it returns only that
/// player's games.
async fn running_games(cx: &mut Cx, player: Option<MemberId>) -> Outcome<Vec<TableId>> {
    let all = cx.tx.db.running_tables(cx.request.server, player).await?;
    cx.within_reach(all).await
}

/// Returns a member's running games for their profile. A profile is public, so it links only to a game that all its
/// readers can see.
pub async fn now_playing(cx: &mut Cx, member: MemberId) -> Outcome<NowPlaying> {
    let (ids, here) = (running_games(cx, Some(member)).await?, cx.request.channel);
    let mut tables = cx.tx.db.tables(&ids).await?;
    tables.retain(|it| it.place.channel == here || cx.request.directory.is_as_open(it.place.channel, here));
    let newest = match tables.first() {
        Some(table) => Some((table.terms.kind, cx.link(table).await?)),
        None => None,
    };
    Ok(NowPlaying { member, games: ids.len(), newest })
}
