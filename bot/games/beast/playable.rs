//! Beast chess at a table: the deal, and what the scouts see of it.

use menagerie_rules::beast::{Animal, Duel, Ending, Event, Move, Options, Rank, Square};
use menagerie_rules::{Departure, Game, Seat};

use crate::base::kind::{self, Kind};
use crate::table::{Achievement, First, Playable, Seed, Story};

/// Returns the animal under each square.
fn deal(seed: &Seed) -> Vec<Animal> {
    seed.shuffled("deal", Animal::all())
}

impl Playable for Duel {
    const KIND: Kind = Kind::Beast;
    const FIRST: First = First::Dice;
    const DRAWS: bool = true;
    const ENDINGS: &[Ending] = &[
        Ending::AllEaten,
        Ending::LastTrade,
        Ending::Repetition,
        Ending::Quiet,
        Ending::ChaseDrawn,
        Ending::ChaseWon,
        Ending::Agreed,
        Ending::Left(Departure::Resign),
        Ending::Left(Departure::Timeout),
        Ending::Left(Departure::Removed),
        Ending::Stopped,
    ];

    fn ending(ending: Ending) -> kind::Ending {
        kind::Ending::Beast(ending)
    }

    fn luck(&self, seed: &Seed, _number: usize, mv: Move) -> Option<Animal> {
        match mv {
            Move::Flip(square) => Some(deal(seed)[square.index()]),
            Move::Step(..) => None,
        }
    }

    fn secrets(rules: Options, seed: &Seed, seat: Seat) -> Vec<(Square, Animal)> {
        if !rules.scout {
            return Vec::new();
        }
        let deal = deal(seed);
        let squares = seed.shuffled("scout", Square::all()).into_iter().skip(2 * seat.index()).take(2);
        squares.map(|square| (square, deal[square.index()])).collect()
    }

    fn achievements(story: &Story<Self>) -> Vec<(Seat, Achievement)> {
        let duel = &story.game;
        let toppled = story.events.iter().filter_map(|(_, event)| match *event {
            Event::Ate { seat, prey, .. } if prey.rank == Rank::ELEPHANT => Some((seat, Achievement::GiantKiller)),
            _ => None,
        });
        let mut achievements: Vec<_> = toppled.collect();
        let ate_all = duel.outcome().is_some_and(|outcome| outcome.ending == Ending::AllEaten);
        if let Some(winner) = story.winner().filter(|_| ate_all) {
            match duel.taken().filter(|animal| Some(animal.side) == duel.side(winner)).count() {
                0..=2 => achievements.push((winner, Achievement::Rout)),
                7 => achievements.push((winner, Achievement::LastOneStanding)),
                _ => {}
            }
        }
        achievements
    }
}
