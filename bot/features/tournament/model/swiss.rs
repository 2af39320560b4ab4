//! Swiss pairing: equal scores meet, no two meet twice, and nobody has two byes.

use super::{Pairing, Points, Schedule};

/// An entrant's first moves and second moves should differ by no more than this.
const MOST_IMBALANCE: i32 = 2;

/// The most steps that one search may take.
const MOST_STEPS: usize = 2_000;

/// The stand-in opponent in an odd field. The entrant who is paired with it has the bye.
const NOBODY: usize = usize::MAX;

type Pair = [usize; 2];

struct Candidate {
    entrant: usize,
    points: Points,
    first_moves: i32,
    has_missed_a_round: bool,
    /// Their opponents so far, with [`NOBODY`] if they have had a bye.
    met: Vec<usize>,
}

impl Schedule {
    /// The next round, or `None` if the entrants who are there cannot be paired by these rules.
    pub(super) fn swiss(&self, is_last: bool) -> Option<Vec<Pairing>> {
        let candidate = |score: super::Score| {
            let opponent = |pairing: &Pairing| pairing.rivals_of(score.entrant).next().unwrap_or(NOBODY);
            Candidate {
                entrant: score.entrant,
                points: score.points,
                first_moves: self.first_moves(score.entrant),
                has_missed_a_round: self.has_missed_a_round(score.entrant),
                met: self.pairings_of(score.entrant).map(opponent).collect(),
            }
        };
        let field: Vec<Candidate> = self.field().into_iter().map(candidate).collect();
        if field.len() < 2 {
            return None;
        }
        // While everybody has met fewer opponents than they have left, another round can always be paired.
        let may_get_stuck = !is_last && 2 * (self.round() + 2) > field.len();
        let search = |(aim, looks_ahead)| {
            Search { field: &field, aim, looks_ahead, steps: MOST_STEPS, barred: &[], pairs: Vec::new() }.run()
        };
        let tries = [
            (Aim::EvenStarts, may_get_stuck),
            (Aim::EqualScores, may_get_stuck),
            (Aim::Any, may_get_stuck),
            (Aim::Any, false),
        ];
        let pairs = tries.into_iter().find_map(search)?;
        let seats = pairs.into_iter().map(|pair| pair.into_iter().filter(|&seat| seat != NOBODY).collect());
        Some(seats.enumerate().map(|(table, seats)| self.balanced(seats, table)).collect())
    }
}

/// What a search insists on, from the strictest to the most lenient.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// The nearest scores meet, and first moves also stay within [`MOST_IMBALANCE`].
    EvenStarts,
    /// The leaders are paired first, and so get the nearest scores.
    EqualScores,
    /// Whoever has the fewest opponents left is paired first, which seldom leads to a dead end.
    Any,
}

struct Search<'a> {
    /// The entrants to pair, the best first.
    field: &'a [Candidate],
    aim: Aim,
    /// Whether the pairings must leave room for another round.
    looks_ahead: bool,
    steps: usize,
    /// Pairs that count as having met.
    barred: &'a [Pair],
    pairs: Vec<Pair>,
}

impl Search<'_> {
    /// Returns the pairs, with any bye last. The bye goes to the lowest entrant without whom the rest can be paired. An
    /// entrant who has missed a round gets it only if nobody else can.
    fn run(&mut self) -> Option<Vec<Pair>> {
        let all: Vec<&Candidate> = self.field.iter().collect();
        if all.len().is_multiple_of(2) {
            return self.pair(&all).then(|| self.pairs.clone());
        }
        let mut takers: Vec<(usize, &Candidate)> = all.iter().copied().enumerate().rev().collect();
        takers.sort_by_key(|(_, taker)| taker.has_missed_a_round);
        for (index, lowest) in takers {
            self.pairs = vec![[lowest.entrant, NOBODY]];
            if !self.have_met(lowest, NOBODY) && self.pair(&without(&all, index)) {
                self.pairs.rotate_left(1);
                return Some(self.pairs.clone());
            }
        }
        None
    }

    fn have_met(&self, one: &Candidate, other: usize) -> bool {
        one.met.contains(&other)
            || self.barred.contains(&[one.entrant, other])
            || self.barred.contains(&[other, one.entrant])
    }

    fn leaves_a_round(&mut self) -> bool {
        let mut next = Search { aim: Aim::Any, looks_ahead: false, barred: &self.pairs, pairs: Vec::new(), ..*self };
        let found = next.run().is_some();
        self.steps = next.steps;
        found
    }

    /// Tries to pair all the entrants in `rest`.
    fn pair(&mut self, rest: &[&Candidate]) -> bool {
        if rest.is_empty() {
            return !self.looks_ahead || self.leaves_a_round();
        }
        let options = |&index: &usize| rest.iter().filter(|other| !self.have_met(rest[index], other.entrant)).count();
        let next = if self.aim == Aim::Any { (0..rest.len()).min_by_key(options).unwrap_or_default() } else { 0 };
        let (leader, rest) = (rest[next], &without(rest, next));
        // The upper half of those with one score meets the lower half.
        let opposite = rest.iter().filter(|other| other.points == leader.points).count() / 2;
        let both_due = |other: &Candidate, by: i32| {
            leader.first_moves.min(other.first_moves) >= by || leader.first_moves.max(other.first_moves) <= -by
        };
        let is_barred = |other: &Candidate| {
            self.have_met(leader, other.entrant) || self.aim == Aim::EvenStarts && both_due(other, MOST_IMBALANCE)
        };
        let mut choices: Vec<usize> = (0..rest.len()).filter(|&index| !is_barred(rest[index])).collect();
        choices.sort_by_key(|&index| {
            (leader.points.0.abs_diff(rest[index].points.0), both_due(rest[index], 1), index.abs_diff(opposite))
        });
        for index in choices {
            let Some(steps) = self.steps.checked_sub(1) else { return false };
            self.steps = steps;
            self.pairs.push([leader.entrant, rest[index].entrant]);
            if self.pair(&without(rest, index)) {
                return true;
            }
            self.pairs.pop();
        }
        false
    }
}

fn without<'a>(candidates: &[&'a Candidate], index: usize) -> Vec<&'a Candidate> {
    [&candidates[..index], &candidates[index + 1..]].concat()
}
