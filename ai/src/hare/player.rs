//! The race as a game that the computer can play.

use menagerie_rules::hare::{Luck, Move, Preset, Race};
use menagerie_rules::{Game, Seat};

use super::eval::Evaluator;
use super::flaw::{self, Flaw};
use super::landing::wins;
use super::reason::{self, Reason};
use super::{casual, network, search, table_cache};
use crate::adjudication::Adjudicate;
use crate::arena::Deal;
use crate::brain::{Brain, Level, Scores, mix};
use crate::budget::{Budget, Meter};
use crate::coach::{Coach, Line};
use crate::network::Inputs;

impl Brain for Race {
    type Secrets = ();

    fn think(&self, (): &(), level: Level, budget: Budget, seed: u64) -> Option<Move> {
        let (meter, legal, mut rng) = (Meter::new(budget), self.legal(), fastrand::Rng::with_seed(seed));
        if let Some(&mv) = legal.iter().find(|&&mv| legal.len() == 1 || wins(self, mv)) {
            return Some(mv);
        }
        let evaluator = Evaluator(table_cache::table(self.rules(), self.players(), &meter));
        match level {
            Level::Easy => casual::easy(self, evaluator, &mut rng),
            Level::Medium => casual::medium(self, evaluator, &mut rng),
            Level::Hard => search::search(self, evaluator, meter, (seed != 0).then_some(&mut rng)).map(|(mv, _)| mv),
        }
    }

    fn think_distracted(&self, seed: u64) -> Option<Move> {
        casual::distracted(self, &mut fastrand::Rng::with_seed(seed))
    }

    fn winning_chances(&self, (): &(), budget: Budget) -> Scores {
        analyse(self, budget, None).map_or_else(|| self.static_chances(), |(_, chances)| chances)
    }

    fn static_chances(&self) -> Scores {
        table_evaluator(self).chances(self)
    }
}

impl Coach for Race {
    type Reason = Reason;
    type Flaw = Flaw;

    fn reason(&self, (): &(), mv: Move) -> Reason {
        reason::explain(self, mv)
    }

    fn flaw(&self, (): &(), played: &Line<Self>, better: &Line<Self>) -> Option<Flaw> {
        flaw::find(self, played, better)
    }
}

impl Adjudicate for Race {}

impl Deal for Race {
    fn dealt_luck(&self, deal: u64, mv: Move) -> Option<Luck> {
        // The destination is part of the hash, because a card can give a player two turns in one round.
        let moment = [self.round().into(), self.to_move()?.0.into(), self.destination(mv)?.number().into()];
        let draw = moment.into_iter().fold(deal, |draw, part: u64| mix(draw ^ part));
        self.draw_luck(mv, |ways| (draw % u64::from(ways)) as u32)
    }
}

/// An evaluator with the table of turns. It waits for the table, because estimates by the rule of thumb are not
/// comparable.
fn table_evaluator(race: &Race) -> Evaluator<'static> {
    Evaluator(table_cache::table(race.rules(), race.players(), &Meter::endless()))
}

/// Returns the best move and each seat's winning chance. With `rng`, it picks at random among the nearly best moves.
pub(crate) fn analyse(race: &Race, budget: Budget, rng: Option<&mut fastrand::Rng>) -> Option<(Move, Scores)> {
    search::search(race, table_evaluator(race), Meter::new(budget), rng)
}

pub(crate) fn inputs(race: &Race) -> Inputs {
    let [arrivals, log_odds] = table_evaluator(race).standings(race);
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
