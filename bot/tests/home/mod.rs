//! The game room, with a publisher that keeps its messages in memory.

mod daily;
mod month;
mod panel;
mod publisher;
mod screens;

use std::sync::Arc;
use std::time::Duration;

use publisher::Channels;

use super::{CheckedReply, Person, SERVER, World};
use crate::base::kind::Kind;
use crate::base::request::Role;
use crate::base::words::Language;
use crate::features::learn::model::{Attempt, Solver, Try};
use crate::features::learn::queries::save_attempt;

/// A server whose game room is channel 10. Its clock starts at 08:00 UTC on 2027-01-15.
struct Room {
    world: Arc<World>,
    admin: Person,
    channels: Channels,
}

impl Room {
    async fn new() -> Self {
        Self::of(&World::new().await.member("Admin")).await
    }

    async fn of(admin: &Person) -> Self {
        let room =
            Self { world: admin.world.clone(), admin: admin.with_role(Role::Admin), channels: Channels::default() };
        room.admin.run("/settings home:10").await;
        room.update().await;
        room
    }

    async fn update(&self) {
        self.world.app().await.update_homes(&self.channels).await.unwrap();
    }

    async fn pass(&self, time: Duration) {
        self.world.pass(time).await;
        self.update().await;
    }

    fn panel(&self) -> CheckedReply {
        let mut panels = self.channels.containing("🎲");
        assert_eq!(panels.len(), 1);
        panels.remove(0)
    }

    /// Every daily post, folded or not, the oldest first.
    fn posts(&self) -> Vec<CheckedReply> {
        self.channels.containing("🧩")
    }

    /// Every daily post that was ever sent, the oldest first.
    fn sent_posts(&self) -> Vec<CheckedReply> {
        self.channels.state().sent.iter().filter(|sent| sent.text().contains("🧩")).cloned().collect()
    }

    fn post(&self) -> CheckedReply {
        self.posts().pop().unwrap()
    }
}

/// Stores a finished attempt at today's puzzle, which spares a test the search for the puzzle.
async fn finish_puzzle(person: &Person, kind: Kind, tries: &[Try], listed: bool) {
    let app = person.world.app().await;
    let mut tx = app.begin();
    tx.write().await.unwrap();
    tx.db.add_server(SERVER, Language::default()).await.unwrap();
    tx.db.add_member(SERVER, &person.member).await.unwrap();

    let day = tx.now.wall.day_in(&tx.db.server(SERVER, None).await.unwrap().settings.zone());
    let solved = !tries.contains(&Try::Shown);
    let attempt = Attempt { tries: tries.to_vec(), solved, finished: true, listed, ..Attempt::default() };
    save_attempt(&mut tx.db, Solver { server: SERVER, member: person.id(), kind, day }, &attempt).await.unwrap();
    app.commit(tx).await.unwrap();
}
