//! What a front end learns about the places where games are played.

use super::App;
use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, ServerId};
use crate::base::place::Place;
use crate::handler::{Fault, Transaction};
use crate::store::model::{Chore, ThreadFault};
use crate::store::{self, Owner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceEvent {
    /// Its games end unrated, but a tournament's go back to that tournament's channel.
    ChannelGone(ChannelId),
    /// The bot was removed from the server. An outage is not this.
    ServerGone(ServerId),
    /// It is not among the bot's servers, for all anybody knows by mistake. Its clocks stand still until it is present.
    ServerMissing(ServerId),
    ServerPresent(ServerId),
    /// Boards cannot reach it, as in a locked thread, so its games' clocks stand still.
    Locked(ChannelId),
    Unlocked(ChannelId),
    /// The thread that a board asked for, or `None` if it could not be opened.
    Thread {
        board: BoardId,
        thread: Option<ChannelId>,
    },
}

impl App {
    pub async fn report(&self, event: PlaceEvent) -> store::Result<()> {
        let mut db = self.reader();
        // Most events are about places with no game, and must not cost a write.
        let matters = match event {
            PlaceEvent::ServerPresent(server) => db.is_gone(server).await?,
            PlaceEvent::Locked(channel) | PlaceEvent::Unlocked(channel) => db.count_open_in(channel).await? > 0,
            PlaceEvent::ChannelGone(_)
            | PlaceEvent::ServerGone(_)
            | PlaceEvent::ServerMissing(_)
            | PlaceEvent::Thread { .. } => true,
        };
        let lost =
            if let PlaceEvent::ChannelGone(channel) = event { db.boards_behind_in(channel).await? } else { Vec::new() };
        drop(db);
        if matters {
            Fault::only_storage(
                self.change(async |tx| {
                    for board in lost {
                        tx.give_up(board).await?;
                    }
                    tx.take_in(event).await
                })
                .await,
            )?;
        }
        Ok(())
    }
}

impl Transaction {
    async fn take_in(&mut self, event: PlaceEvent) -> Result<(), Fault> {
        match event {
            PlaceEvent::ChannelGone(channel) => self.add_chore(Chore::CloseChannel(channel), 0).await,
            PlaceEvent::ServerGone(server) => {
                self.db.set_gone(server, self.now).await?;
                self.add_chore(Chore::CloseServer(server), 0).await
            }
            PlaceEvent::ServerMissing(server) => Ok(self.db.set_gone(server, self.now).await?),
            PlaceEvent::ServerPresent(server) => self.welcome_back(server).await,
            PlaceEvent::Locked(channel) => self.set_locked(channel, true).await,
            PlaceEvent::Unlocked(channel) => self.set_locked(channel, false).await,
            PlaceEvent::Thread { board, thread } => self.move_into(board, thread).await,
        }
    }

    async fn set_locked(&mut self, channel: ChannelId, locked: bool) -> Result<(), Fault> {
        let (mut tables, mut next) = (Vec::new(), Some(0));
        while let Some(cursor) = next {
            let some;
            (some, next) = self.next_tables(Owner::Channel(channel), cursor).await?;
            tables.extend(some);
        }
        for mut table in tables {
            if table.stage.is_locked() != locked {
                table.set_locked(locked, self.now);
                self.save(&mut table).await?;
                if locked {
                    self.leave_out(BoardId::Table(table.id));
                    self.note_locked(&table).await?;
                }
            }
        }
        Ok(())
    }

    async fn move_into(&mut self, board: BoardId, thread: Option<ChannelId>) -> Result<(), Fault> {
        let BoardId::Table(id) = board else { return Ok(()) };
        let wanted = self.db.delivery(board).await?.wants_thread;
        let Some(mut table) = self.db.table(id).await?.filter(|_| wanted) else { return Ok(()) };
        let Place { server: Some(server), channel, .. } = table.place else { return Ok(()) };
        let mut settings = self.db.server(server, None).await?.settings;
        if settings.threads {
            let elsewhere = settings.thread_fault.filter(|fault| fault.channel != channel);
            settings.thread_fault = thread.map_or(Some(ThreadFault { channel, missing: None }), |_| elsewhere);
            self.db.set_settings(server, &settings).await?;
        }
        table.set_wants_thread(false);
        table.rehouse(Place::in_server(server, thread.unwrap_or(channel)), self.now);
        self.save(&mut table).await?;
        self.note_housed(table.tournament).await
    }
}
