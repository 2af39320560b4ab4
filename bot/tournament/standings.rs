//! Points and tie-breaks. `docs/tournaments.md` and the standings message publish them.

use std::cmp::Reverse;

use super::{Bout, Format, Schedule};

/// For each place in a heat.
pub const HEAT_POINTS: [u32; 6] = [10, 7, 5, 3, 2, 1];

/// In quarters, because a draw is worth half a point and its tie-break half of that.
const POINT: u32 = 4;

/// An entrant's line in the standings. Both numbers count quarters of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub entrant: usize,
    pub points: u32,
    pub tie_break: u32,
    pub withdrawn: bool,
    /// Their place in the final after heats.
    pub in_final: Option<u8>,
}

impl Schedule {
    fn earned(&self, bout: &Bout, entrant: usize) -> u32 {
        match (self.format, bout.place_of(entrant)) {
            (_, None) => 0,
            (Format::Heats, _) if bout.decider => 0,
            (Format::Heats, Some(place)) => HEAT_POINTS.get(usize::from(place) - 1).map_or(0, |points| POINT * points),
            (_, Some(1)) if bout.places == [1, 1] => POINT / 2,
            (_, Some(1)) => POINT,
            (_, Some(_)) => 0,
        }
    }

    /// Every entrant, the best first. No two are level, because the seeding has the last word.
    pub fn standings(&self) -> Vec<Score> {
        let entrants = 0..self.withdrawn.len();
        let total = |entrant: usize| self.bouts_of(entrant).map(|bout| self.earned(bout, entrant)).sum();
        let points: Vec<u32> = entrants.clone().map(total).collect();
        let tie_break = |entrant: usize, bout: &Bout| {
            let theirs: u32 = bout.seats.iter().filter(|&&other| other != entrant).map(|&other| points[other]).sum();
            match self.format {
                Format::RoundRobin => theirs * self.earned(bout, entrant) / POINT,
                Format::Swiss | Format::Heats if bout.is_decided() && !bout.decider => theirs,
                _ => 0,
            }
        };
        let score = |entrant: usize| Score {
            entrant,
            points: points[entrant],
            tie_break: self.bouts_of(entrant).map(|bout| tie_break(entrant, bout)).sum(),
            withdrawn: self.withdrawn[entrant],
            in_final: self.bouts().first().filter(|_| self.is_final()).and_then(|bout| bout.place_of(entrant)),
        };
        let mut scores: Vec<Score> = entrants.map(score).collect();
        scores.sort_by_key(|score| {
            // To withdraw from a knockout is only to lose its next game.
            let last = score.withdrawn && self.format != Format::Knockout;
            (last, score.in_final.unwrap_or(u8::MAX), Reverse((score.points, score.tie_break)))
        });
        scores
    }

    /// Those who have not withdrawn, the best first.
    pub(super) fn field(&self) -> Vec<Score> {
        self.standings().into_iter().filter(|score| !score.withdrawn).collect()
    }
}
