//! The seat that a whole channel plays, and the clock of its votes.

use std::time::Duration;

use menagerie_rules::Seat;

use super::Events;
use super::{Damaged, Difficulty, Participant, Playable, Player, PublicTable, Table, Timer};
use crate::base::time::{DAY, Now, PlayTime};

/// A crowd's game closes once a turn has had no vote for this long.
const LONGEST_WITHOUT_VOTES: Duration = DAY.saturating_mul(7);

impl PublicTable {
    /// The crowd's seat, if it is the crowd's turn.
    pub fn voting_seat(&self) -> Option<Seat> {
        self.mover().filter(|mover| mover.player == Player::Crowd)?.seat
    }

    /// How long a turn waits for its first vote, if it is a crowd's.
    pub(super) fn time_to_vote(&self) -> Option<Duration> {
        self.voting_seat().map(|_| LONGEST_WITHOUT_VOTES)
    }

    /// The level that a crowd plays against.
    pub fn crowds_rival(&self) -> Option<Difficulty> {
        self.participants.iter().find_map(Participant::level).filter(|_| self.policy.voting)
    }

    /// When the votes are counted, or with none the game closes.
    pub fn count_at(&self) -> Option<PlayTime> {
        self.voting_seat().and(self.stage.timer()).and_then(Timer::running_deadline)
    }

    /// Sees to it that the votes are counted within `window`, which a turn's first vote has in full. Returns whether
    /// that changed anything.
    pub fn note_vote(&mut self, is_first: bool, window: Duration, now: Now) -> bool {
        let (before, closes) = (self.stage.timer().copied(), now.play + window);
        // Somebody could vote, so the place is within reach whatever was last heard of it.
        self.set_locked(false, now);
        if let Some(timer) = self.stage.timer_mut() {
            timer.deadline = timer.deadline.filter(|&deadline| !is_first && deadline < closes).or(Some(closes));
        }
        self.stage.timer().copied() != before
    }
}

impl Table {
    /// Plays the move that won a vote, as it was stored. Where no later move could matter, nobody is asked for more.
    pub fn play_voted<G: Playable>(&mut self, mv: &str, now: Now) -> Result<Events, Damaged> {
        let mv = mv.parse().map_err(|_| self.damaged(format!("{mv:?} is no move")))?;
        let played = self.play(self.game::<G>()?, mv, now)?;
        let game = self.game::<G>()?;
        match game.run_out().filter(|_| self.stage.is_running()) {
            Some(line) => Ok(played + self.run_out(game, &line, now)?),
            None => Ok(played),
        }
    }
}
