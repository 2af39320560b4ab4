//! The race as a game that the computer can play.

use menagerie_rules::Game;
use menagerie_rules::hare::{Luck, Move, Preset, Race};

use super::eval::Judge;
use super::reason::{self, Reason};
use super::{casual, search, table_cache};
use crate::brain::{Brain, Level, Shares, mix};
use crate::budget::{Budget, Meter};

impl Brain for Race {
    type Secrets = ();
    type Reason = Reason;

    fn think(&self, (): &(), level: Level, budget: Budget, seed: u64) -> Option<Move> {
        let (meter, legal, mut rng) = (Meter::new(budget), self.legal(), fastrand::Rng::with_seed(seed));
        if let Some(&mv) = legal.iter().find(|&&mv| legal.len() == 1 || reason::wins(self, mv)) {
            return Some(mv);
        }
        let judge = Judge(table_cache::table(self.rules(), self.players(), &meter));
        match level {
            Level::Easy => casual::easy(self, judge, &mut rng),
            Level::Medium => casual::medium(self, judge, &mut rng),
            Level::Hard => search::search(self, judge, meter, &mut rng).map(|(mv, _)| mv),
        }
    }

    fn reason(&self, (): &(), mv: Move) -> Reason {
        reason::explain(self, mv)
    }

    fn think_distracted(&self, seed: u64) -> Option<Move> {
        casual::distracted(self, &mut fastrand::Rng::with_seed(seed))
    }

    fn outlook(&self, (): &(), budget: Budget) -> Shares {
        // Chances from the rule of thumb would not compare with the rest, so the table is worth a wait.
        let judge = Judge(table_cache::table(self.rules(), self.players(), &Meter::endless()));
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
            table_cache::table(preset, players, &Meter::endless());
        }
    }
}
