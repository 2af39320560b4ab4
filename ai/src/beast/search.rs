//! Expectiminimax: alpha-beta over moves, and Star1 with estimated bounds over flips.

use arrayvec::ArrayVec;
use menagerie_rules::beast::{Animal, Duel, Square};

use super::board::{Board, Plies, Ply, RuleTables, Scouted, bits};
use super::endgame::{self, Solver};
use super::eval::{self, SURE, Weights, fading};
use super::transposition::{Bound, TranspositionTable};
use super::{material, network};
use crate::budget::{Budget, Meter};

/// The value of a win on the board. One is subtracted for each turn until the win.
const WON: i32 = SURE + 400;
/// The value of a win in the endgame tables. One is subtracted for each turn until the next capture.
const SOLVED: i32 = SURE + 200;
const INFINITY: i32 = WON + 1;
/// With more animals than this, too few lines reach an endgame table to pay for building it.
const MOST_ANIMALS_FOR_TABLES: u32 = 8;
const MAX_DEPTH: i32 = 48;
/// How far the outcomes of a flip are assumed to differ, on average, from their quick estimates.
const FLIP_MARGIN: i32 = 400;
/// Futility pruning: with up to this depth left, a position that beats beta by a [`margin`] is not searched.
const FUTILITY_DEPTH: i32 = 3;

/// The evaluation of the positions at the end of a line.
#[derive(Clone, Copy)]
pub(super) enum Evaluator<'a> {
    /// The large network.
    Network,
    /// The small network, with these weights.
    Small(&'a Weights),
    /// A fixed value for each rank, which a sparring player uses.
    Material,
}

pub(super) struct Search<'a> {
    rules: RuleTables,
    pub root: Board,
    meter: Meter,
    scouted: Scouted,
    evaluator: Evaluator<'a>,
    /// The endgame solver. Until it is set, endgames are searched like any other position.
    solver: Option<Solver>,
    /// The value of [`Board::places`] after each of the game's quiet turns, and then after each turn of the current
    /// line.
    trail: Vec<u64>,
    root_len: usize,
    transpositions: TranspositionTable,
    /// The history heuristic: how often each side's quiet moves and flips have caused a cut-off.
    history: [[i32; 256]; 2],
}

impl<'a> Search<'a> {
    pub fn new(duel: &Duel, secrets: &[(Square, Animal)], evaluator: Evaluator<'a>, budget: Budget) -> Self {
        let (meter, root) = (Meter::new(budget), Board::new(duel));
        let trail: Vec<u64> = duel.trail().map(|change| root.places ^ change).collect();
        Self {
            rules: RuleTables::new(menagerie_rules::Game::rules(duel)),
            scouted: Scouted::new(&root, secrets),
            root_len: trail.len(),
            transpositions: TranspositionTable::new(budget.likely_nodes()),
            history: [[0; 256]; 2],
            solver: None,
            root,
            meter,
            evaluator,
            trail,
        }
    }

    /// The best of `plies` and its expected result, if the root is an endgame that can be solved in time. With few
    /// animals left, this call also makes later searches read the endgame tables.
    pub fn solve(&mut self, plies: &[Ply]) -> Option<(Ply, f32)> {
        (self.root.alive().count_ones() <= MOST_ANIMALS_FOR_TABLES).then_some(())?;
        let solver = self.solver.insert(Solver::new(self.rules, self.scouted));
        endgame::choose(solver, &self.root, &self.trail, plies, &mut self.meter)
    }

    /// Iterative deepening until the budget ends. Returns the best of `plies` and its value. Earlier plies win ties.
    pub fn deepen(&mut self, plies: &mut [Ply]) -> (Ply, i32) {
        let root = self.root;
        let mut value = self.quiet_value();
        for depth in 1..=MAX_DEPTH {
            let mut best = -INFINITY;
            for index in 0..plies.len() {
                let ply = plies[index];
                let mut found = if index == 0 { INFINITY } else { self.after(&root, ply, depth, best, best + 1) };
                if found > best {
                    found = self.after(&root, ply, depth, best, INFINITY);
                }
                if self.meter.is_spent() {
                    return (plies[0], value);
                }
                if found > best {
                    (best, value) = (found, found);
                    plies[..=index].rotate_right(1);
                }
            }
            // The search stops at a proved result, or when too little budget is left for another iteration.
            if value.abs() > SOLVED || value.abs() > SURE && depth >= 12 || self.meter.is_past(0.8) {
                break;
            }
        }
        (plies[0], value)
    }

    /// The root's value by a quiescence search.
    pub fn quiet_value(&mut self) -> i32 {
        let root = self.root;
        self.quiesce(&root, -INFINITY, INFINITY)
    }

    /// The value of `ply` at the root, searched to `depth`.
    pub fn worth(&mut self, ply: Ply, depth: i32) -> i32 {
        let root = self.root;
        self.after(&root, ply, depth, -INFINITY, INFINITY)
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
            animals.map(|animal| (animal, -self.quiesce(&board.flip(square, animal), -INFINITY, INFINITY))).collect();
        let ways = guesses.len() as i32;
        let mut guessed: i32 = guesses.iter().map(|&(_, guess)| guess).sum();
        if depth <= 0 {
            return guessed / ways;
        }
        let mut sum = 0;
        for (done, &(animal, guess)) in guesses.iter().enumerate() {
            guessed -= guess;
            let rest = ways - 1 - done as i32;
            let most = sum + (guessed + rest * FLIP_MARGIN).min(rest * WON);
            let least = sum + (guessed - rest * FLIP_MARGIN).max(-rest * WON);
            let (low, high) = (alpha * ways - most, beta * ways - least);
            let value =
                self.descend(&board.flip(square, animal), depth, low.clamp(-INFINITY, WON), high.clamp(-WON, INFINITY));
            if value <= low {
                return (most + value).div_euclid(ways);
            } else if value >= high {
                return (least + value).div_euclid(ways);
            }
            sum += value;
        }
        sum / ways
    }

    /// The exact value of a position in which one side has no animals, or which an endgame table covers.
    #[inline]
    fn known(&mut self, board: &Board) -> Option<i32> {
        if let Some(result) = board.wiped_out() {
            return Some(result * (WON - self.distance()));
        }
        let solved = self.solver.as_mut()?.probe(board, &mut self.meter);
        solved.map(|(result, turns)| result * (SOLVED - self.distance() - turns))
    }

    /// Whether the line has reached the quiet limit or a repetition.
    ///
    /// Within the search one repetition is enough, because the player who allowed it can allow it again. A position
    /// from before the root must really occur a third time, since the way to a win may lead back through it.
    fn has_stalled(&self, board: &Board) -> bool {
        let earlier = self.trail.iter().enumerate().rev().take(usize::from(board.quiet) + 1).step_by(2).skip(1);
        let mut same = earlier.filter(|&(_, &places)| places == board.places);
        board.quiet >= board.quiet_limit()
            || same.next().is_some_and(|(turn, _)| turn + 1 >= self.root_len || same.next().is_some())
    }

    fn search(&mut self, board: &Board, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if board.quiet >= 2 && self.has_stalled(board) {
            return board.stalled(&self.rules) * (SOLVED - self.distance());
        }
        if depth <= 0 {
            return self.quiesce(board, alpha, beta);
        }
        if let Some(value) = self.known(board) {
            return value;
        }
        if self.meter.charge(1) {
            return 0;
        }
        let (key, floor) = (board.key(), alpha);
        let stored = self.transpositions.probe(key, self.distance());
        if let Some(value) = stored.and_then(|entry| entry.decides(depth, alpha, beta)) {
            return value;
        }

        if depth <= FUTILITY_DEPTH && beta.abs() < SURE {
            let least = self.evaluate(board) - margin(depth);
            if least >= beta {
                return least;
            }
        }

        let mut plies = board.steps(&self.rules);
        let may_flip = depth >= flip_cost(board);
        if may_flip {
            plies.extend(board.flips());
        }
        self.order(board, &mut plies, stored.map(|entry| entry.ply));
        let (mut best, mut best_ply) = (-INFINITY, Ply::default());
        // Flips are not searched this near the horizon. A player could still flip to wait, so a pass is tried.
        if plies.is_empty() || board.down != 0 && !may_flip {
            best = self.descend(&board.pass(), depth - 1, alpha, beta);
        }
        for (index, &ply) in plies.iter().enumerate() {
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
            let saved = reduction(board, ply, index, depth);
            let mut value = INFINITY;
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
            let history = &mut self.history[board.mover()][best_ply.index()];
            *history = (*history + depth * depth).min(1 << 20);
        }
        self.transpositions.store(key, self.distance(), depth, best, Bound::of(best, floor, beta), best_ply);
        best
    }

    /// Orders the moves: the stored best move, attacks on the biggest animals, quiet steps, and last the costly flips.
    fn order(&self, board: &Board, plies: &mut Plies, first: Option<Ply>) {
        plies.sort_unstable_by_key(|&ply| match ply {
            _ if Some(ply) == first => i32::MIN,
            _ if board.is_attack(ply) => (board.animal(ply.to()) % 8) as i32 - (1 << 24),
            _ => (i32::from(ply.is_flip()) << 22) - self.history[board.mover()][ply.index()],
        });
    }

    fn evaluate(&mut self, board: &Board) -> i32 {
        let value = self.transpositions.evaluation(board.key(), || match self.evaluator {
            Evaluator::Network => network::evaluate(board, &self.rules),
            Evaluator::Small(weights) => eval::evaluate(board, &self.rules, weights),
            Evaluator::Material => material::evaluate(board),
        });
        (value as f32 * fading(board)) as i32
    }

    /// Quiescence search: plays out the attacks, so that no position is evaluated in the middle of an exchange.
    fn quiesce(&mut self, board: &Board, alpha: i32, beta: i32) -> i32 {
        self.meter.charge(1);
        if let Some(value) = self.known(board) {
            return value;
        }
        let mut best = self.evaluate(board);
        if best >= beta || self.meter.is_spent() {
            return best;
        }
        let mut attacks = Plies::new();
        board.attacks(&self.rules, &mut attacks);
        attacks.sort_unstable_by_key(|ply| board.animal(ply.to()) % 8);
        for ply in attacks {
            best = best.max(-self.quiesce(&board.step(ply), -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        best
    }
}

/// The futility margin: the most that a search to `depth` is likely to lower a position's static value.
fn margin(depth: i32) -> i32 {
    400 + 500 * depth
}

/// Late move reduction: how much less deep than `depth` the move at `index` is searched at first.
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
