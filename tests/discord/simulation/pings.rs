//! Nobody waits unaware: whoever must move, or has a result that they did not bring about, has been pinged since the
//! game's last entry, unless they turned pings off. And while nothing happens, nobody is pinged again.

use std::collections::{HashMap, HashSet};

use menagerie_harness::World;

use super::busy_channel::BusyChannel;

/// How often each member has been pinged in each channel.
type Counts = HashMap<(i64, i64), usize>;

fn counts(busy_channels: &[BusyChannel]) -> Counts {
    let members = busy_channels.iter().flat_map(|busy_channel| &busy_channel.members);
    members.map(|member| ((member.id() as i64, member.channel().id() as i64), member.pings_here())).collect()
}

#[derive(Default)]
pub struct Listener {
    /// As they were before the last look at the games.
    counts: Counts,
    /// For each game: its entries, and its channel's counts from before the last of them.
    games: HashMap<i64, (i64, Counts)>,
    /// The members whose random taps have turned their pings off at some time.
    muted: HashSet<i64>,
}

impl Listener {
    pub async fn look(&mut self, world: &World, busy_channels: &[BusyChannel]) {
        let before = std::mem::replace(&mut self.counts, counts(busy_channels));
        let mut database = world.database().await;
        let muted = database.rows::<(i64,)>("SELECT id FROM members WHERE NOT notifications").await;
        self.muted.extend(muted.into_iter().map(|(member,)| member));

        // A takeover of another player's seat starts no new turn, so it calls for no new ping.
        let sql =
            "SELECT id, channel, (SELECT count(*) FROM moves WHERE game = id AND entry NOT LIKE 'takeover:%') + undone
                   FROM games WHERE stage IN ('running', 'over')";
        for (id, channel, moment) in database.rows::<(i64, i64, i64)>(sql).await {
            if self.games.get(&id).is_none_or(|&(known, _)| known != moment) {
                let here = before.iter().filter(|((_, place), _)| *place == channel);
                self.games.insert(id, (moment, here.map(|(&who, &count)| (who, count)).collect()));
            }
        }
    }

    /// For when every ping has had its time. Returns how many members were owed one.
    pub async fn assert_all_are_told(&mut self, world: &World, busy_channels: &[BusyChannel]) -> usize {
        self.look(world, busy_channels).await;
        let sql = "SELECT g.id, g.channel, s.member FROM games g JOIN seats s ON s.game = g.id
                   WHERE g.tournament IS NULL AND s.member IS NOT NULL AND g.paused_until IS NULL AND NOT g.void
                     AND (g.stage = 'running' AND s.seat = g.to_move OR g.ending IN ('resign', 'timeout') AND s.place = 1)";
        let mut owed: Vec<(i64, i64, i64)> = world.database().await.rows(sql).await;
        owed.retain(|(_, _, member)| !self.muted.contains(member));
        for &(game, channel, member) in &owed {
            let before = self.games[&game].1.get(&(member, channel)).copied().unwrap_or(0);
            assert!(self.counts[&(member, channel)] > before, "member {member} was never told of game {game}");
        }
        owed.len()
    }

    pub fn assert_nobody_is_told_again(&self, busy_channels: &[BusyChannel]) {
        assert_eq!(counts(busy_channels), self.counts);
    }
}
