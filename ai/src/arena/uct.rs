//! The baseline: UCT with uniformly random rollouts to the end of the game. It knows only the rules.

use menagerie_rules::Game;

use crate::brain::{Scores, best_by, scores};
use crate::budget::{Budget, Meter};

/// The constant in UCB1, for rewards from 0 to 1. In duels it beats both 0.15 and 0.5; in races it matters little.
const EXPLORATION: f32 = 0.3;

/// Past this many positions the tree stops growing, and rollouts go on.
const MOST_NODES: usize = 200_000;

struct Edge<G: Game> {
    mv: G::Move,
    visits: f32,
    points: f32,
    /// The child node for each random outcome that this move has had so far.
    children: Vec<(Option<G::Luck>, usize)>,
}

/// A node's edges are listed on its second visit, since most never get one.
struct Node<G: Game> {
    visits: f32,
    edges: Vec<Edge<G>>,
}

struct Tree<'a, G: Game> {
    nodes: Vec<Node<G>>,
    exploration: f32,
    rng: &'a mut fastrand::Rng,
}

/// Returns the most visited move. The search stops after `rollouts`, or without that number when the budget ends.
pub(super) fn choose<G: Game>(
    game: &G,
    rollouts: Option<u32>,
    exploration: Option<f32>,
    budget: Budget,
    rng: &mut fastrand::Rng,
) -> Option<G::Move> {
    let legal = game.legal();
    if legal.len() < 2 {
        return legal.first().copied();
    }
    let root = Node { visits: 0.0, edges: Vec::new() };
    let mut tree = Tree { nodes: vec![root], exploration: exploration.unwrap_or(EXPLORATION), rng };
    let meter = Meter::new(budget);
    for done in 1.. {
        tree.visit(0, &mut game.clone());
        if rollouts.map_or_else(|| done % 8 == 0 && meter.is_past(1.0), |rollouts| done >= rollouts) {
            break;
        }
    }
    best_by(&tree.nodes[0].edges, |edge| edge.visits + edge.points / (edge.visits + 1.0)).map(|edge| edge.mv)
}

impl<G: Game> Tree<'_, G> {
    fn visit(&mut self, node: usize, game: &mut G) -> Scores {
        let Some(seat) = game.to_move() else { return self.roll_out(game) };
        let chosen = self.select(node, game);
        let luck = self.play(game, self.nodes[node].edges[chosen].mv);
        let fresh = self.nodes.len();
        let children = &mut self.nodes[node].edges[chosen].children;
        let points = match children.iter().find(|&&(met, _)| met == luck) {
            Some(&(_, child)) => self.visit(child, game),
            None => {
                if fresh < MOST_NODES {
                    children.push((luck, fresh));
                    self.nodes.push(Node { visits: 0.0, edges: Vec::new() });
                }
                self.roll_out(game)
            }
        };
        let node = &mut self.nodes[node];
        node.visits += 1.0;
        node.edges[chosen].visits += 1.0;
        node.edges[chosen].points += points[seat.index()];
        points
    }

    fn select(&mut self, node: usize, game: &G) -> usize {
        let Node { visits, edges } = &mut self.nodes[node];
        if edges.is_empty() {
            edges.extend(game.legal().iter().map(|&mv| Edge { mv, visits: 0.0, points: 0.0, children: Vec::new() }));
            self.rng.shuffle(edges);
        }
        if (*visits as usize) < edges.len() {
            return *visits as usize;
        }
        let reach = self.exploration * visits.ln().sqrt();
        let bound = |edge: &Edge<G>| edge.points / edge.visits + reach / edge.visits.sqrt();
        best_by(0..edges.len(), |&index| bound(&edges[index])).unwrap_or(0)
    }

    fn roll_out(&mut self, game: &mut G) -> Scores {
        while game.to_move().is_some() {
            let legal = game.legal();
            let mv = legal[self.rng.usize(..legal.len())];
            self.play(game, mv);
        }
        game.outcome().as_ref().map(scores).unwrap_or_default()
    }

    fn play(&mut self, game: &mut G, mv: G::Move) -> Option<G::Luck> {
        let luck = game.draw_luck(mv, |ways| self.rng.u32(..ways));
        let played = game.advance(mv, luck);
        debug_assert!(played.is_ok());
        luck
    }
}
