//! Who meets whom in each format.

use super::format::LARGEST_HEAT;
use super::{Format, Pairing, Schedule};

const SMALLEST_HEAT: usize = 3;

/// After this many rounds of heats, the leaders race each other.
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

    /// Returns how many more times an entrant has moved first than second.
    pub(super) fn first_moves(&self, entrant: usize) -> i32 {
        // A knockout's replay swaps the first move, so the two games cancel out.
        let played = self.pairings_of(entrant).filter(|pairing| pairing.game.is_some() && !pairing.decider);
        played.map(|pairing| if pairing.seats[0] == entrant { 1 } else { -1 }).sum()
    }

    /// Makes a pairing in which the player who has had fewer first moves goes first. If they have had equally many, the
    /// first move alternates between the higher and the lower seed, from table to table and from round to round.
    pub(super) fn balanced(&self, mut seats: Vec<usize>, table: usize) -> Pairing {
        seats.sort_unstable();
        if (table + self.round()) % 2 == 1 {
            seats.reverse();
        }
        seats.sort_by_key(|&entrant| self.first_moves(entrant));
        Pairing::new(seats)
    }

    /// Pairs a round of a bracket in which the top seeds get the byes, and meet as late as possible.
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

    /// Pairs a round by the circle method: one seat stays fixed while the others rotate. In an odd field, the fixed
    /// seat is the bye.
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

    /// Draws a round of heats, or the final. The first round spreads the top seeds and the second spreads the leaders,
    /// so that heats are equally strong. A third round makes the leaders race each other.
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
                // The second round uses a different pattern from the first, or the same rivals would meet again.
                _ if self.round() > 0 => (rank + rank / count) % count,
                along if along < count => along,
                along => 2 * count - 1 - along,
            };
            heats[heat].seats.push(entrant);
        }
        Some(heats)
    }
}
