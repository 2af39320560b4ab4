//! Finding the table that a request refers to, and the caller's seat at it.

use menagerie_rules::Seat;

use super::options::GAME_IF_TWO;
use super::{Cx, Outcome, Rejection, refusal};
use crate::base::ids::{ChannelId, MemberId, TableId};
use crate::base::kind::Kind;
use crate::base::place::{Place, PlaceKind};
use crate::base::words::{key, say};
use crate::table::{Offer, PublicTable, Stage, Table};
use crate::ui::actions::OFFER;
use crate::ui::text;
use crate::ui::way_forward::Way;

/// Chooses the table that a member most likely means: a game among members, then a game against computers, then a
/// lobby.
///
/// Only a tournament without threads can give them two games among members. A game that waits for them is then
/// preferred.
fn most_relevant(tables: Vec<Table>, member: MemberId) -> Option<Table> {
    let seated = tables.into_iter().filter(|table| table.seats(member));
    seated.min_by_key(|table| (table.stage.is_lobby(), table.is_solo(), !table.awaits(member)))
}

impl Cx {
    /// Loads a table of this server, or one that was opened in this channel before the server had the bot. In the
    /// second case, the request is from then on treated as coming from outside the bot's servers.
    pub async fn table(&mut self, id: TableId) -> Outcome<Table> {
        let table = self.tx.db.table(id).await?;
        if let Some(&Place { server: Some(server), channel, kind: PlaceKind::Chat(outside) }) =
            table.as_ref().map(|it| &it.place)
            && channel == self.request.channel
        {
            self.request.server = server;
            self.request.outside = self.request.outside.or(Some(outside));
        }

        let table = table.filter(|table| table.place.server == Some(self.request.server));
        self.tx.tag_with_table(id);
        table.ok_or_else(|| refusal!(self, "table-gone").offering(self, [Way::MyGames, Way::Help(None)]))
    }

    pub async fn tapped_table(&mut self, id: TableId) -> Outcome<Table> {
        let table = self.table(id).await?;
        if self.tx.db.is_writing() && table.stage.is_open() && table.place.channel != self.request.channel {
            return Err(
                refusal!(self, "table-elsewhere", link = self.link(&table).await?).offering(self, [Way::MyGames])
            );
        }
        Ok(table)
    }

    /// Returns this channel's open tables of one game at which the caller is seated or invited.
    pub async fn tables_here(&mut self, kind: Kind) -> Outcome<Vec<Table>> {
        Ok(self.tx.db.tables_with(self.caller(), self.request.channel, kind).await?)
    }

    /// Returns the table that the caller's commands for one game refer to in this channel.
    pub async fn seated_table(&mut self, kind: Kind) -> Outcome<Option<Table>> {
        Ok(most_relevant(self.tables_here(kind).await?, self.caller()))
    }

    /// Returns the table of one game in `channel` at which the caller plays against other members, or waits for them.
    pub async fn shared_table(&mut self, channel: ChannelId, kind: Kind) -> Outcome<Option<Table>> {
        let mut tables = self.tx.db.tables_with(self.caller(), channel, kind).await?;
        tables.retain(|table| !table.is_solo());
        Ok(most_relevant(tables, self.caller()))
    }

    /// Returns the table in this channel at which `member` is seated. If they play both games here, the `game` option
    /// must say which.
    pub async fn table_here(&mut self, member: MemberId) -> Outcome<Option<Table>> {
        let channel = self.request.channel;
        let kind = self.get(GAME_IF_TWO);
        let mut tables = self.tx.db.tables_of(member, self.request.server).await?;
        tables.retain(|table| {
            table.place.channel == channel && table.seats(member) && kind.is_none_or(|it| it == table.terms.kind)
        });
        if tables.iter().any(|table| table.terms.kind != tables[0].terms.kind) {
            return Err(refusal!(self, "table-which-game"));
        }
        Ok(most_relevant(tables, member))
    }

    /// Returns this channel's latest table of one game at which anybody may vote, whether or not it is over.
    pub async fn last_voting_table(&mut self, kind: Kind) -> Outcome<Option<Table>> {
        Ok(self.tx.db.last_voting_table(self.request.server, self.request.channel, kind).await?)
    }

    /// Returns this channel's running table of one game at which anybody may vote.
    pub async fn voting_table(&mut self, kind: Kind) -> Outcome<Option<Table>> {
        Ok(self.last_voting_table(kind).await?.filter(|table| table.stage.is_running()))
    }

    /// Returns the table that the caller's typed moves apply to: their own running game, or else the one at which
    /// anybody may vote.
    pub async fn playing_table(&mut self, kind: Kind) -> Outcome<Table> {
        let table = match self.seated_table(kind).await?.filter(|own| !own.stage.is_lobby()) {
            None => self.voting_table(kind).await?,
            own => own,
        };
        let Some(table) = table else { return self.own_table(kind).await };
        self.tx.tag_with_table(table.id);
        Ok(table)
    }

    /// Returns the caller's table of one game in this channel, or a refusal that says where to play.
    pub async fn own_table(&mut self, kind: Kind) -> Outcome<Table> {
        if let Some(table) = self.seated_table(kind).await? {
            self.tx.tag_with_table(table.id);
            return Ok(table);
        }
        let caller = self.caller();
        let mut elsewhere = self.tx.db.tables_of(self.caller(), self.request.server).await?;
        elsewhere.retain(|table| table.terms.kind == kind);
        Err(match elsewhere.first() {
            Some(table) if table.invites(caller) => {
                refusal!(self, "no-table-but-invited", link = self.link(table).await?).offering(
                    self,
                    [if table.place.channel == self.request.channel { Way::Board(table.id) } else { Way::MyGames }],
                )
            }
            Some(table) => refusal!(self, "no-table-here", link = self.link(table).await?)
                .offering(self, [Way::MyGames, Way::PlayComputer(kind)]),
            None => self.no_table(kind),
        })
    }

    pub fn no_table(&self, kind: Kind) -> Rejection {
        refusal!(self, "no-table", start = say!(self.language(), key!("{kind}-how-to-start")))
            .offering(self, Way::into_game(kind))
    }

    /// Returns the caller's seat in a running game, or a refusal that explains why they have none.
    pub fn seat_at(&self, table: &PublicTable) -> Outcome<Seat> {
        let participant = table.participant(self.caller());
        match table.stage {
            Stage::Over { .. } | Stage::Cancelled { .. } => Err(refusal!(self, "game-over")),
            _ if participant.is_none() => Err(refusal!(
                self,
                "spectator",
                start = say!(self.language(), key!("{}-how-to-start", table.terms.kind))
            )),
            Stage::Hands { .. } => Err(refusal!(self, "hands-first")),
            Stage::Lobby { .. } if table.is_invitation() || table.begins_when_full() => {
                Err(refusal!(self, "not-accepted"))
            }
            Stage::Lobby { .. } => Err(refusal!(self, "not-begun")),
            Stage::Running { .. } => participant
                .filter(|participant| participant.is_seated)
                .and_then(|participant| participant.seat)
                .ok_or_else(|| refusal!(self, "you-left")),
        }
    }

    /// Returns the seat for which the caller may choose a move now: their own, or one whose moves are voted on.
    pub fn seat_to_move(&self, table: &PublicTable) -> Outcome<Seat> {
        if table.policy.voting && table.stage.is_running() {
            return table.voting_seat().ok_or_else(|| refusal!(self, "crowd-thinking"));
        }
        self.turn_at(table)
    }

    /// Returns the caller's seat if it is their turn, and a refusal otherwise.
    pub fn turn_at(&self, table: &PublicTable) -> Outcome<Seat> {
        let seat = self.seat_at(table)?;
        match table.mover() {
            _ if table.stage.is_paused() => {
                let resume = OFFER.at(table).button_for(Offer::Resume, say!(self.language(), "button-agree-resume"));
                Err(refusal!(self, "game-paused").offering(self, [Way::Tap(resume), Way::Board(table.id)]))
            }
            Some(mover) if mover.seat != Some(seat) => {
                Err(refusal!(self, "not-your-turn", who = text::name(mover, self.language())))
            }
            _ => Ok(seat),
        }
    }
}
