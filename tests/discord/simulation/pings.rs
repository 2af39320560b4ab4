//! Nobody waits unaware: whoever must move, or has a result that they did not bring about, has been pinged since the
//! game's last entry. And while nothing happens, nobody is pinged again.

use std::collections::HashMap;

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
}

impl Listener {
    pub async fn look(&mut self, world: &World, busy_channels: &[BusyChannel]) {
        let before = std::mem::replace(&mut self.counts, counts(busy_channels));
        let sql = "SELECT id, channel, (SELECT count(*) FROM moves WHERE game = id) + undone FROM games
                   WHERE stage IN ('running', 'over')";
        for (id, channel, moment) in world.database().await.rows::<(i64, i64, i64)>(sql).await {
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
        let owed: Vec<(i64, i64, i64)> = world.database().await.rows(sql).await;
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
