//! Playing a table's game. A move comes in by [`Table::play`], and any other entry by [`Table::enter`].

use menagerie_rules::{Departure, Entry, Game, Outcome, Seat};

use super::playable::finish;
use super::{Cancellation, Damaged, Placing, Playable, Played, Player, PublicTable, Stage, Story, Table};
use super::{Event, Events};
use crate::base::delivery::Audience;
use crate::base::ids::MemberId;
use crate::base::kind::with_game;
use crate::base::time::Now;

impl PublicTable {
    pub fn rules<G: Game>(&self) -> Result<G::Rules, Damaged> {
        self.terms.rules.read::<G>().map_err(|error| self.damaged(error))
    }

    pub fn entries<G: Game>(&self) -> impl Iterator<Item = Result<Entry<G>, Damaged>> + '_ {
        self.moves.iter().map(|played| played.entry.parse().map_err(|error| self.damaged(error)))
    }

    /// Replays every entry and returns the current position.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if the stored rules or entries cannot be read, or an entry breaks the rules.
    pub fn game<G: Game>(&self) -> Result<G, Damaged> {
        self.replay::<G>(self.moves.len(), |_, _| ())
    }

    /// Replays the first `entries` entries, and returns the position with their events.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if the stored game cannot be replayed.
    pub fn story<G: Game>(&self, entries: usize) -> Result<Story<G>, Damaged> {
        let mut events = Vec::new();
        let game = self.replay::<G>(entries, |number, event| events.push((number, event)))?;
        Ok(Story { game, events })
    }

    fn replay<G: Game>(&self, entries: usize, mut on: impl FnMut(usize, G::Event)) -> Result<G, Damaged> {
        let mut game = G::new(self.rules::<G>()?, self.participants.len()).map_err(|error| self.damaged(error))?;
        for (number, entry) in self.entries::<G>().take(entries).enumerate() {
            entry?.apply(&mut game, &mut |event| on(number, event)).map_err(|error| self.damaged(error))?;
        }
        Ok(game)
    }

    /// Returns the number of the last entry that `seat` chose.
    pub fn last_move_by(&self, seat: Seat) -> Option<usize> {
        self.moves.iter().rposition(|played| played.seat == Some(seat))
    }

    /// Returns why `seat` left the game, if it did.
    pub fn departure(&self, seat: Seat) -> Option<Departure> {
        let handed_over = self.participants.iter().find(|participant| participant.seat == Some(seat))?.handed_over;
        handed_over.or_else(|| {
            with_game!(self.terms.kind, G => self.entries::<G>().find_map(|entry| match entry {
                Ok(Entry::Leave(left, why)) if left == seat => Some(why),
                _ => None,
            }))
        })
    }
}

impl Table {
    /// Returns the secrets that only `seat` knows.
    pub fn secrets<G: Playable>(&self, seat: Seat) -> Result<G::Secrets, Damaged> {
        Ok(G::secrets(self.rules::<G>()?, &self.seed, seat))
    }

    /// Draws the luck for a move and plays it. `game` must be the table's current position, and must have checked the
    /// move.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if the rules refuse the move, or the stored game cannot be replayed.
    pub fn play<G: Playable>(&mut self, game: G, mv: G::Move, now: Now) -> Result<Events, Damaged> {
        let luck = game.luck(&self.seed, self.moves.len(), mv);
        // Somebody was able to move, so the thread is unlocked whatever was last reported.
        self.set_locked(false, now);
        self.enter_into(game, Entry::Move(mv, luck), now)
    }

    /// Adds an entry to the game.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if the rules refuse the entry, or the stored game cannot be replayed.
    pub fn enter<G: Playable>(&mut self, entry: Entry<G>, now: Now) -> Result<Events, Damaged> {
        self.enter_into(self.game()?, entry, now)
    }

    fn enter_into<G: Playable>(&mut self, mut game: G, entry: Entry<G>, now: Now) -> Result<Events, Damaged> {
        let mover = self.stage.to_move();
        let members = self.all_seated();
        let is_move = matches!(entry, Entry::Move(..));

        // A move by a computer that has taken over a seat is not credited to the player who left.
        let chooser = mover.filter(|&seat| is_move && game.is_playing(seat));
        self.add_entry(&mut game, entry, chooser, now)?;
        if game.to_move().is_some() && self.members().next().is_none() && !self.policy.voting {
            self.add_entry(&mut game, Entry::Stop, None, now)?;
        }

        let what_followed = match (game.outcome(), game.to_move()) {
            (Some(outcome), _) => self.finish::<G>(&outcome, members)?,
            (_, Some(next)) if is_move || mover != Some(next) || !game.is_playing(next) => {
                self.charge_reserve(now);
                self.next_turn(next, now)
            }
            _ => Events::NONE,
        };
        Ok(Events::from(is_move.then_some(Event::Moved)) + what_followed)
    }

    fn add_entry<G: Playable>(
        &mut self,
        game: &mut G,
        entry: Entry<G>,
        chooser: Option<Seat>,
        now: Now,
    ) -> Result<(), Damaged> {
        entry.apply(game, &mut |_| ()).map_err(|error| self.damaged(error))?;
        self.moves.push(Played { entry: &entry.to_string(), seat: chooser, at: now.wall });
        for participant in &mut self.participants {
            participant.is_seated = participant.seat.is_some_and(|seat| game.is_playing(seat));
            participant.has_long_turn &= chooser.is_none() || participant.seat != chooser;
        }
        self.lapse_offers(chooser);
        if let Some(seat) = chooser {
            self.unqueue(seat);
        }
        Ok(())
    }

    pub(super) fn next_turn(&mut self, seat: Seat, now: Now) -> Events {
        if let Stage::Running { to_move, .. } = &mut self.stage {
            *to_move = seat;
        }
        self.restart_clock(now);
        Event::TurnBegan.into()
    }

    fn finish<G: Playable>(&mut self, outcome: &Outcome<G::Ending>, audience: Audience) -> Result<Events, Damaged> {
        let opening = self.stage.opening().cloned().ok_or_else(|| self.damaged("it has ended without beginning"))?;
        let achievements = G::achievements(&self.story(self.moves.len())?);
        for participant in &mut self.participants {
            participant.placing = participant.seat.map(|seat| Placing {
                place: outcome.places[seat.index()],
                finish: finish(&outcome.places, seat),
                achievements: achievements
                    .iter()
                    .filter(|(by, _)| *by == seat)
                    .map(|&(_, achievement)| achievement)
                    .collect(),
                points: None,
            });
        }
        self.revealed_seed = Some(self.seed.reveal());
        Ok(self.close(Stage::Over { opening, ending: G::ending(outcome.ending), void: false }, audience))
    }

    /// Ends a game by playing `line`, whose moves nobody chose and involve no luck.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if a move is illegal, or the game is not over after the last one.
    pub fn run_out<G: Playable>(&mut self, mut game: G, line: &[G::Move], now: Now) -> Result<Events, Damaged> {
        for &mv in line {
            game.advance(mv, None).map_err(|error| self.damaged(error))?;
            self.moves.push(Played { entry: &mv.to_string(), seat: None, at: now.wall });
        }
        let outcome = game.outcome().ok_or_else(|| self.damaged("it was run out, and has not ended"))?;
        self.finish::<G>(&outcome, self.all_seated())
    }

    /// Takes a seat's player out of a running game. If the game goes on, a computer takes over their pieces.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if the rules refuse the departure, or the stored game cannot be replayed.
    pub fn leave(&mut self, seat: Seat, why: Departure, now: Now) -> Result<Events, Damaged> {
        with_game!(self.terms.kind, G => self.leave_game::<G>(seat, why, now))
    }

    fn leave_game<G: Playable>(&mut self, seat: Seat, why: Departure, now: Now) -> Result<Events, Damaged> {
        let game = self.game::<G>()?;
        let has_company =
            !self.audience(|participant| participant.is_seated && participant.seat != Some(seat)).is_empty();
        let is_taken_over = has_company && game.clone().take_over(seat, &mut |_| ());
        let is_told = why != Departure::Resign;

        let mut put_out = None;
        if let Some(participant) =
            self.public.participants.iter_mut().find(|participant| participant.seat == Some(seat))
        {
            // A player who did not resign stays seated for now, so that they are notified if this ends the game.
            participant.is_seated &= is_told;
            participant.handed_over = is_taken_over.then_some(why);
            put_out = participant.id().filter(|_| is_told && is_taken_over).map(Event::PlayerOut);
        }

        let entry = if is_taken_over { Entry::Takeover(seat) } else { Entry::Leave(seat, why) };
        Ok(Events::from(put_out) + self.enter_into(game, entry, now)?)
    }

    /// Takes a member out of the table, whatever its stage.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if the game is running and cannot be replayed.
    pub fn depart(&mut self, member: MemberId, why: Departure, now: Now) -> Result<Events, Damaged> {
        let Some(participant) = self.participant(member).filter(|_| self.seats(member) || self.invites(member)) else {
            return Ok(Events::NONE);
        };
        Ok(match participant.seat {
            Some(seat) => self.leave(seat, why, now)?,
            None if self.is_open_lobby() => self.unseat(Player::Member(member), now),
            None if self.invites(member) => self.cancel(Cancellation::Declined),
            None => self.cancel(Cancellation::Withdrawn),
        })
    }

    /// Makes the table void, so that its result does not count. An open table is ended first.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if the game is running and cannot be replayed.
    pub fn make_void(&mut self, now: Now) -> Result<Events, Damaged> {
        let ended = match self.stage {
            Stage::Lobby { .. } | Stage::Hands { .. } => self.cancel(Cancellation::Cancelled),
            Stage::Running { .. } => with_game!(self.terms.kind, G => self.enter::<G>(Entry::Stop, now))?,
            Stage::Over { .. } | Stage::Cancelled { .. } => Events::NONE,
        };
        if let Stage::Over { void, .. } | Stage::Cancelled { void, .. } = &mut self.stage {
            *void = true;
        }
        self.participants
            .iter_mut()
            .flat_map(|participant| &mut participant.placing)
            .for_each(|placing| placing.points = None);
        Ok(ended + Event::Voided)
    }
}
