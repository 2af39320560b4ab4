//! A best-first tree search (PUCT) in which every player plays for their own winning chance.
//!
//! There are no rollouts. The table of turns gives the moves their priors, and the table and the network together
//! evaluate the leaves. Luck is averaged exactly, never sampled.

use std::ops::Range;

use arrayvec::ArrayVec;
use menagerie_rules::hare::{Luck, Move, Race};
use menagerie_rules::{Game, Seat};

use super::eval::Evaluator;
use super::move_order;
use crate::brain::{Scores, after, best_by, exp, weighted};
use crate::budget::Meter;

/// How many moves are kept below the root.
const WIDTH: usize = 7;
/// A move that looks this many turns slower than the best gets 1/e of its prior.
const PRIOR_TEMPERATURE: f32 = 0.5;
/// The share of the prior that is spread evenly, so that moves which only hinder rivals are tried too.
const UNIFORM_PRIOR: f32 = 0.15;
const EXPLORATION: f32 = 0.4;
/// The winning chance that one turn is worth. It is used to estimate the moves that have not been tried yet.
const TURN_WORTH: f32 = 0.1;
/// The most winning chance that a move may give away in an even race of two. The computer varies its moves within this
/// margin, so that a player cannot replay a winning line.
const VARIETY: f32 = 0.08;
/// The value of [`VARIETY`] in presets with luck, whose games differ anyway.
const VARIETY_WITH_LUCK: f32 = 0.01;
/// The round after which the variety fades, since games differ by then.
const OPENING: f32 = 6.0;
/// The most nodes and edges in the tree, which then takes about 6 MB.
const MOST_NODES: usize = 150_000;

struct Node {
    value: Scores,
    visits: u32,
    /// The probability of the luck that leads here.
    chance: f32,
    luck: Option<Luck>,
    edges: Range<u32>,
}

struct Edge {
    mv: Move,
    prior: f32,
    visits: u32,
    /// The mover's winning chance.
    worth: f32,
    /// A bonus to `worth` that varies the choice among nearly equal moves.
    noise: f32,
    children: Range<u32>,
}

struct Tree<'a> {
    evaluator: Evaluator<'a>,
    meter: Meter,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Returns the best move and each seat's winning chance. With `rng`, it picks at random among the nearly best moves.
pub(super) fn search(
    race: &Race,
    evaluator: Evaluator,
    meter: Meter,
    rng: Option<&mut fastrand::Rng>,
) -> Option<(Move, Scores)> {
    let seat = race.to_move()?;
    let root = Node { value: evaluator.chances(race), visits: 1, chance: 1.0, luck: None, edges: 0..0 };
    let mut tree = Tree { evaluator, meter, nodes: vec![root], edges: Vec::new() };
    tree.expand(0, race, seat, usize::MAX);
    let choices = tree.edges.len();
    if let Some(rng) = rng {
        let noise = noise(race, tree.nodes[0].value[seat.index()]);
        tree.edges.iter_mut().for_each(|edge| edge.noise = if rng.bool() { noise } else { 0.0 });
    }
    for round in 1u32.. {
        let is_full = tree.nodes.len() + tree.edges.len() > MOST_NODES;
        if is_full || tree.meter.is_spent() || round.is_multiple_of(64) && tree.is_settled(choices) {
            break;
        }
        tree.visit(0, race);
    }
    let best = best_by(&tree.edges[..choices], |edge| edge.visits as f32 + edge.prior)?;
    Some((best.mv, tree.nodes[0].value))
}

/// The bonus that a random half of the moves get, when the mover's winning chance is `chance`.
fn noise(race: &Race, chance: f32) -> f32 {
    let most = if race.rules().is_strategic() { VARIETY } else { VARIETY_WITH_LUCK };
    let openness = 2.0 * (chance * (1.0 - chance)).max(0.0).sqrt();
    let fading = (OPENING / f32::from(race.round())).min(1.0).powi(3);
    // With more rivals a player has less winning chance to give away, and the rivals add variety of their own.
    let rivals = (race.players() - 1) as f32;
    most * openness * fading / rivals
}

impl Tree<'_> {
    /// Whether the favourite is too far ahead for the rest of the budget to change the choice.
    fn is_settled(&self, choices: usize) -> bool {
        let (first, second) = self.edges[..choices]
            .iter()
            .fold((0, 0), |(first, second), edge| (edge.visits.max(first), edge.visits.min(first).max(second)));
        let visits = f64::from(self.nodes[0].visits);
        self.meter.is_past(visits / (visits + 2.0 * f64::from(first - second)))
    }

    fn expand(&mut self, node: usize, race: &Race, seat: Seat, width: usize) {
        let mut moves: ArrayVec<(Move, f32), 132> =
            race.legal().iter().map(|&mv| (mv, move_order::turns_after(self.evaluator, race, seat, mv))).collect();
        self.meter.charge(moves.len() as u64);
        moves.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        moves.truncate(width.min(moves.len()));
        let (soonest, worth) = (moves[0].1, self.nodes[node].value[seat.index()]);
        let appeal = |arrival: f32| exp((soonest - arrival) / PRIOR_TEMPERATURE);
        let total: f32 = moves.iter().map(|&(_, arrival)| appeal(arrival)).sum();
        let start = self.edges.len() as u32;
        self.edges.extend(moves.iter().map(|&(mv, arrival)| Edge {
            mv,
            prior: (1.0 - UNIFORM_PRIOR) * appeal(arrival) / total + UNIFORM_PRIOR / moves.len() as f32,
            visits: 0,
            worth: worth - TURN_WORTH * (arrival - soonest).min(1.0),
            noise: 0.0,
            children: 0..0,
        }));
        self.nodes[node].edges = start..self.edges.len() as u32;
    }

    fn visit(&mut self, node: usize, race: &Race) {
        self.meter.charge(1);
        self.nodes[node].visits += 1;
        let Some(seat) = race.to_move() else { return };
        if self.nodes[node].edges.is_empty() {
            self.expand(node, race, seat, WIDTH);
        }
        let edges = span(&self.nodes[node].edges);
        let reach = EXPLORATION * (self.nodes[node].visits as f32).sqrt();
        let promise = |edge: &Edge| edge.worth + edge.noise + reach * edge.prior / (1 + edge.visits) as f32;
        let Some(chosen) = best_by(edges.clone(), |&edge| promise(&self.edges[edge])) else { return };

        let (mv, children) = (self.edges[chosen].mv, span(&self.edges[chosen].children));
        match best_by(children, |&child| self.nodes[child].chance / self.nodes[child].visits as f32) {
            Some(child) => self.visit(child, &after(race, mv, self.nodes[child].luck)),
            None => self.edges[chosen].children = self.add_outcomes(race, mv),
        }
        self.edges[chosen].visits += 1;
        self.edges[chosen].worth =
            self.outcomes(&self.edges[chosen]).map(|it| it.chance * it.value[seat.index()]).sum();
        self.nodes[node].value = self.blend(edges);
    }

    fn add_outcomes(&mut self, race: &Race, mv: Move) -> Range<u32> {
        let start = self.nodes.len() as u32;
        for (luck, chance) in weighted(&race.chances(mv)) {
            let value = self.evaluator.chances(&after(race, mv, luck));
            self.nodes.push(Node { value, visits: 1, chance, luck, edges: 0..0 });
            self.meter.charge(1);
        }
        start..self.nodes.len() as u32
    }

    fn outcomes(&self, edge: &Edge) -> impl Iterator<Item = &Node> {
        self.nodes[span(&edge.children)].iter()
    }

    /// A node's value: the mean of its moves' values, weighted by the square of their visits. The plain mean would
    /// react slowly to a refutation, and the maximum would pass on every overestimate.
    fn blend(&self, edges: Range<usize>) -> Scores {
        let (mut sum, mut total) = (Scores::default(), 0.0);
        for edge in &self.edges[edges] {
            let weight = (edge.visits as f32).powi(2);
            total += weight;
            for outcome in self.outcomes(edge) {
                sum.iter_mut().zip(outcome.value).for_each(|(sum, value)| *sum += weight * outcome.chance * value);
            }
        }
        sum.map(|sum| sum / total)
    }
}
