//! The seat that a whole channel plays, and the clock of its votes.

use std::time::Duration;

use menagerie_rules::Seat;

use super::Events;
use super::{Damaged, Difficulty, Participant, Playable, Player, PublicTable, Table, Timer};
use crate::base::time::{DAY, Now, PlayTime};

/// A crowd's game closes once a turn has had no vote for this long.
const LONGEST_WITHOUT_VOTES: Duration = DAY.saturating_mul(7);

impl PublicTable {
    /// Returns the crowd's seat, if it is the crowd's turn.
    pub fn voting_seat(&self) -> Option<Seat> {
        self.mover().filter(|mover| mover.player == Player::Crowd)?.seat
    }

    /// Returns how long a crowd's turn waits for its first vote, or `None` if it is not a crowd's turn.
    pub(super) fn time_to_vote(&self) -> Option<Duration> {
        self.voting_seat().map(|_| LONGEST_WITHOUT_VOTES)
    }

    /// Returns the level that a crowd plays against.
    pub fn opposing_level(&self) -> Option<Difficulty> {
        self.participants.iter().find_map(Participant::level).filter(|_| self.policy.voting)
    }

    /// Returns when the votes are counted. If there is no vote by then, the game closes.
    pub fn count_at(&self) -> Option<PlayTime> {
        self.voting_seat().and(self.stage.timer()).and_then(Timer::running_deadline)
    }

    /// Makes sure that the votes are counted within `window`. A turn's first vote starts a full window. Returns whether
    /// the timer changed.
    pub fn note_vote(&mut self, is_first: bool, window: Duration, now: Now) -> bool {
        let before = self.stage.timer().copied();
        let closes = now.play + window;
        // Somebody was able to vote, so the channel is reachable whatever was last reported.
        self.set_locked(false, now);
        if let Some(timer) = self.stage.timer_mut() {
            timer.deadline = timer.deadline.filter(|&deadline| !is_first && deadline < closes).or(Some(closes));
        }
        self.stage.timer().copied() != before
    }
}

impl Table {
    /// Plays the move that won a vote, given in its stored notation. If no later move could change the result, the game
    /// is played out without more votes.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if `mv` is not a legal move, or the stored game cannot be replayed.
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
