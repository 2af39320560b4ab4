//! Reviewing a whole game: a quick look at every move, then a close look at the suspects.

use menagerie_rules::{Entry, Seat};

use super::assessment::{Mistake, assess};
use super::turning_point::{self, TurningPoint};
use super::value::Comparison;
use crate::brain::Scores;
use crate::budget::Budget;
use crate::coach::Coach;

/// The number of positions that the quick look may search for the whole game. Each move takes four searches.
const TOTAL_NODES: u64 = 5_000_000;
/// The most positions for one of those searches, so that a short game is reviewed sooner.
const MOST_NODES_PER_SEARCH: u64 = 40_000;
/// The least loss of winning chance that makes a move a suspect. A smaller loss may well be the search's own error.
const NOISE: f32 = 0.015;
/// How many moves get a close look. They are shared evenly among the seats.
const SUSPECTS: usize = 8;

/// The computer's review of a game. In a winning chance, a draw counts half.
#[derive(Clone, Debug, PartialEq)]
pub struct Review<G: Coach> {
    /// Each seat's winning chance after 0, 1, 2, … entries, from public knowledge.
    pub chances: Vec<Vec<f32>>,
    /// The entry that did most to decide the game, unless none stands out.
    pub turning_point: Option<TurningPoint>,
    /// Each seat's costliest moves, eight at most in all, with the costliest first.
    pub mistakes: Vec<Mistake<G>>,
    /// The winning chance that each seat gained by anybody's flips, dice and cards.
    pub luck: Vec<f32>,
    /// The winning chance that each seat gave away by its choices.
    pub lost: Vec<f32>,
}

/// Reviews the game that `entries` play from `start`, in one go. See [`Reviewer::new`] for the arguments.
pub fn review<G: Coach>(start: &G, entries: &[Entry<G>], secrets: &[G::Secrets]) -> Review<G> {
    Reviewer::new(start, entries, secrets).finish()
}

/// A move that seems to give winning chance away.
#[derive(Clone, Copy)]
struct Suspect<Move> {
    entry: usize,
    seat: Seat,
    mv: Move,
    cost: f32,
}

/// A review that is made in short steps, so that it can share a thread with other work.
pub struct Reviewer<G: Coach> {
    /// The position before the first entry, and after each one.
    positions: Vec<G>,
    entries: Vec<Entry<G>>,
    secrets: Vec<G::Secrets>,
    chances: Vec<Vec<f32>>,
    /// What each seat gained by the luck of each entry.
    luck: Vec<Scores>,
    suspects: Vec<Suspect<G::Move>>,
    /// The indices of the suspects that still await their close look.
    queue: Vec<usize>,
    mistakes: Vec<Mistake<G>>,
}

impl<G: Coach> Reviewer<G> {
    /// Prepares to review the game that `entries` play from `start`.
    ///
    /// `secrets` is indexed by seat, and may be empty. The review ends before an entry that the rules refuse.
    pub fn new(start: &G, entries: &[Entry<G>], secrets: &[G::Secrets]) -> Self {
        let later = entries.iter().scan(start.clone(), |game, entry| {
            entry.apply(game, &mut |_| ()).ok()?;
            Some(game.clone())
        });
        let positions: Vec<G> = std::iter::once(start.clone()).chain(later).collect();
        Self {
            entries: entries[..positions.len() - 1].to_vec(),
            secrets: (0..start.players()).map(|seat| secrets.get(seat).cloned().unwrap_or_default()).collect(),
            positions,
            chances: Vec::new(),
            luck: Vec::new(),
            suspects: Vec::new(),
            queue: Vec::new(),
            mistakes: Vec::new(),
        }
    }

    /// Whether every step has been taken.
    pub fn is_done(&self) -> bool {
        self.chances.len() == self.positions.len() && self.queue.is_empty()
    }

    /// Looks at one more position. Does nothing once the review is done.
    pub fn step(&mut self) {
        if self.chances.len() < self.positions.len() {
            self.look_quickly(self.chances.len());
            if self.chances.len() == self.positions.len() {
                self.queue = self.chief_suspects();
            }
        } else if let Some(index) = self.queue.pop() {
            self.look_closely(index);
        }
    }

    /// Takes any steps that are left, and returns the review.
    pub fn finish(mut self) -> Review<G> {
        while !self.is_done() {
            self.step();
        }
        self.mistakes.sort_by(|a, b| b.assessment.cost().total_cmp(&a.assessment.cost()));
        let seats = Seat::all(self.secrets.len());
        let luck = |seat: Seat| self.luck.iter().map(|gains| gains[seat.index()]).sum();
        let lost = |seat: Seat| self.suspects.iter().filter(|it| it.seat == seat).map(|it| it.cost).sum();
        Review {
            turning_point: turning_point::find(&self.entries, &self.chances, &self.luck, &self.mistakes),
            luck: seats.clone().map(luck).collect(),
            lost: seats.map(lost).collect(),
            chances: self.chances,
            mistakes: self.mistakes,
        }
    }

    fn look_quickly(&mut self, entry: usize) {
        let game = &self.positions[entry];
        let nodes = (TOTAL_NODES / 4 / self.positions.len() as u64).min(MOST_NODES_PER_SEARCH);
        let chances = game.winning_chances(&G::Secrets::default(), Budget::nodes(nodes));
        self.chances.push(chances[..game.players()].to_vec());

        let mut luck = Scores::default();
        if let (Some(&Entry::Move(mv, met)), Some(seat)) = (self.entries.get(entry), game.to_move())
            && let Some(comparison) = Comparison::search(game, &self.secrets[seat.index()], mv, nodes)
        {
            luck = comparison.played.luck(met);
            if comparison.cost() > NOISE {
                self.suspects.push(Suspect { entry, seat, mv, cost: comparison.cost() });
            }
        }
        self.luck.push(luck);
    }

    /// Picks the suspects for a close look: every seat's costliest, then every seat's second costliest, and so on.
    fn chief_suspects(&mut self) -> Vec<usize> {
        self.suspects.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let suspects = &self.suspects;
        let mut indices: Vec<usize> = (0..suspects.len()).collect();
        indices.sort_by_cached_key(|&at| suspects[..at].iter().filter(|it| it.seat == suspects[at].seat).count());
        indices.truncate(SUSPECTS);
        indices
    }

    /// Measures a suspect again, because the largest of many noisy figures are likely to be too large.
    fn look_closely(&mut self, index: usize) {
        let Suspect { entry, seat, mv, .. } = self.suspects[index];
        let Some(assessment) = assess(&self.positions[entry], &self.secrets[seat.index()], mv) else { return };
        self.suspects[index].cost = assessment.cost();
        if assessment.is_mistake() {
            self.mistakes.push(Mistake { entry, assessment });
        }
    }
}
