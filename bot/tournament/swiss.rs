//! Swiss pairing: equal scores meet, no two meet twice, and nobody has two byes.

use super::{Bout, Schedule};

/// How long to look for pairings that also keep first moves even, before doing without that.
const FUSSY_STEPS: usize = 2_000;

/// Nobody should begin more than this many games beyond those that they answer, or the reverse.
const MOST_IMBALANCE: i32 = 2;

struct Candidate {
    entrant: usize,
    points: u32,
    first_moves: i32,
    met: Vec<usize>,
    has_had_bye: bool,
}

impl Schedule {
    /// `None` if withdrawals have left no such round to pair.
    pub(super) fn swiss(&self) -> Option<Vec<Bout>> {
        let candidate = |score: super::Score| Candidate {
            entrant: score.entrant,
            points: score.points,
            first_moves: self.first_moves(score.entrant),
            met: self.bouts_of(score.entrant).flat_map(|bout| bout.seats.clone()).collect(),
            has_had_bye: self.bouts_of(score.entrant).any(|bout| bout.seats.len() == 1),
        };
        let field: Vec<Candidate> = self.field().into_iter().map(candidate).collect();
        let byes: Vec<Option<usize>> = match field.len() {
            0 | 1 => return None,
            even if even.is_multiple_of(2) => vec![None],
            _ => field.iter().rev().filter(|lowest| !lowest.has_had_bye).map(|lowest| Some(lowest.entrant)).collect(),
        };
        let attempt = |bye: Option<usize>, mut search: Search| {
            let rest: Vec<&Candidate> = field.iter().filter(|candidate| Some(candidate.entrant) != bye).collect();
            let seats = search.pair(&rest)?.into_iter().rev().chain(bye.map(|bye| vec![bye]));
            Some(seats.enumerate().map(|(table, seats)| self.balanced(seats, table)).collect())
        };
        // Nobody has met more than five others, so any twelve can be paired: the search that need not
        // be fussy only ever backs up among the last few.
        [Search { fussy: true, steps: FUSSY_STEPS }, Search { fussy: false, steps: usize::MAX }]
            .into_iter()
            .find_map(|search| byes.iter().find_map(|&bye| attempt(bye, search)))
    }
}

#[derive(Clone, Copy)]
struct Search {
    fussy: bool,
    steps: usize,
}

impl Search {
    /// Pairs a field that is in order of rank. The leader's pair comes last.
    fn pair(&mut self, field: &[&Candidate]) -> Option<Vec<Vec<usize>>> {
        let Some((leader, rest)) = field.split_first() else { return Some(Vec::new()) };
        // The upper half of those with one score meets the lower half.
        let opposite = rest.iter().filter(|other| other.points == leader.points).count() / 2;
        let both_due = |other: &Candidate, by: i32| {
            leader.first_moves.min(other.first_moves) >= by || leader.first_moves.max(other.first_moves) <= -by
        };
        let fussy = self.fussy;
        let is_barred =
            |other: &Candidate| leader.met.contains(&other.entrant) || fussy && both_due(other, MOST_IMBALANCE);
        let mut choices: Vec<usize> = (0..rest.len()).filter(|&index| !is_barred(rest[index])).collect();
        choices.sort_by_key(|&index| {
            (leader.points.abs_diff(rest[index].points), both_due(rest[index], 1), index.abs_diff(opposite))
        });
        for index in choices {
            self.steps = self.steps.checked_sub(1)?;
            if let Some(mut pairs) = self.pair(&[&rest[..index], &rest[index + 1..]].concat()) {
                pairs.push(vec![leader.entrant, rest[index].entrant]);
                return Some(pairs);
            }
        }
        None
    }
}
