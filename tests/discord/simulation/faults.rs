//! What goes wrong while interactions are in flight.

use std::time::Duration;

use fastrand::Rng;
use menagerie_harness::{HOUR, MINUTE, World};
use menagerie_standin::{Fault, Permission, Route};
use tokio::time::sleep;

use super::busy_channel::BusyChannel;

#[derive(Clone, Copy)]
enum Trouble {
    Crash,
    Downtime,
    DroppedGateway,
    Redelivery,
    FailedRequests,
    ExpiredTokens,
    DeletedBoard,
    LockedDatabase,
    TimePasses,
    RefusedMoves,
    Void,
    BusyNeighbour,
}

/// Deals every kind of trouble once before any comes again, so that even a short run meets them all.
pub struct Deck {
    pub struck: usize,
    /// Seconds, with the bot running.
    pub skipped: u64,
    /// For how many more rounds moves cannot be stored.
    refusing: u8,
    left: Vec<Trouble>,
    rng: Rng,
}

impl Deck {
    pub fn new(rng: Rng) -> Self {
        Self { struck: 0, skipped: 0, refusing: 0, left: Vec::new(), rng }
    }

    fn draw(&mut self) -> Trouble {
        use Trouble::*;
        if self.left.is_empty() {
            self.left = vec![
                Crash,
                Downtime,
                DroppedGateway,
                Redelivery,
                FailedRequests,
                ExpiredTokens,
                DeletedBoard,
                LockedDatabase,
                TimePasses,
                RefusedMoves,
                Void,
                BusyNeighbour,
            ];
        }
        self.struck += 1;
        self.left.swap_remove(self.rng.usize(..self.left.len()))
    }

    async fn skip(&mut self, world: &mut World, seconds: u64) {
        self.skipped += seconds;
        world.skip(seconds).await;
    }

    /// Ends a round. After moves have been refused, time passes that would end a turn which had not started again.
    pub async fn heal(&mut self, world: &mut World, at_once: bool) {
        if self.refusing == 1 || at_once && self.refusing > 0 {
            world.database().await.run("DROP TRIGGER full").await;
            self.skip(world, 70).await;
        }
        self.refusing = self.refusing.saturating_sub(1);
    }

    pub async fn strike(&mut self, world: &mut World, busy_channels: &[BusyChannel]) {
        if self.refusing > 0 {
            return;
        }
        let (trouble, rng) = (self.draw(), &mut self.rng);
        sleep(Duration::from_micros(rng.u64(..20_000))).await;
        match trouble {
            Trouble::Crash => world.restart().await,
            Trouble::Downtime => world.restart_after(2 * HOUR).await,
            Trouble::DroppedGateway => {
                let gateway = world.discord.gateway();
                if rng.bool() {
                    gateway.drop_connections()
                } else {
                    gateway.request_reconnect()
                }
                gateway.wait_connected().await;
            }
            Trouble::Redelivery => {
                busy_channels.iter().flat_map(|busy_channel| &busy_channel.answered).for_each(|it| it.redeliver())
            }
            Trouble::FailedRequests => {
                use Route::*;
                let faults = [
                    Fault::Error { status: 503, code: 0 },
                    Fault::ErrorAfter { status: 500 },
                    Fault::RateLimit(Duration::from_millis(80)),
                    Fault::DelayBefore(Duration::from_millis(50)),
                    Fault::DropBefore,
                    Fault::DropAfter,
                ];
                for route in [Callback, FollowUp, EditReply, DeleteReply, SendMessage, EditMessage, DeleteMessage] {
                    world.discord.inject(route, faults[rng.usize(..faults.len())], rng.usize(1..4));
                }
            }
            Trouble::ExpiredTokens => world.discord.expire_tokens(),
            Trouble::DeletedBoard => {
                let channel = &busy_channels[rng.usize(..busy_channels.len())].channel;
                channel.messages().iter().for_each(|message| channel.delete_message(message));
            }
            Trouble::LockedDatabase => {
                let mut database = world.database().await;
                database.run("BEGIN IMMEDIATE").await;
                sleep(Duration::from_millis(rng.u64(..300))).await;
                database.close().await;
            }
            Trouble::TimePasses => self.skip(world, 6 * MINUTE).await,
            Trouble::RefusedMoves => {
                let sql = "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'no room'); END";
                world.database().await.run(sql).await;
                self.skip(world, 70).await;
                self.refusing = 2;
            }
            Trouble::Void => {
                let oldest =
                    "SELECT g.id, g.channel FROM rated_games r JOIN games g ON g.id = r.game WHERE NOT r.void LIMIT 1";
                for (game, channel) in world.database().await.rows::<(i64, i64)>(oldest).await {
                    let Some(busy_channel) =
                        busy_channels.iter().find(|busy_channel| busy_channel.channel.id() == channel as u64)
                    else {
                        continue;
                    };
                    let admin = busy_channel.channel.member("Admin").with_permission(Permission::ManageServer);
                    if let Some(message) = busy_channel.channel.messages().pop() {
                        drop(admin.tap_raw(&message, &format!("void:{game}:0:")));
                    }
                }
            }
            Trouble::BusyNeighbour => busy_neighbour(world).await,
        }
    }
}

/// Another server starts a tournament, one of its players downloads their data and is erased, and it removes the bot.
async fn busy_neighbour(world: &World) {
    let channel = world.discord.server("Neighbour").channel("games");
    let entrants: Vec<_> = (0..20).map(|_| channel.member("Entrant")).collect();
    let joins = entrants[1..].iter().map(|entrant| (entrant, "/tournament join"));
    for (member, line) in [(&entrants[0], "/tournament create game:beast")]
        .into_iter()
        .chain(joins)
        .chain([(&entrants[0], "/tournament start")])
    {
        member.run(line).response_unless_disturbed().await;
    }
    if let Some(message) = channel.messages().into_iter().next() {
        for id in ["export:0:0:", "forget:0:0:"] {
            entrants[1].tap_raw(&message, id).response_unless_disturbed().await;
        }
    }
    channel.server().delete();
}
