//! The computer at Hare and Tortoise.
//!
//! It reads every hand. In the classic rules hands are secret, but each change to one follows from the
//! moves and cards that all can see, so this is only the counting that a person could do.

mod casual;
mod eval;
#[doc(hidden)]
pub mod lab;
mod model;
mod reason;
mod search;
mod shelf;
mod table;

use menagerie_rules::Game;
use menagerie_rules::hare::{Luck, Move, Preset, Race};

pub use reason::Reason;

use crate::brain::{Shares, mix};
use crate::budget::Meter;
use crate::{Brain, Budget, Level};
use eval::Judge;

impl Brain for Race {
    type Secrets = ();
    type Reason = Reason;

    fn think(&self, (): &(), level: Level, budget: Budget, seed: u64) -> Option<Move> {
        let (meter, legal, mut rng) = (Meter::new(budget), self.legal(), fastrand::Rng::with_seed(seed));
        if let Some(&mv) = legal.iter().find(|&&mv| legal.len() == 1 || reason::wins(self, mv)) {
            return Some(mv);
        }
        let judge = Judge(shelf::table(self.rules(), self.players(), &meter));
        match level {
            Level::Easy => casual::easy(self, judge, &mut rng),
            Level::Medium => casual::medium(self, judge, &mut rng),
            Level::Hard => search::search(self, judge, meter, &mut rng).map(|(mv, _)| mv),
        }
    }

    fn reason(&self, (): &(), mv: Move) -> Reason {
        reason::explain(self, mv)
    }

    fn outlook(&self, (): &(), budget: Budget) -> Shares {
        // Chances from the rule of thumb would not compare with the rest, so the table is worth a wait.
        let judge = Judge(shelf::table(self.rules(), self.players(), &Meter::endless()));
        let searched = search::search(self, judge, Meter::new(budget), &mut fastrand::Rng::with_seed(0));
        searched.map_or_else(|| judge.chances(self), |(_, chances)| chances)
    }

    fn dealt(&self, deal: u64, mv: Move) -> Option<Luck> {
        // The square is in the draw because a card can give a player two turns in one round.
        let moment = [self.round().into(), self.to_move()?.0.into(), self.destination(mv)?.number().into()];
        let draw = moment.into_iter().fold(deal, |draw, part: u64| mix(draw ^ part));
        self.draw_luck(mv, |ways| (draw % u64::from(ways)) as u32)
    }
}

pub(crate) fn warm_up() {
    for &preset in Preset::ALL {
        for players in Race::PLAYERS {
            shelf::table(preset, players, &Meter::endless());
        }
    }
}
