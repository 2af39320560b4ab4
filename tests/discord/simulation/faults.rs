//! What goes wrong while interactions are in flight.

use std::time::Duration;

use fastrand::Rng;
use menagerie_harness::{HOUR, MINUTE, World};
use menagerie_standin::{Fault, Route};
use tokio::time::sleep;

use super::parlour::Parlour;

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
}

/// Deals every kind of trouble once before any comes again, so that even a short run meets them all.
pub struct Deck {
    pub struck: usize,
    left: Vec<Trouble>,
    rng: Rng,
}

impl Deck {
    pub fn new(rng: Rng) -> Self {
        Self { struck: 0, left: Vec::new(), rng }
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
            ];
        }
        self.struck += 1;
        self.left.swap_remove(self.rng.usize(..self.left.len()))
    }

    pub async fn strike(&mut self, world: &mut World, parlours: &[Parlour]) {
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
            Trouble::Redelivery => parlours.iter().flat_map(|parlour| &parlour.answered).for_each(|it| it.redeliver()),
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
                let channel = &parlours[rng.usize(..parlours.len())].channel;
                channel.messages().iter().for_each(|message| channel.delete_message(message));
            }
            Trouble::LockedDatabase => {
                let mut database = world.database().await;
                database.run("BEGIN IMMEDIATE").await;
                sleep(Duration::from_millis(rng.u64(..300))).await;
                database.close().await;
            }
            Trouble::TimePasses => world.skip(3 * MINUTE).await,
        }
    }
}
