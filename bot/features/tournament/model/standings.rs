//! Points and places. Players read these rules in `docs/tournaments.md` and under How it works.

use std::cmp::{Ordering, Reverse};

use super::{Format, Pairing, Schedule, Scoring};

/// What the winner of a heat of any size scores. It divides evenly among one to five rivals.
pub const HEAT_WIN: u32 = 60;

/// The points for each place in a heat, under [`Scoring::Original`].
pub const ORIGINAL_HEAT_POINTS: [u32; 6] = [10, 7, 5, 3, 2, 1];

/// A score in quarters of a point, because a draw is worth half a point and adds half of that to a tie-break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub(super) u32);

impl Points {
    pub(super) const WIN: u32 = 4;
    pub(super) const DRAW: u32 = Self::WIN / 2;

    /// The whole points, and the quarters left over.
    pub fn parts(self) -> (u32, usize) {
        (self.0 / Self::WIN, (self.0 % Self::WIN) as usize)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.0) / Self::from(Points::WIN)
    }
}

/// An entrant's line in the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub entrant: usize,
    pub points: Points,
    pub tie_break: Points,
    /// Their place in the final after heats.
    pub in_final: Option<u8>,
}

impl Schedule {
    /// What an entrant scored in a pairing, in quarters of a point.
    pub(super) fn earned(&self, pairing: &Pairing, entrant: usize) -> u32 {
        match (self.format, pairing.place_of(entrant)) {
            (_, None) => 0,
            // The winner of a knockout game has advanced, even if the game was voided later.
            (Format::Knockout, Some(1)) => Points::WIN,
            _ if pairing.void => 0,
            (Format::Heats, _) if pairing.decider => 0,
            (Format::Heats, Some(place)) if self.scoring == Scoring::Original => {
                ORIGINAL_HEAT_POINTS.get(usize::from(place) - 1).map_or(0, |points| Points::WIN * points)
            }
            (_, Some(2..)) if !pairing.was_played_by(entrant) => 0,
            (Format::Heats, own) => {
                let against = |rival: usize| match own.cmp(&pairing.place_of(rival)) {
                    Ordering::Less => Points::WIN,
                    Ordering::Equal => Points::DRAW,
                    Ordering::Greater => 0,
                };
                HEAT_WIN * pairing.rivals_of(entrant).map(against).sum::<u32>()
                    / (pairing.seats.len() as u32 - 1).max(1)
            }
            _ if pairing.is_draw() => Points::DRAW,
            (_, Some(1)) => Points::WIN,
            _ => 0,
        }
    }

    /// Returns every entrant's score, the best first. No two entrants tie, because the seed breaks any remaining tie.
    pub fn standings(&self) -> Vec<Score> {
        let total = |entrant: usize| self.pairings_of(entrant).map(|pairing| self.earned(pairing, entrant)).sum();
        let points: Vec<u32> = (0..self.entrants()).map(total).collect();
        let score = |(entrant, tie_break): (usize, u32)| Score {
            entrant,
            points: Points(points[entrant]),
            tie_break: Points(tie_break),
            in_final: self.final_heat().filter(|pairing| !pairing.void).and_then(|pairing| pairing.place_of(entrant)),
        };
        let mut scores: Vec<Score> = self.tie_breaks(&points).into_iter().enumerate().map(score).collect();
        scores.sort_by_cached_key(|score| {
            let merit = (score.points, !self.is_last_among_equals(score.entrant), score.tie_break);
            (score.in_final.unwrap_or(u8::MAX), Reverse(merit))
        });
        scores
    }

    /// Whether an entrant entered after a round, or sat one out.
    pub(super) fn has_missed_a_round(&self, entrant: usize) -> bool {
        self.history(entrant).any(|pairing| pairing.is_none())
    }

    /// Whether an entrant ranks below all others with the same points. An entrant who has missed a round and won no
    /// game does, so that a bye or a forfeit cannot lift them above a winner.
    fn is_last_among_equals(&self, entrant: usize) -> bool {
        let is_won = |pairing: &Pairing| pairing.was_played() && self.earned(pairing, entrant) == Points::WIN;
        matches!(self.format, Format::Swiss | Format::RoundRobin)
            && self.scoring != Scoring::Original
            && self.has_missed_a_round(entrant)
            && !self.pairings_of(entrant).any(is_won)
    }

    /// The entrants who are there to be paired, the best first.
    pub(super) fn field(&self) -> Vec<Score> {
        self.standings().into_iter().filter(|score| !self.is_away(score.entrant)).collect()
    }

    /// Whether an entrant has made a move in a game that counts.
    pub fn has_played(&self, entrant: usize) -> bool {
        self.pairings_of(entrant).any(|pairing| pairing.was_played_by(entrant))
    }
}
