//! Handles a front end's reports about channels and servers.

use super::jobs;
use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, ServerId};
use crate::base::place::Place;
use crate::base::words::Language;
use crate::features::home;
use crate::features::tournament::timers::note_housed;
use crate::handler::{Fault, Transaction};
use crate::store::Owner;
use crate::store::model::{Job, ThreadFault};
use crate::table::Event;

/// Something that has happened to a channel or a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceEvent {
    /// A channel or a thread was deleted. Its games end unrated, but a tournament's go back to the tournament's channel.
    ChannelGone(ChannelId),
    /// The bot was removed from the server. This is never reported for an outage.
    ServerGone(ServerId),
    /// The server is not in the gateway's list, perhaps by mistake. Its clocks stand still until it is present.
    ServerMissing(ServerId),
    ServerPresent(ServerId),
    /// The bot has just been added to a server, whose system channel is `channel`.
    ServerJoined {
        server: ServerId,
        channel: ChannelId,
        language: Language,
    },
    /// The permissions that decide who can see the server's channels may have changed.
    PermissionsChanged(ServerId),
    /// Boards cannot reach the channel, as in a locked thread, so the clocks of its games stand still.
    Locked(ChannelId),
    Unlocked(ChannelId),
    /// The front end has tried to open a thread for a board. `thread` is `None` if that failed.
    Thread {
        board: BoardId,
        thread: Option<ChannelId>,
    },
}

pub async fn handle_event(tx: &mut Transaction, event: PlaceEvent) -> Result<(), Fault> {
    match event {
        PlaceEvent::ChannelGone(channel) => {
            home::queries::lose_channel(&mut tx.db, channel).await?;
            tx.add_job(Job::CloseChannel(channel), 0).await
        }
        PlaceEvent::ServerGone(server) => {
            tx.db.set_gone(server, tx.now).await?;
            tx.add_job(Job::CloseServer(server), 0).await
        }
        PlaceEvent::ServerMissing(server) => Ok(tx.db.set_gone(server, tx.now).await?),
        PlaceEvent::ServerPresent(server) => jobs::mark_bot_present(tx, server).await,
        PlaceEvent::ServerJoined { server, channel, language } => {
            tx.post(Place::in_server(server, channel), home::view::welcome::welcome(language)).await
        }
        PlaceEvent::PermissionsChanged(server) => Ok(home::queries::note_change(&mut tx.db, server).await?),
        PlaceEvent::Locked(channel) => set_locked(tx, channel, true).await,
        PlaceEvent::Unlocked(channel) => set_locked(tx, channel, false).await,
        PlaceEvent::Thread { board, thread } => move_into(tx, board, thread).await,
    }
}

/// Takes a deleted channel off a server's list of allowed channels.
pub async fn disallow_deleted(tx: &mut Transaction, server: ServerId, channel: ChannelId) -> Result<(), Fault> {
    let mut settings = tx.db.server(server, None).await?.settings;
    if settings.channels.contains(&channel) {
        settings.channels.retain(|&allowed| allowed != channel);
        settings.lost_last_channel = settings.channels.is_empty();
        tx.db.set_settings(server, &settings).await?;
    }
    Ok(())
}

async fn set_locked(tx: &mut Transaction, channel: ChannelId, locked: bool) -> Result<(), Fault> {
    let (mut tables, mut next) = (Vec::new(), Some(0));
    while let Some(cursor) = next {
        let some;
        (some, next) = tx.next_tables(Owner::Channel(channel), cursor).await?;
        tables.extend(some);
    }
    for mut table in tables {
        if table.stage.is_locked() != locked {
            table.set_locked(locked, tx.now);
            tx.apply(&mut table, locked.then_some(Event::BecameUnreachable).into()).await?;
        }
    }
    Ok(())
}

async fn move_into(tx: &mut Transaction, board: BoardId, thread: Option<ChannelId>) -> Result<(), Fault> {
    let BoardId::Table(id) = board else { return Ok(()) };
    let wanted = tx.db.delivery(board).await?.wants_thread;
    let Some(mut table) = tx.db.table(id).await?.filter(|_| wanted) else { return Ok(()) };
    let Place { server: Some(server), channel, .. } = table.place else { return Ok(()) };
    let mut settings = tx.db.server(server, None).await?.settings;
    if settings.threads {
        let elsewhere = settings.thread_fault.filter(|fault| fault.channel != channel);
        settings.thread_fault = thread.map_or(Some(ThreadFault { channel, missing: None }), |_| elsewhere);
        tx.db.set_settings(server, &settings).await?;
    }
    let events = table.move_to(Place::in_server(server, thread.unwrap_or(channel)), tx.now);
    tx.apply(&mut table, events + Event::PlaceSettled).await?;
    note_housed(tx, table.tournament).await
}
