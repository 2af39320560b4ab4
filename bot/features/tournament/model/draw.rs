//! Who meets whom in each format.

use super::format::LARGEST_HEAT;
use super::{Format, Pairing, Schedule};

const SMALLEST_HEAT: usize = 3;

/// After so many rounds of heats, the leaders are brought together.
const MIXED_ROUNDS: usize = 2;

impl Schedule {
    /// The next round, unless the tournament is over.
    pub(super) fn next_round(&self) -> Option<Vec<Pairing>> {
        let left = self.planned.checked_sub(self.round() + 1)?;
        match self.format {
            Format::Knockout => Some(self.knockout()),
            Format::RoundRobin => Some(self.round_robin()),
            Format::Swiss => self.swiss(left == 0),
            Format::Heats => self.heats(left == 0),
        }
    }

    /// How many more games an entrant has begun than they have answered.
    pub(super) fn first_moves(&self, entrant: usize) -> i32 {
        // A knockout's second game makes up for its first.
        let played = self.pairings_of(entrant).filter(|pairing| pairing.game.is_some() && !pairing.decider);
        played.map(|pairing| if pairing.seats[0] == entrant { 1 } else { -1 }).sum()
    }

    /// A pairing in which whoever has had fewer first moves gets this one. Between equals it goes to the
    /// better and the worse seed in turn, from table to table and from round to round.
    pub(super) fn balanced(&self, mut seats: Vec<usize>, table: usize) -> Pairing {
        seats.sort_unstable();
        if (table + self.round()) % 2 == 1 {
            seats.reverse();
        }
        seats.sort_by_key(|&entrant| self.first_moves(entrant));
        Pairing::new(seats)
    }

    /// A bracket in which the best seeds get the byes, and meet as late as can be.
    fn knockout(&self) -> Vec<Pairing> {
        let entrants = self.entrants();
        let mut line: Vec<usize> = self.pairings().iter().filter_map(Pairing::winner).collect();
        if self.rounds.is_empty() {
            line = vec![0];
            while line.len() < entrants {
                line = line.iter().flat_map(|&seed| [seed, 2 * line.len() - 1 - seed]).collect();
            }
        }
        let present = |pair: &[usize]| pair.iter().copied().filter(|&seed| seed < entrants).collect();
        line.chunks(2).enumerate().map(|(table, pair)| self.balanced(present(pair), table)).collect()
    }

    /// The circle method: one entrant stays put while the others turn. In an odd field that one is the bye.
    fn round_robin(&self) -> Vec<Pairing> {
        let (entrants, round) = (self.entrants(), self.round());
        let circle = self.planned;
        let pair = |table: usize| {
            let (pair, swapped) = match table {
                0 => ([round, circle], round % 2 == 1),
                _ => ([(round + table) % circle, (round + circle - table) % circle], table.is_multiple_of(2)),
            };
            let pair = if swapped { [pair[1], pair[0]] } else { pair };
            Pairing::new(pair.into_iter().filter(|&seed| seed < entrants).collect())
        };
        (0..circle.div_ceil(2)).map(pair).collect()
    }

    /// The first heats spread the seeds and the second the leaders, so that heats are alike in strength. A third
    /// thins out those who have won both.
    fn heats(&self, is_last: bool) -> Option<Vec<Pairing>> {
        let mut field: Vec<usize> = self.field().into_iter().map(|score| score.entrant).collect();
        if self.final_heat().is_some() || field.len() < 2 {
            return None;
        }
        if is_last || field.len() < SMALLEST_HEAT {
            field.truncate(self.entrants().div_ceil(2).clamp(2, LARGEST_HEAT));
            return Some(vec![Pairing { decider: true, ..Pairing::new(field) }]);
        }
        let count = field.len().div_ceil(LARGEST_HEAT);
        let mut heats = vec![Pairing::new(Vec::new()); count];
        for (rank, &entrant) in field.iter().enumerate() {
            let heat = match rank % (2 * count) {
                _ if self.round() >= MIXED_ROUNDS => rank * count / field.len(),
                // Another pattern than the first round's, or the same rivals would meet again.
                _ if self.round() > 0 => (rank + rank / count) % count,
                along if along < count => along,
                along => 2 * count - 1 - along,
            };
            heats[heat].seats.push(entrant);
        }
        Some(heats)
    }
}
