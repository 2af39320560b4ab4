//! `/watch`: the games that are being played on the server.

use super::options::MEMBER;
use super::spec::Handler::Reads;
use super::spec::{Family, run, tap};
use super::{Arg, Command, Cx, Outcome};
use crate::actions::RUNNING_GAMES;
use crate::ids::{MemberId, TableId};
use crate::request::Member;
use crate::view::watch::{self, Listing, NowPlaying};

const PLAYER: Arg<Member> = MEMBER.described_as("watched-member");

pub(super) fn family() -> Family {
    let watch = Reads(run!(|cx| list(cx, cx.get(PLAYER).map(|member| member.id), 0)));
    Family {
        commands: vec![Command::new("watch", watch).with([PLAYER.optional()])],
        buttons: vec![tap!(RUNNING_GAMES, Reads, |cx, tap| list(cx, tap.subject, tap.number).await)],
    }
}

async fn list(cx: &mut Cx, player: Option<MemberId>, page: usize) -> Outcome {
    let ids = cx.running_games(player).await?;
    let listing = Listing::new(player, ids.len(), page);
    let tables = cx.tx.db.tables(&ids[listing.range()]).await?;
    let tables = cx.all_linked(&tables).await?;
    Ok(cx.private(watch::games(&listing, &tables, cx.language())))
}

impl Cx {
    /// Everybody's or one player's, as far as they are within the caller's reach. Newest first.
    async fn running_games(&mut self, player: Option<MemberId>) -> Outcome<Vec<TableId>> {
        let all = self.tx.db.running_tables(self.request.server, player).await?;
        self.within_reach(all).await
    }

    /// What a profile says of a member's games. It is public, so it links only to one that all its readers can see.
    pub(super) async fn now_playing(&mut self, member: MemberId) -> Outcome<NowPlaying> {
        let (ids, here) = (self.running_games(Some(member)).await?, self.request.channel);
        let mut tables = self.tx.db.tables(&ids).await?;
        tables.retain(|it| it.place.channel == here || self.request.directory.is_as_open(it.place.channel, here));
        let newest = match tables.first() {
            Some(table) => Some((table.terms.kind, self.link(table).await?)),
            None => None,
        };
        Ok(NowPlaying { member, games: ids.len(), newest })
    }
}
