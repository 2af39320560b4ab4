//! Nobody who moved in time loses on time: a time-out needs a whole turn in which the bot failed none of the mover's moves.

use std::collections::HashMap;
use std::time::Instant;

use menagerie_harness::{MINUTE, World};

use super::busy_channel::BusyChannel;

/// The shortest turn, with no reserve left, less a second for rounding.
const TURN: u64 = 2 * MINUTE - 1;

#[derive(Default)]
pub struct Referee {
    pub time_outs: usize,
    began: Option<Instant>,
    /// The seconds that had passed at the last look, downtime aside.
    last_look: u64,
    /// For each game: its entries so far, and the earliest that its mover's time can have begun.
    turns: HashMap<i64, (i64, u64)>,
}

impl Referee {
    /// `skipped` is all the time that has been skipped with the bot running.
    pub async fn look(&mut self, world: &World, busy_channels: &mut [BusyChannel], skipped: u64) {
        let failed: Vec<(u64, u64)> =
            busy_channels.iter_mut().flat_map(|busy_channel| busy_channel.failed.drain(..)).collect();
        let passed = |began: Instant| began.elapsed().as_secs() + skipped;
        let began = *self.began.get_or_insert_with(Instant::now);
        let (before, mut database) = (passed(began), world.database().await);
        let known = self.turns.keys().map(i64::to_string).collect::<Vec<_>>().join(",");
        let sql = format!(
            "SELECT id, open, channel, (SELECT member FROM seats WHERE game = id AND seat = to_move),
                 (SELECT count(*) FROM moves WHERE game = id),
                 (SELECT max(number) FROM moves WHERE game = id AND entry LIKE '%timeout%')
             FROM games WHERE stage = 'running' AND open OR id IN ({known})"
        );
        for (id, open, channel, mover, entries, time_out) in
            database.rows::<(i64, bool, i64, Option<i64>, i64, Option<i64>)>(&sql).await
        {
            let (number, mut since) = self.turns.remove(&id).unwrap_or((0, self.last_look));
            if let Some(time_out) = time_out.filter(|&time_out| time_out >= number) {
                let had = passed(began) - if time_out == number { since } else { self.last_look };
                assert!(had >= TURN, "game {id} was lost on time after {had} s");
                self.time_outs += 1;
            }
            if entries > number || mover.is_some_and(|mover| failed.contains(&(mover as u64, channel as u64))) {
                since = self.last_look;
            }
            self.turns.extend(open.then_some((id, (entries, since))));
        }
        self.last_look = before;
    }
}
