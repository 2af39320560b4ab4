//! Hare and Tortoise at a table. Its dice and cards come from the table's seed.

use menagerie_rules::hare::{Ending, Event, Race};
use menagerie_rules::{Departure, Game, Seat};

use crate::base::kind::{self, Kind};
use crate::table::{Achievement, First, Playable, Story};

/// The squares that one run must cover to earn [`Achievement::GreatLeap`].
const GREAT_LEAP: u8 = 20;

impl Playable for Race {
    const KIND: Kind = Kind::Hare;
    const FIRST: First = First::Lot;
    const ENDINGS: &[Ending] = &[
        Ending::Home,
        Ending::RoundLimit,
        Ending::Left(Departure::Resign),
        Ending::Left(Departure::Timeout),
        Ending::Left(Departure::Removed),
        Ending::Stopped,
    ];

    fn ending(ending: Ending) -> kind::Ending {
        kind::Ending::Hare(ending)
    }

    fn look_ahead(&self, seat: Seat) -> Option<Self> {
        self.at_next_choice(seat)
    }

    fn achievements(story: &Story<Self>) -> Vec<(Seat, Achievement)> {
        let race = &story.game;
        let came_home = race.outcome().is_some_and(|outcome| outcome.ending == Ending::Home);
        let winner = story.winner().filter(|_| came_home);
        let mut achievements = Vec::new();
        for (_, event) in &story.events {
            match *event {
                Event::Ran { seat, from, to, .. } if to.number() - from.number() >= GREAT_LEAP => {
                    achievements.push((seat, Achievement::GreatLeap))
                }
                Event::Restarted { seat, runner: Some(_) } if winner == Some(seat) => {
                    achievements.push((seat, Achievement::SecondWind))
                }
                _ => {}
            }
        }
        achievements.extend(
            winner.filter(|&seat| race.player(seat).carrots() == 0).map(|seat| (seat, Achievement::LastCarrot)),
        );
        achievements.sort_unstable();
        achievements.dedup();
        achievements
    }
}
