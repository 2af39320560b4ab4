//! What a front end learns about the places where games are played.

use super::{App, Fault, Work};
use crate::ids::{ChannelId, ServerId};
use crate::reply::BoardId;
use crate::store;
use crate::table::Call;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Its games end unrated.
    ChannelGone(ChannelId),
    /// The bot was removed from the server. An outage is not this.
    ServerGone(ServerId),
    ServerPresent(ServerId),
    /// A locked thread stops its games' clocks.
    Locked(ChannelId),
    Unlocked(ChannelId),
    /// The thread that a board asked for, or `None` if it could not be opened.
    Thread {
        board: BoardId,
        thread: Option<ChannelId>,
    },
}

impl App {
    pub async fn report(&self, news: News) -> store::Result<()> {
        let mut work = self.work();
        // Most news is about places with no game, and must not cost a write.
        let matters = match news {
            News::ServerPresent(server) => work.db.is_gone(server).await?,
            News::Locked(channel) | News::Unlocked(channel) => work.db.count_open_in(channel).await? > 0,
            News::ChannelGone(_) | News::ServerGone(_) | News::Thread { .. } => true,
        };
        if matters {
            Fault::only_storage(work.take_in(news).await)?;
        }
        Ok(())
    }
}

impl Work {
    async fn take_in(&mut self, news: News) -> Result<(), Fault> {
        self.write().await?;
        match news {
            News::ChannelGone(channel) => self.abandon(channel).await?,
            News::ServerGone(server) => {
                self.db.set_gone(server, Some(self.now.wall)).await?;
                for channel in self.db.busy_channels(server).await? {
                    self.abandon(channel).await?;
                }
            }
            News::ServerPresent(server) => self.db.set_gone(server, None).await?,
            News::Locked(channel) => self.set_locked(channel, true).await?,
            News::Unlocked(channel) => self.set_locked(channel, false).await?,
            News::Thread { board, thread } => self.move_into(board, thread).await?,
        }
        self.commit().await
    }

    async fn abandon(&mut self, channel: ChannelId) -> Result<(), Fault> {
        for mut table in self.db.tables_in(channel).await? {
            table.make_void(self.now)?;
            self.save(&mut table).await?;
            self.leave_out(BoardId::Table(table.id));
        }
        Ok(self.db.give_up_boards_in(channel).await?)
    }

    async fn set_locked(&mut self, channel: ChannelId, locked: bool) -> Result<(), Fault> {
        for mut table in self.db.tables_in(channel).await? {
            if table.timer.locked != locked {
                table.timer.set_locked(locked, self.now);
                self.save(&mut table).await?;
                if locked {
                    self.leave_out(BoardId::Table(table.id));
                }
            }
        }
        Ok(())
    }

    async fn move_into(&mut self, board: BoardId, thread: Option<ChannelId>) -> Result<(), Fault> {
        let BoardId::Table(id) = board else { return Ok(()) };
        let Some(mut table) = self.db.table(id).await?.filter(|table| table.wants_thread) else { return Ok(()) };
        table.wants_thread = false;
        table.channel = thread.unwrap_or(table.channel);
        table.set_call(Some(Call::Gather));
        self.save(&mut table).await
    }
}
