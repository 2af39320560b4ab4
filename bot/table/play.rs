//! Playing a table's game: every move, time-out and resignation goes through [`Table::enter`].

use menagerie_ai::Brain;
use menagerie_rules::{Departure, Entry, Game, Outcome, Seat};
use serde::Deserialize;

use super::{Cancellation, Damaged, Finish, First, Now, Offer, Ping, Player, Seed, Stage, Table, Tabletop};
use crate::games::{Kind, with_game};
use crate::ids::MemberId;

/// Somebody who moved this few seconds ago is taken to be watching the board.
const STILL_WATCHING: i64 = 120;

/// What a table needs to know of a game, beyond its rules.
pub trait Playable: Brain {
    const KIND: Kind;
    /// How the seat order is settled. The players may choose another way, unless it is the lot.
    const FIRST: First;
    /// Whether its players can agree a draw.
    const DRAWS: bool = false;

    /// The luck that the legal move `mv` meets as entry `number`.
    fn luck(&self, seed: &Seed, number: usize, mv: Self::Move) -> Option<Self::Luck> {
        self.draw_luck(mv, |ways| seed.draw(&format!("entry:{number}"), ways))
    }

    /// What `seat` was shown in private at the start.
    fn secrets(_rules: Self::Rules, _seed: &Seed, _seat: Seat) -> Self::Secrets {
        Self::Secrets::default()
    }

    /// The achievements of a finished game, by their stored names.
    fn feats(story: &Story<Self>) -> Vec<(Seat, &'static str)>;
}

/// One stored entry.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Played {
    /// In a record's notation.
    pub entry: String,
    /// Who chose it, if it is a move.
    pub seat: Option<Seat>,
    pub at: i64,
}

/// A game, with all that happened on the way.
pub struct Story<G: Game> {
    pub game: G,
    /// Each event, with the number of the entry that caused it.
    pub events: Vec<(usize, G::Event)>,
}

impl<G: Game> Story<G> {
    /// The seat that has first place alone.
    pub fn winner(&self) -> Option<Seat> {
        let places = self.game.outcome()?.places;
        Seat::all(places.len()).find(|&seat| finish(&places, seat) == Finish::Win)
    }
}

fn finish(places: &[u8], seat: Seat) -> Finish {
    match (places[seat.index()], places.iter().filter(|&&place| place == 1).count()) {
        (1, 1) => Finish::Win,
        (1, _) => Finish::Draw,
        _ => Finish::Loss,
    }
}

impl Tabletop {
    pub fn rules<G: Game>(&self) -> Result<G::Rules, Damaged> {
        G::Rules::deserialize(&self.terms.rules).map_err(|error| self.damaged(error))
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

    fn next_turn(&mut self, seat: Seat, now: Now) {
        self.to_move = Some(seat);
        self.restart_clock(now);
        let watching = self.last_move_by(seat).is_some_and(|number| now.wall - self.moves[number].at <= STILL_WATCHING);
        self.set_ping(Some(if watching { Ping::Nearby } else { Ping::Turn }));
    }

    fn finish<G: Playable>(&mut self, outcome: &Outcome<G::Ending>) -> Result<(), Damaged> {
        let feats = G::feats(&self.story(self.moves.len())?);
        for sitter in &mut self.sitters {
            let Some(seat) = sitter.seat else { continue };
            sitter.place = Some(outcome.places[seat.index()]);
            sitter.finish = Some(finish(&outcome.places, seat));
            sitter.feats = feats.iter().filter(|(by, _)| *by == seat).map(|&(_, feat)| feat.to_owned()).collect();
        }
        self.close(Stage::Over, outcome.ending.to_string());
        Ok(())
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
        self.timer.set_locked(false, now);
        self.enter_into(game, Entry::Move(mv, luck), now)
    }

    /// Adds an entry that the rules allow.
    pub fn enter<G: Playable>(&mut self, entry: Entry<G>, now: Now) -> Result<(), Damaged> {
        self.enter_into(self.game()?, entry, now)
    }

    fn enter_into<G: Playable>(&mut self, mut game: G, entry: Entry<G>, now: Now) -> Result<(), Damaged> {
        let chooser = self.to_move.filter(|_| matches!(entry, Entry::Move(..)));
        entry.apply(&mut game, &mut |_| ()).map_err(|error| self.damaged(error))?;
        self.moves.push(Played { entry: entry.to_string(), seat: chooser, at: now.wall });
        for sitter in &mut self.sitters {
            sitter.sitting = sitter.seat.is_some_and(|seat| game.is_playing(seat));
            // To move instead of accepting a draw is to decline it.
            sitter.offer =
                sitter.offer.filter(|&offer| sitter.sitting && (sitter.seat == chooser || offer == Offer::Resume));
        }
        match (game.outcome(), game.to_move()) {
            (Some(outcome), _) => self.finish::<G>(&outcome)?,
            _ if self.members().next().is_none() => self.enter_into(game, Entry::Stop, now)?,
            (_, Some(next)) if chooser.is_some() || self.to_move != Some(next) => self.next_turn(next, now),
            _ => {}
        }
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
            Stage::Lobby | Stage::Hands => self.cancel(Cancellation::Cancelled),
            Stage::Running => with_game!(self.terms.kind, G => self.enter::<G>(Entry::Stop, now))?,
            Stage::Over | Stage::Cancelled => {}
        }
        self.void = true;
        self.sitters.iter_mut().for_each(|sitter| sitter.points = None);
        Ok(())
    }
}
