//! The race as a game that the computer can play.

use menagerie_rules::hare::{Luck, Move, Preset, Race};
use menagerie_rules::{Game, Seat};

use super::eval::Judge;
use super::reason::{self, Reason};
use super::{casual, network, search, table_cache};
use crate::brain::{Brain, Level, Shares, mix};
use crate::budget::{Budget, Meter};
use crate::network::Inputs;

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
            Level::Hard => search::search(self, judge, meter, (seed != 0).then_some(&mut rng)).map(|(mv, _)| mv),
        }
    }

    fn reason(&self, (): &(), mv: Move) -> Reason {
        reason::explain(self, mv)
    }

    fn think_distracted(&self, seed: u64) -> Option<Move> {
        casual::distracted(self, &mut fastrand::Rng::with_seed(seed))
    }

    fn outlook(&self, (): &(), budget: Budget) -> Shares {
        analyse(self, budget, None).map_or_else(|| self.glance(), |(_, chances)| chances)
    }

    fn glance(&self) -> Shares {
        judge_by_table(self).chances(self)
    }

    fn dealt(&self, deal: u64, mv: Move) -> Option<Luck> {
        // The square is in the draw because a card can give a player two turns in one round.
        let moment = [self.round().into(), self.to_move()?.0.into(), self.destination(mv)?.number().into()];
        let draw = moment.into_iter().fold(deal, |draw, part: u64| mix(draw ^ part));
        self.draw_luck(mv, |ways| (draw % u64::from(ways)) as u32)
    }
}

/// Chances from the rule of thumb would not compare with the rest, so the table is worth a wait.
fn judge_by_table(race: &Race) -> Judge<'static> {
    Judge(table_cache::table(race.rules(), race.players(), &Meter::endless()))
}

/// The best move, and each seat's winning chance. With `rng`, the move is any that is nearly best.
pub(crate) fn analyse(race: &Race, budget: Budget, rng: Option<&mut fastrand::Rng>) -> Option<(Move, Shares)> {
    search::search(race, judge_by_table(race), Meter::new(budget), rng)
}

pub(crate) fn inputs(race: &Race) -> Inputs {
    let [arrivals, log_odds] = judge_by_table(race).standings(race);
    let items = Seat::all(race.players()).map(|seat| (seat.index(), network::describe(race, &arrivals, seat).to_vec()));
    Inputs { items: items.collect(), given: log_odds[..race.players()].to_vec() }
}

pub(crate) fn warm_up() {
    for &preset in Preset::ALL {
        for players in Race::PLAYERS {
            table_cache::table(preset, players, &Meter::endless());
        }
    }
}
