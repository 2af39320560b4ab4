//! Calling players back to a table that they stopped watching while it waited.

use crate::base::ids::MemberId;
use crate::features::matchmaking;
use crate::handler::{Cx, Outcome};
use crate::table::Event;
use crate::table::Events;
use crate::table::{Pace, Tabletop};

impl Cx {
    /// Calls every player to a game that has just begun, or a lobby's host to their first guest.
    pub async fn call_players(&mut self, table: &Tabletop) -> Outcome<Events> {
        let Some(host) = table.stage.host() else {
            return Ok(Event::Summoned.into());
        };
        if table.members().count() == 2 && table.sitter(host).is_some_and(|host| host.wants_notifications) {
            let call = matchmaking::view::call_host(&self.linked(table).await?, host, &self.request.caller.name);
            self.tx.post(table.place, call).await?;
        }
        Ok(Events::NONE)
    }

    /// Whether another of a table's members has gone off to play the computer.
    pub async fn has_absentee(&mut self, table: &Tabletop) -> Outcome<bool> {
        let others: Vec<MemberId> = table.members().filter(|&member| member != self.caller()).collect();
        for member in others {
            if self.tx.db.tables_of(member, self.request.server).await?.iter().any(|other| other.is_solo()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lets the games against computers that a table's members have beside it wait, by taking their clocks away.
    pub async fn set_solo_games_aside(&mut self, table: &Tabletop) -> Outcome<()> {
        for member in table.members() {
            for mut other in self.tx.db.tables_with(member, table.place.channel, table.terms.kind).await? {
                if other.is_solo() && other.terms.pace != Pace::None {
                    other.terms.pace = Pace::None;
                    other.restart_clock(self.tx.now);
                    self.tx.apply(&mut other, Events::NONE).await?;
                }
            }
        }
        Ok(())
    }
}
