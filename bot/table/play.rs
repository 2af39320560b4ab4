//! Playing a table's game. A move comes in by [`Table::play`], and any other entry by [`Table::enter`].

use std::time::Duration;

use menagerie_rules::{Departure, Entry, Game, Outcome, Seat};

use super::playable::finish;
use super::{Cancellation, Damaged, Offer, Placing, Playable, Played, Player, Stage, Story, Table, Tabletop};
use crate::delivery::Ping;
use crate::games::with_game;
use crate::ids::MemberId;
use crate::time::Now;

/// Somebody who moved this lately is taken to be watching the board.
const STILL_WATCHING: Duration = Duration::from_secs(120);

impl Tabletop {
    pub fn rules<G: Game>(&self) -> Result<G::Rules, Damaged> {
        self.terms.rules.read::<G>().map_err(|error| self.damaged(error))
    }

    pub fn entries<G: Game>(&self) -> impl Iterator<Item = Result<Entry<G>, Damaged>> + '_ {
        self.moves.iter().map(|played| played.entry.parse().map_err(|error| self.damaged(error)))
    }

    /// The game now.
    pub fn game<G: Game>(&self) -> Result<G, Damaged> {
        self.replay::<G>(self.moves.len(), |_, _| ())
    }

    /// The game after its first `entries` entries, with their events.
    pub fn story<G: Game>(&self, entries: usize) -> Result<Story<G>, Damaged> {
        let mut events = Vec::new();
        let game = self.replay::<G>(entries, |number, event| events.push((number, event)))?;
        Ok(Story { game, events })
    }

    fn replay<G: Game>(&self, entries: usize, mut on: impl FnMut(usize, G::Event)) -> Result<G, Damaged> {
        let mut game = G::new(self.rules::<G>()?, self.sitters.len()).map_err(|error| self.damaged(error))?;
        for (number, entry) in self.entries::<G>().take(entries).enumerate() {
            entry?.apply(&mut game, &mut |event| on(number, event)).map_err(|error| self.damaged(error))?;
        }
        Ok(game)
    }

    /// The number of the last entry that `seat` chose.
    pub fn last_move_by(&self, seat: Seat) -> Option<usize> {
        self.moves.iter().rposition(|played| played.seat == Some(seat))
    }

    /// Why `seat` left the game, if it did.
    pub fn departure(&self, seat: Seat) -> Option<Departure> {
        with_game!(self.terms.kind, G => self.entries::<G>().find_map(|entry| match entry {
            Ok(Entry::Leave(left, why)) if left == seat => Some(why),
            _ => None,
        }))
    }
}

impl Table {
    /// What only `seat` knows.
    pub fn secrets<G: Playable>(&self, seat: Seat) -> Result<G::Secrets, Damaged> {
        Ok(G::secrets(self.rules::<G>()?, &self.seed, seat))
    }

    /// Plays a move that `game`, the table's game now, has checked.
    pub fn play<G: Playable>(&mut self, game: G, mv: G::Move, now: Now) -> Result<(), Damaged> {
        let luck = game.luck(&self.seed, self.moves.len(), mv);
        // Somebody could move, so the thread is open whatever was last heard of it.
        self.set_locked(false, now);
        self.enter_into(game, Entry::Move(mv, luck), now)
    }

    /// Adds an entry that the rules allow.
    pub fn enter<G: Playable>(&mut self, entry: Entry<G>, now: Now) -> Result<(), Damaged> {
        self.enter_into(self.game()?, entry, now)
    }

    fn enter_into<G: Playable>(&mut self, mut game: G, entry: Entry<G>, now: Now) -> Result<(), Damaged> {
        let chooser = self.stage.to_move().filter(|_| matches!(entry, Entry::Move(..)));
        entry.apply(&mut game, &mut |_| ()).map_err(|error| self.damaged(error))?;
        self.moves.push(Played { entry: &entry.to_string(), seat: chooser, at: now.wall });
        for sitter in &mut self.sitters {
            sitter.sitting = sitter.seat.is_some_and(|seat| game.is_playing(seat));
            // To move instead of accepting a draw is to decline it.
            sitter.offer =
                sitter.offer.filter(|&offer| sitter.sitting && (sitter.seat == chooser || offer == Offer::Resume));
        }
        match (game.outcome(), game.to_move()) {
            (Some(outcome), _) => self.finish::<G>(&outcome)?,
            _ if self.members().next().is_none() => self.enter_into(game, Entry::Stop, now)?,
            (_, Some(next)) if chooser.is_some() || self.stage.to_move() != Some(next) => self.next_turn(next, now),
            _ => {}
        }
        Ok(())
    }

    fn next_turn(&mut self, seat: Seat, now: Now) {
        if let Stage::Running { to_move, .. } = &mut self.stage {
            *to_move = seat;
        }
        self.restart_clock(now);
        let last = self.moves.iter().rfind(|played| played.seat == Some(seat));
        let watching = last.is_some_and(|last| now.wall.since(last.at) <= STILL_WATCHING);
        self.set_ping(Some(if watching { Ping::Nearby } else { Ping::Turn }));
    }

    fn finish<G: Playable>(&mut self, outcome: &Outcome<G::Ending>) -> Result<(), Damaged> {
        let opening = self.stage.opening().cloned().ok_or_else(|| self.damaged("it has ended without beginning"))?;
        let feats = G::feats(&self.story(self.moves.len())?);
        for sitter in &mut self.sitters {
            sitter.placing = sitter.seat.map(|seat| Placing {
                place: outcome.places[seat.index()],
                finish: finish(&outcome.places, seat),
                feats: feats.iter().filter(|(by, _)| *by == seat).map(|&(_, feat)| feat).collect(),
                points: None,
            });
        }
        self.close(Stage::Over { opening, ending: G::ending(outcome.ending), void: false });
        Ok(())
    }

    /// Takes a member out of the table, whatever its stage.
    pub fn depart(&mut self, member: MemberId, why: Departure, now: Now) -> Result<(), Damaged> {
        let Some(sitter) = self.sitter(member).filter(|_| self.seats(member) || self.invites(member)) else {
            return Ok(());
        };
        match sitter.seat {
            Some(seat) => with_game!(self.terms.kind, G => self.enter::<G>(Entry::Leave(seat, why), now))?,
            None if self.is_open_lobby() => self.unseat(Player::Member(member), now),
            None if self.invites(member) => self.cancel(Cancellation::Declined),
            None => self.cancel(Cancellation::Withdrawn),
        }
        Ok(())
    }

    /// Makes the table count for nothing, ending it first if it is open.
    pub fn make_void(&mut self, now: Now) -> Result<(), Damaged> {
        match self.stage {
            Stage::Lobby { .. } | Stage::Hands { .. } => self.cancel(Cancellation::Cancelled),
            Stage::Running { .. } => with_game!(self.terms.kind, G => self.enter::<G>(Entry::Stop, now))?,
            Stage::Over { .. } | Stage::Cancelled { .. } => {}
        }
        if let Stage::Over { void, .. } | Stage::Cancelled { void, .. } = &mut self.stage {
            *void = true;
        }
        self.sitters.iter_mut().flat_map(|sitter| &mut sitter.placing).for_each(|placing| placing.points = None);
        Ok(())
    }
}
