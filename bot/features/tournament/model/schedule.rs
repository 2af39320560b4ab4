//! A tournament's rounds. An entrant is known here only by their seed, counted from 0.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Format, Pairing, Scoring};
use crate::base::ids::TableId;

/// The rounds that have been paired so far. A schedule is stored as JSON, so no field may be renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub(super) format: Format,
    #[serde(default)]
    pub scoring: Scoring,
    /// How many rounds the tournament will have.
    pub(super) planned: usize,
    /// For each entrant, whether they have left or been removed.
    withdrawn: Vec<bool>,
    /// The entrants who have missed a game, and are not paired until they come back.
    #[serde(default)]
    sitting_out: BTreeSet<usize>,
    pub(super) rounds: Vec<Vec<Pairing>>,
}

impl Schedule {
    /// Creates a schedule, and pairs its first round.
    pub(super) fn new(format: Format, entrants: usize, chosen_rounds: Option<usize>) -> Self {
        let (planned, withdrawn) = (format.rounds(entrants, chosen_rounds), vec![false; entrants]);
        let mut schedule = Self {
            format,
            scoring: Scoring::Even,
            planned,
            withdrawn,
            sitting_out: BTreeSet::new(),
            rounds: Vec::new(),
        };
        schedule.pair();
        schedule
    }

    pub(super) fn entrants(&self) -> usize {
        self.withdrawn.len()
    }

    pub fn planned(&self) -> usize {
        self.planned
    }

    /// The number of the latest round, from 1.
    pub fn round(&self) -> usize {
        self.rounds.len()
    }

    pub fn rounds(&self) -> &[Vec<Pairing>] {
        &self.rounds
    }

    /// The pairings of the latest round.
    pub fn pairings(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    /// An entrant's pairing in the latest round.
    pub fn pairing_of(&self, entrant: usize) -> Option<&Pairing> {
        self.pairings().iter().find(|pairing| pairing.seats.contains(&entrant))
    }

    /// For each round, an entrant's pairing if they were paired.
    pub fn history(&self, entrant: usize) -> impl DoubleEndedIterator<Item = Option<&Pairing>> {
        self.rounds.iter().map(move |round| round.iter().find(|pairing| pairing.seats.contains(&entrant)))
    }

    pub(super) fn pairings_of(&self, entrant: usize) -> impl Iterator<Item = &Pairing> {
        self.history(entrant).flatten()
    }

    /// The games of the latest round that have yet to end.
    pub fn games(&self) -> Vec<TableId> {
        self.pairings().iter().filter(|pairing| !pairing.is_decided()).filter_map(|pairing| pairing.game).collect()
    }

    /// The final after heats, once it is paired.
    pub fn final_heat(&self) -> Option<&Pairing> {
        self.pairings().first().filter(|pairing| self.format == Format::Heats && pairing.decider)
    }

    pub(super) fn is_round_over(&self) -> bool {
        self.pairings().iter().all(Pairing::is_decided)
    }

    pub fn has_withdrawn(&self, entrant: usize) -> bool {
        self.withdrawn[entrant]
    }

    pub fn is_sitting_out(&self, entrant: usize) -> bool {
        self.sitting_out.contains(&entrant)
    }

    pub(super) fn is_away(&self, entrant: usize) -> bool {
        self.has_withdrawn(entrant) || self.is_sitting_out(entrant)
    }

    /// Whether an entrant has lost in a knockout, or has no part in the final.
    pub fn is_out(&self, entrant: usize) -> bool {
        let is_beaten = |pairing: &Pairing| pairing.place_of(entrant).is_some_and(|place| place > 1);
        (self.format == Format::Knockout || self.final_heat().is_some())
            && self.pairing_of(entrant).is_none_or(is_beaten)
    }

    /// Whether an entrant may still have a game to play.
    pub fn is_in(&self, entrant: usize) -> bool {
        !self.is_away(entrant) && !self.is_out(entrant)
    }

    /// Whether a round is left for an entrant who is away.
    pub fn may_come_back(&self, entrant: usize) -> bool {
        self.is_away(entrant) && !self.is_out(entrant) && self.final_heat().is_none() && self.round() < self.planned
    }

    pub(super) fn withdraw(&mut self, entrant: usize) {
        self.withdrawn[entrant] = true;
        self.sitting_out.remove(&entrant);
    }

    pub(super) fn sit_out(&mut self, entrant: usize) {
        if !self.has_withdrawn(entrant) {
            self.sitting_out.insert(entrant);
        }
    }

    pub(super) fn bring_back(&mut self, entrant: usize) {
        self.withdrawn[entrant] = false;
        self.sitting_out.remove(&entrant);
    }

    /// Adds a latecomer as the lowest seed, who is paired from the next round on. The larger field may allow more of
    /// the rounds that the host chose.
    pub(super) fn add(&mut self, chosen_rounds: Option<usize>) {
        self.withdrawn.push(false);
        if chosen_rounds.is_some() {
            self.planned = self.format.rounds(self.entrants(), chosen_rounds);
        }
    }

    /// Adds a latecomer to a first round in which nobody has moved. Tables whose players stay together are kept.
    pub(super) fn redraw_with_one_more(&mut self, chosen_rounds: Option<usize>) {
        let latecomer = self.entrants();
        self.add(None);
        self.redraw(Some(latecomer), chosen_rounds);
    }

    /// Whether an entrant has had a table, or has decided a pairing by being away.
    pub(super) fn has_met_anybody(&self, entrant: usize) -> bool {
        self.pairings_of(entrant).any(|pairing| !pairing.is_bye())
    }

    /// Takes out an entrant who has met nobody, as if they had never entered.
    pub(super) fn strike(&mut self, entrant: usize, chosen_rounds: Option<usize>) {
        self.renumber_without(entrant);
        if chosen_rounds.is_some() {
            self.planned = self.format.rounds(self.entrants(), chosen_rounds).max(self.round());
        }
    }

    /// Takes an entrant out of a first round in which nobody has moved. Tables whose players stay together are kept.
    pub(super) fn redraw_without(&mut self, entrant: usize, chosen_rounds: Option<usize>) {
        let rival = self.pairing_of(entrant).and_then(|pairing| pairing.rivals_of(entrant).next());
        self.renumber_without(entrant);
        self.redraw(rival.map(|rival| rival - usize::from(rival > entrant)), chosen_rounds);
    }

    /// Drops an entrant with all of their pairings, and moves each later seed up by one.
    fn renumber_without(&mut self, gone: usize) {
        let renumbered = |entrant: usize| entrant - usize::from(entrant > gone);
        self.withdrawn.remove(gone);
        self.sitting_out.remove(&gone);
        self.sitting_out = self.sitting_out.iter().copied().map(renumbered).collect();
        for round in &mut self.rounds {
            round.retain(|pairing| !pairing.seats.contains(&gone));
            for entrant in round.iter_mut().flat_map(|pairing| pairing.seats.iter_mut().chain(&mut pairing.idle)) {
                *entrant = renumbered(*entrant);
            }
        }
    }

    /// Pairs the first round again after the field has changed. `unpaired` is the entrant who needs an opponent.
    fn redraw(&mut self, unpaired: Option<usize>, chosen_rounds: Option<usize>) {
        self.planned = self.format.rounds(self.entrants(), chosen_rounds);
        let mut before = self.rounds.pop().unwrap_or_default();
        if self.format == Format::Swiss {
            // Any first round is as good as another, so no table need change.
            if let Some(unpaired) = unpaired {
                let mut seats = before.pop_if(|last| last.is_bye()).map(|bye| bye.seats).unwrap_or_default();
                seats.push(unpaired);
                before.push(Pairing::new(seats));
            }
            self.rounds.push(before);
        } else {
            let players = |pairing: &Pairing| pairing.seats.iter().copied().collect::<BTreeSet<_>>();
            let keep = |new: Pairing| before.iter().find(|old| players(old) == players(&new)).cloned().unwrap_or(new);
            let round = self.next_round().into_iter().flatten().map(keep).collect();
            self.rounds.push(round);
        }
        self.settle();
    }

    fn current(&mut self) -> impl Iterator<Item = &mut Pairing> {
        self.rounds.last_mut().into_iter().flatten()
    }

    /// The next pairing that needs a table.
    pub(super) fn unseated(&mut self) -> Option<&mut Pairing> {
        self.current().find(|pairing| pairing.is_unseated())
    }

    /// Records a game's places, in the order of its pairing's seats, and the entrants who made no move in it.
    pub(super) fn record(&mut self, game: TableId, places: Vec<u8>, mut idle: Vec<usize>) {
        let is_knockout = self.format == Format::Knockout;
        let Some(pairing) = self.current().find(|pairing| pairing.game == Some(game)) else { return };
        if is_knockout && pairing.decider {
            // An entrant who moved in the drawn first game counts as having played.
            idle.retain(|entrant| pairing.idle.contains(entrant));
        }
        pairing.idle = idle;
        if !is_knockout || places != [1, 1] {
            pairing.places = places;
        } else if pairing.decider {
            pairing.places = if pairing.seats[0] < pairing.seats[1] { vec![1, 2] } else { vec![2, 1] };
        } else {
            pairing.seats.reverse();
            (pairing.game, pairing.decider) = (None, true);
        }
    }

    /// Reopens the pairing of a game in the latest round, and brings back anybody who missed it. Returns false if the
    /// game is not in that round.
    pub(super) fn replay(&mut self, game: TableId) -> bool {
        let Some(pairing) = self.rounds.last_mut().into_iter().flatten().find(|pairing| pairing.game == Some(game))
        else {
            return false;
        };
        (pairing.game, pairing.places) = (None, Vec::new());
        self.sitting_out.retain(|entrant| !pairing.seats.contains(entrant));
        true
    }

    /// Makes a decided game of any round count for nothing, and returns its pairing.
    pub(super) fn annul(&mut self, game: TableId) -> Option<&Pairing> {
        let pairing =
            self.rounds.iter_mut().flatten().find(|pairing| pairing.game == Some(game) && pairing.is_decided())?;
        pairing.void = true;
        Some(pairing)
    }

    /// Decides the pairings that need no game.
    pub(super) fn settle(&mut self) {
        let away: Vec<bool> = (0..self.entrants()).map(|entrant| self.is_away(entrant)).collect();
        self.current().filter(|pairing| pairing.is_unseated()).for_each(|pairing| pairing.forfeit(&away));
    }

    /// Pairs rounds until one needs a game. Returns false if no round is left.
    pub(super) fn pair(&mut self) -> bool {
        while self.is_round_over() {
            let Some(round) = self.next_round() else { return false };
            self.rounds.push(round);
            self.settle();
        }
        true
    }

    /// Whether another game can follow this round, assuming that the entrants who sit out come back.
    pub(super) fn could_go_on(&self) -> bool {
        let with_all_back = || Self { sitting_out: BTreeSet::new(), ..self.clone() };
        self.clone().pair() || !self.sitting_out.is_empty() && with_all_back().pair()
    }
}
