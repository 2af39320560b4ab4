//! Expectiminimax: alpha-beta over moves, and Star1 with estimated bounds over flips.

use arrayvec::ArrayVec;
use menagerie_rules::beast::{Animal, Duel, Square};

use super::board::{Board, Laws, Plies, Ply, Scouted, bits};
use super::endgame::{self, Solver};
use super::eval::{self, SURE, Weights, fading};
use super::network;
use super::transposition::{Bound, Transpositions};
use super::weights::WEIGHTS;
use crate::budget::{Budget, Meter};

/// A win on the board. It loses a point for each turn that it is away.
const WON: i32 = SURE + 400;
/// A win in the endgame tables. It loses a point for each turn to the next capture too.
const SOLVED: i32 = SURE + 200;
const BEYOND: i32 = WON + 1;
/// With more animals than this, too few lines reach an endgame table to pay for building it.
const NEAR: u32 = 8;
const DEEPEST: i32 = 48;
/// How far the outcomes of a flip are assumed to stay, on average, from their quick estimates.
const DOUBT: i32 = 400;
/// With up to this depth left, a position that looks good enough by a [`margin`] is not searched.
const SHALLOW: i32 = 3;

/// What judges the positions at the end of a line.
#[derive(Clone, Copy)]
pub(super) enum Judge<'a> {
    /// The large network, or with diagonal steps, which that has not learnt, the small one.
    Network,
    /// The small network, with these weights.
    Small(&'a Weights),
}

pub(super) struct Search<'a> {
    laws: Laws,
    pub root: Board,
    meter: Meter,
    scouted: Scouted,
    judge: Judge<'a>,
    /// Without it, endgames are searched like any position.
    solver: Option<Solver>,
    /// [`Board::places`] after each turn, through the game's quiet turns and on down the current line.
    trail: Vec<u64>,
    root_len: usize,
    transpositions: Transpositions,
    /// How often each side's walks and flips have refuted something.
    merit: [[i32; 256]; 2],
}

impl<'a> Search<'a> {
    pub fn new(duel: &Duel, secrets: &[(Square, Animal)], judge: Judge<'a>, budget: Budget) -> Self {
        let (meter, root) = (Meter::new(budget), Board::new(duel));
        let trail: Vec<u64> = duel.trail().map(|change| root.places ^ change).collect();
        Self {
            laws: Laws::new(menagerie_rules::Game::rules(duel)),
            scouted: Scouted::new(&root, secrets),
            root_len: trail.len(),
            transpositions: Transpositions::new(budget.likely_nodes()),
            merit: [[0; 256]; 2],
            solver: None,
            root,
            meter,
            judge,
            trail,
        }
    }

    /// The best of `plies` and its expected result, if the root is an endgame that can be solved in time. From now
    /// on the search reads the endgame tables too.
    pub fn solve(&mut self, plies: &[Ply]) -> Option<(Ply, f32)> {
        (self.root.alive().count_ones() <= NEAR).then_some(())?;
        let solver = self.solver.insert(Solver::new(self.laws, self.scouted));
        endgame::choose(solver, &self.root, &self.trail, plies, &mut self.meter)
    }

    /// The best of `plies` and its value, deepening until the budget ends. Earlier plies win ties.
    pub fn deepen(&mut self, plies: &mut [Ply]) -> (Ply, i32) {
        let root = self.root;
        let mut value = self.glance();
        for depth in 1..=DEEPEST {
            let mut best = -BEYOND;
            for index in 0..plies.len() {
                let ply = plies[index];
                let mut found = if index == 0 { BEYOND } else { self.after(&root, ply, depth, best, best + 1) };
                if found > best {
                    found = self.after(&root, ply, depth, best, BEYOND);
                }
                if self.meter.is_spent() {
                    return (plies[0], value);
                }
                if found > best {
                    (best, value) = (found, found);
                    plies[..=index].rotate_right(1);
                }
            }
            // Begun any later, a round would not get beyond its first move.
            if value.abs() > SOLVED || value.abs() > SURE && depth >= 12 || self.meter.is_past(0.8) {
                break;
            }
        }
        (plies[0], value)
    }

    /// The root's value once its attacks are played out.
    pub fn glance(&mut self) -> i32 {
        let root = self.root;
        self.settle(&root, -BEYOND, BEYOND)
    }

    /// What `ply` is worth at the root, seen to `depth`.
    pub fn worth(&mut self, ply: Ply, depth: i32) -> i32 {
        let root = self.root;
        self.after(&root, ply, depth, -BEYOND, BEYOND)
    }

    fn distance(&self) -> i32 {
        (self.trail.len() - self.root_len) as i32
    }

    fn after(&mut self, board: &Board, ply: Ply, depth: i32, alpha: i32, beta: i32) -> i32 {
        if ply.is_flip() {
            self.flip(board, ply.to(), depth - flip_cost(board), alpha, beta)
        } else {
            self.descend(&board.step(ply), depth - 1, alpha, beta)
        }
    }

    /// The value of `next` for the player who moved into it.
    fn descend(&mut self, next: &Board, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.trail.push(next.places);
        let value = -self.search(next, depth, -beta, -alpha);
        self.trail.pop();
        value
    }

    fn flip(&mut self, board: &Board, square: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        let animals = bits(self.scouted.could_be(board.hidden, square));
        let guesses: ArrayVec<(usize, i32), 16> =
            animals.map(|animal| (animal, -self.settle(&board.flip(square, animal), -BEYOND, BEYOND))).collect();
        let ways = guesses.len() as i32;
        let mut guessed: i32 = guesses.iter().map(|&(_, guess)| guess).sum();
        if depth <= 0 {
            return guessed / ways;
        }
        let mut sum = 0;
        for (done, &(animal, guess)) in guesses.iter().enumerate() {
            guessed -= guess;
            let rest = ways - 1 - done as i32;
            let most = sum + (guessed + rest * DOUBT).min(rest * WON);
            let least = sum + (guessed - rest * DOUBT).max(-rest * WON);
            let (low, high) = (alpha * ways - most, beta * ways - least);
            let value =
                self.descend(&board.flip(square, animal), depth, low.clamp(-BEYOND, WON), high.clamp(-WON, BEYOND));
            if value <= low {
                return (most + value).div_euclid(ways);
            } else if value >= high {
                return (least + value).div_euclid(ways);
            }
            sum += value;
        }
        sum / ways
    }

    /// The value of a position that needs no search.
    #[inline]
    fn known(&mut self, board: &Board) -> Option<i32> {
        if let Some(result) = board.wiped_out() {
            return Some(result * (WON - self.distance()));
        }
        let solved = self.solver.as_mut()?.probe(board, &mut self.meter);
        solved.map(|(result, turns)| result * (SOLVED - self.distance() - turns))
    }

    /// A position that comes round once within the search is scored as if it came round twice: whoever allowed it
    /// can again. One from before the root must really stand a third time, as the way to a win may lead back through it.
    fn has_stalled(&self, board: &Board) -> bool {
        let earlier = self.trail.iter().enumerate().rev().take(usize::from(board.quiet) + 1).step_by(2).skip(1);
        let mut same = earlier.filter(|&(_, &places)| places == board.places);
        board.quiet >= board.quiet_limit()
            || same.next().is_some_and(|(turn, _)| turn + 1 >= self.root_len || same.next().is_some())
    }

    fn search(&mut self, board: &Board, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if board.quiet >= 2 && self.has_stalled(board) {
            return board.stalled(&self.laws) * (SOLVED - self.distance());
        }
        if depth <= 0 {
            return self.settle(board, alpha, beta);
        }
        if let Some(value) = self.known(board) {
            return value;
        }
        if self.meter.charge(1) {
            return 0;
        }
        let (key, floor) = (board.key(), alpha);
        let recalled = self.transpositions.recall(key, self.distance());
        if let Some(value) = recalled.and_then(|note| note.decides(depth, alpha, beta)) {
            return value;
        }

        if depth <= SHALLOW && beta.abs() < SURE {
            let least = self.evaluate(board) - margin(depth);
            if least >= beta {
                return least;
            }
        }

        let mut plies = board.steps(&self.laws);
        let may_flip = depth >= flip_cost(board);
        if may_flip {
            plies.extend(board.flips());
        }
        self.order(board, &mut plies, recalled.map(|note| note.ply));
        let (mut best, mut best_ply) = (-BEYOND, Ply::default());
        // Too near the horizon to try flips, the player may still use one to wait.
        if plies.is_empty() || board.down != 0 && !may_flip {
            best = self.descend(&board.pass(), depth - 1, alpha, beta);
        }
        for (index, &ply) in plies.iter().enumerate() {
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
            let saved = reduction(board, ply, index, depth);
            let mut value = BEYOND;
            if saved > 0 || index > 0 && beta - alpha > 1 && !ply.is_flip() {
                value = self.after(board, ply, depth - saved, alpha, alpha + 1);
            }
            if value > alpha {
                value = self.after(board, ply, depth, alpha, beta);
            }
            if value > best {
                (best, best_ply) = (value, ply);
            }
        }
        if best >= beta && !board.is_attack(best_ply) {
            let merit = &mut self.merit[board.mover()][best_ply.index()];
            *merit = (*merit + depth * depth).min(1 << 20);
        }
        self.transpositions.note(key, self.distance(), depth, best, Bound::of(best, floor, beta), best_ply);
        best
    }

    /// The remembered move, attacks on the biggest, walks, and last the flips, which cost most to search.
    fn order(&self, board: &Board, plies: &mut Plies, first: Option<Ply>) {
        plies.sort_unstable_by_key(|&ply| match ply {
            _ if Some(ply) == first => i32::MIN,
            _ if board.is_attack(ply) => (board.animal(ply.to()) % 8) as i32 - (1 << 24),
            _ => (i32::from(ply.is_flip()) << 22) - self.merit[board.mover()][ply.index()],
        });
    }

    fn evaluate(&mut self, board: &Board) -> i32 {
        let value = self.transpositions.judged(board.key(), || match self.judge {
            Judge::Network if self.laws.diagonal => eval::evaluate(board, &self.laws, &WEIGHTS),
            Judge::Network => network::evaluate(board, &self.laws),
            Judge::Small(weights) => eval::evaluate(board, &self.laws, weights),
        });
        (value as f32 * fading(board)) as i32
    }

    /// Plays out the attacks, so that no position is judged in the middle of an exchange.
    fn settle(&mut self, board: &Board, alpha: i32, beta: i32) -> i32 {
        self.meter.charge(1);
        if let Some(value) = self.known(board) {
            return value;
        }
        let mut best = self.evaluate(board);
        if best >= beta || self.meter.is_spent() {
            return best;
        }
        let mut attacks = Plies::new();
        board.attacks(&self.laws, &mut attacks);
        attacks.sort_unstable_by_key(|ply| board.animal(ply.to()) % 8);
        for ply in attacks {
            best = best.max(-self.settle(&board.step(ply), -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        best
    }
}

/// How much a search to `depth` is likely to take off a position's value, at most.
fn margin(depth: i32) -> i32 {
    400 + 500 * depth
}

/// How much less deep than `depth` the move at `index` is tried at first, since late moves are seldom best.
fn reduction(board: &Board, ply: Ply, index: usize, depth: i32) -> i32 {
    match ply {
        _ if ply.is_flip() => (index > 0 && depth > flip_cost(board)).into(),
        _ if board.is_attack(ply) => 0,
        _ => i32::from(index >= 2 && depth >= 2) + i32::from(index >= 4 && depth >= 5),
    }
}

/// The depth that a flip uses up. It grows with the number of things that the flip could show.
fn flip_cost(board: &Board) -> i32 {
    match board.down.count_ones() {
        0..=1 => 1,
        2..=4 => 2,
        _ => 3,
    }
}
